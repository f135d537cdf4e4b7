"""Match-three with single falling panels."""

from tetris.components.blueprint import Blueprint
from tetris.components.controls.modern import ModernControls
from tetris.engine.buttons import MOVES, Button
from tetris.modes.mode import BlockMode
from tetris.modes.readouts import KeysAPiece, LevelNumber, Pace, Score, Time
from tetris.rules.clearing import MatchRuns
from tetris.rules.dealing import Uniform
from tetris.rules.falling import ByRows, LinearGravity
from tetris.rules.field import Field, InsideWell, TopRow
from tetris.rules.locking import FailedFall
from tetris.rules.progress import Measure, RisingLevels
from tetris.rules.ruleset import Ruleset
from tetris.rules.scoring import PieceScoring
from tetris.rules.shapes import SINGLE_PANELS
from tetris.rules.spins import NoSpins

_RULES = Ruleset(
    field=Field(width=8, height=13, well_height=13),
    dealing=Uniform(SINGLE_PANELS, previews=1),
    spawning=InsideWell(),
    falling=ByRows(LinearGravity()),
    locking=FailedFall(),
    clearing=MatchRuns(length=3),
    top_out=TopRow(),
    spins=NoSpins(),
    scoring=PieceScoring(),
    levels=RisingLevels(measure=Measure.MATCHES, first=1, step=1),
)

PANELS = BlockMode(
    name="panels",
    tagline="Line up three of a colour, and set off chains.",
    help=(
        "Three or more alike in a row or column vanish. Those above slide down, and may match in turn.",
        "Each panel that you place scores a point, and each match makes them fall faster. "
        "The game ends when one comes to rest in the top row.",
        "The buttons beside the box play the whole game by mouse.",
    ),
    blueprint=Blueprint("panels", _RULES, controls=ModernControls((*MOVES, Button.HARD_DROP))),
    readouts=(Score(), LevelNumber(), Time()),
    figures=(Score(), Time(), LevelNumber(), Pace(), KeysAPiece()),
    emblem="5",
    mouse_buttons=(Button.LEFT, Button.RIGHT, Button.HARD_DROP),
)
