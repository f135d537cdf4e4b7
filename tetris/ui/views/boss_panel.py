"""A boss's face, health and next move."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import BossHurt, Cue, Event
from tetris.engine.text.words import Figure, tr
from tetris.game.level import Level
from tetris.game.mechanics.boss import PHASES, Boss
from tetris.game.modes.opponents import OPPONENTS
from tetris.ui.views.figures import PLATE_UNIT
from tetris.ui.views.frames import draw_plate
from tetris.ui.widgets.basics import ease_out, meter, paragraph
from tetris.ui.widgets.portrait import Avatar, Portrait

PLATE_HEIGHT = 168
_PHASE_COLORS = ("good", "gold", "danger")
_HURT_SECONDS = 1.1
_NEARLY_BEATEN, _ABOUT_TO_STRIKE = 0.15, 0.75


def face_and_plate(box: Box) -> tuple[Box, Box]:
    """Divide the panel. The face is above the plate or, in a wide panel, beside it."""
    if not box.is_tall:
        return box.split_left(box.height, 12)
    top, plate = box.split_bottom(PLATE_HEIGHT)
    return top.centered(top.height, top.height), plate


class BossPanel:
    """The boss panel shows a boss that reacts to the fight, with its health and its next move."""

    def __init__(self, level: Level, boss: Boss) -> None:
        self._level, self._boss = level, boss
        self.portrait = Portrait(Avatar(boss.opponent))
        self._trail = float(boss.health)
        """This follows the health down after a pause, to show what the last hit took."""
        self._damage, self._hurt_age = 0, _HURT_SECONDS

    def listen(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, BossHurt):
                self._damage, self._hurt_age = event.damage, 0.0
            elif event is Cue.BOSS_STRUCK:
                self.portrait.attack()

    def update(self, seconds: float) -> None:
        level, boss = self._level, self._boss
        self._hurt_age += seconds
        if self._hurt_age > _HURT_SECONDS / 2:
            self._trail += (boss.health - self._trail) * min(1.0, seconds * 6)
        is_hurting = self._hurt_age < _HURT_SECONDS or boss.health <= boss.full_health * _NEARLY_BEATEN
        self.portrait.update(seconds, is_hurting, not level.won if level.over else None)

    def draw(self, canvas: Canvas, box: Box) -> None:
        boss, (face, plate) = self._boss, face_and_plate(box)
        color = _PHASE_COLORS[boss.phase - 1]
        canvas.glow(*face.inset(-30), color, 0.25 + 0.2 * boss.phase)
        self.portrait.draw(canvas, face)
        draw_plate(canvas, plate, PLATE_UNIT, 0)
        inside = plate.inset(14)
        canvas.text(OPPONENTS[boss.opponent], inside.x, plate.y + 25, 24, room=inside.width - 64)
        health = f"{boss.health}/{boss.full_health}"
        canvas.text(health, inside.right, plate.y + 27, 15, color, align="right")
        self._draw_health(canvas, Box(inside.x, plate.y + 45, inside.width, 18), color)
        if not self._level.over:
            self._draw_next_move(canvas, Box(inside.x, plate.y + 84, inside.width, plate.height - 98))
        elif self._level.won:
            canvas.text(
                tr("Defeated"), plate.center[0], plate.y + 112, 26, "gold", align="center", room=inside.width
            )
        self._draw_damage(canvas, face)

    def _draw_health(self, canvas: Canvas, bar: Box, color: str) -> None:
        boss = self._boss
        for index, part in enumerate(bar.grid(PHASES, PHASES, 4)):
            canvas.rectangle(*part, "white", 0.14)
            for health, fill in ((self._trail, "white"), (boss.health, color)):
                if (share := min(1.0, PHASES * health / boss.full_health - index)) > 0.005:
                    canvas.rectangle(*part._replace(width=part.width * share), fill)
            canvas.rectangle(*part, "panel", 0.35, fade=1)

    def _draw_next_move(self, canvas: Canvas, box: Box) -> None:
        move, readiness = self._boss.next_move, self._boss.readiness
        color = "danger" if readiness >= _ABOUT_TO_STRIKE else "accent"
        canvas.text(tr("Next: {move}", move=move.title), box.x, box.y, 15, color, room=box.width)
        meter(canvas, Box(box.x, box.y + 14, box.width, 7), readiness, color)
        paragraph(canvas, move.about, box.x, box.y + 38, box.width, "dim", 16, box.bottom)

    def _draw_damage(self, canvas: Canvas, face: Box) -> None:
        if (progress := self._hurt_age / _HURT_SECONDS) < 1:
            y = face.y + 0.4 * face.height - 40 * ease_out(progress) * canvas.decor.effects
            size, color = (64, "gold") if self._damage >= 6 else (44, "white")
            text, alpha = Figure(f"-{self._damage}"), min(1.0, 4 * (1 - progress))
            canvas.text(
                text, face.x + 0.16 * face.width, y, size, color, alpha, align="center", face="headline"
            )
