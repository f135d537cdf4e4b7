"""Lasting as long as possible over garbage that rises ever faster."""

from tetris.components.blueprint import Blueprint
from tetris.components.mechanics.finesse import Finesse
from tetris.components.mechanics.rising_garbage import NextRow, RisingGarbage
from tetris.modes.league import ROTATION, with_rotation
from tetris.modes.mode import BlockMode, Options
from tetris.modes.rankings import LongestTime
from tetris.modes.readouts import BASICS, EFFORT, SKILL, GarbageCleared, Pace, Stopwatch
from tetris.rules.ruleset import Ruleset


def _blueprint(options: Options) -> Blueprint:
    return Blueprint("survival", with_rotation(Ruleset(), options), (Finesse(), RisingGarbage()))


SURVIVAL = BlockMode(
    name="survival",
    tagline="Hold out as the garbage rises ever faster.",
    help=(
        "A grey row rises from below each time the meter under the well fills, and it fills a little sooner "
        "every time. Last as long as you can.",
        "Each row has one hole. Keep the next hole uncovered, and stay low while the rows are still slow.",
        "The pieces never fall faster, and a rising row lifts the one that you are steering.",
    ),
    blueprint=_blueprint,
    options=(ROTATION,),
    ranking=LongestTime(),
    readouts=(Stopwatch(), NextRow(), GarbageCleared(), Pace()),
    figures=(*BASICS, GarbageCleared(), *EFFORT, *SKILL),
    emblem="B",
)
