"""Work that runs in another process, one job at a time, and is polled once a frame."""

from collections.abc import Callable, Generator
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr

Submit = Callable[..., "Future[Any]"]
"""A submit function calls a function with arguments, here or in another process, and returns a future."""
T = TypeVar("T")
TaskSteps = Generator[Callable[[], Any], Any, T]
"""A task is a generator that yields jobs, is sent each job's result, and returns the final result."""


def single_job(job: Callable[[], T]) -> TaskSteps[T]:
    """Make the steps of a task that has only one job."""
    result: T = yield job
    return result


class BackgroundTask(Generic[T]):
    """A background task submits its jobs in turn, and retries a job once if its process fails."""

    def __init__(self, steps: TaskSteps[T], submit: Submit) -> None:
        self._steps, self._submit = steps, submit
        self._future: Future[Any] | None = None
        self.result: T | None = None
        self.failure = ""
        self._is_retry = False
        self._advance(None)

    @property
    def done(self) -> bool:
        return self._future is None

    def update(self) -> None:
        """Check on the running job. A GameError or ValueError fails the task with its message."""
        future = self._future
        if not future or not future.done():
            return
        error = None if future.cancelled() else future.exception()
        if isinstance(error, GameError | ValueError):
            self._future, self.failure = None, str(error)
        elif not error and not future.cancelled():
            self._advance(future.result())
        elif self._is_retry:
            self._future, self.failure = None, tr("the process that does the thinking has stopped")
        else:
            self._future, self._is_retry = self._submit(self._job), True

    def _advance(self, job_result: Any) -> None:
        try:
            self._job = self._steps.send(job_result)
        except StopIteration as end:
            self._future, self.result = None, end.value
        else:
            self._future, self._is_retry = self._submit(self._job), False

    def cancel(self) -> None:
        if self._future:
            self._future.cancel()
        self._future = None
