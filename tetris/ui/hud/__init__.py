"""What is shown over and beside a game."""
