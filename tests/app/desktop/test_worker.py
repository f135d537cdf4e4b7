import os
import time

import pytest

from tetris.app.desktop.worker import Worker, WorkerError


@pytest.fixture
def worker():
    yield (worker := Worker())
    worker.close()


def test_answers_and_errors_come_back_and_a_dead_process_is_replaced(worker):
    first = worker.submit(os.getpid).result(60)
    assert first == worker.submit(os.getpid).result(60) != os.getpid()
    error = worker.submit(int, "many").exception(60)
    assert (type(error), "Traceback" in str(error.__cause__)) == (ValueError, True)
    assert isinstance(worker.submit(os._exit, 1).exception(60), WorkerError)
    assert worker.submit(os.getpid).result(60) != first


@pytest.mark.parametrize("job", [(bytes, 5_000_000), (time.sleep, 600)], ids=["answering", "working"])
def test_closing_ends_every_job_whatever_the_process_is_doing(worker, job):
    worker.submit(int).result(60)
    jobs = [worker.submit(*job) for _ in range(200)]
    time.sleep(0.05)
    worker.close()
    assert all(each.done() for each in jobs)
    assert isinstance(jobs[-1].exception(), WorkerError)
