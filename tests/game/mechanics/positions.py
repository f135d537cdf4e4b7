"""Small games for testing one mechanic."""

from tetris import Button
from tetris.game.modes.catalog import BUILT_IN
from tetris.game.modes.files.reading import read_mode
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup

IN_WELL = (Button.ROTATE_CW, *[Button.RIGHT] * 4, Button.HARD_DROP)
"""These buttons drop an I down the right-hand column."""


def mode_of(text):
    return read_mode(f"name = 'Test'\n{text}", "test.toml", BUILT_IN)[0]


def game_of(text, board=(), queue=""):
    return Setup.checked(mode_of(text), 1, opening=Opening(list(board) or None, queue)).start()
