"""Failures that are shown to the player as one line."""


class GameError(Exception):
    """This error is shown to the player. Its message names the cause and, if there is one, the remedy."""
