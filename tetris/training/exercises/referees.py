"""Referees, which decide whether an attempt at an exercise has succeeded, and if not, why."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tetris.bot.api import ClearProblem, Hand, Target, build_order, from_cells, from_masks, solve
from tetris.engine.clears import Spin
from tetris.engine.events import Cell, Event, FinesseFault, Tile
from tetris.engine.text.words import tr, with_values
from tetris.game.level import Level
from tetris.game.mechanics.focus import Focus
from tetris.game.rules.progress import Measure
from tetris.game.tally import Lock


class AttemptVerdict(NamedTuple):
    """A judgement tells the player how an attempt ended, and which cells were wrong."""

    success: bool
    text: str
    wrong_cells: Sequence[Cell] = ()


class ExerciseReferee:
    """This referee judges by the game's goals. Referees never mutate a field, so a shallow copy is enough."""

    verdict: AttemptVerdict | None = None
    outline_strength = 0.0
    _judged: Lock | None = None

    def listen(self, level: Level, events: list[Event]) -> None:
        lock = level.tally.last_lock
        if lock and lock is not self._judged and not self.verdict:
            self._judged = lock
            self.verdict = _finesse_verdict(level, events) or self.judge(level, lock)

    def judge(self, level: Level, lock: Lock) -> AttemptVerdict | None:
        if level.won:
            return AttemptVerdict(True, tr("Solved"))
        if not level.over:
            return None
        for goal in level.blueprint.goals:
            if (count := level.count(goal.measure)) < goal.target:
                short = tr(
                    "{title}: {count} of {target}", title=goal.measure.title, count=count, target=goal.target
                )
                return AttemptVerdict(False, tr("Not this time. {short}.", short=short))
        return AttemptVerdict(False, tr("Not this time."))

    def outlines(self) -> list[list[Tile]]:
        return []

    def remarks(self) -> list[str]:
        """Return short lines of text to show beside the well."""
        return []


def _finesse_verdict(level: Level, events: list[Event]) -> AttemptVerdict | None:
    faults = [event for event in events if isinstance(event, FinesseFault)]
    if faults and level.blueprint.limit_for(Measure.FAULTS):
        used, count = faults[0].used, len(faults[0].fewest)
        text = tr("That took {used} keys before the drop; {count} would do.", used=used, count=count)
        return AttemptVerdict(False, text)
    return None


def misplaced(level: Level, lock: Lock, text: str) -> AttemptVerdict:
    return AttemptVerdict(
        False, with_values(text, {"piece": level.board.last_piece}), () if lock.lines else lock.cells
    )


class TargetReferee(ExerciseReferee):
    """This referee requires each piece to go where one of the targets has it."""

    def __init__(self, targets: Mapping[str, Target], outline_strength: float = 1) -> None:
        """`targets` are keyed by name, and the first is outlined."""
        self.targets, self.outline_strength = targets, outline_strength

    def judge(self, level: Level, lock: Lock) -> AttemptVerdict | None:
        placed = level.board.last_piece, from_cells(lock.cells)
        followed = {
            name: left for name, target in self.targets.items() if (left := target.after(*placed, lock.spin))
        }
        if not followed:
            if any(target.after(*placed, Spin.FULL) for target in self.targets.values()):
                return misplaced(level, lock, tr("The {piece} must be turned in, last."))
            return misplaced(level, lock, tr("That piece does not go there."))
        hand = Hand.of(level)
        buildable = {
            name: target for name, target in followed.items() if build_order(*target, hand) is not None
        }
        self.targets = buildable or followed
        if not buildable:
            return misplaced(
                level, lock, tr("The {piece} went in too soon: the rest can no longer be built.")
            )
        if all(target.pieces for target in buildable.values()):
            return None
        built, self.targets = next(name for name, target in buildable.items() if not target.pieces), {}
        return (
            super().judge(level, lock)
            if level.blueprint.goals
            else AttemptVerdict(True, built or tr("Well done"))
        )

    def outlines(self) -> list[list[Tile]]:
        return next((target.outlines() for target in self.targets.values()), [])


class FocusReferee(TargetReferee):
    """This referee requires the target to be built in Focus, where it rests on the rows that have sunk."""

    _was_on, _sunk = False, 0

    def listen(self, level: Level, events: list[Event]) -> None:
        super().listen(level, events)
        if focus := level.find(Focus):
            self._was_on, self._sunk = focus.is_on, focus.sunk

    def judge(self, level: Level, lock: Lock) -> AttemptVerdict | None:
        if not self._was_on:
            return AttemptVerdict(False, tr("Start Focus before you place a piece."))
        verdict = super().judge(level, replace(lock, cells=[(x, y - self._sunk) for x, y in lock.cells]))
        return verdict._replace(wrong_cells=lock.cells) if verdict and verdict.wrong_cells else verdict

    def outlines(self) -> list[list[Tile]]:
        return [[(x, y + self._sunk, letter) for x, y, letter in tiles] for tiles in super().outlines()]


class PerfectClearReferee(ExerciseReferee):
    """This referee fails the attempt at the first piece after which no perfect clear is possible."""

    def __init__(self, lines: int = 4) -> None:
        """The well must be empty once the game has cleared this many lines."""
        self._lines = lines

    def judge(self, level: Level, lock: Lock) -> AttemptVerdict | None:
        if not level.board.rows:
            return AttemptVerdict(True, tr("Perfect clear"))
        lines_left = self._lines - level.tally.lines
        if solve(ClearProblem(from_masks(level.board.masks), Hand.of(level), lines_left)):
            return None
        text = tr(
            "Piece {number}, the {piece}, lost it: no perfect clear was left.", number=level.tally.pieces
        )
        return misplaced(level, lock, text)
