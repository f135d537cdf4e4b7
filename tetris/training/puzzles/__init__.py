"""Rated puzzles, which are made on the player's machine."""
