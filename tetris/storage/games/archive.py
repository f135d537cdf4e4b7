"""The player's games: being recorded, suspended and finished."""

import secrets
import threading
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from tetris.engine.errors import GameError
from tetris.modes.catalog import MODES
from tetris.modes.game import Game
from tetris.storage.disk_writer import DiskWriter
from tetris.storage.games.claim import Claim, TakenError
from tetris.storage.games.indexer import Indexer, record_for
from tetris.storage.games.recording import Recording
from tetris.storage.games.records import Record, Records
from tetris.storage.games.replay_files import load_replay
from tetris.storage.paths import Paths, files_in


class Suspended(NamedTuple):
    saved: float
    path: Path
    mode: str
    ticks: int


class Archive:
    """Scenes read `records` and `suspended` from memory; the writer refreshes them from the disk."""

    def __init__(self, paths: Paths, writer: DiskWriter) -> None:
        self.records = Records()
        self.suspended: list[Suspended] = []
        """Newest first."""
        self._paths = paths
        self._writer = writer
        self._indexer = Indexer(paths, writer)
        self._own: dict[str, Record] = {}
        """Finished in this run, so they count even if the disk is slow or full."""
        self._swap = threading.Lock()

    def refresh(self) -> None:
        self.find_suspended()  # First, since the title screen is waiting for it.
        self._writer.do(self._load_records)
        self.find_suspended()

    def find_suspended(self) -> None:
        self._writer.do(self._find_suspended)

    def replay_path(self, record: Record) -> Path:
        return self._paths.replays / record.file

    def begin(self, header: dict[str, Any], lines: Sequence[str] = ()) -> Recording:
        name = f"{datetime.now():%Y%m%d-%H%M%S}-{header['mode']}-{secrets.token_hex(4)}.replay"
        return Recording(self._writer, self._paths.replays / name, self._paths.marker(name), header, lines)

    def resume(self, path: Path) -> Recording:
        """Take a suspended game for this copy of the program alone. Raises GameError."""
        marker = self._paths.marker(path.name)
        try:
            claim = Claim(marker)
        except TakenError:
            raise GameError("That game is open in another window.") from None
        except OSError as error:
            raise GameError(f"{path.name}: {error.strerror}") from None
        try:
            replay = load_replay(path)
            if replay.closing:
                raise GameError("That game has been finished in another window.")
        except GameError:
            claim.release()
            raise
        return Recording(self._writer, path, marker, replay.header, replay.lines, claim)

    def give_up_on(self, path: Path, reason: str) -> None:
        """Stop offering a suspended game that cannot be run. Its replay stays as it is."""
        self._writer.do(lambda: self._paths.marker(path.name).write_text(reason, encoding="utf-8"))

    def finish(self, recording: Recording, game: Game, abandoned: bool = False) -> Record:
        """A game that was abandoned for a restart is kept, but never ranked."""
        qualifies = MODES[recording.header["mode"]].ranking.qualifies(game.result())
        ranked = recording.header.get("rankable") is True and qualifies and not abandoned
        recording.finish(game, self.records.last_name, ranked)
        return self._index(recording)

    def rename(self, recording: Recording, name: str) -> Record:
        recording.rename(name)
        return self._index(recording)

    def _index(self, recording: Recording) -> Record:
        record = record_for(recording.path.name, recording.replay)
        with self._swap:
            self._own[record.file] = record
            self.records.add(record)
        self._writer.do(lambda: self._indexer.store([record]))
        return record

    def _load_records(self) -> None:
        records = Records(self._indexer.load())
        with self._swap:
            for record in self._own.values():
                if records.by_file.get(record.file, record).kept:
                    records.add(record)
            self.records = records

    def _find_suspended(self) -> None:
        known = {game.path: game for game in self.suspended}
        found = []
        for marker in files_in(self._paths.markers):
            path = self._paths.replays / marker.stem
            try:
                Claim(marker).release()
                if marker.stat().st_size:
                    continue
                saved = path.stat().st_mtime
                if path in known and known[path].saved == saved:
                    found.append(known[path])
                elif not (replay := load_replay(path)).closing:
                    found.append(Suspended(saved, path, replay.header["mode"], replay.last_tick))
            except (TakenError, OSError, GameError):
                continue  # Being played, gone, or damaged; the indexer reports the last.
        self.suspended = sorted(found, reverse=True)
