"""Practice's search for a perfect clear."""

from tetris.bot.api import Hand, rest_of_bag, to_cells
from tetris.engine.background_task import BackgroundTask, Submit
from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.modes.bot_support import can_play
from tetris.training.finder import SearchResult, find_perfect_clear
from tetris.ui.hud.outlines import draw_outline
from tetris.ui.widgets.basics import SMALL, meter, panel, paragraph

_SEARCHING = SearchResult(tr("Searching..."), "", progress=0)
_CARD = Box(28, 330, 264, 150)


class ClearFinder:
    """A clear finder searches for a perfect clear or its chance, and restarts when the position changes."""

    def __init__(self, submit: Submit, level: Level) -> None:
        self._submit, self._level = submit, level
        self.is_on = False
        self._position: object = None
        self._so_far = _SEARCHING
        self._search: BackgroundTask[SearchResult] | None = None

    def toggle(self) -> None:
        self.is_on = not self.is_on

    @property
    def finding(self) -> SearchResult | None:
        search = self._search
        if not self.is_on:
            return None
        if not search:
            return SearchResult(tr("Not searched"), tr("It needs a piece in play, under the usual rules."))
        if search.failure:
            return SearchResult(tr("Gave up"), tr("Sorry: {failure}.", failure=search.failure))
        return search.result or self._so_far

    def update(self) -> None:
        level = self._level
        is_wanted = self.is_on and level.piece.active
        position = (level.board.rows, Hand.of(level), rest_of_bag(level)) if is_wanted else None
        if position != self._position:
            self.cancel()
            self._position, self._so_far = position, _SEARCHING
            if position and can_play(level.blueprint):
                self._search = BackgroundTask(find_perfect_clear(level, self._report), self._submit)
        if self._search:
            self._search.update()

    def _report(self, so_far: SearchResult) -> None:
        self._so_far = so_far

    def cancel(self) -> None:
        if self._search:
            self._search.cancel()
        self._search = None

    def draw(self, canvas: Canvas, well: Canvas) -> None:
        if not (finding := self.finding):
            return
        for number, step in enumerate(finding.steps or (), 1):
            tiles = [(x, y, step.name) for x, y in to_cells(step.drawn)]
            draw_outline(well, tiles, 1 if number == 1 else 0.55)
            x, y, _ = tiles[0]
            well.rectangle(x + 0.14, -0.86 - y, 0.72, 0.72, "panel", radius=0.36)
            well.text(str(number), x + 0.5, -0.5 - y, 0.5, align="center")
        if move := finding.move:
            draw_outline(well, [(x, y, move.name) for x, y in to_cells(move.cells)], 1)
        panel(canvas, _CARD)
        if finding.progress is not None:
            meter(canvas, Box(_CARD.x + 18, _CARD.bottom - 28, _CARD.width - 36, 10), finding.progress)
        canvas.text(
            finding.headline,
            _CARD.x + 18,
            _CARD.y + 26,
            SMALL + 2,
            "good" if finding.steps or finding.move else "gold",
        )
        paragraph(
            canvas,
            finding.detail,
            _CARD.x + 18,
            _CARD.y + 56,
            _CARD.width - 36,
            size=15,
            bottom=_CARD.bottom - 14,
        )
