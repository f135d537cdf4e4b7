"""The stages of an opener, which form a tree: each is built on the board that its parent leaves."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tetris.bot.bitboard import clear_rows
from tetris.bot.solving.targets import Target, cells_of, mirrored, parse_target, rearrangements


class Stage(NamedTuple):
    """A stage is the drawing of one bag of an opener, with the stages that may follow it."""

    rows: tuple[str, ...]
    spun: bool = False
    held: str = ""
    """This piece is left over from before a perfect clear, and starts in the hold."""
    clear_lines: int = 0
    """If this is not 0, a perfect clear of that many lines comes next."""
    then: tuple["Stage", ...] = ()
    known_forms: tuple[Target, ...] = ()
    """A worker fills these in for a drill, so that the window need not search for them."""

    @property
    def target(self) -> Target:
        """Return the pieces as they are drawn. Raises ValueError if they cannot be built."""
        return _drawn_form(self.rows, self.spun)

    @property
    def forms(self) -> tuple[Target, ...]:
        """Return each way in which the same pieces fill the same outline, the drawn one first."""
        return self.known_forms or _forms(self.rows, self.spun)

    @property
    def board_before(self) -> int:
        return cells_of(self.rows, "X")

    @property
    def board_after(self) -> int:
        return clear_rows(cells_of(self.rows, "Xijlostz"))

    def mirror(self) -> "Stage":
        (held,), then = mirrored([self.held]), tuple(each.mirror() for each in self.then)
        return Stage(tuple(mirrored(self.rows)), self.spun, held, self.clear_lines, then)

    def paths(self) -> Iterator[tuple["Stage", ...]]:
        """Yield each sequence of stages from this one to an end of the tree."""
        if not self.then:
            yield (self,)
        for stage in self.then:
            yield from ((self, *path) for path in stage.paths())


_drawn_form = lru_cache(maxsize=512)(parse_target)


@lru_cache(maxsize=512)
def _forms(rows: tuple[str, ...], spun: bool) -> tuple[Target, ...]:
    drawn = _drawn_form(rows, spun)
    return (drawn, *rearrangements(drawn))


def tree_of(stages: Sequence[Stage]) -> tuple[Stage, ...]:
    """Put each stage under every earlier one that leaves its board, and return the first bag's variants."""
    start, grown = stages[0].board_before, list[tuple[int, Stage]]()
    for stage in reversed(stages):
        after = stage.board_after
        then = tuple(later for before, later in grown if before == after != start)
        grown.insert(0, (stage.board_before, stage._replace(then=then)))
    return tuple(stage for before, stage in grown if before == start)
