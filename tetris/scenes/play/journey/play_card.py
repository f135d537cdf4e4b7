"""The Journey's card under Play."""

from collections.abc import Callable
from dataclasses import dataclass
from math import sin

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.modes.catalog import STAGES
from tetris.profile.progress.journey import Journey
from tetris.scenes.play.journey.stars import draw_star, most_stars, star_count
from tetris.ui.widgets.blocks import block, lettering
from tetris.ui.widgets.cards import PictureCard


@dataclass(kw_only=True)
class JourneyCard(PictureCard):
    """The Journey card shows the player's stars and next stage, or invites a newcomer to start."""

    journey: Journey
    age: Callable[[], float]

    @classmethod
    def of(cls, journey: Journey, run: Callable[[], None], age: Callable[[], float]) -> "JourneyCard":
        about = tr("Next: {title}", title=STAGES[journey.current].title)
        if not _has_begun(journey):
            about = tr("Six worlds, from your first line to the last boss.")
        elif journey.stars() == most_stars():
            about = tr("Journey complete!")
        return cls(tr("Journey"), run, picture="journey", about=about, journey=journey, age=age)

    def _frame_color(self) -> str:
        return "piece.B"

    def draw_face(self, canvas: Canvas, box: Box, focused: bool) -> None:
        super().draw_face(canvas, box, focused)
        if _has_begun(self.journey):
            tag = Box(box.x + 15, box.y + 15, 150, 40)
            canvas.rectangle(*tag, "panel", 0.88, radius=20)
            draw_star(canvas, tag.x + 24, tag.center[1], 30)
            canvas.text(star_count(self.journey), tag.x + 46, tag.center[1], 21, "gold", room=tag.width - 56)
        else:
            bob = 3 * sin(self.age() * 4) if canvas.decor.effects else 0
            face = block(canvas, Box(box.x + 16, box.y + 18 + bob, min(box.width - 32, 280), 58), "piece.Z")
            lettering(canvas, tr("Start here"), *face.center, 30, face.width - 16)


def _has_begun(journey: Journey) -> bool:
    return any(each.is_played for each in journey.progress.values())
