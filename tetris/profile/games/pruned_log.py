"""pruned.jsonl: the totals of games that have no replay, so that a rebuilt index still counts them.

Earlier releases deleted old replays and wrote their totals here.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from tetris.engine.text.words import tr_count
from tetris.profile import disk
from tetris.profile.games.database import DamagedError, record_of, row_of
from tetris.profile.games.record import Record


def log_pruned(path: Path, records: Sequence[Record]) -> None:
    """Append the records. Each newline comes first, so a partly written record does not damage the next."""
    disk.append(path, "".join(f"\n{json.dumps(row_of(record))}" for record in records).encode(), sync=True)


def read_pruned(path: Path, report: Callable[[str], None]) -> list[Record]:
    """Read the log. Only a game's last line counts, and one marked `kept` means that its replay is back."""
    records, bad_lines = {}, []
    with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as log:
        for number, line in enumerate(log, 1):
            try:
                if line.strip():
                    record = record_of(json.loads(line))
                    records[record.file] = record
            except (ValueError, RecursionError, DamagedError):
                bad_lines.append(number)
    if bad_lines:
        report(
            tr_count(
                "{name}: {count} line cannot be read, and is not counted: line {first}.",
                "{name}: {count} lines cannot be read, and are not counted. The first is line {first}.",
                len(bad_lines),
                name=path.name,
                first=bad_lines[0],
            )
        )
    return [record for record in records.values() if not record.kept]
