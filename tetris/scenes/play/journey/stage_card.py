"""The card on the map that describes the chosen stage."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import filled, joined, tr
from tetris.game.mechanics.boss import Boss
from tetris.game.mechanics.boss_moves import BOSS_MOVES
from tetris.game.modes.opponents import OPPONENTS, STYLES
from tetris.game.modes.stage import DIFFICULTY, StageMode
from tetris.game.modes.worlds import stage_number, world_of
from tetris.profile.games.record import Record
from tetris.profile.progress.journey import StageProgress
from tetris.scenes.play.journey.bosses import boss_in
from tetris.scenes.play.journey.stars import draw_conditions, draw_lines
from tetris.scenes.play.journey.world_map import WORLD_COLORS
from tetris.ui.text.record_text import result_text
from tetris.ui.widgets.basics import panel
from tetris.ui.widgets.blocks import block, lettering
from tetris.ui.widgets.portrait import Avatar

_BUTTONS_HEIGHT, _BOSS_HEIGHT = 164, 108


class StageCard:
    """A stage card shows a stage's goal, tip, stars and boss, and leaves room for its buttons."""

    def __init__(self, box: Box, stage: StageMode) -> None:
        self._box, self._stage, self._boss = box, stage, boss_in(stage)
        inside = box.inset(16, 14)
        if box.is_tall:
            self._text, self.buttons = inside.split_bottom(_BUTTONS_HEIGHT, 6)
            self._text, self._boss_box = self._text.split_bottom(_BOSS_HEIGHT if self._boss else 0, 4)
        else:
            self._text, right = inside.split_left(inside.width * 0.53, 20)
            self._boss_box, self.buttons = right.split_bottom(_BUTTONS_HEIGHT, 8)

    def draw(self, canvas: Canvas, progress: StageProgress, best: Record | None) -> None:
        stage = self._stage
        panel(canvas, self._box, alpha=0.94)
        title, rest = self._text.split_top(56, 4)
        face = block(canvas, title, WORLD_COLORS[world_of(stage.name)])
        lettering(
            canvas, joined("  ", [stage_number(stage.name), stage.title]), *face.center, 27, face.width - 20
        )
        rest, unit = rest.inset(6, 0), rest.height / 100
        goal, rest = rest.split_top(16 * unit)
        tip, rest = rest.split_top(27 * unit, 2 * unit)
        stars, results = rest.split_top(40 * unit, unit)
        draw_lines(canvas, stage.tagline, goal, 25 if unit > 3 else 22, "white")
        draw_lines(canvas, joined(" ", stage.help), tip, 20 if unit > 3 else 17, "dim")
        canvas.rectangle(*stars.inset(-6, 0), "panel", 0.45, radius=12)
        draw_conditions(canvas, stars.inset(4), stage, progress.stars, 19 if unit > 3 else 17)
        self._draw_results(canvas, results, progress, best)
        if self._boss:
            _draw_boss(canvas, self._boss_box, self._boss)

    @staticmethod
    def _draw_results(canvas: Canvas, box: Box, progress: StageProgress, best: Record | None) -> None:
        texts = [tr("Best {result}", result=result_text(best))] if best else []
        if progress.hardest:
            texts.append(tr("Won on {difficulty}", difficulty=DIFFICULTY.label(progress.hardest)))
        draw_lines(canvas, joined(" · ", texts), box, 18, "accent")


def _draw_boss(canvas: Canvas, box: Box, boss: Boss) -> None:
    canvas.rectangle(*box, "piece.Z", 0.25, radius=12)
    side, size = (120, 19) if box.height > 170 else (76, 16)
    face, words = box.inset(6, 3).split_left(side, 8)
    Avatar(boss.opponent).draw(canvas, face.centered(side, side))
    first, *others = moves = BOSS_MOVES[boss.moves]
    move = (
        joined(" · ", [each.title for each in moves])
        if others
        else filled("{}: {}", first.title, first.about)
    )
    style, attack = words.centered(words.width, min(words.height, 170)).grid(2, 1)
    draw_lines(canvas, filled("{}: {}", OPPONENTS[boss.opponent], STYLES[boss.opponent]), style, size)
    draw_lines(canvas, move, attack, size, "gold")
