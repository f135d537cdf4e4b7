"""The one-player modes with modern rules."""

from tetris.components.sandbox import Sandbox
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.modes.mode import Mode, Options, block_game
from tetris.modes.opening import Opening, open_level
from tetris.rules.options import Option, switch
from tetris.rules.ruleset import Goal, Levels, Measure, Ruleset

MODERN_TIPS = (
    "The outline shows where the piece will land. Hold saves a piece for later. "
    "A finesse fault is a piece that took more keys than it needed.",
    "A Tetris is four lines at once. A T-spin is a T turned into a slot that it could not fall into. "
    "These score most, and back-to-back they earn half as much again.",
    "Clear lines with piece after piece for a combo, and empty the well for a perfect clear.",
)


def _marathon(options: Options) -> Ruleset:
    return Ruleset(
        "marathon",
        clear_delay=lambda _: 18,
        start_level=options["level"],
        levels=Levels(Measure.LINES, first=10 * options["level"], step=10),
        goal=None if options["endless"] else Goal(Measure.LINES, 150),
    )


MARATHON = Mode(
    "marathon",
    "Clear 150 lines as the pieces fall ever faster.",
    (
        "Fill a row to clear it. Every 10 lines bring a new level, which is faster and worth more points. "
        "If you start higher, the level waits until your lines catch up.",
        *MODERN_TIPS,
    ),
    block_game(_marathon),
    options=(
        Option("level", "Start level", range(1, 16), 1, ranked=False),
        switch("endless", "Endless", False),
    ),
)

SPRINT = Mode(
    "sprint",
    "Clear 40 lines as fast as you can.",
    ("Only the time counts. Stack flat, look at the previews, and waste no keys.", MODERN_TIPS[0]),
    block_game(lambda _: Ruleset("sprint", goal=Goal(Measure.LINES, 40), split_lines=10)),
    ranked_by="time",
    readouts=("time", "lines", "pace", "score"),
    emblem="I",
)

ULTRA = Mode(
    "ultra",
    "Score all you can in two minutes.",
    ("The speed never rises, so the score depends on how well and how quickly you clear.", *MODERN_TIPS),
    block_game(lambda _: Ruleset("ultra", goal=Goal(Measure.TICKS, 120 * TICKS_PER_SECOND))),
    readouts=("score", "time", "lines", "pace"),
    emblem="L",
)

DIG = Mode(
    "dig",
    "Race down through rows of garbage.",
    (
        "Each grey row has one hole. Fill it to clear the row; up to ten show, and more rise as you go. "
        "Only the time counts.",
        "Keep the holes further down uncovered, and clear what you stack on top of them first.",
        MODERN_TIPS[0],
    ),
    block_game(
        lambda options: Ruleset(
            "dig", garbage_rows=options["rows"], goal=Goal(Measure.GARBAGE, options["rows"])
        )
    ),
    options=(Option("rows", "Garbage rows", (10, 18, 100), 18),),
    ranked_by="time",
    readouts=("time", "garbage", "pieces", "pace"),
    emblem="O",
)


def _sandbox(seed: int, options: Options, opening: Opening) -> Sandbox:
    level = open_level(Ruleset("practice", falls=options["gravity"]), seed, options, opening, Sandbox)
    assert isinstance(level, Sandbox)
    level.remember()
    return level


PRACTICE = Mode(
    "practice",
    "Undo, hints, a coach, and boards of your own.",
    (
        "Pieces wait until you drop them, and anything can be undone. Ask the bot for a hint, paint a board "
        "with the mouse, or set the queue.",
        "With the coach on, a piece that took more keys than it needed comes back, with the shortest way.",
        "A fumen is the text in which players share boards. Ctrl+V loads one, and Ctrl+C copies the "
        "board as one, so Ctrl does not turn the piece here.",
    ),
    _sandbox,
    options=(switch("gravity", "Gravity", False),),
    ranked_by=None,
    readouts=("score", "lines", "pieces", "faults"),
    emblem="S",
    reserves_ctrl=True,
)
