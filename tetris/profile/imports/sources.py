"""Finding other games' replays among the files and folders that the player gives. They are only ever read."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from tetris.engine.errors import GameError
from tetris.engine.text.files import decode
from tetris.engine.text.words import tr
from tetris.play.imports.reading import is_import
from tetris.profile.paths import is_hidden

MOST_SEARCHED = 100_000
"""A folder with more files and folders than this was probably given by mistake."""
_SUFFIXES, _TEXT_SUFFIXES = (".ttr", ".ttrm"), (".txt", ".json")
_START_BYTES = 4096
_LIKELY_START = re.compile(r'\A\s*N4Ig|"(?:c|d|gamemode|replay|endcontext|ismulti|subframe)"\s*:')


def _start_of(path: Path) -> str:
    try:
        if path.is_file():  # Reading a pipe could wait for ever.
            with path.open("rb") as file:
                return decode(file.read(_START_BYTES))
    except OSError:
        pass  # Whoever reads the whole file reports this.
    return ""


def is_foreign(path: Path) -> bool:
    """Say whether a file's name or its start is that of another game's replay."""
    return path.suffix.lower() in _SUFFIXES or is_import(_start_of(path))


def _is_wanted(path: Path) -> bool:
    """A folder has other files too, so this is stricter than `is_foreign`."""
    suffix = path.suffix.lower()
    if suffix in _TEXT_SUFFIXES:
        start = _start_of(path)
        return is_import(start) and bool(_LIKELY_START.search(start))
    return suffix in _SUFFIXES


def _search(top: Path) -> list[Path]:
    """A folder that cannot be read is listed itself, so that it is refused with the reason."""
    found: list[Path] = []
    searched = 0
    for folder, folders, files in os.walk(top, onerror=lambda error: found.append(Path(error.filename))):
        searched += len(folders) + len(files)
        if searched > MOST_SEARCHED:
            raise GameError(
                tr(
                    "{name} has more than {most} files. Choose a smaller folder.",
                    name=top.name,
                    most=MOST_SEARCHED,
                )
            )
        folders[:] = sorted(name for name in folders if not is_hidden(name))
        found.extend(
            filter(_is_wanted, [Path(folder, name) for name in sorted(files) if not is_hidden(name)])
        )
    return found


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112  # Path.is_dir raises in an unreadable folder.


def find_sources(given: Sequence[Path]) -> list[Path]:
    """List each given file, and the replays at any depth of each given folder. Raises GameError."""
    return list(
        dict.fromkeys(file for path in given for file in (_search(path) if is_folder(path) else [path]))
    )
