"""The live picture of a mode that is being edited."""

from collections.abc import Callable

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.modes.draft import Draft
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.preview import Preview
from tetris.ui.widgets.basics import paragraph

_ROW = 27


class DraftView:
    """A draft view has a bot play a draft, or says why it cannot be played, and reports each change to it."""

    def __init__(self, draft: Draft, settings: Settings, keep: Callable[[str], None]) -> None:
        """`keep` receives the draft's text whenever it changes, so that the draft outlasts the scene."""
        self.draft, self._settings, self._keep = draft, settings, keep
        self._refresh()

    def _refresh(self) -> None:
        self._shown, mode = self.draft.own, self.draft.mode
        self._preview = Preview(mode, mode.defaults) if mode else None

    def follow_changes(self) -> None:
        if self.draft.own is not self._shown:
            self._refresh()
            self._keep(self.draft.text)

    def update(self, seconds: float) -> None:
        if self._preview:
            self._preview.update(seconds, moving=not self._settings["accessibility"]["reduced_motion"])

    def draw(self, canvas: Canvas, box: Box) -> None:
        box = box.inset(20, 12)
        if not self._preview or not self.draft.mode:
            canvas.text(tr("Not playable yet"), box.x, box.y + 26, 20, "danger", room=box.width)
            paragraph(
                canvas, self.draft.problem, box.x, box.y + 64, box.width, size=18, bottom=box.bottom - 10
            )
            return
        readouts = self.draft.mode.readouts
        picture, figures = box.split_bottom(_ROW * len(readouts))
        with canvas.clipped(*picture):
            self._preview.draw(canvas, picture)
        for readout, row in zip(readouts, figures.grid(len(readouts), 1), strict=True):
            label, value, _ = readout.read(self._preview.game.levels[0])
            canvas.text(label, row.x, row.center[1], 17, "dim", face="body", room=row.width * 0.6)
            canvas.text(value, row.right, row.center[1], 18, align="right", room=row.width * 0.38)
