"""The card that shows a profile."""

from dataclasses import dataclass

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.profile.profiles import Profile
from tetris.profile.progress.summary import ProgressSummary
from tetris.ui.widgets.basics import centered_paragraph
from tetris.ui.widgets.blocks import block, corner_cells, lettering
from tetris.ui.widgets.cards import RADIUS, MenuCard
from tetris.ui.widgets.portrait import Avatar, player_color

_FIGURE_ICONS = ("replay", "star", "medal")


@dataclass(kw_only=True)
class ProfileCard(MenuCard):
    """A profile card shows a player's face, name and progress. Without a profile, it offers a new one."""

    profile: Profile | None = None
    is_playing: bool = False
    _counted: tuple[object, int] | None = None
    _summary: ProgressSummary | None = None

    @property
    def summary(self) -> ProgressSummary | None:
        """Return the profile's progress, or None while its games are being read."""
        if self.profile and not self.profile.archive.is_loading:
            records = self.profile.archive.records
            if self._counted != (counted := (records, len(records.by_file))):
                self._counted, self._summary = counted, ProgressSummary.of(records)
        return self._summary

    def _draw_plate(self, canvas: Canvas, box: Box, focused: bool) -> None:
        block(canvas, box.inset(-3), player_color(self.profile.color) if self.profile else "card", RADIUS)

    def draw_face(self, canvas: Canvas, box: Box, focused: bool) -> None:
        inside = box.inset(7)
        top, figures = inside._replace(height=inside.height - 7).split_bottom(min(52, box.height * 0.22))
        face, name = top.split_bottom(min(60, top.height * 0.34))
        side = min(face.width * 0.8, face.height - 8)
        face, size = face.centered(side, side).moved(0, 4), round(min(36, name.height * 0.66))
        if not self.profile:
            corner_cells(canvas, inside.inset(0, 4), min(30, figures.height / 2), 0.14)
            for width, height in ((side * 0.54, side * 0.18), (side * 0.18, side * 0.54)):
                canvas.rectangle(*face.centered(width, height), "gold" if focused else "dim", radius=5)
            label = name._replace(height=name.height + figures.height / 2).inset(4, 0)
            centered_paragraph(canvas, self.label, label, "white", 24)
            return
        canvas.rectangle(*top, "panel", 0.72, radius=RADIUS - 6)
        Avatar(None, player_color(self.profile.color)).draw(canvas, face, "win" if focused else "calm")
        lettering(canvas, self.profile.name, *name.center, size, name.width - 12)
        self._draw_figures(canvas, figures.inset(4, 0).moved(0, 2))
        if self.is_playing:
            text = tr("Playing")
            tag = Box(top.x + 6, top.y + 6, min(top.width - 12, canvas.text_width(text, 16) + 22), 26)
            canvas.rectangle(*tag, "gold", radius=13)
            canvas.text(text, *tag.center, 16, "panel", align="center", room=tag.width - 16)

    def _draw_figures(self, canvas: Canvas, box: Box) -> None:
        for icon, count, cell in zip(_FIGURE_ICONS, self.summary or (), box.grid(3, 3), strict=False):
            text, (x, y) = str(count), cell.center
            room = cell.width - 28
            left = x - (26 + min(room, canvas.text_width(text, 20))) / 2
            canvas.picture(f"icons/{icon}", Box(left, y - 11, 22, 22), tint="panel")
            canvas.text(text, left + 26, y, 20, "panel", room=room)
