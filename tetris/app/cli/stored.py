"""The commands about stored games."""

import json
from argparse import Namespace
from dataclasses import asdict
from functools import partial
from pathlib import Path

from tetris.app.cli.output import GIF, Output
from tetris.app.cli.pictures import export_gif
from tetris.app.cli.playing import checked_setup, open_window
from tetris.app.cli.profiles import chosen_paths, read_archive
from tetris.app.cli.terminal import print_error, show_progress
from tetris.engine.errors import GameError
from tetris.engine.text.files import escaped
from tetris.game.formats.replay import Replay
from tetris.game.modes.coop import COOP
from tetris.play.imports.reading import read_import
from tetris.play.imports.summary import summary_of
from tetris.play.playback import Playback
from tetris.profile.autosaved_text import text_if_any
from tetris.profile.games.replay_files import load_replay
from tetris.profile.imports.identity import Identity
from tetris.profile.imports.jobs import ImportOutcome, file_text, take_in, with_file_name
from tetris.profile.imports.sources import is_foreign
from tetris.profile.paths import Paths
from tetris.ui.text.record_text import date_text, name_text, result_text

_PLACES = (
    "settings",
    "scores",
    "replays",
    "shapes",
    "music",
    "cache",
    "modes",
    "themes",
    "languages",
    "imports",
    "reviews",
    "puzzles",
    "repertoire",
    "suggestion",
    "training",
    "pruned",
    "animations",
    "crash_log",
)


def replay(arguments: Namespace) -> None:
    if not arguments.gif and (arguments.start or arguments.end is not None):
        raise GameError("--from and --to choose a part for --gif")
    if is_foreign(arguments.file):
        _replay_foreign(arguments)
        return
    loaded = load_replay(arguments.file)
    if not arguments.check and not arguments.gif:
        open_window(lambda app: app.flow.watch(lambda: loaded), arguments)
        return
    playback = _run_without_window(loaded, arguments)
    if arguments.check:
        print(json.dumps(playback.game.state()))


def open_foreign(path: Path, paths: Paths) -> tuple[ImportOutcome, Replay]:
    """Read another game's file from the player's side, and name any round that is left out."""
    identity = Identity.read(text_if_any(paths.imported_name))
    outcome = take_in(partial(file_text, path), None, identity)
    if not outcome.replay:
        raise GameError(with_file_name(path.name, outcome.problems[0]))
    for problem in outcome.problems:
        print_error(with_file_name(path.name, problem))
    return outcome, outcome.replay


def checked_playback(loaded: Replay, path: Path) -> Playback:
    """Run a replay to its end. If it is damaged, raise a GameError that names its file."""
    try:
        playback = Playback(loaded)
        show_progress(playback.prepare(), "Checking")
    except GameError as error:
        raise GameError(f"{path.name}: {error}") from None
    return playback


def _replay_foreign(arguments: Namespace) -> None:
    """Check, export or watch another game's replay, without storing it."""
    path, summary = arguments.file, None
    if arguments.check:
        try:
            summary = summary_of(read_import(file_text(path)))
        except GameError as error:
            raise GameError(with_file_name(path.name, str(error))) from None
    if arguments.gif or not arguments.check:
        outcome, loaded = open_foreign(path, chosen_paths(arguments))
        if arguments.gif:
            _run_without_window(loaded, arguments)
        else:
            open_window(lambda app: app.flow.importer.watch(outcome), arguments)
    if summary:
        print(json.dumps(summary))


def _run_without_window(loaded: Replay, arguments: Namespace) -> Playback:
    """Run the replay to its end, and save the animation if one is wanted."""
    if arguments.gif and arguments.gif.exists() and arguments.gif.samefile(arguments.file):
        raise GameError("--gif would overwrite the replay itself")
    gif = arguments.gif and Output(arguments.gif, GIF)
    playback = checked_playback(loaded, arguments.file)
    if gif:
        export_gif(playback, gif, arguments.start, arguments.end)
    return playback


def scores(arguments: Namespace) -> None:
    wanted = arguments.mode
    if wanted and wanted != COOP.name:
        wanted = checked_setup(wanted, 0).mode.name
    archive = read_archive(chosen_paths(arguments))
    records = archive.records
    tops = {table: records.top(table) for table in records.tables() if wanted in (None, table.mode.name)}
    if arguments.json:
        rows = [
            {"mode": table.mode.name, "options": json.loads(table.options), "rank": place}
            | {"modifiers": table.mode.modifiers}
            | asdict(record.closing)
            | {"replay": str(archive.replay_path(record.file))}
            for table, top in tops.items()
            for place, record in enumerate(top, 1)
        ]
        print(json.dumps(rows))
        return
    blocks = [
        records.title(table)
        + "".join(
            f"\n{place:>3}  {result_text(record):>11}  {date_text(record)}  {name_text(record)}"
            for place, record in enumerate(top, 1)
        )
        for table, top in tops.items()
        if top
    ]
    print("\n\n".join(blocks) or "No scores yet.")


def paths(arguments: Namespace) -> None:
    found = chosen_paths(arguments)
    for name in _PLACES:
        print(escaped(f"{name:<10} {getattr(found, name)}"))
