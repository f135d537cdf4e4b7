"""Keeping the index in step with the replays folder, whose files are the source of truth."""

import os
import threading
import time
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, wait
from contextlib import suppress
from functools import partial
from typing import Protocol

from tetris.engine.background_task import Submit
from tetris.engine.errors import GameError
from tetris.engine.text.words import filled, tr, tr_count
from tetris.play.header import BOT_MARK, owner_in
from tetris.profile.disk_writer import DiskWriter, PendingWrite, reason_for
from tetris.profile.games.index import Index
from tetris.profile.games.ownership import Ownership, is_owner_file
from tetris.profile.games.pruned_log import log_pruned
from tetris.profile.games.record import Record
from tetris.profile.games.replay_files import FileStamp, is_replay_name, load_replay, stamp_of
from tetris.profile.games.scanning import ScanResult, scan_replays
from tetris.profile.notice_queue import NoticeQueue
from tetris.profile.paths import Paths, is_hidden

_BATCH = 25
_MARKS_SAMPLED = 40
_PUBLISHING_SECONDS = 2.0


class IndexListener(Protocol):
    """An index listener receives the indexer's results, on the indexer's thread."""

    def on_games(self, games: list[Record]) -> None: ...

    def on_unfinished(self, names: list[str]) -> None: ...

    def on_problems(self, problems: dict[str, str]) -> None: ...


class Indexer:
    """The indexer scans replays in short jobs on its own thread, so that recording never waits for it."""

    def __init__(
        self,
        paths: Paths,
        notice_queue: NoticeQueue,
        submit: Submit | None,
        ownership: Ownership,
        listener: IndexListener,
    ) -> None:
        """`submit` runs replays in another process. Without it, they run on the indexer's thread."""
        self.thread = DiskWriter(notice_queue, "indexer")
        self.progress: tuple[int, int] | None = None
        """This holds the number of files read so far, and the total."""
        self.idle = threading.Event()
        self.idle.set()
        self._paths, self._submit, self._listener = paths, submit, listener
        self._ownership = ownership
        self._index = Index(paths, self.thread)
        self._stamps: dict[str, FileStamp] = {}
        self._not_games: dict[str, tuple[FileStamp, str]] = {}
        """These files were read and hold no finished game. Each has its stamp, and its problem if any."""
        self._waiting: list[str] = []
        self._closed = False
        self._newly_foreign = 0
        self._published: object = None
        """The listener last received these versions of the index and the ownership."""
        self._next_publishing = 0.0

    def refresh(self) -> None:
        self.idle.clear()
        self.thread.do(partial(self._step, self._begin_pass))

    def note(self, record: Record, then: Callable[[], object]) -> None:
        """Index a game that was just written. If an earlier release began it, the next scan reads it."""

        def put() -> None:
            with suppress(OSError):  # It has already gone again, which the next scan will find.
                stamp = stamp_of(self._paths.replays / record.file) if record.owner else ""
                self._index.change([record._replace(stamp=stamp)])
            then()

        self.thread.do(put)

    def close(self) -> None:
        """Stop. Files that have not been read yet are read at the next start."""
        self._closed = True
        self.thread.wait()
        self.thread.close()

    # One pass over the folder

    def _step(self, work: Callable[[], None]) -> None:
        try:
            work()
        except BaseException:
            self._waiting = []
            raise
        finally:
            if not self._waiting or self._closed:
                self.progress = None
                self.thread.do(self.idle.set)  # This runs after the writes that the work has queued.

    def _begin_pass(self) -> None:
        if self._closed:
            return
        under_way = bool(self._waiting)
        self._index.load()
        if self._scan():
            self._forget_deleted()
            self._adopt_at_first_start()
        self._waiting = sorted(
            name for name, stamp in self._stamps.items() if stamp != self._stamp_read(name)
        )
        self.progress = (0, len(self._waiting)) if self._waiting else None
        self._publish()
        if not under_way:
            self._queue_next_batch()

    def _scan(self) -> bool:
        """List the folder. Return False if that fails, so that no game is assumed to be deleted."""
        self._stamps, unusable, owner_files = {}, {}, []
        try:
            with os.scandir(self._paths.replays) as entries:
                for entry in (each for each in entries if not is_hidden(each.name)):
                    try:
                        if is_replay_name(entry.name):
                            self._stamps[entry.name] = stamp_of(entry)
                        elif is_owner_file(entry.name):
                            owner_files.append(entry.name)
                        else:
                            unusable[entry.name] = tr(
                                "{name} is skipped: only files that end in .replay are read.", name=entry.name
                            )
                    except OSError as error:
                        unusable[entry.name] = filled("{}: {}.", entry.name, reason_for(error))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.thread.notice_queue.tell(
                tr("The replays folder cannot be read ({reason}).", reason=reason_for(error))
            )
            return False
        self._ownership.read(owner_files)
        unchanged = {
            name: each for name, each in self._not_games.items() if each[0] == self._stamps.get(name)
        }
        self._not_games = unchanged | {name: ("", problem) for name, problem in unusable.items()}
        return True

    def _stamp_read(self, name: str) -> FileStamp | None:
        if name in self._not_games:
            return self._not_games[name][0]
        record = self._index.by_file.get(name)
        return record.stamp if record and record.kept else None

    def _forget_deleted(self) -> None:
        index = self._index
        kept = [record for record in index.by_file.values() if record.kept]
        missing = [record for record in kept if record.file not in self._stamps]
        if len(missing) == len(kept):
            # A database of version 1 that was carried here without any of its replays keeps its scores.
            self._keep_without_replays([record for record in missing if record.stamp is None])
            missing = [record for record in missing if record.stamp is not None]
        if old := sum(record.stamp is None for record in missing):
            self.thread.notice_queue.tell(
                tr(
                    "{old} of your games had no replay any more, and have left the lists."
                    " {stem}-version-1{suffix} still has their scores.",
                    old=old,
                    stem=self._paths.scores.stem,
                    suffix=self._paths.scores.suffix,
                )
            )
        index.change(forget=[record.file for record in missing])
        index.change(
            record
            for file, record in index.pruned.items()
            if file not in index.by_file and file not in self._stamps
        )

    def _queue_next_batch(self) -> None:
        if self._waiting and not self._closed:
            self.thread.do(partial(self._step, self._read_batch))
        elif not self._closed:
            self._finish_pass()

    def _read_batch(self) -> None:
        names = self._waiting[-_BATCH:]  # The game's own names sort by date, so these are the newest.
        results = self._examine(names) if names else []
        if results is None:
            return
        del self._waiting[-_BATCH:]
        self._store_results(dict(zip(names, results, strict=True)))
        if self.progress:
            self.progress = self.progress[1] - len(self._waiting), self.progress[1]
        if self._waiting and time.monotonic() >= self._next_publishing:
            self._publish()
        self._queue_next_batch()

    def _examine(self, names: Sequence[str]) -> list[ScanResult] | None:
        """Scan these files, or return None if the program is ending."""
        paths = [self._paths.replays / name for name in names]
        # Suspended games are only read, which is not worth a process.
        if self._submit and not all(map(self._paths.has_marker, names)):
            job = self._submit(scan_replays, paths)
            while not wait([job], timeout=0.05).done:
                if self._closed:
                    return None
            if not job.cancelled() and not job.exception():
                results: list[ScanResult] = job.result()
                return results
        try:
            return scan_replays(paths, lambda: self._closed)
        except CancelledError:
            return None

    def _store_results(self, results: dict[str, ScanResult]) -> None:
        found = []
        for name, (record, problem) in results.items():
            stamp = self._stamps.get(name, "")
            if record:
                found.append(record._replace(stamp=stamp))
                if problem:
                    self.thread.notice_queue.tell(problem)
            else:
                self._not_games[name] = stamp, problem
        self._newly_foreign += sum(
            record.owner != BOT_MARK and not self._ownership.is_mine(record.owner) for record in found
        )
        no_longer_games = [
            name for name in results if name in self._not_games and name in self._index.by_file
        ]
        self._index.change(found, forget=no_longer_games)
        if restored := [record for record in found if self._index.pruned.pop(record.file, None)]:
            self.thread.keep_trying(
                PendingWrite(self._paths.pruned.name, partial(log_pruned, self._paths.pruned, restored))
            )
        if unfinished := [name for name, (record, problem) in results.items() if not record and not problem]:
            self._listener.on_unfinished(unfinished)

    def _finish_pass(self) -> None:
        if self._newly_foreign:
            self.thread.notice_queue.tell(
                tr_count(
                    "{count} replay is from another computer, and counts as someone else’s."
                    " If it is yours, say so in Replays.",
                    "{count} replays are from another computer, and count as someone else’s."
                    " If they are yours, say so in Replays.",
                    self._newly_foreign,
                )
            )
            self._newly_foreign = 0
        self._publish()
        self._listener.on_problems(
            {name: problem for name, (_, problem) in self._not_games.items() if problem}
        )

    def _publish(self) -> None:
        if (versions := (self._index.version, self._ownership.version)) != self._published:
            self._published, began = versions, time.monotonic()
            self._listener.on_games(self._index.games())
            # With many games this takes a while, and must not take most of the time.
            self._next_publishing = time.monotonic() + _PUBLISHING_SECONDS + 5 * (time.monotonic() - began)

    def _adopt_at_first_start(self) -> None:
        """On the first start, assume that any replays were copied from the player's last computer.

        The commonest mark among them is taken for the player's, unless more have no mark at all.
        """
        if not self._ownership.is_first_start:
            return
        self._ownership.is_first_start = False
        names, marks = sorted(self._stamps), Counter[str]()
        for name in names[:: 1 + len(names) // _MARKS_SAMPLED]:
            with suppress(GameError):
                marks[owner_in(load_replay(self._paths.replays / name).header)] += 1
        for mark in (BOT_MARK, self._ownership.mark):
            del marks[mark]
        for mark, _ in marks.most_common(1):
            if marks[mark] > marks[""]:
                self._ownership.answer(mark, mine=True)

    def _keep_without_replays(self, records: Sequence[Record]) -> None:
        """Keep games whose replays are gone. Log their totals first, so that a rebuild counts them."""
        if gone := [record._replace(kept=False) for record in records]:
            with suppress(OSError):  # The next pass tries again.
                log_pruned(self._paths.pruned, gone)
                self._index.change(gone)
