"""The frame loop's waits."""

from unittest.mock import MagicMock

import pytest
from pyglet.clock import Clock


@pytest.mark.parametrize("limit", [60, "none"])
def test_a_frame_during_which_the_computer_slept_is_soon_followed_by_the_next(monkeypatch, limit):
    from tetris.app.desktop import loop

    now = [100.0]
    clock = Clock(lambda: now[0])
    monkeypatch.setattr(loop, "time", MagicMock(perf_counter=clock.time))
    monkeypatch.setattr(loop, "pyglet", MagicMock(clock=clock))
    for name in ("SYSTEM", "stop_arcade_frames"):
        monkeypatch.setattr(loop, name, MagicMock())
    settings = {"display": {"frame_limit": limit}}
    app = MagicMock(finished=False, resting=False, frame_ms=0, settings=settings)

    def sleep():
        now[0] += 600

    loop.FrameLoop(MagicMock(), app, sleep).wake()
    clock.tick()
    assert now == [700]
    assert 0 < clock.get_sleep_time(True) < 0.1
