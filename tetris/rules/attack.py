"""How many rows of garbage a clear sends."""

from tetris.engine.events import Spin

_ROWS = {Spin.NONE: (0, 0, 1, 2, 4), Spin.MINI: (0, 0, 1, 6, 6), Spin.FULL: (0, 2, 4, 6, 6)}
_COMBO_ROWS = (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5)
_PERFECT_ROWS = 10


def attack(lines: int, spin: Spin, combo: int, back_to_back: bool, perfect: bool) -> int:
    if perfect:
        return _PERFECT_ROWS
    return _ROWS[spin][min(lines, 4)] + back_to_back + _COMBO_ROWS[min(combo, len(_COMBO_ROWS) - 1)]
