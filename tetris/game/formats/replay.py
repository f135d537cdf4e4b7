"""The replay format: a header, then one line per input. docs/programmers/formats.md describes it.

A replay is only ever parsed: nothing in it is executed, or used as a path.
"""

import json
import operator
import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, NamedTuple
from zlib import crc32

from tetris.engine.buttons import Button
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.commands import Command
from tetris.engine.errors import GameError
from tetris.engine.game import LARGEST_COUNT, State
from tetris.engine.text.files import is_blank, without_controls
from tetris.engine.text.words import tr, tr_as
from tetris.game.formats.commands import command_record

FORMAT_VERSION = 3
RULES_VERSION = 3
LARGEST_FILE = 64 * 1024 * 1024
LAST_TICK = 24 * 3600 * TICKS_PER_SECOND
MOST_LINES = 2_000_000
LONGEST_UNCHECKED = 3600
"""Check values are at most this many ticks apart, so a small file cannot demand a long simulation."""
LONGEST_NAME = 20
MOST_PLAYERS = 8
LONGEST_RECORD = 110_000  # This leaves room for the longest fumen.
LONGEST_HEADER = 1_000_000  # The largest mode file fits, even after JSON has escaped its text.

# The check value covers these fields, at any depth of `state()`. Never change a released version's list.
CHECKED_FIELDS = {
    1: frozenset({
        "tick", "over", "score", "level", "lines", "pieces", "board", "piece", "name", "state", "cells",
        "offset", "hold", "speed", "players", "winner", "sent", "incoming", "lives", "dots", "player",
        "ghosts", "x", "y",
    })
}  # fmt: skip
CHECKED_FIELDS[2] = CHECKED_FIELDS[3] = CHECKED_FIELDS[1] | {
    "won", "attack", "combo", "back_to_back", "secrets", "queue", "streams",
}  # fmt: skip

_SIGNATURE = re.compile(r"tetris-replay ([0-9]{1,6})")
_BUTTON = "|".join(button.value for button in Button)
_RECORD = rf"\{{.{{0,{LONGEST_RECORD}}}\}}"
_PRESS = rf"(?:p[2-{MOST_PLAYERS}] )?[+-](?:{_BUTTON})(?: @[0-9]{{1,3}})?"
_ENTRY = rf"[0-9]{{1,7}} (?:{_PRESS}|check [0-9a-f]{{8}}|(?:do|end) {_RECORD})"
_ONE_ENTRY = re.compile(_ENTRY)
_MANY_ENTRIES = re.compile(rf"(?:{_ENTRY}\n|\s)*")
_CHECKED_TICK = re.compile(r"\n *([0-9]{1,7}) check ")
_BLOCK = 8192


class Press(NamedTuple):
    """A press is one player's button going down or up."""

    down: bool
    player: int
    button: Button

    def text(self, at: int = 0) -> str:
        moment = f" @{at}" if at else ""
        player = f"p{self.player + 1} " if self.player else ""
        return f"{player}{'+' if self.down else '-'}{self.button.value}{moment}"


_PRESSES = {
    press.text(): press
    for press in (
        Press(down, player, button)
        for down in (True, False)
        for player in range(MOST_PLAYERS)
        for button in Button
    )
}


def read_press(entry: str) -> tuple[Press | None, int]:
    """Return an entry's press, or None if it is not one, and the press's moment within its tick."""
    name, _, at = entry.partition(" @")
    press = _PRESSES.get(name)
    return press, int(at) if press and at else 0


@dataclass(frozen=True)
class ReplayResult:
    """A replay result is the record that ends the replay of a finished game."""

    name: str
    date: str
    ranked: bool
    won: bool
    ticks: int
    score: int
    level: int
    lines: int
    pieces: int
    splits: tuple[int, ...]
    tally: int = 0

    @classmethod
    def checked(cls, data: Mapping[str, Any]) -> "ReplayResult":
        try:
            counts = [data[key] for key in ("ticks", "score", "level", "lines", "pieces")]
            counts += [data.get("tally", 0), *data["splits"]]
            if not all(type(count) is int and count >= 0 for count in counts) or data["ticks"] > LAST_TICK:
                raise ValueError
            if max(counts) > LARGEST_COUNT:  # Rules versions 1 and 2 let a score run past it.
                counts = [min(count, LARGEST_COUNT) for count in counts]
            datetime.fromisoformat(data["date"])  # Any date will do, since a clock can be wrong.
            ticks, score, level, lines, pieces, tally, *splits = counts
            flags = data["ranked"] is True, data["won"] is True
            name = clean_name(data["name"])
            return cls(
                name, data["date"], *flags, ticks, score, level, lines, pieces, tuple(splits[:100]), tally
            )
        except (KeyError, TypeError, ValueError):
            raise GameError(tr("the closing record is damaged")) from None


@dataclass(frozen=True)
class Replay:
    """A replay is a parsed file: its header, its entries and, if the game finished, its result."""

    header: dict[str, Any]
    lines: list[str]
    """Each line is a well-formed entry that starts with its tick."""
    closing: ReplayResult | None

    @property
    def last_tick(self) -> int:
        return int(self.lines[-1].partition(" ")[0]) if self.lines else 0


class SoundReplay(Replay):
    """A sound replay was run to its end as it was made, so it can be watched without being checked first."""


NAMELESS = tr("Player")


def clean_name(name: str) -> str:
    """Remove control characters, which could act on a terminal. A name that shows nothing becomes ""."""
    name = without_controls(name[: 10 * LONGEST_NAME]).lstrip(" ")[:LONGEST_NAME].rstrip(" ")
    return "" if is_blank(name) else name


def check_value(state: State, hidden_state: State, rules_version: int) -> str:
    fields = CHECKED_FIELDS[rules_version]

    def kept(record: State) -> State:
        chosen = {key: record[key] for key in sorted(fields.intersection(record))}
        for key, value in chosen.items():
            if type(value) is dict:
                chosen[key] = kept(value)
            elif type(value) is list and value and type(value[0]) is dict:
                chosen[key] = list(map(kept, value))
        return chosen

    return f"{crc32(compact(kept(state | {'secrets': hidden_state})).encode()):08x}"


# Writing

compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def opening_lines(header: Mapping[str, Any]) -> list[str]:
    return [f"tetris-replay {FORMAT_VERSION}", compact(header)]


def encoded(lines: Sequence[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def command_text(command: Command) -> str:
    return f"do {compact(command_record(command))}"


def closing_text(closing: ReplayResult) -> str:
    return f"end {compact(asdict(closing))}"


# Reading


def read_record(text: str, longest: int = LONGEST_RECORD + 2) -> dict[str, Any]:
    try:
        record = json.loads(text) if len(text) <= longest else None
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise GameError(tr("a record is not valid JSON"))
    return record


def parse_replay(text: str) -> Replay:
    """Parse a replay, and drop a last line that was cut short. Raises GameError, with the cause."""
    signature, _, text = text.lstrip().partition("\n")
    version = _SIGNATURE.fullmatch(signature.strip())
    if not version:
        raise GameError(tr("not a replay of this game"))
    _check_version(tr_as("of a file", "format"), int(version[1]), FORMAT_VERSION)
    first, _, text = text.lstrip().partition("\n")
    try:
        header = read_record(first, LONGEST_HEADER)
    except GameError:
        raise GameError(tr("the header is damaged")) from None
    _check_version(tr_as("of a file", "rules"), header.get("rules"), RULES_VERSION)

    # The end is looked at first, since it tells cheaply whether the game is too long.
    text = text.rstrip("\0 \t\n")
    last = text[text.rfind("\n") + 1 :].strip()
    tick = last.partition(" ")[0]
    if tick.isdecimal() and (len(tick) > 7 or int(tick) > LAST_TICK):
        raise GameError(tr("longer than the limit of 24 hours"))
    if text.count("\n") > MOST_LINES and text.count("\n") - text.count("\n\n") > MOST_LINES:
        raise GameError(tr("longer than the limit of {most_lines} lines", most_lines=MOST_LINES))
    lines = _checked_entries(text[: text.rfind("\n") + 1])
    if _is_whole(last):
        lines.append(last)

    replay = Replay(header, lines, None)
    if replay.last_tick > LAST_TICK:
        raise GameError(tr("longer than the limit of 24 hours"))
    _check_gaps(text, replay.last_tick)
    ending = lines[-1].partition(" end ")[2] if lines and lines[-1].split(" ", 2)[1] == "end" else None
    return Replay(header, lines, ReplayResult.checked(read_record(ending))) if ending else replay


def _check_gaps(text: str, last_tick: int) -> None:
    ticks = [0, *map(int, _CHECKED_TICK.findall(f"\n{text}")), last_tick]
    if max(map(operator.sub, ticks[1:], ticks)) > LONGEST_UNCHECKED:
        raise GameError(
            tr("runs for more than the limit of {ticks} ticks without a check value", ticks=LONGEST_UNCHECKED)
        )


def _check_version(what: str, version: object, newest: int) -> None:
    if type(version) is not int or version < 1:
        raise GameError(tr("the {what} version is missing or damaged", what=what))
    if version > newest:
        raise GameError(
            tr(
                "made by a newer release ({what} version {version}); update the game to open it",
                what=what,
                version=version,
            )
        )


def is_entry(line: str) -> bool:
    return bool(_ONE_ENTRY.fullmatch(line))


def _is_whole(line: str) -> bool:
    if not is_entry(line):
        return False
    try:
        return "{" not in line or bool(read_record(line[line.index("{") :]))
    except GameError:
        return False


def _checked_entries(text: str) -> list[str]:
    start = 0
    while start < len(text):  # Matching a block at a time is several times as fast as line by line.
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        if not _MANY_ENTRIES.fullmatch(text, start, end):
            for line in map(str.strip, text[start:end].split("\n")):
                if line and not is_entry(line):
                    raise GameError(tr("damaged at the line {line}", line=repr(line[:40])))
        start = end
    return list(filter(None, map(str.strip, text.split("\n"))))
