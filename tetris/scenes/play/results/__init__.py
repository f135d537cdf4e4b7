"""The scenes that follow a game."""
