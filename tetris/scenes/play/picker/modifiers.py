"""The scene in which modifiers are switched on and off."""

from collections.abc import Callable

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.play.picker.mode_setup import ModeSetup
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import GUTTER, centered_paragraph, panel
from tetris.ui.widgets.items import MainAction
from tetris.ui.widgets.menu import GridMenu


class ModifiersScene(MenuScene):
    """The modifiers scene has a chip for each modifier, beside a preview of the game that they make."""

    menu: GridMenu

    def __init__(self, shell: Shell, setup: ModeSetup, start: Callable[[], object] | None, note: str) -> None:
        """Without `start`, the button only closes the scene."""
        super().__init__(shell)
        self.setup, self._start, self._note = setup, start, note

    def _close_and_start(self) -> None:
        self.shell.scenes.pop()
        if self._start:
            self._start()

    def hints(self) -> list[Hint]:
        return [*super().hints(), self.hint_for("select", tr("Select"))]

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        chips = self.setup.modifier_chips()
        label, icon = (tr("Start"), "play") if self._start else (tr("Done"), "check")
        self.menu.replace_items([*chips, MainAction(label, self._close_and_start).described(icon=icon)])
        self._showcase, box = self.body.split(0.42, GUTTER)
        self._panel, button = box.split_bottom(82, 10)
        grid, self._tip = self._panel.inset(12).split_bottom(64)
        self.menu.boxes = [*grid.grid(len(chips), 3), button]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.setup.update_preview(seconds)

    @property
    def mood(self) -> Mood:
        return Mood(self.setup.mode.place, 0.8)

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Modifiers"), self._note)
        if preview := self.setup.preview:
            with canvas.clipped(*self._showcase):
                preview.draw(canvas, self._showcase)
        panel(canvas, self._panel, alpha=0.88)
        self.menu.draw(canvas)
        centered_paragraph(
            canvas, self.menu.current.tip or self.setup.modifiers_text, self._tip.inset(12, 2), size=24
        )
