"""Finished games in memory: the top tens, the lists and the lifetime totals."""

from bisect import insort
from collections import Counter
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from itertools import islice
from json import dumps, loads
from typing import NamedTuple

from tetris.engine.game import Statistics
from tetris.engine.words import filled, joined, tr
from tetris.formats.replay import Closing
from tetris.modes.catalog import MODES, definition_text, is_ours, stored_mode
from tetris.modes.mode import Mode, Options
from tetris.modes.rankings import Ranking
from tetris.modes.setup import Setup
from tetris.storage.games.replay_files import FileStamp

TOP = 10
_SHORTEST_REAL_TRY = 15
"""In seconds."""


class Table(NamedTuple):
    """Games that compete with each other."""

    mode: Mode
    options: str
    """The ranked options that differ from their defaults, as JSON."""

    @classmethod
    def of(cls, mode: Mode, options: Options) -> "Table":
        chosen = {each.name: options.get(each.name, each.default) for each in mode.options if each.ranked}
        changed = {
            each.name: chosen[each.name]
            for each in mode.options
            if chosen.get(each.name, each.default) != each.default
        }
        return cls(mode, dumps(changed, sort_keys=True))

    def __reduce__(self) -> tuple[object, ...]:
        """It goes to another process as the index would hold it."""
        return stored_table, (self.mode.name, definition_text(self.mode), self.options)

    @property
    def title(self) -> str:
        return _title(self)


@lru_cache(maxsize=256)
def stored_table(mode: str, definition: str | None, options: str) -> Table:
    """Raises ValueError."""
    setup = Setup.checked(stored_mode(mode, definition), 0, loads(options))
    return Table.of(setup.mode, setup.options)


@lru_cache(maxsize=256)
def _title(table: Table) -> str:
    mode, chosen = table.mode, loads(table.options)
    details = [
        option.title
        if chosen[option.name] is True
        else filled("{}: {}", option.title, option.label(chosen[option.name]))
        for option in mode.options
        if option.name in chosen and option.applies({**mode.defaults, **chosen})
    ]
    return joined(" · ", [mode.title, *details])


class Record(NamedTuple):
    file: str
    """The replay's name within the replays folder."""
    table: Table
    closing: Closing
    kept: bool = True
    """Whether the replay is still there."""
    statistics: Statistics | None = None
    """None until the replay has been run, and for good if it cannot be."""
    opponent: str | None = None
    stamp: FileStamp | None = None
    """Of the file, when it was last read."""
    own: bool = False
    """Whether this installation wrote the file. No other is ever pruned."""
    day: date | None = None
    """If it is the first try at that day's game."""
    chosen_seed: bool = False

    @property
    def identity(self) -> tuple[object, ...]:
        """A copied or renamed replay is still the same game."""
        closing = self.closing
        return self.table, closing.date, closing.ticks, closing.score, closing.pieces

    @property
    def seconds(self) -> float:
        return self.closing.ticks / self.table.mode.tick_rate

    @property
    def ranking(self) -> Ranking:
        return self.table.mode.ranking

    @property
    def is_the_players(self) -> bool:
        """As far as can be told. A bot's replay that was put in the folder is neither of these."""
        return self.own or self.closing.ranked

    @property
    def is_kept_apart(self) -> bool:
        """Whether only its chosen seed keeps it out of the top ten."""
        return self.chosen_seed and self.ranking.qualifies(self.closing)

    @property
    def is_false_start(self) -> bool:
        """A try for a top ten that the player soon gave up."""
        closing = self.closing
        gave_up = self.own and not (closing.ranked or closing.won or self.day) and self.ranking.has_table
        return gave_up and self.seconds < _SHORTEST_REAL_TRY

    def rank_key(self) -> tuple[object, str, str]:
        """The best sorts first, and of equals the earlier."""
        return self.ranking.order(self.closing), self.closing.date, self.file


class Records:
    def __init__(self, records: Iterable[Record] = ()) -> None:
        """Give the records oldest first."""
        self.by_file: dict[str, Record] = {}
        self.watchable: list[str] = []
        """The files of the kept replays, oldest first."""
        self.notable: list[str] = []
        """The same, without the false starts."""
        self.totals: Counter[str] = Counter()
        self.seconds: dict[Mode, float] = {}
        self.first_tries: dict[date, str] = {}
        """The file of each day's game."""
        self.matches: dict[str, list[bool]] = {}
        """By opponent in Versus, whether each was won."""
        self.last_name = ""
        self._files: dict[Table, list[str]] = {}
        self._tops: dict[Table, list[Record]] = {}
        for record in records:
            self.add(record)

    def add(self, record: Record) -> None:
        """A record of a file that is already known replaces it, as when the name changes."""
        closing, known = record.closing, self.by_file.get(record.file)
        self.by_file[record.file] = record
        self.last_name = closing.name if closing.name and record.is_the_players else self.last_name
        if not known:
            self._count(record)
        if closing.ranked:
            top = self._tops.setdefault(record.table, [])
            if known in top:
                top.remove(known)
            if len(top) < TOP or record.rank_key() < top[-1].rank_key():
                insort(top, record, key=Record.rank_key)
                del top[TOP:]

    def _count(self, record: Record) -> None:
        closing, mode = record.closing, record.table.mode
        self.totals["games"] += 1
        self.totals["lines"] += closing.lines
        self.totals["pieces"] += closing.pieces
        self.seconds[mode] = self.seconds.get(mode, 0) + record.seconds
        self._files.setdefault(record.table, []).append(record.file)
        if record.kept:
            self.watchable.append(record.file)
        if record.kept and not record.is_false_start:
            self.notable.append(record.file)
        if record.day:
            self.first_tries.setdefault(record.day, record.file)
        if record.opponent and mode.name == "versus":
            self.matches.setdefault(record.opponent, []).append(closing.won)

    def first_try(self, day: date) -> Record | None:
        return self.by_file[self.first_tries[day]] if day in self.first_tries else None

    def latest(self, count: int) -> list[Record]:
        """Newest first."""
        return list(islice(reversed(self.by_file.values()), count))

    def tables(self) -> list[Table]:
        """Those that have a score. Ours come first, in menu order, and a mode's versions as they came."""
        return [table for table in self.played() if table in self._tops]

    def played(self) -> list[Table]:
        """Those that have a game, in the same order."""
        places = {name: place for place, name in enumerate(MODES)}
        versions = {mode: at for at, mode in enumerate(dict.fromkeys(table.mode for table in self._files))}
        return sorted(
            self._files,
            key=lambda table: (
                places.get(table.mode.name, len(places)),
                table.mode.name,
                versions[table.mode],
                table.options != "{}",
                table.options,
            ),
        )

    def title(self, table: Table) -> str:
        """With a number, if a mode of its name has been played by other rules too."""
        known = [*(each.mode for each in self._tops), table.mode]
        versions = [mode for mode in dict.fromkeys(known) if mode.name == table.mode.name]
        if len(versions) == 1 or is_ours(table.mode):
            return table.title
        return tr("{title} (version {index})", title=table.title, index=versions.index(table.mode) + 1)

    def top(self, table: Table) -> list[Record]:
        return self._tops.get(table, [])

    def best(self, table: Table) -> Record | None:
        return next(iter(self.top(table)), None)

    def games_in(self, table: Table) -> list[Record]:
        """Oldest first, ranked or not."""
        return [self.by_file[file] for file in self._files.get(table, [])]

    def place(self, record: Record) -> int | None:
        """From 1, if it is in its top ten."""
        files = [each.file for each in self.top(record.table)]
        return files.index(record.file) + 1 if record.file in files else None
