"""Every mode, in menu order."""

from tetris.modes.classic import CLASSIC
from tetris.modes.glide import GLIDE
from tetris.modes.maze import MAZE
from tetris.modes.mode import Mode
from tetris.modes.modern import DIG, MARATHON, PRACTICE, SPRINT, ULTRA
from tetris.modes.panels import PANELS
from tetris.modes.versus import VERSUS
from tetris.rules.options import shorten

MODES = {
    mode.name: mode for mode in (MARATHON, SPRINT, ULTRA, DIG, VERSUS, CLASSIC, GLIDE, PANELS, MAZE, PRACTICE)
}


def find_mode(name: object) -> Mode:
    if not isinstance(name, str) or name not in MODES:
        raise ValueError(f"mode must be one of {', '.join(MODES)}, not {shorten(name)}")
    return MODES[name]
