"""Which games can earn an achievement, and the figures that are measured in them."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import lru_cache

from tetris.engine.clears import ClearKind
from tetris.engine.game import Ending
from tetris.game.modes.battle import WITH_FRIENDS
from tetris.game.modes.catalog import BATTLE, MODES, is_built_in, modified
from tetris.game.modes.coop import COOP
from tetris.game.modes.mode import Mode
from tetris.game.modes.stars import lines_in_best_focus
from tetris.game.modes.worlds import STAGE_NAMES
from tetris.profile.games.record import Record, Table
from tetris.profile.progress.journey import StageProgress
from tetris.profile.progress.medals import MEDAL_KEYS, standing_of
from tetris.profile.progress.streaks import Streaks

_USUAL_WIDTH = 10
_SANDBOXES = ("practice", "glide")
"""In these modes the player chooses the pieces."""
_GOLD = MEDAL_KEYS.index("gold")

Filter = Callable[[Table], bool]
"""A filter says whether a table's games can earn an achievement."""
Counter = Callable[[Record], int]
"""A counter is given each game that passes the filter, oldest first, and returns the figure reached."""


# Filters


def any_game(table: Table) -> bool:
    return True


def is_ours(table: Table) -> bool:
    """Say whether the mode has our own rules. A home-made one does not, whatever its name."""
    return table.mode in (BATTLE, COOP) or is_built_in(table.mode)


def is_fair(table: Table) -> bool:
    """Say whether clears take their usual skill: the mode is ours, and has dealt pieces and a full well."""
    mode = table.mode
    if not is_ours(table) or mode.name in _SANDBOXES:
        return False
    blueprint = mode.blueprint_for(mode.defaults)
    return blueprint is not None and blueprint.rules.field.width >= _USUAL_WIDTH


def is_stage(table: Table) -> bool:
    return table.mode.name in STAGE_NAMES and is_ours(table)


def in_mode(name: str) -> Filter:
    return lambda table: table.mode.name == name and is_ours(table)


def has_two_modifiers(table: Table) -> bool:
    return len(table.mode.modifiers) >= 2 and _is_ours_modified(table.mode)


@lru_cache(maxsize=256)
def _is_ours_modified(mode: Mode) -> bool:
    if mode.name in MODES and mode.name not in _SANDBOXES:
        with suppress(ValueError):
            return modified(MODES[mode.name], mode.modifiers) == mode
    return False


# The figures of one game


def clears_of(kind: ClearKind) -> Counter:
    key = kind.key
    return lambda game: game.statistics.clears.get(key, 0) if game.statistics else 0


def best_combo(game: Record) -> int:
    return game.statistics.best_combo if game.statistics else 0


def best_focus(game: Record) -> int:
    return lines_in_best_focus(game.statistics) if game.statistics else 0


def is_won(game: Record) -> bool:
    return game.ending is Ending.WON


def sprint_under(seconds: int) -> Counter:
    """As for a medal, the game must be ranked, and have the usual options."""
    return lambda game: (
        game.closing.ranked and game.table.options == "{}" and game.ranking.value(game.closing) < seconds
    )


def strength_beaten(game: Record) -> int:
    strength = (game.opponent or "").removeprefix("bot ")
    return int(strength) if is_won(game) and strength.isdecimal() else 0


def is_with_friend(game: Record) -> bool:
    opponent = game.opponent or ""
    return (opponent == "human" or opponent.endswith(WITH_FRIENDS)) and game.closing.lines > 0


# The figures that grow from game to game


class LineCount:
    """This counter adds up the lines of every game."""

    _lines = 0

    def __call__(self, game: Record) -> int:
        self._lines += game.closing.lines
        return self._lines


class StarCount:
    """This counter counts the Journey's stars, as the map does."""

    def __init__(self) -> None:
        self._stages = dict.fromkeys(STAGE_NAMES, StageProgress())
        self._stars = 0

    def __call__(self, game: Record) -> int:
        if game.closing.won:
            before = self._stages[game.table.mode.name]
            after = self._stages[game.table.mode.name] = before.after(game)
            self._stars += sum(after.stars) - sum(before.stars)
        return self._stars


class GoldCount:
    """This counter counts the modes in which the player has a gold medal, or a better one."""

    def __init__(self) -> None:
        self._modes: set[str] = set()

    def __call__(self, game: Record) -> int:
        name = game.table.mode.name
        if name not in self._modes and standing_of(game).medal >= _GOLD:
            self._modes.add(name)
        return len(self._modes)


class StreakCount:
    """This counter measures the streak to which each finished daily game belongs."""

    def __init__(self) -> None:
        self._days: set[date] = set()
        self._bridges: set[date] = set()

    def __call__(self, game: Record) -> int:
        if not game.day or game.day == date.min:
            return 0
        self._days.add(game.day)
        if (game.local_time.date() - game.day).days == 1:
            self._bridges.add(game.local_time.date())
        return Streaks(self._days, self._bridges).current(game.day)


# The figures of the training log


def lessons_finished(solved: set[str]) -> int:
    if not any(key.startswith("lessons/") for key in solved):
        return 0
    from tetris.training.exercises.lessons import lessons_in  # The first frame must not wait for the bot.

    return sum(solved.issuperset(lesson.keys) for lesson in lessons_in("lessons").values())


def puzzles_solved(solved: set[str]) -> int:
    return sum(key.startswith("puzzles/") for key in solved)
