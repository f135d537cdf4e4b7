"""The `stats` command, which prints the player's totals, or exports every finished game."""

import csv
import io
import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict, fields

from tetris.app.cli.profiles import chosen_paths, read_archive
from tetris.engine.errors import GameError
from tetris.engine.text.numbers import clock
from tetris.game.formats.replay import ReplayResult
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.games.record import Record, Role
from tetris.profile.games.records import Records
from tetris.profile.notice_queue import NoticeQueue
from tetris.profile.paths import Paths
from tetris.profile.progress.achievements import AchievementStanding, achievement_standings
from tetris.profile.progress.medals import MEDAL_KEYS, best_standing, standing_of
from tetris.profile.training_log import TrainingLog
from tetris.training.exercises.progress import TrainingResult
from tetris.ui.text.dates import day_text

_PLAYED = ("keys", "faults", "attack")
_COLUMNS = (
    *(field.name for field in fields(ReplayResult)),
    *("mode", *_PLAYED, "medal", "options", "day"),
    *("seconds", "pieces_a_second", "attack_a_minute", "ending", "role", "modifiers", "achievements"),
)
_FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")  # The last four are the wide forms.


def _row(record: Record, earning: Sequence[AchievementStanding]) -> dict[str, object]:
    totals = record.totals
    return {
        **asdict(record.closing),
        "mode": record.table.mode.name,
        **{name: getattr(record.statistics, name, None) for name in _PLAYED},
        "medal": MEDAL_KEYS[standing_of(record).medal],
        "options": json.loads(record.table.options),
        "day": record.day and record.day.isoformat(),
        "seconds": round(record.seconds, 3),
        "pieces_a_second": round(totals.pieces_a_second, 2) if record.has_pace else None,
        "attack_a_minute": round(totals.attack_a_minute, 1) if record.statistics else None,
        "ending": None if record.role is Role.WATCHED else record.ending.value,
        "role": record.role.value,
        "modifiers": record.table.mode.modifiers,
        "achievements": tuple(each.achievement.key for each in earning if each.game is record),
    }


def _achievement_row(standing: AchievementStanding, paths: Paths) -> dict[str, object]:
    achievement, game = standing.achievement, standing.game
    return {
        "key": achievement.key,
        "title": achievement.title,
        "about": achievement.about,
        "earned": standing.is_earned,
        "progress": standing.progress,
        "target": achievement.target,
        "date": game and game.closing.date,
        "mode": game and game.table.mode.name,
        "replay": str(paths.replays / game.file) if game and game.kept else None,
    }


def _cell(value: object) -> object:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(_FORMULA_STARTS) else value
    return json.dumps(value) if isinstance(value, bool | tuple | dict) else value


def _print_csv(rows: list[dict[str, object]], columns: Sequence[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    writer = csv.writer(sys.stdout, quoting=csv.QUOTE_NONNUMERIC)  # Some spreadsheets split at ";" too.
    writer.writerow(columns)
    writer.writerows([_cell(row[name]) for name in columns] for row in rows)


def _print_totals(records: Records) -> None:
    for mode, seconds in sorted(records.seconds.items(), key=lambda each: -each[1]):
        games = sum(len(records.games_in(table)) for table in records.played() if table.mode == mode)
        medal = MEDAL_KEYS[best_standing(records, mode).medal] or ""
        count = f"{games:,} game{'s' if games != 1 else ' '}"
        print(f"{mode.title:<20}{count:>13}{clock(seconds):>11}  {medal}".rstrip())
    if not records.seconds:
        print("No games yet.")


def _print_achievements(standings: Sequence[AchievementStanding], locked_too: bool) -> None:
    print(f"Achievements: {sum(each.is_earned for each in standings)} of {len(standings)}")
    for standing in standings:
        achievement, game = standing.achievement, standing.game
        if standing.is_earned:
            status = day_text(game.local_time) if game else "earned"
        else:
            status = f"{standing.progress:,}/{achievement.target:,}"
        if standing.is_earned or locked_too:
            print(f"{achievement.title:<20}{status:>14}  {achievement.about}")


def _training_results(paths: Paths) -> list[TrainingResult]:
    with closing(DiskWriter(NoticeQueue())) as writer:
        return TrainingLog(paths.training, writer).outcomes


def stats(arguments: Namespace) -> None:
    if arguments.all and not (arguments.json or arguments.csv):
        raise GameError("--all is for --json or --csv; the totals are of your own games")
    if arguments.all and arguments.achievements:
        raise GameError("--all is for the list of games; only your own games earn achievements")
    paths = chosen_paths(arguments)
    records = read_archive(paths).records
    standings = achievement_standings(records, _training_results(paths))
    if arguments.json or arguments.csv:
        games = (records.by_file if arguments.all else records.results).values()
        earning = [each for each in standings if each.game]
        rows = (
            [_achievement_row(each, paths) for each in standings]
            if arguments.achievements
            else [_row(game, earning) for game in games]
        )
        if arguments.json:
            print(json.dumps(rows))
        else:
            _print_csv(rows, list(rows[0]) if arguments.achievements else _COLUMNS)
    elif arguments.achievements:
        _print_achievements(standings, locked_too=True)
    else:
        _print_totals(records)
        if any(each.is_earned for each in standings):
            print()
            _print_achievements(standings, locked_too=False)
