"""One player's replay lines: reading them, and running them on a level."""

from collections.abc import Iterable
from typing import NamedTuple

from tetris.engine.errors import GameError
from tetris.engine.events import Event
from tetris.game.formats.commands import read_command
from tetris.game.formats.replay import RULES_VERSION, Press, check_value, is_entry, read_press, read_record
from tetris.game.versus.battle_level import BattleLevel
from tetris.network.time_slice import HasTime, no_limit
from tetris.play.controllers import Action


class ReplayLine(NamedTuple):
    """A line is one parsed entry of a player's replay: an action or a checksum, at a tick."""

    tick: int
    action: Action | None
    at: int = 0
    check: str = ""
    """A line with no action has a checksum of the level's state."""


def read_lines(texts: Iterable[str]) -> list[ReplayLine]:
    """Parse the lines, or raise ValueError."""
    return list(map(_read_line, texts))


def _read_line(text: str) -> ReplayLine:
    tick, _, entry = text.partition(" ")
    kind, _, detail = entry.partition(" ")
    names_a_player = kind.startswith("p")  # Only a replay of a match has the prefixes "p2" to "p8".
    if not is_entry(text) or kind == "end" or names_a_player:
        raise ValueError("it is no line of one player's game")
    if kind == "check":
        return ReplayLine(int(tick), None, check=detail)
    if kind != "do":
        return ReplayLine(int(tick), *read_press(entry))
    try:
        return ReplayLine(int(tick), read_command(read_record(detail)))
    except GameError as error:
        raise ValueError(str(error)) from None


def run_to(level: BattleLevel, tick: int, has_time: HasTime = no_limit) -> list[Event]:
    events: list[Event] = []
    while is_short_of(level, tick):
        events += level.update()
        if not has_time():
            break
    return events


def is_short_of(level: BattleLevel, tick: int) -> bool:
    return level.tick < tick and not level.over


def perform(level: BattleLevel, line: ReplayLine) -> list[Event]:
    """Apply the line's action at the level's current tick. Raises ValueError."""
    action = line.action
    if level.over or action is None:
        return []
    if isinstance(action, Press):
        return (level.press if action.down else level.release)(action.button, at=line.at)
    return level.apply(action)


def diverges(level: BattleLevel, line: ReplayLine) -> bool:
    return bool(line.check) and line.check != check_value(level.state(), level.hidden_state(), RULES_VERSION)
