"""Finding, naming, locking and deleting the profiles on disk.

No file lists the profiles. The first has its files in the data folder, and each further one is a folder in
`profiles`, so a damaged file can cost no more than a name and a colour.
"""

import json
import os
import secrets
import shutil
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tetris.game.formats.replay import LONGEST_NAME, MOST_PLAYERS, NAMELESS, clean_name
from tetris.profile.autosaved_text import text_if_any
from tetris.profile.games.claim import Claim, TakenError
from tetris.profile.paths import Paths, files_in, is_hidden

COLORS = range(MOST_PLAYERS)
_TRASH = ".deleted-"


class NameTag(NamedTuple):
    """A name tag is what the file profile.json holds."""

    name: str = ""
    color: int | None = None
    deleted: bool = False
    """Only the first profile needs this, since it has no folder of its own to remove."""

    @classmethod
    def read(cls, text: str) -> "NameTag":
        """Keep whatever is usable."""
        with suppress(ValueError, RecursionError):
            if isinstance(fields := json.loads(text), dict):
                name, color = fields.get("name"), fields.get("color")
                return cls(
                    clean_name(name) if isinstance(name, str) else "",
                    color if type(color) is int and color in COLORS else None,
                    fields.get("deleted") is True,
                )
        return cls()

    @property
    def text(self) -> str:
        return json.dumps(self._asdict()) + "\n"


def name_key(name: str) -> str:
    """Return a key that is the same for names which differ only in letter case, width or encoding."""
    return unicodedata.normalize("NFKC", name).casefold().strip()


def unique_name(name: str, taken: Iterable[str]) -> str:
    """Clean a name and, if it is taken, put a number after it."""
    name, keys = clean_name(name) or NAMELESS, set(map(name_key, taken))
    if name_key(name) not in keys:
        return name
    numbered = (f"{name[: LONGEST_NAME - len(str(number)) - 1].rstrip()} {number}" for number in count(2))
    return next(each for each in numbered if name_key(each) not in keys)


def labels(tag_texts: Sequence[str]) -> list[tuple[str, int]]:
    """Give each profile a name of its own and a colour. Only a lone profile may be left without a name."""
    tags, names = list(map(NameTag.read, tag_texts)), list[str]()
    for tag in tags:
        # A stand-in for a lost name must not take the name of a later profile.
        taken = names if tag.name else [*names, *(each.name for each in tags)]
        names.append(unique_name(tag.name, taken) if tag.name or len(tags) > 1 else "")
    colors = (at % len(COLORS) if tag.color is None else tag.color for at, tag in enumerate(tags))
    return list(zip(names, colors, strict=True))


def age_order(folder: str) -> tuple[int, str]:
    """Sort folders by the number that starts their names. One that a person named comes last."""
    number = folder.partition("-")[0]
    return int(number) if number.isdecimal() else 10**9 if folder else 0, folder


def new_folder_name(folders: Collection[str]) -> str:
    """The random part keeps apart the profiles that two windows create, and those that were deleted."""
    numbers = (number for number, _ in map(age_order, folders) if number < 10**9)
    return f"{max([1, *numbers]) + 1}-{secrets.token_hex(4)}"


def _folders_in(paths: Paths) -> list[str]:
    try:
        return [entry.name for entry in paths.profiles.iterdir() if entry.is_dir()]
    except OSError:
        return []


def find_folders(paths: Paths) -> list[str]:
    """List the profiles' folders, oldest first. The first profile's is ""."""
    further = sorted((name for name in _folders_in(paths) if not is_hidden(name)), key=age_order)
    is_gone = further and NameTag.read(text_if_any(paths.name_tag)).deleted
    # Games that have appeared since, as from an earlier release, bring the first profile back.
    return further if is_gone and not os.path.exists(paths.replays) else ["", *further]  # noqa: PTH110


# Which windows have a profile open


def claim_profile(paths: Paths) -> Claim | None:
    """Show other windows that this one has the profile open. Any number of windows may."""
    is_open_elsewhere(paths)  # This clears away the locks of windows that were killed.
    try:
        return Claim(paths.profile_locks / f"{paths.folder}@{secrets.token_hex(4)}.lock")
    except (OSError, TakenError):
        return None


def is_open_elsewhere(paths: Paths, own: Claim | None = None) -> bool:
    is_open = False
    for marker in files_in(paths.profile_locks):
        if marker.name.rpartition("@")[0] == paths.folder and not (own and own.marker == marker):
            try:
                Claim(marker, timeout=0).discard()
            except TakenError:
                is_open = True
            except OSError:
                continue
    return is_open


# Deleting


def move_to_trash(paths: Paths) -> None:
    """Move all of a profile's files aside, or none of them. Raises OSError."""
    trash = paths.profiles / f"{_TRASH}{secrets.token_hex(4)}"
    trash.mkdir(parents=True)
    moved: list[Path] = []
    try:
        for path in filter(os.path.lexists, files_of(paths)):
            path.rename(trash / path.name)
            moved.append(path)
    except OSError:
        for path in moved:
            (trash / path.name).rename(path)
        raise


def files_of(paths: Paths) -> list[Path]:
    """List what goes with a profile. The first one's settings stay, since their file is the computer's."""
    if paths.folder:
        return [paths.own]
    indexes = paths.own.glob(f"{paths.scores.stem}*{paths.scores.suffix}*")
    folders = paths.replays, paths.imports, paths.reviews, paths.puzzles, paths.markers
    return [*folders, paths.pruned, paths.training, paths.repertoire, paths.suggestion, paths.mark, *indexes]


def empty_trash(paths: Paths) -> None:
    for name in _folders_in(paths):
        if name.startswith(_TRASH):
            shutil.rmtree(paths.profiles / name, ignore_errors=True)
