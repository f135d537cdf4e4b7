"""Practice's search for a perfect clear."""

from tetris.bot.api import Hand, to_cells
from tetris.engine.background_task import BackgroundTask, Submit
from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.modes.bot_support import can_play
from tetris.training.finder import SearchResult, find_perfect_clear
from tetris.ui.hud.outlines import draw_outline
from tetris.ui.widgets.basics import SMALL, panel, paragraph

_CARD = Box(28, 330, 264, 112)


class ClearFinder:
    """A clear finder searches for a perfect clear, and starts again whenever the position changes."""

    def __init__(self, submit: Submit, level: Level) -> None:
        self._submit, self._level = submit, level
        self.is_on = False
        self._position: object = None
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
        return search.result or SearchResult(tr("Searching..."), "")

    def update(self) -> None:
        level = self._level
        position = (level.board.rows, Hand.of(level)) if self.is_on and level.piece.active else None
        if position != self._position:
            self.cancel()
            self._position = position
            if position and can_play(level.blueprint):
                self._search = BackgroundTask(find_perfect_clear(level), self._submit)
        if self._search:
            self._search.update()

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
        panel(canvas, _CARD)
        canvas.text(
            finding.headline, _CARD.x + 18, _CARD.y + 26, SMALL + 2, "good" if finding.steps else "gold"
        )
        paragraph(
            canvas, finding.detail, _CARD.x + 18, _CARD.y + 56, _CARD.width - 36, size=15, bottom=_CARD.bottom
        )
