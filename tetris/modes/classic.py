"""The 1989 console game (NTSC), tick for tick."""

from tetris.engine.buttons import Button
from tetris.modes.mode import Mode, Options, block_game
from tetris.rules.gravity import classic_gravity
from tetris.rules.options import Option, switch
from tetris.rules.randomizers import console_draw
from tetris.rules.rotation import CLASSIC_TETROMINOES
from tetris.rules.ruleset import BASIC_BUTTONS, Levels, Measure, Ruleset, Spawn, TopOut
from tetris.rules.scoring import CLASSIC_SCORING


def _rules(options: Options) -> Ruleset:
    start = options["level"]
    drop = (Button.HARD_DROP,) if options["hard_drop"] else ()
    return Ruleset(
        "classic",
        height=20,
        tick_rate=60.0988,
        shapes=CLASSIC_TETROMINOES,
        randomizer=console_draw,
        previews=1,
        spawn=Spawn(row=19, by_top=True, leans_right=True, step_down=False),
        entry_delay=lambda row: min(18, 10 + (row + 2) // 4 * 2),
        buttons=(*BASIC_BUTTONS, *drop, Button.ROTATE_CW, Button.ROTATE_CCW),
        polled=True,
        coached=False,
        ghost=options["hard_drop"],
        gravity=classic_gravity,
        first_piece_hang=96,
        lock_delay=None,
        clear_delay=lambda tick: 20 - tick % 4,  # Five steps, each on a tick divisible by 4.
        scoring=CLASSIC_SCORING,
        start_level=start,
        levels=Levels(Measure.LINES, first=min(10 * start + 10, max(100, 10 * start - 50)), step=10),
        top_out=TopOut.OVERLAPPING_LOCK,
    )


CLASSIC = Mode(
    "classic",
    "The 1989 console game, tick for tick.",
    (
        "One preview, no hold and no wall kicks, and a piece locks as soon as it cannot fall. "
        "Play until you top out.",
        "One to four lines are worth 40, 100, 300 and 1,200, times one more than the level.",
        "A held direction repeats once the shift meter is full. The meter keeps its charge between pieces, "
        "and pushing against a wall fills it at once.",
        "The tetris rate is the share of your lines cleared four at a time. Since last I counts the pieces "
        "that you have waited for a long one.",
    ),
    block_game(_rules),
    options=(
        Option("level", "Start level", range(20), 0, ranked=False),
        switch("hard_drop", "Hard drop and ghost", False),
    ),
    emblem="8",
    skin="retro",
    shows_statistics=True,
)
