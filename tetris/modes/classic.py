"""The 1989 console game (NTSC), tick for tick."""

from tetris.components.blueprint import Blueprint
from tetris.components.controls.console import ConsoleControls
from tetris.components.mechanics.piece_counts import PieceCounts
from tetris.engine.buttons import MOVES, Button
from tetris.modes.mode import BlockMode, Layout, Options
from tetris.modes.readouts import BASICS, EFFORT, LevelNumber, TetrisRate
from tetris.rules.clearing import FullRows
from tetris.rules.dealing import ConsoleDraw
from tetris.rules.falling import ByRows, ConsoleGravity
from tetris.rules.field import ConsoleEntry, Field, InsideWell, OverlappingLock
from tetris.rules.locking import FailedFall
from tetris.rules.options import Option, switch
from tetris.rules.progress import RisingLevels
from tetris.rules.rotation import NoKicks
from tetris.rules.ruleset import Ruleset
from tetris.rules.scoring import ConsoleScoring
from tetris.rules.spins import NoSpins


def _blueprint(options: Options) -> Blueprint:
    start = options["level"]
    rules = Ruleset(
        field=Field(height=20),
        dealing=ConsoleDraw(),
        spawning=InsideWell(),
        rotation=NoKicks(),
        falling=ByRows(ConsoleGravity(), first_hang=96),
        locking=FailedFall(),
        clearing=FullRows(ticks=20, beat=4),  # Five steps, each on a tick divisible by 4.
        entry=ConsoleEntry(),
        top_out=OverlappingLock(),
        spins=NoSpins(),
        scoring=ConsoleScoring(),
        levels=RisingLevels(start, first=min(10 * start + 10, max(100, 10 * start - 50))),
        tick_rate=60.0988,
    )
    drop = (Button.HARD_DROP,) if options["hard_drop"] else ()
    controls = ConsoleControls(
        (*MOVES, *drop, Button.ROTATE_CW, Button.ROTATE_CCW), ghost=options["hard_drop"]
    )
    return Blueprint("classic", rules, (PieceCounts(),), controls=controls)


CLASSIC = BlockMode(
    name="classic",
    tagline="The 1989 console game, tick for tick.",
    help=(
        "One preview, no hold and no wall kicks, and a piece locks as soon as it cannot fall. "
        "Play until you top out.",
        "One to four lines are worth 40, 100, 300 and 1,200, times one more than the level.",
        "A held direction repeats once the shift meter is full. The meter keeps its charge between pieces, "
        "and pushing against a wall fills it at once.",
        "The tetris rate is the share of your lines cleared four at a time. Since last I counts the pieces "
        "that you have waited for a long one.",
    ),
    blueprint=_blueprint,
    layout=Layout.CONSOLE,
    options=(
        Option("level", "Start level", range(20), 0, ranked=False),
        switch("hard_drop", "Hard drop and ghost", False),
    ),
    emblem="8",
    figures=(*BASICS, LevelNumber(), *EFFORT, TetrisRate()),
)
