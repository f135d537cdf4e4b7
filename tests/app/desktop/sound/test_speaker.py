"""The sound files, their generator and the speaker."""

import itertools
import os
import runpy
import subprocess
import sys
import wave
from pathlib import Path

import numpy as np
import pytest

os.environ["PYGLET_AUDIO"] = "silent"  # pyglet reads this when it is first imported.

from tetris.app.desktop.sound import effects
from tetris.app.desktop.sound import speaker as audio
from tetris.engine.resources import resource_path

GENERATOR = runpy.run_path(str(resource_path("generators", "sounds.py")))
NAMES = sorted(GENERATOR["SOUNDS"])


def read_samples(name):
    with wave.open(str(resource_path("sounds", f"{name}.wav"))) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(float)


@pytest.fixture
def pool():
    pool = audio.VoicePool()
    yield pool
    pool.close()


def test_files_match_the_generator():
    for name in NAMES:
        np.testing.assert_allclose(read_samples(name), GENERATOR["render"](name), atol=2, err_msg=name)


def test_sounds_leave_headroom_and_have_soft_ends():
    for name in NAMES:
        level = np.abs(read_samples(name)) / 32_767
        assert 0.15 < level.max() <= 0.55, name
        assert max(level[:4].max(), level[-4:].max()) < 0.001, name


def test_sounds_are_distinct():
    spectra = {name: np.abs(np.fft.rfft(read_samples(name), 2**16)) for name in NAMES}
    for (first, a), (second, b) in itertools.combinations(spectra.items(), 2):
        assert (a * b).sum() / np.sqrt((a * a).sum() * (b * b).sum()) < 0.9, (first, second)


def test_the_tuned_sounds_are_in_c_major():
    hertz = np.fft.rfftfreq(2**18, 1 / effects.RATE)
    band = (hertz > 200) & (hertz < 4_000)
    is_white_key = np.isin(np.round(12 * np.log2(hertz[band] / 440) + 9) % 12, (0, 2, 4, 5, 7, 9, 11))
    tuned = ("move", "clear", "chain", "focus", "sink", "release", "rush", "calm", "boss_phase", "star")
    for name in (name for name in NAMES if name.startswith(tuned)):
        power = np.abs(np.fft.rfft(read_samples(name), 2**18))[band] ** 2
        assert is_white_key[power.argmax()], name
        if not name.startswith(("move", "chain")):  # These are very short, or slide up to their pitch.
            assert power[is_white_key].sum() > 0.85 * power.sum(), name


def test_short_sounds_are_padded_at_load():
    effect = audio.load_effect("move")
    assert effect.seconds < 0.1
    assert len(effect.samples) / audio.FORMAT.bytes_per_second == pytest.approx(0.6, abs=0.001)


def test_an_effect_is_panned_and_transposed():
    def sides(*how):
        return np.frombuffer(audio.load_effect("count", *how).samples, "<i2").reshape(-1, 2).T.astype(float)

    left, right = sides(-3)
    assert right.std() == pytest.approx(0.35 * left.std(), rel=0.02)
    assert (sides(3)[::-1] == (left, right)).all()
    pitches = [np.abs(np.fft.rfft(sides(0, semitones)[0], effects.RATE)).argmax() for semitones in (0, 5, -3)]
    assert pitches == pytest.approx([392, 523, 330], abs=3)


def test_missing_and_damaged_files_are_skipped(monkeypatch, tmp_path):
    monkeypatch.setattr(effects, "resource_path", lambda _folder, file: tmp_path / file)
    (tmp_path / "damaged.wav").write_bytes(b"RIFF")
    assert audio.load_effect("damaged") is None
    assert audio.load_effect("missing") is None


def test_the_pool_reuses_its_streams(pool):
    streams = set()
    for tick, name in enumerate(NAMES * 10):
        pool.play(audio.load_effect(name), 1.0, now=tick / 60)
        streams.update(voice._audio_player for voice in pool.voices if voice.playing)
    assert len(streams) == audio.VOICE_COUNT
    pool.pause_finished(now=60)
    assert not any(voice.playing for voice in pool.voices)


@pytest.mark.parametrize("repeated", ["move", "clear4"])
def test_repeats_do_not_cut_off_a_jingle(pool, repeated):
    jingle = audio.load_effect("victory")
    pool.play(jingle, 1.0, now=0)
    for tick in range(int(jingle.seconds * 30)):
        pool.play(audio.load_effect(repeated), 1.0, now=tick / 30)
    assert any(voice.effect is jingle for voice in pool.voices)


def test_simultaneous_copies_play_once(pool):
    for _ in range(3):
        pool.play(audio.load_effect("impact"), 1.0, now=0)
    assert sum(voice.playing for voice in pool.voices) == 1


FAILING_DEVICE = """
import threading
from tetris.app.desktop.sound import speaker as audio
from pyglet.media.drivers.silent.adaptation import SilentAudioPlayer

failed = threading.Event()

def fail(*_):
    failed.set()
    raise OSError("device lost")

SilentAudioPlayer.{method} = SilentAudioPlayer.delete = fail
SilentAudioPlayer.prefill_audio = lambda _: None
audio.STALE_SECONDS = 60
speaker = audio.Speaker()
speaker.play("move")
assert failed.wait(30)
speaker.play("turn")
speaker.close()
speaker.play("lock")
"""


@pytest.mark.parametrize("method", ["__init__", "work"], ids=["on opening", "while playing"])
def test_a_failing_device_gives_silence(method):
    result = subprocess.run(
        [sys.executable, "-c", FAILING_DEVICE.format(method=method)],
        cwd=Path(__file__).parents[4],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
