"""Shapes of any kind sink pixel by pixel, at a speed that the player sets."""

from typing import Any

from tetris.components.blueprint import Blueprint
from tetris.components.controls.modern import ModernControls
from tetris.components.mechanics.garbage import Rubble
from tetris.components.mechanics.throttle import Speed, Throttle
from tetris.engine.buttons import MOVES, TURNS, Button
from tetris.modes.mode import BlockMode, Options
from tetris.modes.readouts import BASICS, EFFORT, LevelNumber, Lines, Score
from tetris.rules.dealing import Bags
from tetris.rules.falling import ByPixels, SteadyGravity
from tetris.rules.options import Option
from tetris.rules.progress import RisingLevels
from tetris.rules.rotation import SidewaysKicks
from tetris.rules.ruleset import Ruleset
from tetris.rules.scoring import PlainScoring
from tetris.rules.shapes import LARGEST_SIDE, TETROMINO_OUTLINES, free_shape, trimmed
from tetris.rules.spins import NoSpins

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
        if not isinstance(value, list):
            return value
        return [each.upper() if isinstance(each, str) else each for each in value]

    def check(self, value: object) -> list[str]:
        return sorted(set(super().check(value)))


SHAPES = ShapesOption("shapes", "Shapes", (), sorted(TETROMINO_OUTLINES), lambda shapes: str(len(shapes)))


def _blueprint(options: Options) -> Blueprint:
    rules = Ruleset(
        dealing=Bags(tuple(map(free_shape, options["shapes"])), options["previews"]),
        rotation=SidewaysKicks(),
        falling=ByPixels(SteadyGravity()),
        spins=NoSpins(),
        scoring=PlainScoring(),
        levels=RisingLevels(),
    )
    controls = ModernControls((*MOVES, Button.HARD_DROP, *TURNS))
    return Blueprint("glide", rules, (Throttle(), Rubble(options["rows"])), controls=controls)


GLIDE = BlockMode(
    name="glide",
    tagline="Smooth falling, your speed, your shapes.",
    help=(
        "Shapes sink pixel by pixel. You set the speed as you play, and every 10 lines add 50 to it.",
        "One to four lines are worth 100, 300, 500 and 800 at speed 100, and twice that at 200. "
        "What counts is the lowest speed during that shape's fall.",
        "Hold a direction against the stack, and the shape slips into the first gap that it passes.",
    ),
    blueprint=_blueprint,
    options=(
        SHAPES,
        Option("rows", "Pre-filled rows", range(16), 0),
        Option("previews", "Previews", range(6), 3, ranked=False),
    ),
    readouts=(Score(), Speed(), LevelNumber(), Lines()),
    figures=(*BASICS, LevelNumber(), Speed(), *EFFORT),
    emblem="J",
)
