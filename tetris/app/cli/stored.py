"""The commands about stored games."""

import json
from argparse import Namespace
from dataclasses import asdict

from tetris.app.cli.output import GIF, Output
from tetris.app.cli.pictures import export_gif
from tetris.app.cli.playing import checked_setup, open_window
from tetris.app.cli.profiles import chosen_paths, read_archive
from tetris.app.cli.terminal import show_progress
from tetris.engine.errors import GameError
from tetris.engine.text.files import escaped
from tetris.game.modes.coop import COOP
from tetris.play.playback import Playback
from tetris.profile.games.replay_files import load_replay
from tetris.ui.text.record_text import date_text, name_text, result_text


def replay(arguments: Namespace) -> None:
    if not arguments.gif and (arguments.start or arguments.end is not None):
        raise GameError("--from and --to choose a part for --gif")
    loaded = load_replay(arguments.file)
    if not arguments.check and not arguments.gif:
        open_window(lambda app: app.flow.watch(lambda: loaded), arguments)
        return
    if arguments.gif and arguments.gif.exists() and arguments.gif.samefile(arguments.file):
        raise GameError("--gif would overwrite the replay itself")
    gif = arguments.gif and Output(arguments.gif, GIF)
    try:
        playback = Playback(loaded)
        show_progress(playback.prepare(), "Checking")
    except GameError as error:
        raise GameError(f"{arguments.file.name}: {error}") from None
    if gif:
        export_gif(playback, gif, arguments.start, arguments.end)
    if arguments.check:
        print(json.dumps(playback.game.state()))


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
    for name in ("settings", "scores", "replays", "shapes", "music", "cache", "modes", "themes", "languages"):
        print(escaped(f"{name:<10}{getattr(found, name)}"))
