"""The imports folder. Each game is one zip file, of its entry and of the text that was imported.

A file is named by its game's key and written atomically, so no crash can leave half a game or a second copy.
The text is run again when the game is opened, which lets the player change their name without any rewriting.
"""

import zlib
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.game.formats.replay import LARGEST_FILE
from tetris.profile import disk
from tetris.profile.imports.entry import Entry
from tetris.profile.paths import files_in

_ENTRY, _ORIGINAL = "entry.json", "original.txt"
_LARGEST_ENTRY = 64 * 1024
_DAMAGE = (OSError, BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError, msgspec.DecodeError)


class Listing(NamedTuple):
    """A listing says what the imports folder holds."""

    entries: dict[Path, Entry]
    damaged: list[Path]


def path_for(folder: Path, entry: Entry) -> Path:
    return folder / f"{entry.key}.zip"


def _damaged(path: Path) -> GameError:
    return GameError(tr("{name} is damaged or gone. Import its game again.", name=path.name))


def _read_member(path: Path, name: str, limit: int) -> bytes:
    """Unpack one member, unless that could take more than `limit` bytes. A zip may have come from anyone."""
    if path.stat().st_size > LARGEST_FILE:
        raise BadZipFile
    with ZipFile(path) as stored:
        info = stored.getinfo(name)
        # With any other method, zipfile unpacks without a limit, however little is asked for.
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or info.file_size > limit:
            raise BadZipFile
        with stored.open(info) as member:
            return member.read(limit)


def _entry_in(path: Path) -> Entry:
    try:
        return msgspec.json.decode(_read_member(path, _ENTRY, _LARGEST_ENTRY), type=Entry)
    except _DAMAGE:
        raise _damaged(path) from None


def text_in(path: Path) -> str:
    """Return the text that was imported. Raises GameError."""
    try:
        return _read_member(path, _ORIGINAL, LARGEST_FILE).decode()
    except _DAMAGE:
        raise _damaged(path) from None


def _is_intact(path: Path) -> bool:
    try:
        return bool(_entry_in(path) and text_in(path))
    except GameError:
        return False


def store(folder: Path, entry: Entry, text: str) -> bool:
    """Store a game, or repair its file. Return False if it was there already. Raises OSError."""
    path = path_for(folder, entry)
    if _is_intact(path):
        return False
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as packed:
        packed.writestr(_ENTRY, msgspec.json.encode(entry))
        packed.writestr(_ORIGINAL, text.encode(errors="replace"))
    try:
        disk.write_atomically(path, data.getvalue())
    except FileNotFoundError:  # Another import took our draft for a stale one.
        disk.write_atomically(path, data.getvalue())
    return True


def list_folder(folder: Path) -> Listing:
    """List each game once, even if its file has been copied."""
    by_key, damaged = {}, []
    for path in files_in(folder):
        if path.suffix == ".zip":
            try:
                entry = _entry_in(path)
                by_key[entry.key] = path, entry
            except GameError:
                damaged.append(path)
    return Listing(dict(by_key.values()), damaged)
