"""Judging a player's moves."""
