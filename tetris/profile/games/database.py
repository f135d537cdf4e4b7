"""scores.sqlite3: an index of finished games, which the replays can rebuild.

Its one table, `games`, has a row for each game, and `PRAGMA user_version` is the schema's version. The
columns are the fields of the replay's `end` record, of `Statistics` and of `Record`, as `row_of` writes them.
The column `own` is no longer used.

An older database gets the missing columns in place, after a copy is made if it is of version 1. The replays
that those columns depend on are run again, and a game with no replay keeps NULL there.
"""

import filecmp
import json
import os
import sqlite3
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import date
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from tetris.engine.errors import GameError
from tetris.engine.game import LARGEST_COUNT, Amount, Ending, FinalPlace, Statistics
from tetris.engine.text.words import tr
from tetris.game.formats.replay import MOST_PLAYERS, ReplayResult
from tetris.game.modes.catalog import BUILT_IN_NAMES, definition_text
from tetris.profile import disk
from tetris.profile.games.record import Record, Role, stored_table

SCHEMA_VERSION = 6
_APPLICATION_ID = 0x54455452
_VERSION_1 = f"""
CREATE TABLE games (
    file TEXT PRIMARY KEY NOT NULL, mode TEXT NOT NULL, options TEXT NOT NULL, kept INTEGER NOT NULL,
    name TEXT NOT NULL, date TEXT NOT NULL, ranked INTEGER NOT NULL, won INTEGER NOT NULL,
    ticks INTEGER NOT NULL, score INTEGER NOT NULL, level INTEGER NOT NULL, lines INTEGER NOT NULL,
    pieces INTEGER NOT NULL, splits TEXT NOT NULL
);
PRAGMA application_id = {_APPLICATION_ID}
"""
_ADDED_IN_VERSION = {
    2: (
        *(f"{name} INTEGER" for name in ("keys", "faults", "attack", "garbage", "best_combo")),
        *(f"{name} TEXT" for name in ("clears", "opponent", "stamp")),
        "own INTEGER NOT NULL DEFAULT 0",
    ),
    3: ("tally INTEGER NOT NULL DEFAULT 0", "definition TEXT"),
    4: ("fault_places TEXT", "day TEXT", "chosen_seed INTEGER NOT NULL DEFAULT 0"),
    5: (
        "role TEXT",
        "owner TEXT",
        "ending TEXT",
        "seed INTEGER",
        "retried_after TEXT",
        "ticks_in_play INTEGER",
    ),
    6: ("final_place TEXT",),
}
_COUNTERS = ("clears", "fault_places")
_COUNTS = ("keys", "faults", "attack", "garbage", "best_combo")
_ROLES, _ENDINGS = {role.value: role for role in Role}, {ending.value: ending for ending in Ending}
_READ_AGAIN = "old"
"""No file has this stamp, so a replay whose row has it is read again."""
_BUSY_SECONDS = 5
_SIGNS_OF_DAMAGE = ("no such", "duplicate column", "table games has no", "Could not decode", "unsupported")
_BAD_ROW_ERRORS = (GameError, KeyError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)


class DamagedError(Exception):
    """The database, or one of its rows, is corrupt."""


def row_of(record: Record) -> dict[str, Any]:
    played: dict[str, Any] = dict.fromkeys(Statistics._fields)
    if record.statistics:
        played = record.statistics._asdict()
        played |= {name: json.dumps(played[name]) for name in _COUNTERS}
    return {
        "file": record.file,
        "mode": record.table.mode.name,
        "definition": definition_text(record.table.mode),
        "options": record.table.options,
        "kept": record.kept,
        **vars(record.closing),
        "splits": json.dumps(record.closing.splits),
        **played,
        "opponent": record.opponent,
        "stamp": record.stamp,
        "day": record.day and record.day.isoformat(),
        "chosen_seed": record.chosen_seed,
        "role": record.role.value,
        "owner": record.owner,
        "ending": record.ending.value,
        "seed": record.seed,
        "retried_after": record.retried_after and json.dumps(record.retried_after),
        "final_place": record.final_place and json.dumps(record.final_place),
    }


def _storable(file: str) -> str | bytes:
    """Return the name, or its bytes if it is not valid Unicode."""
    try:
        file.encode()
    except UnicodeEncodeError:
        return os.fsencode(file)
    return file


def _whole_numbers(values: Iterable[Any]) -> list[int]:
    numbers = list(values)
    if not all(type(number) is int and 0 <= number <= LARGEST_COUNT for number in numbers):
        raise DamagedError
    return numbers


@lru_cache(maxsize=4096)
def _counter_in(text: str) -> Mapping[str, int]:
    """Parse a counter. The cache lets the many games with equal counts share one copy."""
    counter = dict(json.loads(text))
    _whole_numbers(counter.values())
    return counter


def _statistics_in(row: dict[str, Any]) -> Statistics | None:
    if row.get("clears") is None:
        return None
    in_play = row["ticks"] if row.get("ticks_in_play") is None else row["ticks_in_play"]
    keys, faults, attack, garbage, combo, in_play = _whole_numbers([*map(row.get, _COUNTS), in_play])
    clears, places = _counter_in(row["clears"]), _counter_in(row.get("fault_places") or "{}")
    return Statistics(keys, faults, attack, garbage, combo, clears, places, in_play)


def _final_place_in(row: dict[str, Any]) -> FinalPlace | None:
    if not row.get("final_place"):
        return None
    place, sides = _whole_numbers(json.loads(row["final_place"]))
    if not 1 <= place <= sides <= MOST_PLAYERS:
        raise DamagedError
    return FinalPlace(place, sides)


def _stamp_in(row: dict[str, Any]) -> str | None:
    """Return the row's stamp, or _READ_AGAIN if its replay can supply columns that the row lacks.

    Before version 5, an unranked game may have been a retry, a watched battle or a match with breaks.
    """
    lacks_places = row.get("faults") and row.get("fault_places") is None
    lacks_role = row.get("role") is None and not row["ranked"]
    stamp: str | None = row.get("stamp")
    return _READ_AGAIN if stamp and row["kept"] and (lacks_places or lacks_role) else stamp


def record_of(row: dict[str, Any]) -> Record:
    """Read a row of any version. Raises DamagedError."""
    try:
        splits = () if row["splits"] == "[]" else json.loads(row["splits"])
        closing = ReplayResult.checked(
            row | {"ranked": bool(row["ranked"]), "won": bool(row["won"]), "splits": splits}
        )
        file, opponent, earlier = os.fsdecode(row["file"]), row.get("opponent"), row.get("retried_after")
        if os.path.basename(file) != file:  # noqa: PTH119  # A Path for each row is slow.
            raise DamagedError
        return Record(
            file,
            stored_table(row["mode"], row.get("definition"), row["options"]),
            closing,
            kept=bool(row["kept"]),
            statistics=_statistics_in(row),
            opponent=str(opponent) if opponent else None,
            stamp=_stamp_in(row),
            day=date.fromisoformat(row["day"]) if row.get("day") else None,
            chosen_seed=bool(row.get("chosen_seed")),
            role=_ROLES[row.get("role") or "played"],
            owner=sys.intern(row.get("owner") or ""),
            ending=_ENDINGS[row.get("ending") or ("won" if closing.won else "lost")],
            seed=None if row.get("seed") is None else int(row["seed"]),
            retried_after=Amount(*_whole_numbers(json.loads(earlier))) if earlier else None,
            final_place=_final_place_in(row),
        )
    except _BAD_ROW_ERRORS as error:
        raise DamagedError from error


class Database:
    """A database stores a row for each game. Every call connects afresh, and relies on SQLite's locks."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> list[Record]:
        """Read any version without migrating it. Raises DamagedError, or GameError if it is not ours."""
        if not self.path.exists():
            return []
        with self._connect() as connection:
            if not self._version(connection):
                return []
            cursor = connection.execute("SELECT * FROM games")
            names, rows = [column[0] for column in cursor.description], cursor.fetchall()
        named = (dict(zip(names, row, strict=True)) for row in rows)
        known = (
            row for row in named if row.get("definition") or row.get("mode", "marathon") in BUILT_IN_NAMES
        )
        return list(map(record_of, known))

    def store(self, records: Iterable[Record], forget: Iterable[str] = ()) -> None:
        """Store and forget games in one transaction, which also migrates an older schema."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._connect() as connection:
            if self._version(connection) == 1:
                self._back_up(connection)
            connection.execute("BEGIN IMMEDIATE")
            self._migrate(connection)
            connection.executemany(
                "DELETE FROM games WHERE file = ?", [(_storable(file),) for file in forget]
            )
            rows = [row_of(record) | {"file": _storable(record.file)} for record in records]
            if rows:
                columns, marks = ", ".join(rows[0]), ", ".join(f":{name}" for name in rows[0])
                connection.executemany(f"INSERT OR REPLACE INTO games ({columns}) VALUES ({marks})", rows)
            connection.execute("COMMIT")

    def _back_up(self, connection: sqlite3.Connection) -> None:
        draft = disk.draft_beside(self.path)
        try:
            with closing(sqlite3.connect(draft)) as copy:
                connection.backup(copy)
            earlier = self.path.parent.glob(f"{self.path.stem}-version-1*{self.path.suffix}")
            if not any(filecmp.cmp(draft, each, shallow=False) for each in earlier):
                disk.rename(draft, disk.unused_path(self.path.with_stem(f"{self.path.stem}-version-1")))
        finally:
            draft.unlink(missing_ok=True)

    def _migrate(self, connection: sqlite3.Connection) -> None:
        version = self._version(connection)
        if version < 1:
            for statement in _VERSION_1.split(";"):
                connection.execute(statement)
        for later in range(max(1, version) + 1, SCHEMA_VERSION + 1):
            for column in _ADDED_IN_VERSION[later]:
                connection.execute(f"ALTER TABLE games ADD COLUMN {column}")
            connection.execute(f"PRAGMA user_version = {later}")

    def set_aside(self) -> Path:
        names = (self.path.with_name(f"{self.path.name}.damaged-{number}") for number in count(1))
        return self.path.rename(next(name for name in names if not name.exists()))

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(
                sqlite3.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=None)
            ) as connection:
                yield connection
        except sqlite3.OperationalError as error:  # This usually means a full disk or a locked file.
            if str(error).startswith(_SIGNS_OF_DAMAGE):
                raise DamagedError from error
            raise
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise DamagedError from error

    def _version(self, connection: sqlite3.Connection) -> int:
        """Return the schema's version, or 0 for an empty file."""
        owner, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if version > SCHEMA_VERSION or (tables and owner != _APPLICATION_ID):
            origin = tr("a newer release") if version > SCHEMA_VERSION else tr("another program")
            raise GameError(
                tr(
                    "{name} is from {origin}, so it is left alone. Scores come from the replays.",
                    name=self.path.name,
                    origin=origin,
                )
            )
        return max(1, version) if tables else 0
