"""scores.sqlite3: an index of finished games, which the replays can rebuild."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from tetris.engine.errors import GameError
from tetris.formats.replay import Closing
from tetris.modes.catalog import MODES
from tetris.modes.setup import Setup
from tetris.storage.games.records import Record, Table

SCHEMA_VERSION = 1
_APPLICATION_ID = 0x54455452
_COLUMNS = "file, mode, options, kept, name, date, ranked, won, ticks, score, level, lines, pieces, splits"
_SCHEMA = f"""
CREATE TABLE games (
    file TEXT PRIMARY KEY NOT NULL, mode TEXT NOT NULL, options TEXT NOT NULL, kept INTEGER NOT NULL,
    name TEXT NOT NULL, date TEXT NOT NULL, ranked INTEGER NOT NULL, won INTEGER NOT NULL,
    ticks INTEGER NOT NULL, score INTEGER NOT NULL, level INTEGER NOT NULL, lines INTEGER NOT NULL,
    pieces INTEGER NOT NULL, splits TEXT NOT NULL
);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {SCHEMA_VERSION}
"""


class DamagedError(Exception):
    pass


def row_of(record: Record) -> dict[str, Any]:
    fields = asdict(record.closing) | {"splits": json.dumps(record.closing.splits)}
    return {"file": record.file, **record.table._asdict(), "kept": record.kept} | fields


@lru_cache(maxsize=256)
def _checked_table(mode: str, options: str) -> Table:
    setup = Setup.checked(mode, 0, json.loads(options))
    return Table.of(setup.mode, setup.options)


def record_of(row: dict[str, Any]) -> Record:
    try:
        splits = () if row["splits"] == "[]" else json.loads(row["splits"])
        ending = Closing.checked(
            row | {"ranked": bool(row["ranked"]), "won": bool(row["won"]), "splits": splits}
        )
        if Path(row["file"]).name != row["file"]:
            raise DamagedError
        return Record(row["file"], _checked_table(row["mode"], row["options"]), ending, bool(row["kept"]))
    except (GameError, KeyError, TypeError, ValueError, AttributeError) as error:
        raise DamagedError from error


class Database:
    """Each call opens its own connection; SQLite's locks keep two copies of the game apart."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> list[Record]:
        """Oldest first. Raises DamagedError, or GameError for a file that is not ours to touch."""
        if not self.path.exists():
            return []
        with self._connect() as connection:
            if not self._has_schema(connection):
                return []
            rows = connection.execute(f"SELECT {_COLUMNS} FROM games ORDER BY date, file").fetchall()
        names = _COLUMNS.split(", ")
        return [record_of(dict(zip(names, row, strict=True))) for row in rows if row[1] in MODES]

    def store(self, records: Iterable[Record], forget: Iterable[str] = ()) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._connect() as connection:
            connection.execute("BEGIN IMMEDIATE")
            if not self._has_schema(connection):
                for statement in _SCHEMA.split(";"):
                    connection.execute(statement)
            connection.executemany("DELETE FROM games WHERE file = ?", [(file,) for file in forget])
            marks = ":" + _COLUMNS.replace(", ", ", :")
            connection.executemany(
                f"INSERT OR REPLACE INTO games ({_COLUMNS}) VALUES ({marks})", map(row_of, records)
            )
            connection.execute("COMMIT")

    def set_aside(self) -> Path:
        names = (self.path.with_name(f"{self.path.name}.damaged-{number}") for number in count(1))
        return self.path.rename(next(name for name in names if not name.exists()))

    @contextmanager
    def _connect(self) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=20, isolation_level=None)) as connection:
                yield connection
        except sqlite3.OperationalError as error:  # Mostly a full disk or a locked file, which is no damage.
            if str(error).startswith(("no such", "Could not decode", "unsupported file format")):
                raise DamagedError from error
            raise
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise DamagedError from error

    def _has_schema(self, connection: sqlite3.Connection) -> bool:
        owner, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if version > SCHEMA_VERSION or (tables and owner != _APPLICATION_ID):
            origin = "a newer release" if version > SCHEMA_VERSION else "another program"
            raise GameError(
                f"{self.path.name} is from {origin}, so it is left alone. Scores come from the replays."
            )
        return bool(tables)
