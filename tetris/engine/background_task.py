"""Work that is done in another process a job at a time, and looked in on once a frame."""

from collections.abc import Callable, Generator
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from tetris.engine.text.words import tr

Submit = Callable[..., "Future[Any]"]
"""Calls a function with arguments, now or elsewhere."""
T = TypeVar("T")
TaskSteps = Generator[Callable[[], Any], Any, T]
"""Yields jobs, is sent what each returns, and returns the result."""


def just(job: Callable[[], T]) -> TaskSteps[T]:
    result: T = yield job
    return result


class BackgroundTask(Generic[T]):
    def __init__(self, plan: TaskSteps[T], submit: Submit) -> None:
        self._plan, self._submit = plan, submit
        self._future: Future[Any] | None = None
        self.result: T | None = None
        self.failure = ""
        self._is_second_try = False
        self._go_on(None)

    @property
    def done(self) -> bool:
        return self._future is None

    def update(self) -> None:
        future = self._future
        if not future or not future.done():
            return
        error = None if future.cancelled() else future.exception()
        if isinstance(error, ValueError):
            self._future, self.failure = None, str(error)
        elif not error and not future.cancelled():
            self._go_on(future.result())
        elif self._is_second_try:
            self._future, self.failure = None, tr("the process that does the thinking has stopped")
        else:
            self._future, self._is_second_try = self._submit(self._job), True

    def _go_on(self, answer: Any) -> None:
        try:
            self._job = self._plan.send(answer)
        except StopIteration as end:
            self._future, self.result = None, end.value
        else:
            self._future, self._is_second_try = self._submit(self._job), False

    def cancel(self) -> None:
        if self._future:
            self._future.cancel()
        self._future = None
