"""The `import` command."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress

from tetris.app.cli.profiles import chosen_paths
from tetris.app.cli.terminal import print_error, show_progress
from tetris.engine.errors import GameError
from tetris.engine.text.files import escaped, is_blank, without_controls
from tetris.profile import disk
from tetris.profile.autosaved_text import text_if_any
from tetris.profile.imports.batch import Batch
from tetris.profile.imports.identity import Identity, names_in
from tetris.profile.imports.jobs import Status, with_file_name
from tetris.profile.imports.store import list_folder
from tetris.profile.paths import Paths


def _run(batch: Batch) -> Iterator[float]:
    steps, result = batch.steps(), None
    with suppress(StopIteration):
        while True:
            job = steps.send(result)
            yield batch.progress
            result = job()


def _settle_name(paths: Paths, given: str | None) -> None:
    """Store the name that was given, and say whose the games now are."""
    entries = list(list_folder(paths.imports).entries.values())
    identity = before = Identity.read(text_if_any(paths.imported_name))
    if given is not None:
        identity = Identity.named("" if is_blank(given) else without_controls(given), entries)
    elif identity.name and not identity.id:
        identity = Identity.named(identity.name, entries)
    if identity != before:
        disk.write_atomically(paths.imported_name, identity.text.encode())
    own = sum(bool(identity.player_in(entry)) for entry in entries if entry.has_names)
    if own:
        print(escaped(f"{identity.name} is in {own:,} of your {len(entries):,} imported games."))
    elif identity.name != "" and (names := names_in(entries)):
        state = f"No game has the name {identity.name}. " if identity.name else ""
        print(escaped(f"{state}Say which name is yours with --me NAME. The commonest is {names[0][0]}."))


def import_games(arguments: Namespace) -> None:
    paths = chosen_paths(arguments)
    batch = Batch(arguments.files, paths.imports)
    try:
        show_progress(_run(batch), "Importing")
    finally:  # After Ctrl+C too, the games so far are kept.
        for path, problem in batch.problems:
            print_error(with_file_name(path.name, problem))
        added, there, refused = map(batch.count, (Status.ADDED, Status.ALREADY_THERE, Status.REFUSED))
        if batch.total:
            left = f", {batch.left:,} not imported" if batch.left else ""
            print(f"{added:,} added, {there:,} already there, {refused:,} refused{left}.")
    if batch.failure:
        raise GameError(batch.failure)
    if batch.entries:
        _settle_name(paths, arguments.me)
    if refused or batch.left:
        raise GameError(f"{refused + batch.left:,} of {batch.total:,} could not be imported")
