"""One stored game, and the table in which it competes."""

from dataclasses import replace
from datetime import date, datetime
from enum import Enum
from functools import lru_cache
from json import dumps, loads
from typing import Any, NamedTuple

from tetris.engine.game import Amount, Ending, FinalPlace, Statistics
from tetris.engine.local_time import in_local_time
from tetris.engine.text.words import filled, joined
from tetris.game.formats.replay import ReplayResult
from tetris.game.modes.catalog import definition_text, stored_mode
from tetris.game.modes.mode import Layout, Mode, Options
from tetris.game.modes.rankings import Ranking
from tetris.game.modes.setup import Setup
from tetris.game.modes.stage import POINTER
from tetris.game.modes.versus import BOT_PACE
from tetris.game.rules.options import Option
from tetris.game.totals import Totals
from tetris.profile.games.replay_files import FileStamp

SHORT_TRY_SECONDS = 15


class Role(Enum):
    """A role says what a stored game was to the player, and so what it counts towards."""

    PLAYED = "played"
    """The player played it. Only these games earn places, medals, streaks and steps on the ladder."""
    RETRIED = "retried"
    """The player took it over from a replay. Its new part adds to the time, the lines and the pieces."""
    WATCHED = "watched"
    SOMEONE_ELSES = "someone else's"


class Table(NamedTuple):
    """A table identifies the games that compete with each other: those with the same mode and options."""

    mode: Mode
    options: str
    """This JSON holds the ranked options that differ from their defaults."""

    @classmethod
    def of(cls, mode: Mode, options: Options) -> "Table":
        chosen = ((each, options.get(each.name, each.default)) for each in mode.options if each.ranked)
        changed = {each.name: value for each, value in chosen if value != each.default}
        return cls(mode, dumps(changed, sort_keys=True))

    def option(self, option: Option) -> Any:
        """Return the value that a ranked option has in this table's games."""
        return loads(self.options).get(option.name, option.default)

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle a table in the form that the database stores."""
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
    """A record summarises one stored game for the lists and the statistics."""

    file: str
    """This is the replay's name within the replays folder."""
    table: Table
    closing: ReplayResult
    kept: bool = True
    """This is false if the replay no longer exists."""
    statistics: Statistics | None = None
    """This is None until the replay has been run, and stays None if it cannot be run."""
    opponent: str | None = None
    stamp: FileStamp | None = None
    """The file had this stamp when it was last read."""
    day: date | None = None
    """This is set only for the first try at a daily game."""
    chosen_seed: bool = False
    role: Role = Role.PLAYED
    owner: str = ""
    """This is the mark of the installation that recorded the game."""
    ending: Ending = Ending.LOST
    seed: int | None = None
    retried_after: Amount | None = None
    """This much had been played when the player took the game over from a replay."""
    final_place: FinalPlace | None = None

    @property
    def identity(self) -> tuple[object, ...]:
        """Return a key that stays the same when the replay is copied or renamed."""
        closing = self.closing
        seed = self.seed if self.owner else None  # The rows of older games may lack theirs.
        return self.table, closing.date, closing.ticks, closing.score, closing.pieces, seed

    @property
    def game_key(self) -> str:
        """Return the key under which `Ownership` stores the player's answer about this game."""
        return f"{self.table.mode.name} {self.closing.date}"

    @property
    def totals(self) -> Totals:
        """Return the totals of the whole game, even if it is a retry."""
        closing, played = self.closing, self.statistics or Statistics(ticks_in_play=self.closing.ticks)
        return Totals(
            score=closing.score,
            lines=closing.lines,
            pieces=closing.pieces,
            keys=played.keys,
            attack=played.attack,
            garbage=played.garbage,
            faults=played.faults,
            ticks=played.ticks_in_play,
            tick_rate=self.table.mode.tick_rate,
        )

    @property
    def has_pace(self) -> bool:
        """Say whether the time in play is known. A match's result alone counts its breaks too."""
        mode = self.table.mode
        has_breaks = mode.layout in (Layout.TWO_WELLS, Layout.BATTLE, Layout.SCRIPTED_MATCH)
        return bool(self.totals.ticks) and (self.statistics is not None or not has_breaks)

    @property
    def amount(self) -> Amount:
        """Return how much was played. For a retry, only the new part counts."""
        closing = self.closing
        ticks = self.statistics.ticks_in_play if self.statistics else closing.ticks
        whole = Amount(ticks, closing.lines, closing.pieces)
        if self.role is not Role.RETRIED or not self.retried_after:
            return whole
        return Amount(*(max(0, end - start) for end, start in zip(whole, self.retried_after, strict=True)))

    @property
    def seconds(self) -> float:
        return self.amount.ticks / self.table.mode.tick_rate

    @property
    def ranking(self) -> Ranking:
        return self.table.mode.ranking

    @property
    def local_time(self) -> datetime:
        """Return the local time at which the game ended."""
        return in_local_time(datetime.fromisoformat(self.closing.date))

    @property
    def is_steered_by_keys(self) -> bool:
        """Say whether the player chose the presses. With the mouse, the game chooses them."""
        return not self.table.option(POINTER)

    @property
    def is_on_ladder(self) -> bool:
        mode = self.table.mode
        is_plain = mode.name == "versus" and not mode.modifiers and not self.has_chosen_pace
        return is_plain and (self.opponent or "").startswith("bot")

    @property
    def has_chosen_pace(self) -> bool:
        """Return whether this was a match against a bot at another pace than its own."""
        return self.opponent != "human" and f'"{BOT_PACE.name}"' in self.table.options

    @property
    def is_short_try(self) -> bool:
        """Return whether this is a try for a top ten that the player soon gave up."""
        closing = self.closing
        if closing.ranked or closing.won or self.day or not self.statistics:
            return False
        is_own_try = self.role in (Role.PLAYED, Role.RETRIED) and self.ranking.has_table
        return is_own_try and self.seconds < SHORT_TRY_SECONDS

    def unranked(self) -> "Record":
        """Return a copy that earns neither a place nor a day of the streak."""
        return self._replace(closing=replace(self.closing, ranked=False), day=None)

    def rank_key(self) -> tuple[object, str, str]:
        """Sort the best game first, and the earlier of two equal games."""
        return self.ranking.order(self.closing), self.closing.date, self.file
