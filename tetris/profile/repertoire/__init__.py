"""A player's openers, and the games in which they missed one."""
