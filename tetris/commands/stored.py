"""The commands about stored games."""

import json
import sys
from argparse import Namespace
from dataclasses import asdict

from tetris.commands.pictures import export_gif
from tetris.commands.playing import open_window
from tetris.commands.progress import show_progress
from tetris.engine.errors import GameError
from tetris.play.playback import Playback
from tetris.storage.disk_writer import DiskWriter
from tetris.storage.games.archive import Archive
from tetris.storage.games.replay_files import load_replay
from tetris.storage.paths import Paths
from tetris.ui.text.record_text import date_text, name_text, result_text


def replay(arguments: Namespace) -> None:
    if not arguments.gif and (arguments.start or arguments.end is not None):
        raise GameError("--from and --to choose a part for --gif")
    loaded = load_replay(arguments.file)
    if not arguments.check and not arguments.gif:
        open_window(lambda app: app.flow.watch(lambda: loaded))
        return
    if arguments.gif and arguments.gif.exists() and arguments.gif.samefile(arguments.file):
        raise GameError("--gif would overwrite the replay itself")
    try:
        playback = Playback(loaded)
        show_progress(playback.prepare(), "Checking")
    except GameError as error:
        raise GameError(f"{arguments.file.name}: {error}") from None
    if arguments.check:
        print(json.dumps(playback.game.state()))
    if arguments.gif:
        export_gif(playback, arguments.gif, arguments.start, arguments.end)


def scores(arguments: Namespace) -> None:
    writer = DiskWriter()
    archive = Archive(Paths.find(), writer)
    archive.refresh()
    writer.close()
    for notice in writer.notices:
        print(f"tetris: {notice}", file=sys.stderr)
    records = archive.records
    tops = {table: records.top(table) for table in records.tables() if arguments.mode in (None, table.mode)}
    if arguments.json:
        rows = [
            {"mode": table.mode, "options": json.loads(table.options), "rank": place}
            | asdict(record.closing)
            | {"replay": str(archive.replay_path(record))}
            for table, top in tops.items()
            for place, record in enumerate(top, 1)
        ]
        print(json.dumps(rows))
        return
    blocks = [
        table.title
        + "".join(
            f"\n{place:>3}  {result_text(record):>11}  {date_text(record)}  {name_text(record)}"
            for place, record in enumerate(top, 1)
        )
        for table, top in tops.items()
        if top
    ]
    print("\n\n".join(blocks) or "No scores yet.")


def paths(arguments: Namespace) -> None:
    found = Paths.find()
    for name in ("settings", "scores", "replays", "shapes", "music", "cache"):
        print(f"{name:<10}{getattr(found, name)}")
