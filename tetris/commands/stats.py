"""Every finished game, for a spreadsheet or a program; or the totals, for a person."""

import csv
import io
import json
import sys
from argparse import Namespace
from dataclasses import asdict, fields

from tetris.commands.stored import read_archive
from tetris.formats.numbers import clock
from tetris.formats.replay import Closing
from tetris.progress.medals import MEDAL_KEYS, best_standing, standing_of
from tetris.storage.games.records import Record, Records

_PLAYED = ("keys", "faults", "attack")
_COLUMNS = (*(field.name for field in fields(Closing)), "mode", *_PLAYED, "medal", "options", "day")
_FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")  # The last four are the wide forms.


def _row(record: Record) -> dict[str, object]:
    return {
        **asdict(record.closing),
        "mode": record.table.mode.name,
        **{name: getattr(record.statistics, name, None) for name in _PLAYED},
        "medal": MEDAL_KEYS[standing_of(record).medal],
        "options": json.loads(record.table.options),
        "day": record.day and record.day.isoformat(),
    }


def _cell(value: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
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
        count = f"{games:,} game{'s' if games > 1 else ' '}"
        print(f"{mode.title:<20}{count:>13}{clock(seconds):>11}  {medal}".rstrip())
    if not records.by_file:
        print("No games yet.")


def stats(arguments: Namespace) -> None:
    records = read_archive().records
    if arguments.json:
        print(json.dumps(list(map(_row, records.by_file.values()))))
    elif arguments.csv:
        _print_csv(list(map(_row, records.by_file.values())))
    else:
        _print_totals(records)
