"""pruned.jsonl: the games that have no replay any more, so that a rebuilt index still counts them."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tetris.storage import disk
from tetris.storage.games.database import DamagedError, record_of, row_of
from tetris.storage.games.records import Record


def log_pruned(path: Path, records: Sequence[Record]) -> None:
    """Each starts a line, so a torn one spoils no other."""
    disk.append(path, "".join(f"\n{json.dumps(row_of(record))}" for record in records).encode(), sync=True)


def read_pruned(path: Path) -> list[Record]:
    """A game's last line counts. One that is `kept` says that its replay has come back."""
    records = {}
    with suppress(OSError), path.open(encoding="utf-8", errors="replace") as log:
        for line in log:
            with suppress(ValueError, DamagedError):
                record = record_of(json.loads(line))
                records[record.file] = record
    return [record for record in records.values() if not record.kept]
