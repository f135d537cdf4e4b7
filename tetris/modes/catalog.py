"""Every mode, in menu order."""

from tetris.modes.classic import CLASSIC
from tetris.modes.glide import GLIDE
from tetris.modes.maze import MAZE
from tetris.modes.mode import Mode
from tetris.modes.modern import DIG, MARATHON, SPRINT, ULTRA
from tetris.modes.panels import PANELS
from tetris.modes.practice import PRACTICE
from tetris.modes.survival import SURVIVAL
from tetris.modes.versus import VERSUS
from tetris.rules.options import shorten

MODES: dict[str, Mode] = {}


def register(*modes: Mode) -> None:
    """Give modes their place in the menu, the score tables, the settings and the command line."""
    for mode in modes:
        if mode.name in MODES:
            raise ValueError(f"there is already a mode called {mode.name}")
        MODES[mode.name] = mode


register(MARATHON, SPRINT, ULTRA, DIG, SURVIVAL, VERSUS, CLASSIC, GLIDE, PANELS, MAZE, PRACTICE)


def find_mode(name: object) -> Mode:
    if not isinstance(name, str) or name not in MODES:
        raise ValueError(f"mode must be one of {', '.join(MODES)}, not {shorten(name)}")
    return MODES[name]
