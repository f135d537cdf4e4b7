"""Loads what the title's demo and the Play menu need, a little at a time, after the first frame.

Everything here also loads on demand, so a player who is quicker than these steps only does them early.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from tetris.game.modes.catalog import MODES


def _imports(*modules: str) -> list[Callable[[], object]]:
    return [partial(import_module, name) for name in modules]


def _read_openers() -> None:
    from tetris.bot.api import openers

    openers()


def steps_for_demo() -> list[Callable[[], object]]:
    views = "tetris.ui.views.level_view", "tetris.ui.views.catalog", "tetris.scenes.common.preview"
    return [*_imports("tetris.bot.api", *views), _read_openers]


def steps_for_menus() -> list[Callable[[], object]]:
    modes = [partial(MODES.get, name) for name in MODES]
    return [*modes, *_imports("tetris.scenes.play.picker.play_menu", "tomlkit")]
