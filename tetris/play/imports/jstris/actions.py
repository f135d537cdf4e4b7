"""The list of timed actions that a replay packs into bits."""

from enum import IntEnum
from typing import NamedTuple

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.play.imports.jstris.lz_string import BitReader
from tetris.play.imports.limits import check_events
from tetris.play.imports.refusals import damaged, unsupported
from tetris.play.imports.well import WIDTH

_TIME_BITS = 12
_CODE_BITS = 4
_END_OF_LIST = 4095
_CLOCK_PERIOD = 4094
_PAUSE = 0


class ActionCode(IntEnum):
    """An action code says what the player or the game did."""

    LEFT = 0
    RIGHT = 1
    LEFT_WALL = 2
    RIGHT_WALL = 3
    TURN_LEFT = 4
    TURN_RIGHT = 5
    HALF_TURN = 6
    HARD_DROP = 7
    SOFT_DROP = 8
    FALL = 9
    HOLD = 10
    GARBAGE = 11
    SOLID_GARBAGE = 12
    METER = 13
    REPEAT = 14
    OTHER = 15


class TimedAction(NamedTuple):
    """A timed action is a code, its frame, and the numbers that some codes carry."""

    frame: int
    code: ActionCode
    direction: int = 0
    holes: tuple[int, ...] = ()


def read_actions(data: bytes) -> list[TimedAction]:
    check_events(len(data) * 8 // (_TIME_BITS + _CODE_BITS))  # Nearly every action has only these bits.
    bits = BitReader("".join(f"{byte:08b}" for byte in data))
    actions: list[TimedAction] = []
    clock = previous = 0
    while bits.left >= _TIME_BITS + _CODE_BITS and (time := bits.highest_first(_TIME_BITS)) != _END_OF_LIST:
        if time < previous:
            clock += _CLOCK_PERIOD
        previous = time
        action = TimedAction(
            (clock + time) * TICKS_PER_SECOND // 1000, ActionCode(bits.highest_first(_CODE_BITS))
        )
        match action.code:
            case ActionCode.GARBAGE:
                action = action._replace(holes=_read_holes(bits))
            case ActionCode.REPEAT:
                action = action._replace(direction=1 if bits.highest_first(1) else -1)
            case ActionCode.METER:
                bits.highest_first(5)
            case ActionCode.OTHER:
                clock += _read_pause(bits)
            case ActionCode.SOLID_GARBAGE:
                raise unsupported("action", action.code.value)
        actions.append(action)
    return actions


def _read_holes(bits: BitReader) -> tuple[int, ...]:
    rows, hole = bits.highest_first(5), bits.highest_first(4)
    if hole >= WIDTH:
        raise damaged(f"hole = {hole}")
    return (hole,) * rows


def _read_pause(bits: BitReader) -> int:
    kind = bits.highest_first(4)
    if kind != _PAUSE:
        raise unsupported("action", [ActionCode.OTHER.value, kind])
    return bits.highest_first(16)
