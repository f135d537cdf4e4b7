"""Keeping the database in step with the replays folder. All of it runs on the writer's thread."""

import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from tetris.engine.errors import GameError
from tetris.formats.replay import Replay
from tetris.play.header import setup_from
from tetris.storage.disk_writer import DiskWriter
from tetris.storage.games.claim import Claim, TakenError
from tetris.storage.games.database import DamagedError, Database, record_of, row_of
from tetris.storage.games.records import Record, Table
from tetris.storage.games.replay_files import load_replay
from tetris.storage.paths import Paths

KEPT_UNRANKED = 200


def record_for(file: str, replay: Replay) -> Record:
    assert replay.closing
    setup = setup_from(replay.header)
    ranked = replay.closing.ranked and setup.mode.ranking.has_table
    return Record(file, Table.of(setup.mode, setup.options), replace(replay.closing, ranked=ranked))


class Indexer:
    def __init__(self, paths: Paths, writer: DiskWriter) -> None:
        self._paths = paths
        self._writer = writer
        self._database = Database(paths.scores)

    def load(self) -> list[Record]:
        """Every finished game, oldest first, whatever state the database is in."""
        known = {record.file: record for record in self._read_database()}
        found = [] if known else self._read_pruned()
        try:
            names = {name for name in os.listdir(self._paths.replays) if name.endswith(".replay")}  # noqa: PTH208
        except OSError:
            names = set()
        # A copied or renamed replay is still the same game.
        files = {(record.table, record.closing.date): record.file for record in known.values()}
        renamed = []
        for name in sorted(names - set(known)):
            if not name.startswith(".") and name.isprintable() and (record := self._examine(name)):
                twin = files.get((record.table, record.closing.date))
                if twin not in names:
                    renamed += [known.pop(twin).file] if twin else []
                    files[record.table, record.closing.date] = name
                    found.append(record)
        self.store(found, forget=renamed)
        known |= {record.file: record for record in found}
        records = sorted(known.values(), key=lambda record: (record.closing.date, record.file))
        pruned = self._prune(
            [each for each in records if each.kept and not each.closing.ranked][:-KEPT_UNRANKED]
        )
        return [pruned.get(record.file, record) for record in records]

    def store(self, records: Sequence[Record], forget: Sequence[str] = ()) -> None:
        """A failure loses nothing: the next `load` finds the replays."""
        if not records:
            return
        with self._reporting_failure():
            self._database.store(records, forget)

    def _read_database(self) -> list[Record]:
        with self._reporting_failure():
            return self._database.read()
        return []

    @contextmanager
    def _reporting_failure(self) -> Iterator[None]:
        """Tell the player what went wrong with the database, and carry on."""
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            self._writer.cannot_save(error)
        except GameError as error:
            self._writer.tell(str(error))
        except DamagedError:
            self._set_aside()

    def _set_aside(self) -> None:
        try:
            name = self._database.set_aside().name
            self._writer.tell(
                f"The scores were damaged, and are rebuilt from your replays. The old file is {name}."
            )
        except OSError as error:
            self._writer.cannot_save(error)

    def _examine(self, name: str) -> Record | None:
        """The record of a finished replay. An unfinished one is marked as suspended."""
        marker = self._paths.marker(name)
        try:
            replay = load_replay(self._paths.replays / name)
        except GameError as error:
            self._writer.tell(f"{error}. The file is left as it is.")
            return None
        with suppress(OSError, TakenError):
            if replay.closing and marker.exists():
                Claim(marker).discard()
            elif not replay.closing and not marker.exists():
                Claim(marker).release()
        return record_for(name, replay) if replay.closing else None

    def _prune(self, records: list[Record]) -> dict[str, Record]:
        """Delete these replays. Their totals go to a log first, so that a rebuild still counts them."""
        gone = {record.file: record._replace(kept=False) for record in records}
        try:
            if gone:
                with self._paths.pruned.open("a", encoding="utf-8") as log:
                    log.writelines(f"\n{json.dumps(row_of(record))}" for record in gone.values())
            for name in gone:
                (self._paths.replays / name).unlink(missing_ok=True)
        except OSError as error:
            self._writer.cannot_save(error)
            return {}
        self.store(list(gone.values()))
        return gone

    def _read_pruned(self) -> list[Record]:
        records = []
        with suppress(OSError), self._paths.pruned.open(encoding="utf-8", errors="replace") as log:
            for line in log:
                with suppress(ValueError, DamagedError):
                    records.append(record_of(json.loads(line)))
        return records
