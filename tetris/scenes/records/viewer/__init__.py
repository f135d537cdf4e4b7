"""Watching and reviewing a game."""
