"""The kinds of clear. The game's logic compares these objects; their titles are only for display."""

from dataclasses import dataclass
from enum import Enum

from tetris.engine.text.words import joined, tr, tr_as

TETRIS_LINES = 4
_SIZES = ("", tr("Single"), tr("Double"), tr("Triple"), tr("Tetris"))


class Spin(Enum):
    """This says whether a piece locked with a full spin, a mini spin or no spin."""

    NONE = "none"
    MINI = "mini"
    FULL = "full"


NO_SPIN = Spin.NONE
"""Code that runs at every lock uses this alias, because looking a member up on its Enum is slow."""


@dataclass(frozen=True)
class LineClear:
    """A line clear is a kind of clear, such as a Double or a T-spin Single."""

    lines: int
    """More than four lines count as four. A spin may clear none."""
    spin: Spin = Spin.NONE
    piece: str = "T"
    """This names the piece that spun."""

    @property
    def title(self) -> str:
        spin = {
            Spin.NONE: "",
            Spin.MINI: tr("Mini {piece}-spin", piece=self.piece),
            Spin.FULL: tr("{piece}-spin", piece=self.piece),
        }[self.spin]
        return joined(" ", [spin, _SIZES[self.lines]])

    @property
    def key(self) -> str:
        """Return the name under which the score database stores it. A released key must never change."""
        return str(self.lines) if self.spin is Spin.NONE else f"{self.lines} {self.spin.value} {self.piece}"


@dataclass(frozen=True)
class MatchClear:
    """A match clear removes runs of tiles of one colour."""

    chain: int
    """This is 1 for the clear that a lock makes, 2 for the one that follows from it, and so on."""

    @property
    def title(self) -> str:
        if self.chain == 1:
            return tr_as("three of a colour", "Match")
        return tr("{chain} chain", chain=self.chain)

    @property
    def key(self) -> str:
        return f"chain {self.chain}"


@dataclass(frozen=True)
class PerfectClear:
    """A perfect clear empties the board. It is counted as well as the line clear that made it."""

    title = tr("Perfect clear")
    key = "perfect"


@dataclass(frozen=True)
class FocusClear:
    """A Focus clear removes all the rows that sank during one Focus."""

    lines: int

    @property
    def title(self) -> str:
        return tr("Focus ×{lines}", lines=self.lines)

    @property
    def key(self) -> str:
        return f"focus {self.lines}"


ClearKind = LineClear | MatchClear | PerfectClear | FocusClear
