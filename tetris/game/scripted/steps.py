"""The steps of a script, and their text. docs/programmers/formats.md describes it."""

import re
from functools import lru_cache

from tetris.engine.clears import Spin
from tetris.game.rules.options import shorten

MOVES = "NESW"
"""A move's letter gives the rotation state in which it leaves the piece."""
SPAWN, HOLD, DROP, LOCK, LEVEL, RISE, METER, END = "shdlvgme"
SPINS = (Spin.NONE, Spin.MINI, Spin.FULL)
"""A lock gives its spin as an index of this."""
NOT_DUE = -1
"""A meter gives this as the due tick of an attack whose time is not known yet."""

_MOST_NUMBERS = 2000
_COUNTS = dict.fromkeys(MOVES, range(2, 3)) | {
    SPAWN: range(3, 4),
    HOLD: range(1),
    DROP: range(1),
    LOCK: range(2, 16),
    LEVEL: range(1, 2),
    RISE: range(1, _MOST_NUMBERS + 1),
    METER: range(0, _MOST_NUMBERS + 1, 2),
    END: range(1, 2),
}
_NUMBER = re.compile(r"-?[0-9]{1,15}")
_LONGEST_WAIT = 7
_LONGEST_CACHED = 20

Step = tuple[int, str, tuple[int, ...]]
"""A step is the tick on which it is due, a letter, and the numbers that go with that letter."""


def step_text(wait: int, letter: str, numbers: tuple[int, ...]) -> str:
    return f"{wait or ''}{letter}{','.join(map(str, numbers))}"


def read_steps(text: str, tick: int) -> tuple[Step, ...]:
    """Read a script that starts on this tick. Raises ValueError, naming a step that is malformed."""
    steps = []
    for word in text.split():
        action = word.lstrip("0123456789")
        if len(action) < len(word):
            if len(word) - len(action) > _LONGEST_WAIT:
                raise ValueError(f"the step {shorten(word)} waits too long")
            tick += int(word[: len(word) - len(action)])
        letter, numbers = (_read_short_action if len(action) <= _LONGEST_CACHED else _read_action)(action)
        steps.append((tick, letter, numbers))
    return tuple(steps)


def _read_action(action: str) -> tuple[str, tuple[int, ...]]:
    letter, numbers = action[:1], action[1:].split(",") if action[1:] else []
    if len(numbers) not in _COUNTS.get(letter, ()) or not all(map(_NUMBER.fullmatch, numbers)):
        raise ValueError(f"there is no such step as {shorten(action)}")
    return letter, tuple(map(int, numbers))


_read_short_action = lru_cache(maxsize=4096)(_read_action)
