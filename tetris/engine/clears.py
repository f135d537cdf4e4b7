"""The kinds of clear. Logic compares these; a title is only for people."""

from dataclasses import dataclass
from enum import Enum

from tetris.engine.text.words import joined, tr, tr_as

TETRIS_LINES = 4
_SIZES = ("", tr("Single"), tr("Double"), tr("Triple"), tr("Tetris"))


class Spin(Enum):
    NONE = "none"
    MINI = "mini"
    FULL = "full"


NO_SPIN = Spin.NONE
"""For what runs at every lock, since looking a member up on its Enum is slow."""


@dataclass(frozen=True)
class LineClear:
    lines: int
    """More than four count as four. A spin may clear none."""
    spin: Spin = Spin.NONE
    piece: str = "T"
    """The one that spun."""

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
        """As the score database keeps it. A released key never changes."""
        return str(self.lines) if self.spin is Spin.NONE else f"{self.lines} {self.spin.value} {self.piece}"


@dataclass(frozen=True)
class MatchClear:
    chain: int
    """1 for the pass that a lock starts, 2 for the one that follows from it, and so on."""

    @property
    def title(self) -> str:
        return (
            tr_as("three of a colour", "Match") if self.chain == 1 else tr("{chain} chain", chain=self.chain)
        )

    @property
    def key(self) -> str:
        return f"chain {self.chain}"


@dataclass(frozen=True)
class PerfectClear:
    """Counted beside the clear that emptied the board."""

    title = tr("Perfect clear")
    key = "perfect"


ClearKind = LineClear | MatchClear | PerfectClear
