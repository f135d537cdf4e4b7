"""Failures that are shown to the player as one line."""


class GameError(Exception):
    """The message names the cause and, where there is one, the remedy."""
