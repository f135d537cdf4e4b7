"""The finished games, in memory and in the database."""

import sqlite3
from collections.abc import Iterable, Iterator

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.profile.disk_writer import DiskWriter, PendingWrite, reason_for
from tetris.profile.games.database import DamagedError, Database
from tetris.profile.games.pruned_log import read_pruned
from tetris.profile.games.record import Record, Role
from tetris.profile.games.replay_files import FileStamp, stamp_if_any
from tetris.profile.paths import Paths


class Index:
    """The index mirrors the database and retries failed changes. Only the indexer's thread uses it."""

    def __init__(self, paths: Paths, thread: DiskWriter) -> None:
        self.by_file: dict[str, Record] = {}
        self.pruned: dict[str, Record] = {}
        self.version = 0
        """This number rises whenever `by_file` changes."""
        self._stamps: tuple[FileStamp | None, FileStamp | None] | None = None
        """These are the stamps of the database and pruned.jsonl when the index last matched them."""
        self._paths, self._thread, self._tell = paths, thread, thread.notice_queue.tell
        self._database = Database(paths.scores)
        self._changes: dict[str, Record | None] = {}
        self._pending_write = PendingWrite(paths.scores.name, self._store)

    def load(self) -> None:
        """Read the files if they have changed, as they do when another copy of the game writes."""
        if (stamps := self._current_stamps()) == self._stamps:
            return
        self._stamps = stamps
        try:
            self.by_file = {record.file: record for record in self._database.read()}
        except (OSError, sqlite3.Error) as error:
            self._stamps = None
            self._tell(
                tr(
                    "{name} cannot be read ({reason}). Scores come from the replays.",
                    name=self._pending_write.name,
                    reason=reason_for(error),
                )
            )
        except GameError as error:
            self._tell(str(error))
        except DamagedError:
            self._thread.keep_trying(PendingWrite(self._pending_write.name, self._replace_if_damaged))
        pruned = read_pruned(self._paths.pruned, self._tell)
        self.pruned = {record.file: record for record in pruned}
        self._apply(self._changes)

    def _current_stamps(self) -> tuple[FileStamp | None, FileStamp | None]:
        return stamp_if_any(self._paths.scores), stamp_if_any(self._paths.pruned)

    def change(self, put: Iterable[Record] = (), forget: Iterable[str] = ()) -> None:
        changes: dict[str, Record | None] = dict.fromkeys(forget) | {record.file: record for record in put}
        if changes:
            self._apply(changes)
            self._changes |= changes
            self._thread.keep_trying(self._pending_write)

    def games(self) -> list[Record]:
        """List the games, oldest first. A game that several files hold is listed once."""
        unique: dict[object, Record] = {}
        for record in self.by_file.values():
            if (copy := unique.setdefault(identity := record.identity, record)) is not record:
                unique[identity] = min(copy, record, key=_best_copy_first)
        games = sorted(unique.values(), key=lambda record: (record.closing.date, record.file))
        return list(_with_unmarked_retries(games))

    def _apply(self, changes: dict[str, Record | None]) -> None:
        self.version += 1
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
            self._tell(str(error))

    def _write_changes(self) -> None:
        gone = [file for file, record in self._changes.items() if not record]
        was_current = self._stamps == self._current_stamps()
        self._database.store(filter(None, self._changes.values()), gone)
        self._changes.clear()
        if was_current:
            self._stamps = self._current_stamps()

    def _replace_if_damaged(self) -> None:
        try:
            self._database.read()
        except DamagedError:
            self._set_aside()

    def _set_aside(self) -> None:
        name = self._database.set_aside().name
        self._tell(
            tr(
                "The scores were damaged, and are rebuilt from your replays. The old file is {name}.",
                name=name,
            )
        )
        self._changes = dict(self.by_file)
        self._write_changes()


def _best_copy_first(record: Record) -> tuple[object, ...]:
    return not record.kept, record.statistics is None, not record.closing.ranked, record.file


def _with_unmarked_retries(games: Iterable[Record]) -> Iterator[Record]:
    """Earlier releases did not mark retries. Mark a likely one if an older game has the same seed."""
    seen = set()
    for record in games:
        if record.owner or record.seed is None:
            yield record
            continue
        is_retry = record.retried_after and record.role is Role.PLAYED and (record.table, record.seed) in seen
        seen.add((record.table, record.seed))
        yield record._replace(role=Role.RETRIED) if is_retry else record
