"""The way in: tell whose replay a text is, and read it."""

from tetris.play.imports.games import ImportedGame


def is_import(text: str) -> bool:
    """Say whether the text starts like another game's replay. It may still be refused."""
    return text.lstrip("\ufeff \t\r\n").startswith(("{", "N4Ig"))


def read_import(text: str) -> ImportedGame:
    """Re-run another game's replay. Raises GameError, with the cause, if no round can be run exactly."""
    raise NotImplementedError
