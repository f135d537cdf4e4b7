"""The scene of the daily game."""
