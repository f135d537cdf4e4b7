"""The player's games: being recorded, suspended and finished."""

import secrets
import threading
from collections.abc import Sequence
from datetime import date, datetime, timezone
from functools import partial
from pathlib import Path
from typing import Any

from tetris.engine.background_task import Submit
from tetris.engine.errors import GameError
from tetris.engine.text.words import filled, tr, tr_count
from tetris.game.formats.replay import Replay
from tetris.game.modes.game import Game
from tetris.game.modes.mode import Mode
from tetris.play.header import setup_from
from tetris.profile import disk
from tetris.profile.disk_writer import DiskWriter, PendingWrite, reason_for
from tetris.profile.games import claim
from tetris.profile.games.claim import Claim, TakenError
from tetris.profile.games.indexer import Indexer
from tetris.profile.games.ownership import Ownership
from tetris.profile.games.record import Record, Role
from tetris.profile.games.recording import Recording
from tetris.profile.games.records import Records
from tetris.profile.games.replay_files import FileStamp, load_replay, stamp_if_any
from tetris.profile.games.scanning import record_for
from tetris.profile.games.sharing import seen_from, shared_name
from tetris.profile.games.suspended import Suspended, find_suspended, mark_damaged, mark_suspended
from tetris.profile.paths import Paths
from tetris.profile.review_files import review_remover

_MOST_PROBLEMS_SHOWN = 3
_SECONDS_TO_LOAD = 15


class Archive:
    """The archive is the scenes' access to the player's games: it records, resumes, lists and deletes them.

    Scenes read `records`, `suspended` and `problems` from memory, and other threads refresh those.
    """

    def __init__(self, paths: Paths, writer: DiskWriter, submit: Submit | None = None) -> None:
        self.records = Records()
        self.unfinished: list[Suspended] = []
        """These are everyone's unfinished games, newest first."""
        self.problems: dict[str, str] = {}
        """This says what is wrong with each file in the replays folder that holds no game."""
        self.finished_here: set[str] = set()
        """These are the files of the games that have ended in this run of the program."""
        self.ownership = Ownership(paths, writer)
        self.profile_name = ""
        """This is empty until the profile has been given a name."""
        self._paths, self._submit = paths, submit
        self._writer = writer
        self._finder = DiskWriter(writer.notice_queue, "finder")
        """This thread lists the suspended games and deletes files, so that neither delays a recording."""
        self._indexer = Indexer(paths, writer.notice_queue, submit, self.ownership, self)
        self._recent: dict[str, tuple[Record, PendingWrite]] = {}
        """These games are finished but not yet indexed. They count even if the disk is slow or full."""
        self._records_lock = threading.Lock()
        self._loaded = threading.Event()
        if not paths.has_scores:
            self._loaded.set()

    @property
    def suspended(self) -> list[Suspended]:
        """Return the player's own unfinished games, newest first."""
        return [game for game in self.unfinished if self.is_mine(game)]

    @property
    def signature(self) -> str:
        """Return the name that a finished game gets."""
        return self.profile_name or self.records.last_name

    def daily_days(self) -> set[date]:
        """Return the days whose daily game the player has begun, whether finished or suspended."""
        return {*self.records.first_tries, *(game.day for game in self.suspended if game.day)}

    def latest_suspended(self, mode: Mode | None = None) -> Suspended | None:
        """Return the newest game that can be continued, in this mode or in any."""
        return next((game for game in self.suspended if not game.damaged and mode in (None, game.mode)), None)

    def is_mine(self, game: Record | Suspended) -> bool:
        return self.ownership.is_mine(game.owner, game.game_key)

    def set_ownership(self, about: str, mine: bool) -> None:
        """Store the player's answer about an installation's mark, or about one game's key."""
        self.ownership.answer(about, mine)
        self.refresh()

    # Keeping up with the replays folder

    @property
    def progress(self) -> tuple[int, int] | None:
        """While replays are being read, return how many have been read and the total."""
        return self._indexer.progress

    @property
    def is_loading(self) -> bool:
        """Return whether the stored games have yet to reach `records`."""
        return not self._loaded.is_set()

    @property
    def index_is_unsaved(self) -> bool:
        return bool(self._indexer.thread.pending_writes)

    def refresh(self) -> None:
        self.find_suspended()
        self._indexer.refresh()

    def remove_stale_drafts(self) -> None:
        self._finder.do(partial(disk.remove_stale_drafts, self._paths.replays))

    def find_suspended(self) -> None:
        def find() -> None:
            self.unfinished = find_suspended(self._paths, self.unfinished, self._indexer.refresh)

        self._finder.do(find)

    def wait(self, seconds: float | None = None) -> bool:
        """Wait for the background work, and return whether it all finished."""
        for _ in range(2):  # The finder and the indexer each give the other work.
            self._writer.wait()
            self._finder.wait()
            if not self._indexer.idle.wait(seconds):
                return False
            self._indexer.thread.wait()
            self._indexer.thread.wait()  # Those jobs may have queued writes.
        self._finder.wait()
        return True

    def close(self) -> None:
        """Call this after closing the writer, so that the index gets its last games."""
        self._finder.close()
        self._indexer.close()

    def on_games(self, games: list[Record]) -> None:
        records = Records(map(self._with_its_role, games))
        with self._records_lock:
            for record, _ in self._recent.values():
                records.add(self._with_its_role(record))
            self.records = records
        self._loaded.set()

    def _with_its_role(self, record: Record) -> Record:
        return record if self.is_mine(record) else record.unranked()._replace(role=Role.SOMEONE_ELSES)

    def on_unfinished(self, names: list[str]) -> None:
        self._finder.keep_trying(PendingWrite(self._paths.markers.name, partial(self._mark_suspended, names)))

    def _mark_suspended(self, names: list[str]) -> None:
        mark_suspended(self._paths, names)
        self.find_suspended()

    def on_problems(self, problems: dict[str, str]) -> None:
        if problems != self.problems:
            self.problems = problems
        for problem in list(problems.values())[:_MOST_PROBLEMS_SHOWN]:
            self._writer.notice_queue.tell(problem)
        if len(problems) > _MOST_PROBLEMS_SHOWN:
            self._writer.notice_queue.tell(
                tr_count(
                    "{count} more file cannot be read. Replays lists it.",
                    "{count} more files cannot be read. Replays lists them.",
                    len(problems) - _MOST_PROBLEMS_SHOWN,
                )
            )

    # One game

    def replay_path(self, name: str) -> Path:
        return self._paths.replays / name

    def replay_of(self, record: Record) -> Replay:
        """Raises GameError."""
        if record.file in self._recent:  # It may still be on its way to the disk.
            self._writer.wait()
        return load_replay(self.replay_path(record.file))

    def begin(self, header: dict[str, Any], lines: Sequence[str] = ()) -> Recording:
        self._writer.do(claim.prepare)
        name = f"{datetime.now():%Y%m%d-%H%M%S}-{header['mode']}-{secrets.token_hex(4)}.replay"
        return self._new_recording(name, header, lines)

    def begin_first_try(self, day: date, header: dict[str, Any]) -> Recording | None:
        """Return None if that day's game has been begun before, by this copy of the program or another."""
        self._wait_for_records()
        if day in self.daily_days():
            return None
        # Every copy gives the file the same name, so only one can claim it.
        name = f"{day:%Y%m%d}-daily-{header['mode']}-{self.ownership.mark[:8]}.replay"
        try:
            self._writer.wait()  # This process may still be releasing a try that it never started.
            lock = Claim(self._paths.marker(name))
        except TakenError:
            return None
        except OSError:  # Nothing can be saved at present, but the player can play.
            lock = None
        if stamp_if_any(self.replay_path(name)):
            if lock:
                lock.release()
            self.refresh()
            return None
        return self._new_recording(name, header | {"day": day.isoformat()}, (), lock)

    def _new_recording(
        self, name: str, header: dict[str, Any], lines: Sequence[str], lock: Claim | None = None
    ) -> Recording:
        self.ownership.save()
        began = datetime.now(timezone.utc).isoformat(timespec="milliseconds")
        marked = header | {"owner": self.ownership.mark, "began": began}
        return Recording(self._writer, self.replay_path(name), self._paths.marker(name), marked, lines, lock)

    def _wait_for_records(self) -> None:
        """Wait for the stored games, which can take seconds, since ranking a game needs them."""
        if self.is_loading:
            self.refresh()
            self._loaded.wait(_SECONDS_TO_LOAD)

    def resume(self, path: Path) -> Recording:
        """Lock a suspended game for this process, and go on recording it. Raises GameError."""
        self.unfinished = [game for game in self.unfinished if game.path != path]
        lock = self._claim(path)
        try:
            replay = load_replay(path)
            if replay.closing:
                raise GameError(tr("That game has been finished in another window."))
            setup = setup_from(replay.header)
            if not setup.mode.can_continue(setup.options):
                raise GameError(tr("A battle in a room cannot be continued."))
        except GameError:
            lock.release()
            raise
        return Recording(self._writer, path, self._paths.marker(path.name), replay.header, replay.lines, lock)

    def _claim(self, path: Path) -> Claim:
        try:
            return Claim(self._paths.marker(path.name))
        except TakenError:
            raise GameError(tr("That game is open in another window.")) from None
        except OSError as error:
            raise GameError(filled("{}: {}", path.name, reason_for(error))) from None

    def suspend(self, recording: Recording) -> None:
        recording.suspend(on_saved=self.find_suspended)

    def mark_as_damaged(self, path: Path) -> None:
        """Stop offering a suspended game that cannot be run. Its replay stays as it is."""
        self._writer.do(partial(mark_damaged, self._paths, path))
        self._writer.do(self.find_suspended)

    def finish(self, recording: Recording, game: Game, abandoned: bool = False) -> Record:
        """End the recording and store the game. One abandoned for a restart is kept, but never ranked."""
        if not abandoned:
            self._wait_for_records()
        qualifies = setup_from(recording.header).mode.ranking.qualifies(game.result())
        ranked = recording.header.get("rankable") is True and qualifies and not abandoned
        recording.finish(game, self.signature, ranked)
        return self._save_finished(recording, game)

    def rename(self, recording: Recording, game: Game, name: str) -> Record:
        recording.rename(name)
        return self._save_finished(recording, game)

    def _save_finished(self, recording: Recording, game: Game) -> Record:
        record = record_for(recording.path.name, recording.replay, game)
        self.finished_here.add(record.file)
        with self._records_lock:
            self._recent[record.file] = record, recording.pending_write
            counted = self.records.add(self._with_its_role(record))
        note = partial(self._indexer.note, record, partial(self._forget_recent, record))

        def on_saved() -> None:
            note()
            if not record.owner:  # An earlier release began it, so run it to see whether it is a retry.
                self._indexer.refresh()

        recording.seal(on_saved)
        return counted

    def add_shared(self, replay: Replay, seat: int, name: str) -> None:
        """Store, in the background, a finished match that another profile recorded."""
        file, retell = shared_name(replay), partial(seen_from, replay, seat, name, self.ownership.mark)

        def write(data: bytes) -> None:
            disk.write_atomically(self.replay_path(file), data)
            self._indexer.refresh()

        def add() -> None:
            try:
                data = self._submit(retell).result() if self._submit else retell()
            except Exception:  # The other process has failed. If the replay is at fault, it fails here too.
                data = retell()
            self._writer.keep_trying(
                PendingWrite(file, partial(write, data), lambda: data, self.replay_path(file))
            )

        self.ownership.save()
        self.finished_here.add(file)
        self._finder.do(add)

    def wait_for_shared(self) -> None:
        """Wait until every game given to `add_shared` has reached the writer."""
        self._finder.wait()

    def _forget_recent(self, record: Record) -> None:
        with self._records_lock:
            if record.file in self._recent and self._recent[record.file][0] is record:
                del self._recent[record.file]

    def _cancel_saving(self, name: str) -> bool:
        """Drop a finished game that is not in the index yet, and return whether there was one."""
        with self._records_lock:
            unsaved = self._recent.pop(name, None)
        if unsaved:
            self._writer.stop_trying(unsaved[1])
        return unsaved is not None

    def delete(self, name: str, as_listed: FileStamp | None) -> None:
        """Delete a replay, unless it has changed since the player saw it listed. Raises GameError."""
        path, marked = self.replay_path(name), self._paths.has_marker(name)
        if as_listed and stamp_if_any(path) not in (as_listed, None):
            self.refresh()
            raise GameError(tr("{name} has changed since it was listed, so it is left alone.", name=name))
        unsaved = self._cancel_saving(name)
        self._writer.wait()
        lock = self._claim(path) if marked and not unsaved else None
        remove_review = review_remover(self._paths.reviews, path)
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            if lock:
                lock.release()
            raise GameError(_not_deleted(name, error)) from None
        if lock:
            lock.discard()
        self._finder.do(remove_review)
        self.unfinished = [game for game in self.unfinished if game.path != path]
        self.refresh()

    def delete_all(self, records: Sequence[Record]) -> None:
        """Delete replays in the background, except any that has changed since it was listed."""

        def delete_files() -> None:
            self._writer.wait()
            for record in records:
                path = self.replay_path(record.file)
                self._cancel_saving(record.file)
                if not record.stamp or stamp_if_any(path) == record.stamp:
                    remove_review = review_remover(self._paths.reviews, path)
                    try:
                        path.unlink(missing_ok=True)
                    except OSError as error:
                        self._writer.notice_queue.tell(_not_deleted(record.file, error))
                        break
                    remove_review()
            self._indexer.refresh()

        self._finder.do(delete_files)


def _not_deleted(name: str, error: OSError) -> str:
    return tr("{name} cannot be deleted: {reason}", name=name, reason=reason_for(error))
