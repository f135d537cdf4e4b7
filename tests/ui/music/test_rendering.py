"""Recorded music, the cache and the worker process."""

import multiprocessing
import os
import struct
import sys
import wave

import numpy as np
import pytest
import soundfile

from tetris.app.desktop.sound import render_job
from tetris.app.desktop.sound.render_job import RenderJob
from tetris.engine.errors import GameError
from tetris.ui.music import cache, mastering, rendering
from tetris.ui.music.limits import UnplayableError
from tetris.ui.music.recordings import read_recording


def save_tone(path, encoding=1, width=2, channels=1, rate=8_000, extensible=False, size=None):
    """Half a second of 440 Hz, after a chunk of odd size such as editors add."""
    tone = np.sin(2 * np.pi * 440 * np.arange(rate // 2) / rate).repeat(channels) * 0.9
    if encoding == 3:
        data = tone.astype(f"<f{width}").tobytes()
    elif width == 1:
        data = np.round(tone * 127 + 128).astype(np.uint8).tobytes()
    else:
        data = (tone * 2**31).astype("<i4").view(np.uint8).reshape(-1, 4)[:, -width:].tobytes()
    frame, tag = width * channels, 0xFFFE if extensible else encoding
    layout = struct.pack("<HHIIHH", tag, channels, rate, rate * frame, frame, width * 8)
    if extensible:
        layout += struct.pack("<HHIH", 22, width * 8, 0, encoding) + bytes.fromhex(
            "000000001000800000aa00389b71"
        )
    body = b"WAVEJUNK\1\0\0\0\0\0fmt " + struct.pack("<I", len(layout)) + layout
    body += b"data" + struct.pack("<I", len(data) if size is None else size) + data
    path.write_bytes(b"RIFF" + struct.pack("<I", len(body)) + body)
    return path


def rendered_frames(track, folder):
    with RenderJob(track, folder).result() as file, wave.open(file, "rb") as sound:
        return len(sound.readframes(10**6)) // 4


@pytest.mark.parametrize(
    "options",
    [{"width": width, "channels": channels} for width in (1, 2, 3, 4) for channels in (1, 2)]
    + [{"encoding": 3, "width": width, "extensible": flag} for width in (4, 8) for flag in (False, True)]
    + [{"rate": rate} for rate in (4_000, 48_000, 192_000)]
    + [{"width": 3, "extensible": True}, {"channels": 6}, {"size": 0}, {"size": 2**32 - 1}],
    ids=str,
)
def test_every_kind_of_wav_gives_the_same_tone(tmp_path, options):
    assert_is_the_tone(read_recording(save_tone(tmp_path / "a.wav", **options)))


@pytest.mark.parametrize("kind", ["FLAC", "AIFF", "MP3", "OGG VORBIS", "OGG OPUS", "WAV IMA_ADPCM"])
def test_other_kinds_give_the_same_tone(tmp_path, kind):
    tone, rate = soundfile.read(save_tone(tmp_path / "a.wav", rate=48_000))
    track = tmp_path / "süß\u3000.whatever"
    soundfile.write(track, tone, rate, **dict(zip(("format", "subtype"), kind.split(), strict=False)))
    samples, rate = soundfile.read(rendering.render(track, cache.new_draft(tmp_path)))
    assert len(samples) / rate == pytest.approx(0.5, abs=0.06)
    assert np.abs(np.fft.rfft(samples[:, 1])).argmax() * rate / len(samples) == pytest.approx(440, abs=2)


@pytest.mark.parametrize("start", ["loud", "silent"])
@pytest.mark.parametrize("before", [b"", b"ID3\3\0\0\0\0\0\2ab" + bytes(700), b"\x12\x34" * 50], ids=len)
def test_an_mp3_that_does_not_state_its_length_plays_whole(tmp_path, start, before):
    noise, track = np.random.default_rng(1).uniform(-0.5, 0.5, 44_100), tmp_path / "a.mp3"
    samples = np.concatenate([noise, np.zeros(9 * 44_100)])
    soundfile.write(track, samples if start == "loud" else samples[::-1], 44_100, bitrate_mode="VARIABLE")
    data = track.read_bytes()
    track.write_bytes(before + data[data.index(b"\xff\xfb", data.index(b"Xing")) :])
    assert sum(map(len, read_recording(track).blocks())) / 44_100 == pytest.approx(10, abs=0.2)


@pytest.mark.parametrize("rate", [11_025, 22_050, 48_000])
def test_joined_mp3_files_play_whole(tmp_path, rate):
    soundfile.write(
        track := tmp_path / "a.mp3", np.random.default_rng(1).uniform(-0.5, 0.5, (3 * rate, 2)), rate
    )
    track.write_bytes(track.read_bytes() * 3)
    assert sum(map(len, read_recording(track).blocks())) / rate == pytest.approx(9, abs=0.8)


def assert_is_the_tone(recording):
    sound = mastering.normalize(recording)
    samples = np.concatenate(list(sound.blocks()))
    assert samples.shape == (sound.rate // 2, 2)
    assert np.abs(np.fft.rfft(samples[:, 1])).argmax() * 2 == 440
    assert np.abs(samples).max() == pytest.approx(mastering.TARGET_RMS * 2**0.5, rel=0.03)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"encoding": 77}, "damaged"), ({"size": 2}, "short")],
)
def test_unplayable_wav(tmp_path, options, cause):
    with pytest.raises(UnplayableError, match=cause):
        read_recording(save_tone(tmp_path / "a.wav", **options))


def test_a_long_wav_is_refused_by_its_header(tmp_path):
    os.truncate(save_tone(tmp_path / "a.wav", size=0), 901 * 16_000)
    with pytest.raises(UnplayableError, match="15 minutes"):
        read_recording(tmp_path / "a.wav")


@pytest.mark.parametrize("content", [b"ID3", b"MThd\0\0", b"RIFF\0\0\0\0WAVE"])
def test_damaged_and_foreign_files(tmp_path, content):
    (tmp_path / "a.mid").write_bytes(content)
    with pytest.raises(UnplayableError, match=r"damaged|not a MIDI"):
        rendering.open_track(tmp_path / "a.mid")


def test_a_refusal_names_the_file_and_the_cause(tmp_path):
    (tmp_path / "süß.mid").touch()
    with pytest.raises(GameError, match=r"^Cannot play süß\.mid: it is damaged, or is not MIDI, WAV, .*\.$"):
        RenderJob(tmp_path / "süß.mid", tmp_path).result()


def test_a_damaged_entry_is_rendered_again(tmp_path):
    track = save_tone(tmp_path / "a.wav")
    entry = cache.entry_for(track, tmp_path / "cache")
    assert rendered_frames(track, entry.parent) == 4_000
    os.utime(entry, (0, 0))
    assert cache.lookup(entry) and entry.stat().st_mtime > 0  # Using an entry puts off its eviction.
    os.truncate(entry, 1_000)
    assert rendered_frames(track, entry.parent) == 4_000


def test_an_unwritable_cache_still_plays(tmp_path):
    track = save_tone(tmp_path / "a.wav")
    assert rendered_frames(track, track / "under a file") == 4_000


def test_the_key_is_content_and_version(tmp_path, monkeypatch):
    entry = cache.entry_for(save_tone(tmp_path / "a.wav"), tmp_path)
    assert entry == cache.entry_for(save_tone(tmp_path / "b.wav"), tmp_path)
    assert entry != cache.entry_for(save_tone(tmp_path / "a.wav", width=1), tmp_path)
    monkeypatch.setattr(cache, "SYNTH_VERSION", 0)
    assert entry != cache.entry_for(tmp_path / "b.wav", tmp_path)


def test_the_oldest_entries_are_evicted(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 25)
    (tmp_path / "other.wav").write_bytes(bytes(99))
    for number in range(4):
        assert cache.store(
            tmp_path / f"track-{number}.wav", cache.new_draft(tmp_path), lambda file: file.write(bytes(10))
        )
        os.utime(tmp_path / f"track-{number}.wav", (number, number))
    assert {path.stem for path in tmp_path.iterdir()} == {"other", "track-2", "track-3"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_cancelling_in_the_middle_of_writing_leaves_no_file_and_no_process(tmp_path, monkeypatch):
    (folder := tmp_path / "cache").mkdir()
    os.mkfifo(draft := cache.new_draft(folder))  # The worker blocks when the pipe is full.
    monkeypatch.setattr(render_job, "new_draft", lambda _: draft)
    others = set(multiprocessing.active_children())
    job = RenderJob(save_tone(tmp_path / "a.wav", rate=96_000), folder)
    with draft.open("rb") as pipe:
        assert pipe.read(4) == b"RIFF"
        job.cancel()
    assert not list(folder.iterdir()) and set(multiprocessing.active_children()) <= others


def ogg_of(path, samples, rate=8_000):
    soundfile.write(path, samples, rate, format="OGG")
    return path.read_bytes()


def test_ogg_files_that_were_joined_play_to_the_end(tmp_path):
    path, tone = tmp_path / "a.ogg", np.sin(np.arange(8_000) / 3) / 2
    path.write_bytes(ogg_of(path, tone) + ogg_of(path, tone[:4_000]))
    assert sum(map(len, read_recording(path).blocks())) == 12_000
    path.write_bytes(ogg_of(path, tone) + ogg_of(path, tone)[:200])
    assert sum(map(len, read_recording(path).blocks())) == 8_000
    path.write_bytes(ogg_of(path, tone) + ogg_of(path, tone, rate=16_000))
    with pytest.raises(UnplayableError, match="different sample rates"):
        read_recording(path)


@pytest.mark.parametrize(
    ("packet", "cause"), [(b"\x7fFLAC", "FLAC inside Ogg"), (b"\x80theora", "cover art")]
)
def test_an_ogg_file_that_cannot_play_is_not_called_damaged(tmp_path, packet, cause):
    path = tmp_path / "a.ogg"
    page = b"OggS\0\2" + bytes(20) + bytes([1, len(packet)]) + packet
    path.write_bytes(page + ogg_of(path, np.zeros(8_000)))
    with pytest.raises(UnplayableError, match=cause):
        read_recording(path)


@pytest.mark.parametrize(("name", "centre", "right"), [("a.ogg", 1, 2), ("a.flac", 2, 1)])
def test_the_centre_of_six_channels_goes_to_both_sides(tmp_path, name, centre, right):
    def loudness_of(channel):
        samples = np.zeros((8_000, 6))
        samples[:, channel] = np.sin(np.arange(8_000) / 3) / 2
        soundfile.write(tmp_path / name, samples, 8_000)
        return list(np.concatenate(list(read_recording(tmp_path / name).blocks())).max(axis=0) > 0.05)

    assert (loudness_of(centre), loudness_of(right)) == ([True, True], [False, True])
