"""Shapes of any kind sink pixel by pixel, at a speed that the player sets."""

from typing import Any

from tetris.engine.buttons import Button
from tetris.modes.mode import Mode, Options, block_game
from tetris.rules.gravity import glide_gravity
from tetris.rules.options import Option
from tetris.rules.rotation import TETROMINO_OUTLINES, free_shape
from tetris.rules.ruleset import BASIC_BUTTONS, TURNS, Levels, Measure, Ruleset, SpeedRange
from tetris.rules.scoring import GLIDE_SCORING
from tetris.rules.shapes import LARGEST_SIDE, trimmed

MOST_SHAPES = 200


def _is_outline(value: object) -> bool:
    if not isinstance(value, str) or not 0 < len(value) < 20 or value.strip("X./"):
        return False
    rows = value.split("/")
    return value == trimmed(rows) and max(len(rows), len(rows[0])) <= LARGEST_SIDE


class ShapesOption(Option):
    """The shapes themselves, not a file's name, so that a replay holds all that it needs."""

    def allows(self, value: object) -> bool:
        return (
            isinstance(value, list | tuple) and 0 < len(value) <= MOST_SHAPES and all(map(_is_outline, value))
        )

    @property
    def limits(self) -> str:
        return f"a list of 1 to {MOST_SHAPES} matrices like '.X./XXX', at most 4×4 and with no empty border"

    def interpret(self, value: Any) -> Any:
        return (
            [each.upper() if isinstance(each, str) else each for each in value]
            if isinstance(value, list)
            else value
        )

    def check(self, value: object) -> list[str]:
        return sorted(set(super().check(value)))


SHAPES = ShapesOption("shapes", "Shapes", (), sorted(TETROMINO_OUTLINES), lambda shapes: str(len(shapes)))


def _rules(options: Options) -> Ruleset:
    return Ruleset(
        "glide",
        shapes=tuple(map(free_shape, options["shapes"])),
        previews=options["previews"],
        buttons=(*BASIC_BUTTONS, Button.HARD_DROP, *TURNS, Button.FASTER, Button.SLOWER),
        gravity=glide_gravity,
        speed=SpeedRange(start=100, step=50, lowest=50, highest=2000),
        smooth=True,
        coached=False,
        rubble_rows=options["rows"],
        scoring=GLIDE_SCORING,
        levels=Levels(Measure.LINES, first=10, step=10),
    )


GLIDE = Mode(
    "glide",
    "Smooth falling, your speed, your shapes.",
    (
        "Shapes sink pixel by pixel. You set the speed as you play, and every 10 lines add 50 to it.",
        "One to four lines are worth 100, 300, 500 and 800 at speed 100, and twice that at 200. "
        "What counts is the lowest speed during that shape's fall.",
        "Hold a direction against the stack, and the shape slips into the first gap that it passes.",
    ),
    block_game(_rules),
    options=(
        SHAPES,
        Option("rows", "Pre-filled rows", range(16), 0),
        Option("previews", "Previews", range(6), 3, ranked=False),
    ),
    readouts=("score", "speed", "level", "lines"),
    emblem="J",
)
