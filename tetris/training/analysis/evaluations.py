"""What the engine says about the positions of a study."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any

from tetris.engine.background_task import BackgroundTask, Submit, single_job
from tetris.training.analysis.study import Study, TriedMove
from tetris.training.review.aims import Aim
from tetris.training.review.jobs import Question, judge_moves
from tetris.training.review.judging import RatedLine
from tetris.training.review.report import Judgement

Job = tuple[Hashable, Callable[[], Any]]
"""A job comes with the key under which its answer is kept."""


class Evaluations:
    """The evaluations ask the engine about the position on show, one job at a time, and keep its answers.

    Each property is None until its answer has come.
    """

    def __init__(self, study: Study, submit: Submit) -> None:
        self._study, self._submit = study, submit
        self._answers: dict[Hashable, Any] = {}
        self._running: tuple[Hashable, BackgroundTask[Any]] | None = None
        self.failure = ""

    @property
    def best_lines(self) -> list[RatedLine] | None:
        position = self._study.position
        return [] if position.level.over else self._answers.get(position)

    @property
    def real_judgement(self) -> Judgement | None:
        """Return the review's judgement of the move that was really played in this position."""
        position = self._study.position
        return self._answers.get(position.index) if position.is_real else None

    @property
    def tried_judgement(self) -> Judgement | None:
        """Return the judgement of the own move that led to this position."""
        tried = self._study.own_move
        return self._answers.get(self._job_for(tried)[0]) if tried else None

    @property
    def is_busy(self) -> bool:
        return not self.failure and any(key not in self._answers for key, _ in self._jobs())

    def update(self) -> None:
        if self._running:
            key, task = self._running
            task.update()
            if not task.done:
                return
            self._running, self.failure = None, task.failure
            if not task.failure:
                self._answers[key] = task.result
        if self.is_busy and not self._study.line:
            key, job = next(each for each in self._jobs() if each[0] not in self._answers)
            self._running = key, BackgroundTask(single_job(job), self._submit)

    def cancel(self) -> None:
        if self._running:
            self._running[1].cancel()
        self._running = None

    def _jobs(self) -> Iterator[Job]:
        """Yield the jobs that the position needs, the most awaited first."""
        study, position = self._study, self._study.position
        if study.own_move:
            yield self._job_for(study.own_move)
        if not position.level.over:
            yield position, position.judge.best_lines
        if position.is_real:
            yield self._real_job(position.index)

    def _job_for(self, tried: TriedMove) -> Job:
        position, move, _ = tried
        # As in a review, a swap for a piece of the same name does not count as a use of the hold.
        move = move._replace(uses_hold=move.name != position.judge.situation.queue[0])
        if position.is_real and move == self._study.game.moves[position.index].placement.move:
            return self._real_job(position.index)
        return tried, partial(position.judge.judge, move)

    def _real_job(self, index: int) -> Job:
        game = self._study.game
        return index, partial(_judge_as_reviewed, game.aim, game.moves[index].question)


def _judge_as_reviewed(aim: Aim, question: Question) -> Judgement:
    return judge_moves(aim, [question])[0].judgement
