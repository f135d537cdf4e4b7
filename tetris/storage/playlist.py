"""The tracks that can be played, and which one is on."""

from pathlib import Path

from tetris.formats.resources import resource_path
from tetris.storage.paths import files_in
from tetris.storage.settings.schema import EVERY_TRACK

_KINDS = (".mid", ".midi", ".wav")
_OTHER_MUSIC = (".mp3", ".ogg", ".flac", ".m4a", ".opus", ".wma")


class Playlist:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._skipped: set[Path] = set()
        self._turn = 0
        self.scan()

    def scan(self) -> None:
        files = [
            path
            for path in files_in(resource_path("music")) + files_in(self.folder)
            if path not in self._skipped
        ]
        self.tracks = {
            path.name.lower(): path
            for path in files
            if path.suffix.lower() in _KINDS and path.name.isprintable()
        }
        self.unplayable = [path.name for path in files if path.suffix.lower() in _OTHER_MUSIC]

    def current(self, choice: str) -> Path | None:
        """The chosen track or, if that is "all" or gone, the one whose turn it is."""
        if choice != EVERY_TRACK and choice in self.tracks:
            return self.tracks[choice]
        return list(self.tracks.values())[self._turn % len(self.tracks)] if self.tracks else None

    def advance(self) -> None:
        self._turn += 1

    def skip(self, track: Path) -> None:
        self._skipped.add(track)
        self.tracks.pop(track.name.lower(), None)
