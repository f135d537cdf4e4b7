"""The stored games in memory: the top tens, the lists and the lifetime totals."""

from bisect import insort
from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import islice

from tetris.engine.game import Ending
from tetris.engine.text.words import tr
from tetris.game.modes.catalog import MODES, is_built_in
from tetris.game.modes.mode import Mode
from tetris.profile.games.record import Record, Role, Table

TOP = 10


class Records:
    """This collection decides, by each stored game's role, what the game counts towards.

    The top tens, medals, ladder, streaks, charts and totals all read from here.
    """

    def __init__(self, records: Iterable[Record] = ()) -> None:
        """Give the records oldest first."""
        self.by_file: dict[str, Record] = {}
        """This holds every stored game, whatever its role."""
        self.results: dict[str, Record] = {}
        """This holds the games that the player played, by file and oldest first."""
        self.watchable: list[str] = []
        """These are the files of the games that have a replay, oldest first."""
        self.notable: list[str] = []
        """This is `watchable` without the short tries."""
        self.totals: Counter[str] = Counter()
        self.seconds: dict[Mode, float] = {}
        self.first_tries: dict[date, str] = {}
        """This maps each day to the file of its daily game."""
        self.days_finished: set[date] = set()
        """On these local dates the player finished the daily game of the day before."""
        self.matches: dict[str, list[Ending]] = {}
        """This says how each match on the ladder ended, by opponent and oldest first."""
        self.latest_match: Record | None = None
        self.last_name = ""
        self._files: dict[Table, list[str]] = {}
        self._tops: dict[Table, list[Record]] = {}
        for record in records:
            self.add(record)

    def add(self, record: Record) -> Record:
        """Add a record, or replace that of the same file. Return it, unranked if it repeats a daily game."""
        if record.day and self.first_tries.setdefault(record.day, record.file) != record.file:
            record = record.unranked()._replace(chosen_seed=True)  # The day has had its first try.
        known = self.by_file.get(record.file)
        self.by_file[record.file] = record
        if not known and record.kept:
            self.watchable.append(record.file)
            if not record.is_short_try:
                self.notable.append(record.file)
        if not known and record.role in (Role.PLAYED, Role.RETRIED):
            self._add_to_totals(record)
        if record.role is Role.PLAYED:
            self._add_result(record, known)
        return record

    def _add_to_totals(self, record: Record) -> None:
        amount, mode = record.amount, record.table.mode
        self.totals["lines"] += amount.lines
        self.totals["pieces"] += amount.pieces
        self.seconds[mode] = self.seconds.get(mode, 0) + amount.ticks / mode.tick_rate

    def _add_result(self, record: Record, known: Record | None) -> None:
        closing = record.closing
        self.results[record.file] = record
        if closing.name and (closing.ranked or record.owner):  # This skips bots' old replays.
            self.last_name = closing.name
        if not known:
            self.totals["games"] += 1
            self._files.setdefault(record.table, []).append(record.file)
            if record.opponent and record.is_on_ladder:
                self.matches.setdefault(record.opponent, []).append(record.ending)
                self.latest_match = record
            if record.day and (record.local_time.date() - record.day).days == 1:
                self.days_finished.add(record.local_time.date())
        if closing.ranked:
            top = self._tops.setdefault(record.table, [])
            if known and known in top:
                top.remove(known)
            if len(top) < TOP or record.rank_key() < top[-1].rank_key():
                insort(top, record, key=Record.rank_key)
                del top[TOP:]

    def first_try(self, day: date) -> Record | None:
        return self.by_file[self.first_tries[day]] if day in self.first_tries else None

    def latest(self, count: int) -> list[Record]:
        """Return the player's latest results, newest first."""
        return list(islice(reversed(self.results.values()), count))

    def short_tries(self) -> list[Record]:
        return [self.by_file[file] for file in set(self.watchable).difference(self.notable)]

    def tables(self) -> list[Table]:
        """List the tables that have a ranked score, in the order of `played`."""
        return [table for table in self.played() if table in self._tops]

    def played(self) -> list[Table]:
        """List the tables that have a result: built-in modes in menu order, and older versions first."""
        places = {name: place for place, name in enumerate(MODES)}
        versions = {mode: at for at, mode in enumerate(dict.fromkeys(table.mode for table in self._files))}
        return sorted(
            self._files,
            key=lambda table: (
                places.get(table.mode.name, len(places)),
                table.mode.name,
                table.mode.modifiers,
                versions[table.mode],
                table.options != "{}",
                table.options,
            ),
        )

    def title(self, table: Table) -> str:
        """Return the table's title, numbered if a mode of the same name has been played with other rules."""
        known = [*(each.mode for each in self._tops), table.mode]
        versions = [
            mode
            for mode in dict.fromkeys(known)
            if (mode.name, mode.modifiers) == (table.mode.name, table.mode.modifiers)
        ]
        if len(versions) == 1 or is_built_in(table.mode):
            return table.title
        return tr("{title} (version {index})", title=table.title, index=versions.index(table.mode) + 1)

    def top(self, table: Table) -> list[Record]:
        return self._tops.get(table, [])

    def best(self, table: Table) -> Record | None:
        return next(iter(self.top(table)), None)

    def games_in(self, table: Table) -> list[Record]:
        """Return the player's results, oldest first, ranked or not."""
        return [self.by_file[file] for file in self._files.get(table, [])]

    def place(self, record: Record) -> int | None:
        """Return the record's place in its top ten, counted from 1, or None."""
        files = [each.file for each in self.top(record.table)]
        return files.index(record.file) + 1 if record.file in files else None
