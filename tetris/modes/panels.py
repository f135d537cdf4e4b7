"""Match-three with single falling panels."""

from tetris.engine.buttons import Button
from tetris.modes.mode import Mode, block_game
from tetris.rules.gravity import panels_gravity
from tetris.rules.randomizers import uniform
from tetris.rules.rotation import NO_KICKS
from tetris.rules.ruleset import BASIC_BUTTONS, Levels, Measure, Ruleset, Spawn
from tetris.rules.scoring import PANELS_SCORING
from tetris.rules.shapes import Form, Shape

_RULES = Ruleset(
    "panels",
    width=8,
    height=13,
    well_height=13,
    shapes=tuple(Shape(color, color, (Form("X"),), NO_KICKS) for color in "12345678"),
    randomizer=uniform,
    previews=1,
    spawn=Spawn(row=12, leans_right=True, step_down=False),
    buttons=(*BASIC_BUTTONS, Button.HARD_DROP),
    gravity=panels_gravity,
    lock_delay=None,
    match_length=3,
    coached=False,
    scoring=PANELS_SCORING,
    levels=Levels(Measure.MATCHES, first=1, step=1),
)

PANELS = Mode(
    "panels",
    "Line up three of a colour, and set off chains.",
    (
        "Three or more alike in a row or column vanish. Those above slide down, and may match in turn.",
        "Each panel that you place scores a point, and each match makes them fall faster. "
        "The game ends when one comes to rest in the top row.",
        "The buttons beside the box play the whole game by mouse.",
    ),
    block_game(lambda _: _RULES),
    readouts=("score", "level", "time"),
    emblem="5",
    mouse_buttons=(Button.LEFT, Button.RIGHT, Button.HARD_DROP),
)
