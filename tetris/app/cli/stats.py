"""The `stats` command, which prints the player's totals, or exports every finished game."""

import csv
import io
import json
import sys
from argparse import Namespace
from dataclasses import asdict, fields

from tetris.app.cli.stored import read_archive
from tetris.engine.errors import GameError
from tetris.engine.text.numbers import clock
from tetris.game.formats.replay import ReplayResult
from tetris.profile.games.record import Record, Role
from tetris.profile.games.records import Records
from tetris.profile.progress.medals import MEDAL_KEYS, best_standing, standing_of

_PLAYED = ("keys", "faults", "attack")
_COLUMNS = (
    *(field.name for field in fields(ReplayResult)),
    *("mode", *_PLAYED, "medal", "options", "day"),
    *("seconds", "pieces_a_second", "attack_a_minute", "ending", "role", "modifiers"),
)
_FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")  # The last four are the wide forms.


def _row(record: Record) -> dict[str, object]:
    totals = record.totals
    return {
        **asdict(record.closing),
        "mode": record.table.mode.name,
        **{name: getattr(record.statistics, name, None) for name in _PLAYED},
        "medal": MEDAL_KEYS[standing_of(record).medal],
        "options": json.loads(record.table.options),
        "day": record.day and record.day.isoformat(),
        "seconds": round(record.seconds, 3),
        "pieces_a_second": round(totals.pieces_a_second, 2),
        "attack_a_minute": round(totals.attack_a_minute, 1) if record.statistics else None,
        "ending": None if record.role is Role.WATCHED else record.ending.value,
        "role": record.role.value,
        "modifiers": record.table.mode.modifiers,
    }


def _cell(value: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(_FORMULA_STARTS) else value
    return json.dumps(value) if isinstance(value, bool | tuple | dict) else value


def _print_csv(rows: list[dict[str, object]]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    writer = csv.writer(sys.stdout, quoting=csv.QUOTE_NONNUMERIC)  # Some spreadsheets split at ";" too.
    writer.writerow(_COLUMNS)
    writer.writerows([_cell(row[name]) for name in _COLUMNS] for row in rows)


def _print_totals(records: Records) -> None:
    for mode, seconds in sorted(records.seconds.items(), key=lambda each: -each[1]):
        games = sum(len(records.games_in(table)) for table in records.played() if table.mode == mode)
        medal = MEDAL_KEYS[best_standing(records, mode).medal] or ""
        count = f"{games:,} game{'s' if games != 1 else ' '}"
        print(f"{mode.title:<20}{count:>13}{clock(seconds):>11}  {medal}".rstrip())
    if not records.seconds:
        print("No games yet.")


def stats(arguments: Namespace) -> None:
    if arguments.all and not (arguments.json or arguments.csv):
        raise GameError("--all is for --json or --csv; the totals are of your own games")
    records = read_archive().records
    games = (records.by_file if arguments.all else records.results).values()
    if arguments.json:
        print(json.dumps(list(map(_row, games))))
    elif arguments.csv:
        _print_csv(list(map(_row, games)))
    else:
        _print_totals(records)
