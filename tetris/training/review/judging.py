"""Judge one move against the engine's best, by nothing but what the player could see."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.bot.api import (
    STRONGEST,
    Effort,
    Line,
    Move,
    Situation,
    analyse,
    best_moves,
    height,
    perfect_clear_move,
    resting_places,
    to_cells,
)
from tetris.game.rules.progress import Measure
from tetris.training.review.aims import RACE_GOALS, Aim, MoveVerdict
from tetris.training.review.faults import Comparison, find_fault, is_one_column_off
from tetris.training.review.holes import holes_made, needless_holes, pieces_to_repair
from tetris.training.review.reach import TOO_FAST_TO_STEER, reachable_moves
from tetris.training.review.report import Judgement, Step

QUICK, DEEP = Effort(4000, 6), Effort(20000, 6)
"""Every move gets the quick search. It is marked only if the deep one finds fault with it too."""
_LARGEST_LOSS = {Aim.WIN: 100.0, Aim.PIECES: 40.0, Aim.ROWS: 40.0}
"""A top-out costs this much at most."""
_CANDIDATES = 3
_SCORE_AS_GOOD = 0.5


class RatedLine(NamedTuple):
    """A rated line is one of the engine's lines, with what it gives up against the best one."""

    line: Line
    loss: float

    @property
    def move(self) -> Move:
        return self.line.moves[0]

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(map(step_of, self.line.moves))


def step_of(move: Move) -> Step:
    return Step(move.name, tuple(to_cells(move.cells)))


class Judge(NamedTuple):
    """A judge rates the moves of one position. Its methods run the engine, so call them off the frame."""

    aim: Aim
    situation: Situation
    gravity: int = 0
    """At a high gravity, only the moves that the piece can reach in time are suggested."""

    def best_lines(self) -> list[RatedLine]:
        """Return the three best moves, best first."""
        return self._rate([], DEEP, _CANDIDATES)[0]

    def standing(self) -> float:
        """Rate the position, as `Judgement.standing` does."""
        best, _ = self._rate([], QUICK, 1)
        return self._standing(best[0].line) if best else 0.0

    def judge(self, move: Move, last_threat: int = 0) -> Judgement:
        """Judge a move. If more garbage came in before it locked, an error must be one in both cases."""
        best, (played,) = self._rate([move], QUICK, 1)
        standing, loss = self._standing(best[0].line), played.loss
        if not (verdict := self._verdict(best[0], played)).is_error:
            return Judgement(verdict, loss, standing)
        if self._is_beyond_doubt(move):
            return Judgement(MoveVerdict.BEST, 0, standing)
        judgement = self._second_opinion(move, loss, standing)
        if judgement.verdict.is_error and last_threat > self.situation.threat:
            later = self._replace(situation=with_threat(self.situation, last_threat))
            best, (played,) = later._rate([move], QUICK, 1)
            if not (verdict := later._verdict(best[0], played)).is_error:
                return Judgement(verdict, played.loss, standing)
        return judgement

    def _is_beyond_doubt(self, move: Move) -> bool:
        """The strongest bot's own choice is always accepted, and so is the start of a perfect clear."""
        situation = self.situation
        choices = STRONGEST.style.advise(situation, STRONGEST.effort).moves
        if choices and step_of(choices[0]) == step_of(move):
            return True
        after = situation.after(move)
        return not situation.threat and (not after.board or bool(after.queue and perfect_clear_move(after)))

    def _second_opinion(self, move: Move, first_loss: float, standing: float) -> Judgement:
        """Search deeper, and keep the smaller loss. Also try the piece one column to each side."""
        situation = self.situation
        places = resting_places(situation.board, move.name, situation.rules)
        others = (move._replace(cells=cells, spin=spin) for cells, spin in places.items())
        beside = [each for each in others if is_one_column_off(move, each)]
        clean = [each for each in beside if holes_made(situation, each) < holes_made(situation, move)]
        best, (played, *neighbours) = self._rate([move, *clean], DEEP, 1)
        played = played._replace(loss=min(played.loss, first_loss))
        verdict = self._verdict(best[0], played)
        if not verdict.is_error:
            return Judgement(verdict, played.loss, standing)
        is_good = min(played.loss / 2, self.aim.thresholds.inaccuracy)
        meant = min(neighbours, key=lambda each: each.loss, default=None)
        better = meant if meant and meant.loss < is_good else best[0]
        fault, amount = find_fault(Comparison(self.aim, situation, played.line, better.line))
        return Judgement(verdict, played.loss, standing, fault, amount, better.steps)

    def _verdict(self, best: RatedLine, played: RatedLine) -> MoveVerdict:
        """In a round that is all but decided no move loses much, but a poor one is still not the best."""
        verdict = self.aim.verdict(played.loss, needless_holes(self.situation, played.move, best.move) > 0)
        is_poor = best.line.score - played.line.score > _SCORE_AS_GOOD
        return (
            MoveVerdict.GOOD if verdict is MoveVerdict.BEST and is_poor and self.aim is Aim.WIN else verdict
        )

    def _rate(
        self, asked: Sequence[Move], effort: Effort, count: int
    ) -> tuple[list[RatedLine], list[RatedLine]]:
        """Return the best `count` lines, and a line for each move that is asked about."""
        situation = self._as_the_engine_needs_it()
        if self.gravity >= TOO_FAST_TO_STEER:
            reachable = reachable_moves(situation, self.gravity)
            leaders = [each for each in best_moves(situation, effort).moves if each in reachable][
                :_CANDIDATES
            ]
            lines = analyse(situation, 0, [*asked, *leaders], effort).asked
        else:  # The engine's best may make a hole that the second best avoids.
            analysis = analyse(situation, _CANDIDATES if self._counts_repairs else count, asked, effort)
            lines = [*analysis.asked, *analysis.best]
        costs = list(map(self._cost, lines))
        losses = (round(min(cost - min(costs), _LARGEST_LOSS[self.aim]), 2) for cost in costs)
        rated = list(map(RatedLine, lines, losses))
        distinct = {each.move: each for each in rated}.values()
        best = sorted(distinct, key=lambda each: (each.loss, -each.line.score))
        return best[:count], rated[: len(asked)]

    def _as_the_engine_needs_it(self) -> Situation:
        situation = self.situation
        if self.aim is Aim.WIN:
            return situation
        keeps_goal = self.aim is Aim.PIECES or not situation.goal or situation.goal[0] not in RACE_GOALS
        return situation._replace(opponent=None, goal=situation.goal if keeps_goal else None)

    @property
    def _counts_repairs(self) -> bool:
        """A race for lines wastes no piece on a hole, but its repair slows a person down."""
        goal = self.situation.goal
        return self.aim is Aim.PIECES and goal is not None and goal[0] is Measure.LINES

    def _cost(self, line: Line) -> float:
        if self.aim is Aim.WIN:
            return -100 * (line.chance or 0)
        return -line.score + (pieces_to_repair(self.situation, line) if self._counts_repairs else 0)

    def _standing(self, best: Line) -> float:
        if self.aim is Aim.WIN:  # With no opponent left, the round is won.
            return 100.0 if best.chance is None else round(100 * best.chance, 1)
        if self.aim is Aim.PIECES:
            return round(best.pieces or 0.0, 1)
        return float(height(self.situation.board))


def with_threat(situation: Situation, rows: int) -> Situation:
    """Return the situation with more rows incoming. The new ones can rise from the second lock on."""
    first, *later = situation.not_due or (0,)
    return situation._replace(threat=rows, not_due=(first + rows - situation.threat, *later))
