"""Run the review of a replay, on as many processes as it is given."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from tetris.bot.api import STRONGEST, warm_up
from tetris.engine.background_task import BackgroundTask, Submit, TaskSteps
from tetris.game.formats.replay import Replay
from tetris.training.review.aims import Aim
from tetris.training.review.jobs import Outline, Question, conclude, judge_moves, outline_rounds
from tetris.training.review.report import JudgedMove, Report, RoundReview

_MOVES_A_JOB = 4


class Review(Protocol):
    """A review has a report, which grows until it is done. What it has reported never changes."""

    @property
    def report(self) -> Report: ...

    @property
    def progress(self) -> float: ...

    @property
    def failure(self) -> str:
        """Say why the review stopped early, or return ""."""

    @property
    def done(self) -> bool: ...

    def update(self) -> None:
        """Take in the results that are ready. Call this often, such as once a frame."""

    def hurry(self, round_index: int) -> None:
        """Judge this round before the others."""

    def cancel(self) -> None: ...


class FinishedReview(NamedTuple):
    """A finished review was kept from an earlier run."""

    report: Report
    progress: float = 1
    failure: str = ""
    done: bool = True

    def update(self) -> None:
        """Do nothing, since no result is awaited."""

    def hurry(self, round_index: int) -> None:
        """Do nothing, since every round is judged."""

    def cancel(self) -> None:
        """Do nothing, since no job is running."""


class RunningReview:
    """A running review judges a replay's moves in the order of play, on several processes at once."""

    def __init__(
        self, replay: Replay, aim: Aim, lanes: Sequence[Submit], on_finish: Callable[[Report], None]
    ) -> None:
        """Each lane runs one job at a time. `aim_of` gives the aim. `on_finish` gets the whole report."""
        self.report = Report(aim, ())
        self.done = False
        self._lanes, self._on_finish = lanes, on_finish
        self._outlines: list[Outline] = []
        self._waiting: list[tuple[int, list[Question]]] = []
        """Each batch of questions comes with the index of its round."""
        self._moves_judged = self._moves = self._urgent_round = 0
        self._is_reading = True
        self._tasks = [BackgroundTask(self._read(replay), lanes[0])]
        for submit in lanes[1:]:  # They load the engine while the first reads the replay.
            submit(warm_up, STRONGEST.style)

    @property
    def progress(self) -> float:
        return self._moves_judged / self._moves if self._moves else float(self.done)

    @property
    def failure(self) -> str:
        return next((each.failure for each in self._tasks if each.failure), "")

    def update(self) -> None:
        if self.done:
            return
        for task in self._tasks:
            task.update()
        if self.failure:
            self.cancel()
        elif self._is_reading and self._tasks[0].done:
            self._is_reading = False
            self._tasks = [BackgroundTask(self._judge(), each) for each in self._lanes]
        elif all(each.done for each in self._tasks):
            self.done = True
            self._on_finish(self.report)

    def hurry(self, round_index: int) -> None:
        self._urgent_round = round_index

    def cancel(self) -> None:
        self.done = True
        for task in self._tasks:
            task.cancel()

    def _read(self, replay: Replay) -> TaskSteps[None]:
        self._outlines = yield partial(outline_rounds, replay, self.report.aim)
        self.report = replace(self.report, rounds=tuple(each.review for each in self._outlines))
        for index, (_, _, questions) in enumerate(self._outlines):
            starts = range(0, max(1, len(questions)), _MOVES_A_JOB)
            self._waiting += [(index, questions[start : start + _MOVES_A_JOB]) for start in starts]
            self._moves += len(questions)

    def _judge(self) -> TaskSteps[None]:
        aim = self.report.aim
        while self._waiting:
            urgent = (at for at, (index, _) in enumerate(self._waiting) if index == self._urgent_round)
            index, questions = self._waiting.pop(next(urgent, 0))
            moves = yield partial(judge_moves, aim, questions)
            self._moves_judged += len(moves)
            review = _with_moves(self.report.rounds[index], questions, moves)
            self._put(index, review)
            outline = self._outlines[index]
            if sum(len(each.moves) for each in review.players) == len(outline.questions):
                self._put(index, (yield partial(conclude, aim, outline.played, review)))

    def _put(self, index: int, review: RoundReview) -> None:
        rounds = self.report.rounds
        self.report = replace(self.report, rounds=(*rounds[:index], review, *rounds[index + 1 :]))


def _with_moves(
    review: RoundReview, questions: Sequence[Question], moves: Sequence[JudgedMove]
) -> RoundReview:
    players = []
    for player in review.players:
        new = (move for asked, move in zip(questions, moves, strict=True) if asked.seat == player.seat)
        players.append(
            replace(player, moves=tuple(sorted((*player.moves, *new), key=lambda each: each.moment)))
        )
    return replace(review, players=tuple(players))
