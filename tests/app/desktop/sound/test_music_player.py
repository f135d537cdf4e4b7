"""Looping, fading and failing, on the silent driver."""

import contextlib
import subprocess
import sys
import threading
import time
import wave
from array import array
from itertools import pairwise

import pytest

from tetris.app.desktop.sound import music_player, track_player

SAMPLES = bytes(range(250)) * 8


@pytest.fixture
def track(tmp_path):
    with wave.open(str(tmp_path / "tune.wav"), "wb") as file:
        file.setparams((1, 2, 8_000, 0, "NONE", ""))
        file.writeframes(SAMPLES)
    return tmp_path / "tune.wav"


def settle(mixer, track, volume):
    """The volumes passed through on the way."""
    volumes = []
    while mixer.step(track, volume, 0.02):
        if mixer.current:
            volumes.append(mixer.current.volume)
        time.sleep(0.002)
    return volumes


def test_the_loop_has_no_seam(track):
    with track.open("rb") as file:
        loop = track_player.LoopingSource(file)
        assert b"".join(loop.get_audio_data(size).data for size in (1_500, 500, 4_100, 1_900)) == SAMPLES * 4


def test_fading_ducking_muting_and_switching(track, tmp_path):
    other = tmp_path / "other.wav"
    other.write_bytes(track.read_bytes())
    with contextlib.closing(music_player.MusicMixer(tmp_path / "cache", pytest.fail)) as mixer:
        assert settle(mixer, track, 1.0)[:2] == pytest.approx([0.05, 0.1])
        first = mixer.current
        assert settle(mixer, track, 0.3)[:2] == pytest.approx([0.95, 0.9])
        settle(mixer, track, 0.0)
        assert not first.playing
        settle(mixer, track, 0.5)
        assert first.playing
        settle(mixer, other, 0.5)
        assert (first.volume, mixer.current.track, mixer.current.volume) == (0, other, 0.5)
        settle(mixer, None, 0.5)
        assert mixer.current is None


def test_tracks_cross_fade_at_an_even_power(track, tmp_path):
    other, pairs = tmp_path / "other.wav", []
    other.write_bytes(track.read_bytes())
    with contextlib.closing(music_player.MusicMixer(tmp_path / "cache", pytest.fail)) as mixer:
        settle(mixer, track, 0.5)
        while mixer.step(other, 0.5, 0.02):
            pairs.append((mixer.outgoing.volume if mixer.outgoing else 0, mixer.current.volume))
            time.sleep(0.002)
    assert sum(min(pair) > 0.2 for pair in pairs) > 20
    assert all(0.47 < (old**2 + new**2) ** 0.5 < 0.53 for old, new in pairs)


def test_the_layer_for_danger_fades_in_and_out(tmp_path):
    with wave.open(str(tmp_path / "a.wav"), "wb") as file:
        file.setparams((4, 2, 1_000, 0, "NONE", ""))
        file.writeframes(array("h", [100, 200, 1_100, 1_200] * 300))
    with (tmp_path / "a.wav").open("rb") as file:
        loop, left = track_player.LoopingSource(file), []
        for loop.tense in (False, True, False):
            left += array("h", loop.get_audio_data(4_000).data)[::2]
    assert (left[999], left[1_999], left[-1]) == (100, 1_100, 100)
    assert max(abs(one - other) for one, other in pairwise(left)) <= 3


def test_the_build_layer_rests_at_any_level_and_gives_way_to_danger(tmp_path):
    with wave.open(str(tmp_path / "a.wav"), "wb") as file:
        file.setparams((6, 2, 1_000, 0, "NONE", ""))
        file.writeframes(array("h", [100, 0, -500, 0, 1_100, 0] * 300))
    with (tmp_path / "a.wav").open("rb") as file:
        loop, left = track_player.LoopingSource(file), []
        for loop.build, loop.tense in ((0, False), (0.5, False), (1, False), (1, True), (0, False)):
            left += array("h", loop.get_audio_data(12_000).data)[::2]
    assert left[2_999::3_000] == [100, 600, 1_100, -500, 100]
    assert max(abs(one - other) for one, other in pairwise(left)) <= 4


def test_a_refused_file_is_tried_again_only_when_it_changes(track, tmp_path):
    failures, missing = [], tmp_path / "missing.wav"
    with contextlib.closing(
        music_player.MusicMixer(tmp_path, lambda path, _: failures.append(path))
    ) as mixer:
        for wanted in (missing, None, missing):
            settle(mixer, wanted, 1.0)
        assert failures == [missing]
        settle(mixer, track.rename(missing), 1.0)
        assert mixer.current.playing


def test_failures_arrive_on_the_calling_thread(tmp_path):
    calls = []
    box = music_player.MusicPlayer(
        tmp_path, lambda _, message: calls.append((message, threading.current_thread()))
    )
    with contextlib.closing(box):
        for _ in range(3_000):
            box.update(tmp_path / "gone.mid", 1.0)
            if calls:
                break
            time.sleep(0.01)
    assert calls == [("Cannot play gone.mid: there is no such file.", threading.current_thread())]


def test_no_work_at_volume_zero(track, tmp_path):
    threads = set(threading.enumerate())
    music_player.MusicPlayer(tmp_path, pytest.fail).update(track, 0.0)
    assert set(threading.enumerate()) <= threads
    assert not music_player.MusicMixer(tmp_path, pytest.fail).step(track, 0.0, 0.01)


FAILING_DEVICE = """
import pathlib, sys, threading
from tetris.app.desktop.sound.music_player import MusicPlayer
from pyglet.media.drivers.silent.adaptation import SilentAudioPlayer

failed = threading.Event()

def fail(*_):
    failed.set()
    raise OSError("device lost")

SilentAudioPlayer.{method} = SilentAudioPlayer.delete = fail
SilentAudioPlayer.prefill_audio = lambda _: None
track = pathlib.Path(sys.argv[1])
player = MusicPlayer(track.parent, print)
player.update(track, 1.0)
assert failed.wait(30)
player.update(track, 0.5)
assert not sys.modules.keys() & ("numpy", "mido")
"""


@pytest.mark.parametrize("method", ["__init__", "work"], ids=["on opening", "while playing"])
def test_a_failing_device_gives_silence_and_a_clean_exit(track, method):
    command = [sys.executable, "-c", FAILING_DEVICE.format(method=method), track]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
