import os
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tetris.app.desktop.worker import Priority, Worker, WorkerError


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


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the idle policy")
def test_jobs_run_at_the_workers_priority(worker):
    assert worker.submit(os.sched_getscheduler, 0).result(60) == os.SCHED_IDLE
    with closing(Worker(Priority.LOW)) as other:
        assert other.submit(os.nice, 0).result(60) == min(19, os.nice(0) + 10)
    with closing(Worker(Priority.NORMAL)) as urgent:
        assert urgent.submit(os.nice, 0).result(60) == os.nice(0)


@pytest.mark.skipif(sys.platform == "win32", reason="a worker does not inherit the pipe")
def test_the_process_ends_in_the_middle_of_a_job_when_the_game_is_killed():
    job = "import time; print('working', flush=True); time.sleep(40); print('outlived the game', flush=True)"
    code = f"from tetris.app.desktop.worker import Worker; Worker().submit(exec, {job!r}).result()"
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout.readline() == "working\n"
        game.kill()
        assert game.stdout.read() == ""  # The pipe closes only when the worker has gone too.
