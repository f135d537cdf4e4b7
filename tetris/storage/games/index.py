"""The finished games as the database holds them, and the changes that it is still owed."""

import sqlite3
from collections.abc import Iterable

from tetris.engine.errors import GameError
from tetris.engine.words import tr
from tetris.storage.disk_writer import Debt, DiskWriter, reason_for
from tetris.storage.games.database import DamagedError, Database
from tetris.storage.games.pruned_log import read_pruned
from tetris.storage.games.records import Record
from tetris.storage.paths import Paths


class Index:
    """Only the indexer's thread touches it."""

    def __init__(self, paths: Paths, thread: DiskWriter) -> None:
        self.by_file: dict[str, Record] = {}
        self.pruned: dict[str, Record] = {}
        self._paths, self._thread = paths, thread
        self._database = Database(paths.scores)
        self._changes: dict[str, Record | None] = {}
        self._debt = Debt(paths.scores.name, self._store)

    def load(self) -> None:
        """Afresh, since another copy of the game may have written."""
        try:
            self.by_file = {record.file: record for record in self._database.read()}
        except (OSError, sqlite3.Error) as error:
            self._thread.mailbox.tell(
                tr(
                    "{name} cannot be read ({reason}). Scores come from the replays.",
                    name=self._debt.name,
                    reason=reason_for(error),
                )
            )
        except GameError as error:
            self._thread.mailbox.tell(str(error))
        except DamagedError:
            self._thread.owe(Debt(self._debt.name, self._replace_if_damaged))
        self.pruned = {record.file: record for record in read_pruned(self._paths.pruned)}
        self._apply(self._changes)

    def change(self, put: Iterable[Record] = (), forget: Iterable[str] = ()) -> None:
        changes: dict[str, Record | None] = {
            **dict.fromkeys(forget),
            **{record.file: record for record in put},
        }
        if changes:
            self._apply(changes)
            self._changes |= changes
            self._thread.owe(self._debt)

    def games(self) -> list[Record]:
        """Oldest first, and each game once however many files hold it."""
        once: dict[object, Record] = {}
        for record in sorted(
            self.by_file.values(),
            key=lambda each: (not each.kept, not each.closing.ranked, not each.own, each.file),
        ):
            once.setdefault(record.identity, record)
        return sorted(once.values(), key=lambda record: (record.closing.date, record.file))

    def _apply(self, changes: dict[str, Record | None]) -> None:
        for file, record in changes.items():
            if record:
                self.by_file[file] = record
            else:
                self.by_file.pop(file, None)

    def _store(self) -> None:
        if not self._changes:
            return
        try:
            self._write_changes()
        except DamagedError:
            self._set_aside()
        except GameError as error:  # It is not ours, and is left alone.
            self._thread.mailbox.tell(str(error))

    def _write_changes(self) -> None:
        gone = [file for file, record in self._changes.items() if not record]
        self._database.store(filter(None, self._changes.values()), gone)
        self._changes.clear()

    def _replace_if_damaged(self) -> None:
        try:
            self._database.read()
        except DamagedError:
            self._set_aside()

    def _set_aside(self) -> None:
        name = self._database.set_aside().name
        self._thread.mailbox.tell(
            tr(
                "The scores were damaged, and are rebuilt from your replays. The old file is {name}.",
                name=name,
            )
        )
        self._changes = dict(self.by_file)
        self._write_changes()
