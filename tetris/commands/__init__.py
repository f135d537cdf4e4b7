"""What each command of the command line does. Arcade is imported only by those that draw."""
