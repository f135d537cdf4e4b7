"""MIDI files as they are found, which is not always as the standard has them."""

import mido
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tetris.engine.resources import resource_path
from tetris.ui.music.instruments import RATE
from tetris.ui.music.limits import UnplayableError
from tetris.ui.music.midi import read_song
from tetris.ui.music.midi_file import timed_messages
from tetris.ui.music.rendering import open_track
from tetris.ui.music.synthesizer import synthesize

ON, OFF_A_BEAT_LATER, END = "00 903c40", "60 3c00", "00 ff2f00"


def chunk(name, body):
    return name + len(body).to_bytes(4, "big") + body


def midi_file(*events, between=b""):
    return (
        chunk(b"MThd", bytes.fromhex("0000 0001 0060"))
        + between
        + chunk(b"MTrk", bytes.fromhex("".join(events)))
    )


PLAIN = midi_file(ON, OFF_A_BEAT_LATER, END)
ODD_FILES = {
    "unknown chunk": midi_file(ON, OFF_A_BEAT_LATER, END, between=chunk(b"XFIH", b"odd")),
    "running status after SysEx": midi_file(ON, "00 f0 03 7e7ff7", OFF_A_BEAT_LATER, END),
    "running status after a meta event": midi_file(ON, "00 ff01 01 41", OFF_A_BEAT_LATER, END),
    "odd key signature": midi_file("00 ff59 02 0cff", ON, OFF_A_BEAT_LATER, END),
    "RIFF wrapper": b"RIFF\0\0\0\0RMIDdata" + len(PLAIN).to_bytes(4, "little") + PLAIN + b"LIST",
    "unknown meta event with a delta": midi_file(ON, "30 ff08 01 41", "30 803c00", END),
    "a byte short": PLAIN[:-1],
    "a track too many": PLAIN.replace(b"\0\1\0\x60", b"\0\2\0\x60"),
    "MacBinary": bytes(128) + PLAIN,
    "no end of track": midi_file(ON, OFF_A_BEAT_LATER),
    "padding": midi_file(ON, OFF_A_BEAT_LATER, END, "0000") + b"\x1a" * 9,
}


@pytest.mark.parametrize("name", ODD_FILES)
def test_an_odd_file_plays_like_a_plain_one(tmp_path, name):
    (tmp_path / "a.kar").write_bytes(ODD_FILES[name])
    song = read_song(tmp_path / "a.kar")
    assert [(note.key, note.seconds) for note in song.notes] == [(60, pytest.approx(0.5))]
    assert open_track(tmp_path / "a.kar")().rate


@pytest.mark.parametrize("path", sorted(resource_path("music").glob("*.mid"))[:2], ids=lambda path: path.name)
def test_it_agrees_with_another_reader(path):
    ours = [(now, data) for now, (status, data) in timed_messages(path.read_bytes()) if status >> 4 == 9]
    theirs = list(mido.MidiFile(path))
    assert [data for _, data in ours] == [each.bin()[1:] for each in theirs if each.type == "note_on"]
    assert read_song(path).seconds == pytest.approx(sum(each.time for each in theirs))


@given(st.binary(max_size=40))
def test_any_track_is_read_or_refused(events):
    try:
        times = [now for now, _ in timed_messages(midi_file(events.hex()))]
    except UnplayableError as error:
        assert "damaged" in str(error)
    else:
        assert times == sorted(times)


def notes_of(tmp_path, *events):
    (tmp_path / "a.mid").write_bytes(midi_file(*events, END))
    return read_song(tmp_path / "a.mid")


def test_resetting_the_controllers_lifts_the_pedal_and_restores_expression_but_not_volume(tmp_path):
    quiet = ("00 b00740", "00 b00b00", "00 b0407f")
    first, second = notes_of(tmp_path, *quiet, ON, OFF_A_BEAT_LATER, "60 b07900", ON, OFF_A_BEAT_LATER).notes
    assert (first.seconds, first.gain, second.seconds) == (1, 0, 0.5)
    assert second.gain == pytest.approx((64 / 127) ** 2)


@pytest.mark.parametrize("controller", ["07", "0b"])
def test_a_note_that_starts_silent_can_swell(tmp_path, controller):
    organ, silence, rest = "00 c013", f"00 b0{controller}00", "8600 b00a40"
    song = notes_of(tmp_path, organ, silence, ON, f"60 b0{controller}7f", "60 903c00", rest)
    samples = np.concatenate(list(synthesize(song).blocks()))
    before, after = (np.abs(samples[int(at * RATE) :][: RATE // 4]).max() for at in (0.1, 0.6))
    assert after > 100 * before
