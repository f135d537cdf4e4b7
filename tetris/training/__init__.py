"""Exercises that teach the player, and the review of their games."""
