"""Turns a MIDI file or a recording into a 16-bit WAV file. This is slow, so it runs in a worker process."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path

from tetris.engine.text.words import tr
from tetris.ui.music import cache, mastering, midi, synthesizer
from tetris.ui.music.limits import UnplayableError
from tetris.ui.music.midi_file import is_midi


def open_track(track: Path) -> Callable[[], mastering.AudioTrack]:
    """Check the file now, and leave the slow work for the function returned."""
    if not track.is_file():
        raise UnplayableError(tr("there is no such file"))
    with track.open("rb") as file:
        start = file.read(256)
    if is_midi(start):
        return partial(synthesizer.synthesize, midi.read_song(track))
    from tetris.ui.music.recordings import read_recording  # Its library is slow to load, and MIDI needs none.

    sound = read_recording(track)
    return lambda: sound


def render(track: Path, draft: Path) -> Path | bytes:
    """Return the WAV file in the cache, or its content if the cache cannot be written.

    `draft` comes from `cache.new_draft`. Raises UnplayableError.
    """
    try:
        make_sound = open_track(track)
        entry = cache.entry_for(track, draft.parent)
        if cache.lookup(entry):
            return entry
        write = partial(mastering.write_wav, mastering.normalize(make_sound()))
        if cache.store(entry, draft, write):
            return entry
        write(wav := BytesIO())
        return wav.getvalue()
    except OSError as error:
        raise UnplayableError((error.strerror or str(error)).lower()) from error
