"""The stage on which scenes draw, and how it is fitted to a window."""

from typing import NamedTuple

from tetris.engine.box import Box

STAGE_WIDTH = 1280
STAGE_HEIGHT = 720
STAGE = Box(0, 0, STAGE_WIDTH, STAGE_HEIGHT)

Size = tuple[float, float]

_WELL_CELL = 30
"""The stage is scaled in steps that keep a cell of this size a whole number of pixels."""
_READABLE_SCALE = 0.8


class Viewport(NamedTuple):
    """A viewport says where the stage lies in a window, in pixels, and how large it is drawn."""

    left: int
    top: int
    scale: float
    area: Box
    """The window shows this area, in stage units. It has the stage's centre, and may be larger or smaller."""


def fit_stage(window: tuple[int, int], needed: Size = (STAGE_WIDTH, STAGE_HEIGHT)) -> Viewport:
    """Scale the stage to the window's height, unless the `needed` size would then not fit.

    A small window crops the stage down to the needed height, so that text stays readable.
    """
    width, height = window
    largest = min(width / needed[0], height / needed[1])
    wanted = min(largest, max(height / STAGE_HEIGHT, _READABLE_SCALE))
    scale = max(1, int(wanted * _WELL_CELL + 1e-9)) / _WELL_CELL
    left, top = round((width - STAGE_WIDTH * scale) / 2), round((height - STAGE_HEIGHT * scale) / 2)
    return Viewport(left, top, scale, STAGE.centered(width / scale, height / scale))
