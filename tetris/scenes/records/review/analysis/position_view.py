"""The picture of a study's position."""

from collections.abc import Sequence

from tetris.bot.api import Move, to_cells
from tetris.engine.canvas import Canvas
from tetris.engine.events import GameOver
from tetris.engine.text.words import Figure, filled, joined, tr
from tetris.scenes.records.review.analysis.choices import LineChoice, draw_choices, draw_real_mark
from tetris.scenes.records.review.analysis.layout import INFO, WELL, draw_opponent, draw_title, shown_name
from tetris.training.analysis.evaluations import Evaluations
from tetris.training.analysis.levels import StillLevel, copy_as
from tetris.training.analysis.moves import laid_out
from tetris.training.analysis.study import Study
from tetris.ui.effects.sounds import PlaySound, play_sounds, silence
from tetris.ui.hud.move_hint import draw_suggestion
from tetris.ui.hud.outlines import draw_crosses, draw_outline
from tetris.ui.views.well import Well
from tetris.ui.widgets.basics import panel

_MOST_STEPS_DRAWN = 6


class PositionView:
    """A position view draws one position of a study, on a still copy of its level that can be steered."""

    def __init__(self, study: Study, evaluations: Evaluations, sound: PlaySound) -> None:
        """This shows and plays the effects of the move that has just led to the position."""
        self._study, self._evaluations, self.position = study, evaluations, study.position
        self.level = copy_as(StillLevel, study.position.level)
        self.level.piece.set_falling(False)
        self.level.piece.set_ghost(False)  # It would hide the lines. Steering sets the player's own choice.
        self.well = Well(self.level, silence)
        events, study.events = [each for each in study.events if not isinstance(each, GameOver)], []
        self.well.listen(events)
        play_sounds(events, sound, self.level)

    def draw(self, canvas: Canvas, title: str, selected: LineChoice | None) -> None:
        draw_title(canvas, title)
        cells = self.well.fitted(canvas, WELL)
        self.well.draw(cells)
        self._draw_line(cells, selected.moves if selected else self._study.line)
        if selected and selected.judgement and selected.judgement.verdict.is_error:
            draw_crosses(cells, to_cells(selected.moves[0].cells))
        if self.position.is_real:
            for x, y in to_cells(self._study.real_move.placement.move.cells):
                draw_real_mark(cells, x, y)
        self._draw_facts(canvas)
        draw_opponent(canvas, self._study.game, self.position.opponent)
        draw_choices(canvas, self._study, self._evaluations, selected)

    def _draw_line(self, cells: Canvas, moves: Sequence[Move]) -> None:
        """Draw the first move in full and the later ones as outlines, each with its number."""
        steps = laid_out(self.position.judge.situation, moves[:_MOST_STEPS_DRAWN])
        for order, step in enumerate(steps, 1):
            if order == 1:
                draw_suggestion(cells, step.piece, step.cells)
            else:
                draw_outline(cells, [(x, y, step.piece) for x, y in step.cells], 0.8)
            if len(steps) > 1:
                x, y = sorted(step.cells)[1]
                cells.rectangle(x + 0.14, -0.86 - y, 0.72, 0.72, "panel", radius=0.36)
                cells.text(Figure(str(order)), x + 0.5, -0.5 - y, 0.55, align="center")

    def _draw_facts(self, canvas: Canvas) -> None:
        study, position, tally = self._study, self.position, self.position.level.tally
        real, game, x = study.real_move, study.game, INFO.center[0]
        panel(canvas, INFO, shown_name(game))
        piece = tr("Piece {number}", number=tally.pieces + 1)
        canvas.text(piece, x, INFO.y + 72, 20, align="center", room=INFO.width - 100)
        where = tr("The real game") if position.is_real else tr("Your variation")
        facts = [(where, "good" if position.is_real else "gold")]
        if len(game.playback.setup.seats) > 1:
            facts.append((tr("Round {number}", number=real.round.number), "dim"))
        if rows := position.judge.situation.threat:
            facts.append((tr("Incoming: {rows}", rows=rows), "danger"))
        streaks = [tr("{combo} combo", combo=tally.combo - 1) if tally.combo > 1 else ""]
        streaks.append(filled("{} ×{}", tr("B2B"), tally.back_to_back) if tally.back_to_back else "")
        facts.append((joined(" · ", streaks), "text"))
        for row, (text, color) in enumerate(facts):
            y = INFO.y + 110 + 23 * row
            canvas.text(text, x, y, 16, color, align="center", face="body", room=INFO.width - 24)
