"""The process that renders one track: `python -m tetris.ui.music.worker TRACK CACHE`.

It writes one line of JSON: {"cached": file}, {"refused": cause}, or {} followed by the WAV file
itself when the cache cannot be written.
"""

import json
import os
import sys
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import IO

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
        return partial(synthesizer.perform, midi.read_score(track))
    from tetris.ui.music.recordings import read_recording  # Its library is slow to load, and MIDI needs none.

    sound = read_recording(track)
    return lambda: sound


def render(track: Path, folder: Path, reply: IO[bytes]) -> None:
    def announce(**verdict: str) -> None:
        reply.write(json.dumps(verdict).encode() + b"\n")

    try:
        make_sound = open_track(track)
        entry = cache.entry_for(track, folder)
        if not cache.recall(entry):
            write = partial(mastering.write_wav, mastering.level(make_sound()))
            if not cache.store(entry, write):
                announce()
                write(reply)
                return
        announce(cached=str(entry))
    except UnplayableError as error:
        announce(refused=str(error))
    except OSError as error:
        # Half a WAV file may have been written.
        reply.seek(0)
        reply.truncate()
        announce(refused=(error.strerror or str(error)).lower())


def end_with_the_game() -> None:
    """The system closes the game's end of the pipe even when the game is killed."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> None:
    threading.Thread(target=end_with_the_game, daemon=True).start()
    track, folder = map(Path, sys.argv[1:])
    render(track, folder, sys.stdout.buffer)
    sys.stdout.flush()


if __name__ == "__main__":
    main()
