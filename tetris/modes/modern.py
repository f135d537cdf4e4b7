"""The one-player modes with modern rules."""

from tetris.components.blueprint import Blueprint
from tetris.components.mechanics.finesse import Finesse
from tetris.components.mechanics.garbage import GarbageToDig
from tetris.components.mechanics.splits import Splits
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.modes.league import ROTATION, with_rotation
from tetris.modes.mode import BlockMode, Options
from tetris.modes.rankings import FastestTime
from tetris.modes.readouts import (
    BASICS,
    EFFORT,
    SKILL,
    Garbage,
    LevelNumber,
    Lines,
    Pace,
    Pieces,
    Score,
    Stopwatch,
    TimeLeft,
)
from tetris.rules.clearing import FullRows
from tetris.rules.options import Option, switch
from tetris.rules.progress import Goal, Measure, RisingLevels
from tetris.rules.ruleset import Ruleset

MODERN_TIPS = (
    "The outline shows where the piece will land. Hold saves a piece for later. "
    "A finesse fault is a piece that took more keys than it needed.",
    "A Tetris is four lines at once. A T-spin is a T turned into a slot that it could not fall into. "
    "These score most, and back-to-back they earn half as much again.",
    "Clear lines with piece after piece for a combo, and empty the well for a perfect clear.",
)


def _marathon(options: Options) -> Blueprint:
    start = options["level"]
    rules = Ruleset(clearing=FullRows(ticks=18), levels=RisingLevels(start, first=10 * start))
    rules = with_rotation(rules, options)
    return Blueprint(
        "marathon", rules, (Finesse(),), None if options["endless"] else Goal(Measure.LINES, 150)
    )


MARATHON = BlockMode(
    name="marathon",
    tagline="Clear 150 lines as the pieces fall ever faster.",
    help=(
        "Fill a row to clear it. Every 10 lines bring a new level, which is faster and worth more points. "
        "If you start higher, the level waits until your lines catch up.",
        *MODERN_TIPS,
    ),
    blueprint=_marathon,
    figures=(*BASICS, LevelNumber(), *EFFORT, *SKILL),
    options=(
        Option("level", "Start level", range(1, 16), 1, ranked=False),
        switch("endless", "Endless", False),
        ROTATION,
    ),
)


def _sprint(options: Options) -> Blueprint:
    return Blueprint(
        "sprint", with_rotation(Ruleset(), options), (Finesse(), Splits()), Goal(Measure.LINES, 40)
    )


SPRINT = BlockMode(
    name="sprint",
    tagline="Clear 40 lines as fast as you can.",
    help=("Only the time counts. Stack flat, look at the previews, and waste no keys.", MODERN_TIPS[0]),
    blueprint=_sprint,
    options=(ROTATION,),
    ranking=FastestTime(),
    readouts=(Stopwatch(), Lines(), Pace(), Score()),
    emblem="I",
)


def _ultra(options: Options) -> Blueprint:
    two_minutes = Goal(Measure.TICKS, 120 * TICKS_PER_SECOND)
    return Blueprint("ultra", with_rotation(Ruleset(), options), (Finesse(),), two_minutes)


ULTRA = BlockMode(
    name="ultra",
    tagline="Score all you can in two minutes.",
    help=("The speed never rises, so the score depends on how well and how quickly you clear.", *MODERN_TIPS),
    blueprint=_ultra,
    options=(ROTATION,),
    readouts=(Score(), TimeLeft(), Lines(), Pace()),
    emblem="L",
)


def _dig(options: Options) -> Blueprint:
    rows, rules = options["rows"], with_rotation(Ruleset(), options)
    return Blueprint("dig", rules, (Finesse(), GarbageToDig(rows)), Goal(Measure.GARBAGE, rows))


DIG = BlockMode(
    name="dig",
    tagline="Race down through rows of garbage.",
    help=(
        "Each grey row has one hole. Fill it to clear the row; up to ten show, and more rise as you go. "
        "Only the time counts.",
        "Keep the holes further down uncovered, and clear what you stack on top of them first.",
        MODERN_TIPS[0],
    ),
    blueprint=_dig,
    options=(Option("rows", "Garbage rows", (10, 18, 100), 18), ROTATION),
    ranking=FastestTime(),
    readouts=(Stopwatch(), Garbage(), Pieces(), Pace()),
    figures=(*BASICS, Garbage(), *EFFORT, *SKILL),
    emblem="O",
)
