"""The game's own tracks, and reading and playing MIDI."""

import io
import runpy
import sys
from dataclasses import replace

import mido
import numpy as np
import pytest

from tetris.engine.resources import resource_path
from tetris.ui.music import instruments, mastering, midi, synthesizer
from tetris.ui.music.keys import semitones_from_c
from tetris.ui.music.limits import UnplayableError
from tetris.ui.themes.library import BUILT_IN_THEMES, built_in_theme

sys.path.append(str(resource_path("generators")))  # As when one is run.
GENERATOR = runpy.run_path(str(resource_path("generators", "music.py")))
PASSAGES = 16


def save(path, *tracks, **options):
    mido.MidiFile(tracks=[mido.MidiTrack(track) for track in tracks], **options).save(path)
    return path


def note(key, ticks=480):
    return [mido.Message("note_on", note=key), mido.Message("note_on", note=key, velocity=0, time=ticks)]


def samples(song):
    return np.concatenate(list(mastering.normalize(synthesizer.synthesize(song)).blocks()))


def abridged(song):
    """Keep the middle fifth of each of the song's passages."""
    passage = song.seconds / PASSAGES
    notes = []
    for each in song.notes:
        index, offset = divmod(each.start, passage)
        if 0 <= (offset := offset - passage * 2 / 5) < passage / 5:
            notes.append(replace(each, start=index * passage / 5 + offset))
    return midi.Song(notes, song.seconds / 5)


@pytest.mark.parametrize("title", GENERATOR["SONGS"])
def test_each_track_matches_its_generator_and_leaves_headroom(title):
    path, written = resource_path("music", f"{title}.mid"), io.BytesIO()
    GENERATOR["compose"](title).save(file=written)
    assert path.read_bytes() == written.getvalue()
    song = midi.read_song(path)
    assert song.seconds >= 150
    sound = samples(song if title == "undertow" else abridged(song))
    calm, layer = sound[:, :2], sound[:, 2:4] - sound[:, :2]
    assert np.abs(sound).max() <= mastering.MAX_PEAK
    assert -20 < 20 * np.log10(calm.std()) < -17
    assert 0.3 < layer.std() / calm.std() < 1
    assert sound.shape[1] == (4 if title == "overture" else 6)
    if title != "overture":
        assert 0.3 < (sound[:, 4:] - calm).std() / calm.std() < 1
    passages = [part.std() for part in np.array_split(calm, PASSAGES)]
    assert max(passages) > 1.8 * min(passages)
    assert np.abs(sound[0] - sound[-1]).max() < 0.1
    scale = {(step + semitones_from_c(path)) % 12 for step in (0, 2, 4, 5, 7, 9, 11)}
    assert np.mean([note.key % 12 in scale for note in song.notes if note.program is not None]) > 0.96


def test_each_theme_has_a_track_and_a_band_of_its_own():
    tracks = {built_in_theme(name).track.stem for name in BUILT_IN_THEMES if name != "plain"}
    assert tracks == set(GENERATOR["SONGS"])
    assert len({(song.band, song.beats_a_minute) for song in GENERATOR["SONGS"].values()}) == 7


@pytest.mark.parametrize("kind", [0, 1])
def test_tempo_changes(tmp_path, kind):
    tracks = [[mido.MetaMessage("set_tempo", tempo=250_000, time=480)], note(60) + note(62)]
    path = save(tmp_path / "a.mid", *(tracks if kind else [mido.merge_tracks(tracks)]), type=kind)
    assert [(note.start, note.seconds) for note in midi.read_song(path).notes] == [(0, 0.5), (0.5, 0.25)]


def test_the_pedal_holds_notes(tmp_path):
    down, up = (mido.Message("control_change", control=64, value=value, time=480) for value in (127, 0))
    assert midi.read_song(save(tmp_path / "a.mid", [down, *note(60), up])).notes[0].seconds == 1


def test_tails_wrap_round_and_notes_are_in_tune():
    sound = samples(midi.Song([midi.Note(0.7, 0.3, 69, 73, 1, 0.5)], 1))[:, 0]
    assert np.abs(sound[:1_000]).max() > 0.05
    assert np.abs(np.fft.rfft(sound)).argmax() == pytest.approx(440, abs=2)


def test_every_instrument_plays_every_extreme():
    programs = [None, *range(0, 128, 8), *instruments.PROGRAMS]
    notes = [midi.Note(0, 0, key, program, 1, 0) for key in (0, 36, 45, 127) for program in programs]
    assert np.isfinite(samples(midi.Song(notes, 0.1))).all()


@pytest.mark.parametrize(
    ("track", "kind", "cause"),
    [(note(60), 2, "type 2"), ([], 1, "no notes"), (note(60, 960 * 901), 1, "15 minutes")],
)
def test_refusals(tmp_path, track, kind, cause):
    with pytest.raises(UnplayableError, match=cause):
        midi.read_song(save(tmp_path / "a.mid", track, type=kind))
