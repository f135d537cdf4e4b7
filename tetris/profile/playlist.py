"""The music tracks that can be played."""

import os
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from tetris.engine.resources import resource_path
from tetris.engine.text.files import escaped
from tetris.engine.text.words import tr
from tetris.profile.paths import files_in, is_hidden
from tetris.profile.settings.schema import EVERY_TRACK

MOST_FILES = 5_000
KINDS = tr("MIDI, WAV, FLAC, Ogg, MP3 or AIFF")
_ENDINGS = (
    ".mid", ".midi", ".kar", ".rmi", ".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3",
    ".aif", ".aiff", ".aifc",
)  # fmt: skip
_ALBUM_EXTRAS = (".jpg", ".jpeg", ".png", ".txt", ".nfo", ".pdf", ".log", ".cue", ".lrc", ".m3u", ".m3u8")


class Playlist:
    """A playlist lists the built-in tracks and the player's own, and chooses which one plays."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.tracks: dict[str, Path] = {}
        """Each key is the name that the settings store: the path within the folder, in lower case."""
        self.skipped: dict[Path, str] = {}
        """Every other file in the folder has a sentence here that names it and says why it is skipped."""
        self._refused: dict[Path, str] = {}
        self._own: list[Path] = []
        self._rotation = 0
        self.scan()

    def scan(self) -> None:
        self.tracks, self.skipped = {}, dict(self._refused)
        for path in files_in(resource_path("music")):
            if path.suffix in _ENDINGS and path not in self._refused:
                self._add(path.name, path)
        found = self._walk()
        for path in islice(found, MOST_FILES):
            if path in self.skipped or os.path.isdir(path):  # noqa: PTH112  # Path.is_dir can raise.
                continue
            if path.suffix.lower() in _ENDINGS:
                self._add(self._name(path), path)
            else:
                self.skipped[path] = tr(
                    "{name} is skipped: it is not {kinds}.", name=self._name(path), kinds=KINDS
                )
        self._own = [path for path in self.tracks.values() if path.is_relative_to(self.folder)]
        if rest := next(found, None):
            limit = tr("the limit is {most_files} files and folders", most_files=MOST_FILES)
            self.skipped[self.folder] = tr(
                "{name} and what follows it are skipped: {limit}.", name=self._name(rest), limit=limit
            )

    def unexpected_skips(self) -> list[str]:
        """Return the messages about skipped files, except for cover art and other album extras."""
        return [why for path, why in self.skipped.items() if path.suffix.lower() not in _ALBUM_EXTRAS]

    def current(self, choice: str, theme_track: Path | None, in_a_game: bool) -> Path | None:
        """Return the chosen track. Without one, games rotate through the theme's and the player's."""
        if choice != EVERY_TRACK and choice in self.tracks:
            return self.tracks[choice]
        turn = self._rotation % (len(self._own) + 1) if in_a_game else 0
        track = self._own[turn - 1] if turn else theme_track
        return None if track in self._refused else track

    def advance(self) -> None:
        self._rotation += 1

    def skip(self, track: Path, why: str) -> None:
        self._refused[track] = self.skipped[track] = why
        self.tracks = {name: path for name, path in self.tracks.items() if path != track}
        self._own = [path for path in self._own if path != track]

    def _name(self, path: Path) -> str:
        return escaped(path.relative_to(self.folder).as_posix())

    def _add(self, name: str, path: Path) -> None:
        """Add a track. If its name is taken, the earlier track gets a numbered name."""
        name = name.lower()
        if name in self.tracks:
            ending = path.suffix.lower()
            others = (f"{name.removesuffix(ending)} ({n}){ending}" for n in count(2))
            self.tracks[next(other for other in others if other not in self.tracks)] = self.tracks[name]
        self.tracks[name] = path

    def _walk(self) -> Iterator[Path]:
        """Yield files and folders in name order. Follow links, but enter no folder twice."""
        entered = set()
        for parent, folders, files in os.walk(self.folder, onerror=self._note_unreadable, followlinks=True):
            if (real := os.path.realpath(parent)) in entered:
                folders.clear()
                continue
            entered.add(real)
            folders[:] = sorted(name for name in folders if not is_hidden(name))
            yield from (Path(parent, name) for name in ["", *sorted(files)] if not is_hidden(name))

    def _note_unreadable(self, error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            self.skipped[Path(error.filename)] = escaped(
                tr("{filename} is skipped: {strerror}.", filename=error.filename, strerror=error.strerror)
            )
