"""Records and measures real sound output: `uv run python -m tests.benchmarks.audio`.

Needs Linux with libopenal1, pulseaudio and parec. Both drivers play into private recorders, so
nothing is heard and the desktop's own sound server is left alone.
"""

import contextlib
import gc
import json
import os
import subprocess
import sys
import tempfile
import time
import timeit
import wave
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from tetris.app.desktop.sound.render_job import RenderJob
from tetris.engine.resources import resource_path

RATE = 44_100
TRACK = resource_path("music", "cascade.mid")
EFFECTS = ("move", "turn", "land", "lock", "hold", "impact", "menu_move", "danger", "clear1", "clear4")
LOUDEST_MOMENT = ("impact", "lock", "clear4", "chain8", "perfect", "level_up")
TONE_HERTZ = 441  # A whole number of cycles fits the loop, so any flaw in the sine is the player's.
LOOP_SECONDS, LOOPS = 1, 8


# What is played, each in a process of its own


def play(scene, folder):
    from pyglet.media import get_audio_driver
    from pyglet.media.drivers.base import AbstractAudioPlayer

    from tetris.app.desktop.sound.music_player import MusicPlayer
    from tetris.app.desktop.sound.speaker import Speaker

    speaker, music_player = Speaker(), MusicPlayer(folder / "cache", lambda _, message: sys.exit(message))
    track = folder / ("tone.wav" if scene == "loop" else "middle.wav")
    assert "Silent" not in type(get_audio_driver()).__name__, "the sound driver did not start"
    while not get_audio_driver().worker.players:
        music_player.update(track, 1.0)
        time.sleep(0.02)
    time.sleep(1.5)
    if scene == "loop":
        time.sleep(LOOP_SECONDS * LOOPS)
    elif scene == "effects":
        for name in EFFECTS:
            speaker.play(name)
            time.sleep(0.7)
        for _ in range(3):
            for name in LOUDEST_MOMENT:
                speaker.play(name)
            time.sleep(1.1)
    else:
        for index in range(2_000):
            speaker.play(EFFECTS[index % len(EFFECTS)])
            time.sleep(0.005)
    time.sleep(1)

    def players():
        gc.collect()
        found = [item for item in gc.get_objects() if issubclass(type(item), AbstractAudioPlayer)]
        # pyglet's thread keeps a reference to the last player it served, even once that is closed.
        return sum(any(vars(player).get(handle) for handle in ("alsource", "stream")) for player in found)

    facts = {
        "driver": type(get_audio_driver()).__name__,
        "players": players(),
        "working": get_audio_driver().worker.is_alive(),
        "update": timeit.timeit(lambda: music_player.update(track, 1.0), number=10_000) * 100,
    }
    speaker.close()
    music_player.close()
    print(json.dumps(facts | {"closed": players()}))


# Recorders: each yields the player's environment and leaves 16-bit stereo in `output`


@contextlib.contextmanager
def openal(folder, output):
    settings = "drivers=wave\nchannels=stereo\nsample-type=int16\noutput-limiter=false\ndither=false"
    (folder / "al.conf").write_text(f"[general]\n{settings}\nfrequency={RATE}\n[wave]\nfile={output}\n")
    yield {"PYGLET_AUDIO": "openal", "ALSOFT_CONF": str(folder / "al.conf")}
    output.write_bytes(output.read_bytes().partition(b"data")[2][4:])


@contextlib.contextmanager
def running(command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def pulse(folder, output):
    socket = folder / "socket"
    private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(folder))
    client = {"PYGLET_AUDIO": "pulse", "PULSE_SERVER": f"unix:{socket}"}
    server = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
    server += ["-L", f"module-null-sink sink_name=tape rate={RATE}"]
    server += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
    recorder = ["parec", "-d", "tape.monitor", "--format=s16le", f"--rate={RATE}", "--latency-msec=30"]
    with running(server, env=os.environ | private) as process, output.open("wb") as file:
        while not socket.exists() and process.poll() is None:
            time.sleep(0.05)
        with running(recorder, env=os.environ | private | client, stdout=file):
            time.sleep(2)  # An idle null sink takes this long to shorten its latency.
            yield client


def record(recorder, scene, folder):
    private = Path(tempfile.mkdtemp(dir=folder))
    with recorder(private, private / "output") as environment:
        program = f"import arcade, pathlib, {__spec__.name} as b; b.play({scene!r}, pathlib.Path.cwd())"
        environment = os.environ | environment | {"PYTHONPATH": str(Path(__file__).parents[2])}
        facts = subprocess.check_output(
            [sys.executable, "-c", program], env=environment, cwd=folder, timeout=120
        )
    data = (private / "output").read_bytes()
    assert any(data), f"{recorder.__name__} recorded only silence; is it installed?"
    return np.frombuffer(data[: len(data) // 4 * 4], "<i2").reshape(-1, 2) / 32_768, json.loads(facts)


# Measurements


def read_mono(file):
    with wave.open(file) as sound:
        samples = np.frombuffer(sound.readframes(sound.getnframes()), "<i2")
        return samples.reshape(-1, sound.getnchannels())[:, :2].mean(axis=1) / 32_768


def locate(part, whole):
    size = 1 << (len(whole) + len(part)).bit_length()
    return int(np.fft.irfft(np.fft.rfft(whole, size) * np.fft.rfft(part, size).conj())[: len(whole)].argmax())


def third_octaves(signal):
    power = np.abs(np.fft.rfft(signal, RATE)) ** 2
    return np.add.reduceat(power, np.round(100 * 2 ** (np.arange(20) / 3)).astype(int))


def margins_over_music(recording, music):
    """Decibels by which each effect's first 0.1 s tops the music, in the best of its strong bands."""
    heard = recording.mean(axis=1)
    heard = heard[locate(music[: 8 * RATE], heard) :][RATE : 10 * RATE]
    music = music[RATE : RATE + len(heard)]
    music = music * (heard @ music) / (music @ music)
    effects = heard - music
    onset = max(0, int(np.argmax(np.abs(effects) > 0.02)) - RATE // 5)
    for index, name in enumerate(EFFECTS):
        effect = read_mono(str(resource_path("sounds", f"{name}.wav")))[: RATE // 10]
        start = onset + round(index * 0.7 * RATE)
        start += locate(effect, effects[start : start + RATE * 6 // 10])
        own, masking = (third_octaves(signal[start : start + len(effect)]) for signal in (effects, music))
        yield name, 10 * np.log10((own / masking)[own > own.max() / 10].max())


def loop_flaws(recording):
    """The longest silence in milliseconds, and the number of samples that leave the sine."""
    loud = np.flatnonzero(np.abs(recording[:, 0]) > 0.005)
    tone = recording[loud[0] + RATE : loud[-1] - RATE // 2, 0]
    silence = np.diff(np.flatnonzero(np.abs(tone) > 0.001)).max() - 1
    error = tone[2:] + tone[:-2] - 2 * np.cos(2 * np.pi * TONE_HERTZ / RATE) * tone[1:-1]
    return 1000 * silence / RATE, int((np.abs(error) > 0.001).sum())


def levels(recording):
    return f"peak {np.abs(recording).max():.2f}, {(np.abs(recording) > 0.999).sum()} clipped samples"


def report(recorder, folder, music):
    recording, facts = record(recorder, "effects", folder)
    margins = ", ".join(f"{name} {margin:+.0f}" for name, margin in margins_over_music(recording, music))
    lines = [facts["driver"], f"effects over music at full volume (dB): {margins}"]
    lines.append(f"with {len(LOUDEST_MOMENT)} effects at once: {levels(recording)}")
    lines.append(f"update with no change: {facts['update']:.1f} µs")
    gap, flaws = loop_flaws(record(recorder, "loop", folder)[0])
    lines.append(f"{LOOPS} loops: longest gap {gap:.2f} ms, {flaws} samples out of line")
    recording, facts = record(recorder, "storm", folder)
    lines.append(f"2,000 effects at 200 a second: {levels(recording)}")
    lines.append("players alive: {players}, after closing: {closed}; driver alive: {working}".format(**facts))
    return "\n  ".join(lines)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with wave.open(str(folder / "tone.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            phase = 2 * np.pi * TONE_HERTZ * np.arange(LOOP_SECONDS * RATE) / RATE
            file.writeframes((20_000 * np.cos(phase)).astype(np.int16).tobytes())
        for label in ("first rendering", "from the cache"):
            start = time.perf_counter()
            with RenderJob(TRACK, folder / "cache").result() as file:
                print(f"{TRACK.name}, {label}: {time.perf_counter() - start:.2f} s")
                whole = read_mono(file)
        with wave.open(str(folder / "middle.wav"), "wb") as file:  # The opening is too thin to mask anything.
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((32_767 * whole[75 * RATE : 105 * RATE]).astype(np.int16).tobytes())
        with RenderJob(folder / "middle.wav", folder / "cache").result() as file:
            music = read_mono(file)
        with ThreadPoolExecutor() as pool:
            print(*pool.map(lambda recorder: report(recorder, folder, music), (openal, pulse)), sep="\n")


if __name__ == "__main__":
    main()
