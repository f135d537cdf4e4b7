from concurrent.futures import Future

import pytest

from tetris.engine.background_task import BackgroundTask


def add_two_jobs():
    return (yield lambda: 1) + (yield lambda: 2)


@pytest.mark.parametrize(
    ("errors", "result", "failure"),
    [
        ([OSError(), None, OSError(), None], 3, ""),
        ([OSError(), OSError()], None, "the process that does the thinking has stopped"),
        ([ValueError("no such board")], None, "no such board"),
    ],
)
def test_each_job_is_retried_once_unless_it_was_refused(errors, result, failure):
    outcomes = iter(errors)

    def submit(job):
        future = Future()
        if error := next(outcomes):
            future.set_exception(error)
        else:
            future.set_result(job())
        return future

    task = BackgroundTask(add_two_jobs(), submit)
    for _ in errors:
        task.update()
    assert (task.done, task.result, task.failure) == (True, result, failure)
