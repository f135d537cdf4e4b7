"""Read the stages of a player's own opener from a fumen."""

from collections.abc import Sequence
from contextlib import suppress

from tetris.bot.api import MOST_PIECES, Stage, cells_of, drawing_of, full_rows, parse_target, to_cells
from tetris.engine.text.words import tr
from tetris.game.formats.fumen import FumenPage, find
from tetris.game.rules.shapes import GREY
from tetris.training.exercises.bags import BAG

MOST_STAGES, MOST_ROWS = 40, 24
_COLORS = BAG.lower()


def drawings_in(pages: Sequence[FumenPage]) -> list[list[str]]:
    """Draw the pieces that the pages place as one drawing or, if they place none, each page's own cells."""
    if placements := [(page.letter, page.cells) for page in pages if page.letter and page.locks]:
        start = ["".join(GREY if mark.isalpha() else mark for mark in row) for row in pages[0].board]
        return [drawing_of(start, placements[: MOST_PIECES + 1])]
    return [[row.lower().replace(GREY.lower(), GREY) for row in page.board] for page in pages]


def read_stages(text: str, known: Sequence[Stage]) -> tuple[str, list[Stage]]:
    """Return the fumen within a text, and the known stages with its own added. Raises ValueError."""
    found = find(text)
    return found.text, _with_pages(known, found.pages)


def _with_pages(stages: Sequence[Stage], pages: Sequence[FumenPage]) -> list[Stage]:
    """Return an opener's stages with those of a fumen added, or raise ValueError with the reason.

    A page is a continuation if it is drawn on the board that a stage leaves, and otherwise a variant.
    """
    found, drawings = list(stages), drawings_in(pages)
    for number, rows in enumerate(drawings, 1):
        try:
            if stage := _new_stage(found, rows):
                found.append(stage)
        except ValueError as error:
            if len(drawings) == 1:
                raise
            raise ValueError(tr("on page {number}, {error}", number=number, error=error)) from None
        if len(found) > MOST_STAGES:
            raise ValueError(tr("an opener holds at most {count} drawings", count=MOST_STAGES))
    if len(found) == len(stages):
        raise ValueError(tr("the fumen has no coloured pieces that are new to this opener"))
    return found


def _new_stage(known: Sequence[Stage], rows: list[str]) -> Stage | None:
    """Return None for a page that adds nothing, such as one that only shows the board after a clear."""
    boards, filled = {each.board_after for each in known}, cells_of(rows, GREY + _COLORS)
    if not cells_of(rows, _COLORS) or (filled in boards and not _is_whole_bag(rows)):
        return None
    if len(rows) > MOST_ROWS:
        raise ValueError(tr("its pieces cannot be put there in any order"))
    if not cells_of(rows, GREY) and filled.bit_count() > 4 * len(BAG):  # The earlier bags kept their colours.
        rows = _greyed(
            rows, max((each for each in boards if not each & ~filled), key=int.bit_count, default=0)
        )
    stage = Stage(tuple(rows), _ends_in_t_spin(rows))
    if known and stage.board_before not in {known[0].board_before, *boards}:
        raise ValueError(tr("its grey cells are not the board that any bag of this opener leaves"))
    parse_target(stage.rows, stage.spun)
    return None if stage in known else stage


def _is_whole_bag(rows: Sequence[str]) -> bool:
    return not cells_of(rows, GREY) and all(cells_of(rows, each).bit_count() in (0, 4) for each in _COLORS)


def _greyed(rows: Sequence[str], board: int) -> list[str]:
    cells, top = set(to_cells(board)), len(rows) - 1
    return [
        "".join(GREY if (x, top - y) in cells else mark for x, mark in enumerate(row))
        for y, row in enumerate(rows)
    ]


def _ends_in_t_spin(rows: Sequence[str]) -> bool:
    """Return whether the drawing has one T, which can be turned in last to clear a line."""
    others, t_cells = cells_of(rows, GREY + _COLORS.replace("t", "")), cells_of(rows, "t")
    if t_cells.bit_count() == 4 and full_rows(others | t_cells) != full_rows(others):
        with suppress(ValueError):
            return bool(parse_target(rows, spun=True))
    return False
