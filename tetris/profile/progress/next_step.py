"""The one thing to practise next, from the latest games."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tetris.bot.api import openers
from tetris.engine.clears import TETRIS_LINES, LineClear, Spin
from tetris.engine.text.words import joined, tr
from tetris.game.modes.bot_support import can_play
from tetris.profile.games.record import Record
from tetris.profile.games.records import Records
from tetris.training.daily.reasons import LESSON_REASONS
from tetris.training.exercises.courses import Course, LessonCourse
from tetris.training.exercises.finesse_drill import COLUMNS, PIECES, FinesseDrill
from tetris.training.exercises.lessons import FIRST_LESSON, lessons_in
from tetris.training.exercises.progress import Log
from tetris.training.repertoire.drills import DrillOptions, OpenerDrill

RECENT_GAMES = 100
_BEGINNER_LINES = 40
_FEWEST_FAULTS, _PIECES_TO_A_FAULT = 10, 12
_ZONES = (
    ((0,), tr("at the left wall")),
    ((1, 2), tr("near the left wall")),
    ((3, 4, 5, 6), tr("in the middle")),
    ((7, 8), tr("near the right wall")),
    ((9,), tr("at the right wall")),
)

Faults = Counter[tuple[str, int]]
"""This counts finesse faults by piece and column."""


class NextStep(NamedTuple):
    """A next step recommends one lesson or drill, and gives the reason."""

    reason: str
    action: str
    course: Callable[[Log], Course]
    lesson: str = ""
    """If the step is a lesson, this is its name."""


def recent_games(records: Records) -> list[Record]:
    """Return the latest games that have the modern board and pieces, as the drills do."""
    games = records.latest(RECENT_GAMES)
    modern = {
        mode for mode in {game.table.mode for game in games} if can_play(mode.blueprint_for(mode.defaults))
    }
    return [game for game in games if game.statistics and game.table.mode in modern]


def faults_in(games: Sequence[Record]) -> Faults:
    places: Counter[str] = Counter()
    for game in games:
        places.update(game.statistics.fault_places if game.statistics else {})
    return +Counter({(name, x): places[f"{name} {x}"] for name in PIECES for x in COLUMNS})


def _worst_places(faults: Faults) -> tuple[list[str], tuple[int, ...], str]:
    """Return one or two pieces, the columns in which they have most faults, and those columns in words."""
    zones = {
        zone: Counter({name: sum(faults[name, x] for x in zone[0]) for name in PIECES}) for zone in _ZONES
    }
    # Judge each zone by its two worst pieces, since the advice names at most two.
    (columns, where), by_piece = max(zones.items(), key=lambda each: sum(sorted(each[1].values())[-2:]))
    (first, most), (second, next_most) = by_piece.most_common(2)
    return sorted([first, second]) if 2 * next_most >= most else [first], columns, where


def _are_many(faults: Faults, games: Sequence[Record]) -> bool:
    steered = sum(game.closing.pieces for game in games if game.is_steered_by_keys)
    return faults.total() >= max(_FEWEST_FAULTS, steered / _PIECES_TO_A_FAULT)


def common_fault_places(records: Records) -> tuple[Sequence[str], Sequence[int]] | None:
    """Return the pieces and columns to drill, or None if the latest games have few faults."""
    games = recent_games(records)
    faults = faults_in(games)
    return _worst_places(faults)[:2] if _are_many(faults, games) else None


def finesse_step(faults: Faults) -> NextStep | None:
    if not faults:
        return None
    names, columns, where = _worst_places(faults)
    pieces = (
        tr("the {first} and {second} pieces", first=names[0], second=names[1])
        if names[1:]
        else tr("the {name} piece", name=names[0])
    )
    if 2 * sum(faults[name, x] for name in names for x in columns) > faults.total():
        reason = tr("Most of your faults are with {pieces} {where}.", pieces=pieces, where=where)
    else:
        reason = tr("Your commonest faults are with {pieces} {where}.", pieces=pieces, where=where)
    return NextStep(reason, tr("Drill those places"), lambda log: FinesseDrill(log, names, columns))


def _lesson(name: str) -> NextStep:
    lesson = lessons_in("lessons")[name]
    action = joined(": ", [tr("Lesson"), lesson.title])
    return NextStep(LESSON_REASONS[name], action, lambda log: LessonCourse(log, lesson), name)


def _tops_out_early(lines: int, pieces: int) -> bool:
    return lines < pieces / 5  # Perfect play clears two lines for every five pieces.


def stacking_step() -> NextStep:
    return _lesson("flat")


def is_struggling(records: Records, lost: Record) -> bool:
    """Return whether a game that was just lost calls for the lesson on stacking."""
    return (
        records.totals["lines"] < _BEGINNER_LINES
        and _tops_out_early(lost.closing.lines, lost.closing.pieces)
        and lost in recent_games(records)
    )


def next_step(records: Records) -> NextStep:
    games = recent_games(records)
    pieces, lines = sum(game.closing.pieces for game in games), sum(game.closing.lines for game in games)
    clears = sum((Counter(game.statistics.clears) for game in games if game.statistics), Counter())
    faults = faults_in(games)
    if not pieces:
        return _lesson(FIRST_LESSON)
    if _tops_out_early(lines, pieces):
        return stacking_step()
    if _are_many(faults, games) and (step := finesse_step(faults)):
        return step
    doubles = clears[LineClear(2, Spin.FULL).key]
    if TETRIS_LINES * clears[LineClear(TETRIS_LINES).key] + 2 * doubles < lines / 4:
        return _lesson("tetris")
    if 2 * doubles < lines / 10:
        return _lesson("t-spin-double")
    return NextStep(
        tr("Your keys and clears are sound. Make the first bag count too."),
        tr("Drill the openers"),
        lambda log: OpenerDrill(log, list(openers().values()), DrillOptions()),
    )
