"""The `profiles` command, and the profile that another command is about. Neither changes a setting."""

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress

from tetris.app.cli.terminal import print_error, show_progress
from tetris.engine.errors import GameError
from tetris.engine.text.files import escaped
from tetris.game.formats.replay import NAMELESS, clean_name
from tetris.game.rules.options import shorten
from tetris.profile.autosaved_text import text_if_any
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.games.archive import Archive
from tetris.profile.notice_queue import NoticeQueue
from tetris.profile.paths import Paths
from tetris.profile.profile_folders import find_folders, labels, name_key
from tetris.profile.progress.summary import ProgressSummary
from tetris.profile.settings.settings_file import read_values


def _until_read(archive: Archive) -> Iterator[float]:
    while not archive.wait(0.2):
        done, total = archive.progress or (0, 1)
        yield done / total


def read_archive(paths: Paths) -> Archive:
    writer = DiskWriter(NoticeQueue())
    archive = Archive(paths, writer)
    archive.refresh()
    try:
        if not archive.wait(0.5):
            show_progress(_until_read(archive), "Reading replays")
    finally:
        writer.close()
        archive.close()
    for notice in dict.fromkeys([*writer.notice_queue.waiting, *archive.problems.values()]):
        print_error(notice)
    return archive


def _all_paths() -> list[Paths]:
    found = Paths.find()
    return list(map(found.of_profile, find_folders(found)))


def _named_paths() -> dict[str, Paths]:
    every = _all_paths()
    tags = labels([text_if_any(paths.name_tag) for paths in every])
    return {name or _last_typed_name(paths): paths for (name, _), paths in zip(tags, every, strict=True)}


def _last_typed_name(paths: Paths) -> str:
    """Give the name of someone who has only played alone, as `player_name` does."""
    name = ""
    with suppress(GameError):
        name = clean_name(read_values(text_if_any(paths.settings))[0].get(("rooms", "name"), ""))
    return name or read_archive(paths).records.last_name or NAMELESS


def chosen_paths(arguments: Namespace) -> Paths:
    """Return the paths of the profile that --profile names, or else those of the first."""
    if arguments.profile is None:
        return _all_paths()[0]
    named = _named_paths()
    for name, paths in named.items():
        if name_key(name) == name_key(arguments.profile):
            return paths
    known = ", ".join(f'"{name}"' for name in named)
    raise GameError(f"there is no profile called {shorten(arguments.profile)}; the profiles are {known}")


def profiles(arguments: Namespace) -> None:
    rows = [
        {"name": str(name), "first": not at}
        | ProgressSummary.of(read_archive(paths).records)._asdict()
        | {"folder": str(paths.own)}
        for at, (name, paths) in enumerate(_named_paths().items())
    ]
    if arguments.json:
        print(json.dumps(rows))
        return
    print(f"{'Games':>7}{'Stars':>7}{'Medals':>8}  Name")  # A name comes last, since its width is unknown.
    for row in rows:
        print(escaped("{games:>7,}{stars:>7}{medals:>8}  {name}".format_map(row)))
