"""The prompt that teaches the key for Focus."""

from collections.abc import Callable

from tetris.bot.api import wants_focus
from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.events import Cue, Event
from tetris.engine.text.words import tr
from tetris.game.mechanics.focus import Focus
from tetris.game.mechanics.rising_garbage import RisingGarbage
from tetris.profile.settings.schema import FOCUS_USES_TO_LEARN
from tetris.profile.settings.settings import Settings
from tetris.scenes.play.assists.assist import Assist, draw_ring, draw_tag
from tetris.ui.views.level_view import FLOOR, LevelView


class FocusPrompt(Assist):
    """This assist shows the key for Focus while the meter is ready, until it has been used a few times."""

    def __init__(
        self, view: LevelView, settings: Settings, key_for: Callable[[Button], str], suggests: bool
    ) -> None:
        """If `suggests` is true, the prompt also comes back whenever the bot would use Focus."""
        self._view, self._settings, self._key_for, self._suggests = view, settings, key_for, suggests

    @property
    def _is_new(self) -> bool:
        return bool(self._settings["learned"]["focus_uses"] < FOCUS_USES_TO_LEARN)

    def listen(self, events: list[Event]) -> None:
        if self._is_new and any(event is Cue.FOCUS_BEGAN for event in events):
            self._settings.set("learned", "focus_uses", self._settings["learned"]["focus_uses"] + 1)

    def draw(self, canvas: Canvas) -> None:
        level = self._view.level
        focus = level.find(Focus)
        if level.over or not focus:
            return
        if focus.sunk and self._is_new:
            self._draw_prompt(canvas, tr("End Focus now"))
        elif focus.is_ready and (self._is_new or (self._suggests and wants_focus(level))):
            if meter := self._view.focus_meter_box():
                draw_ring(canvas, meter, "gold")
            self._draw_prompt(canvas, tr("Focus is ready"))

    def _draw_prompt(self, canvas: Canvas, text: str) -> None:
        if not self._view.level.find(RisingGarbage):  # Its meter is under the well, where the tag would be.
            x = self._view.box.center[0]
            draw_tag(canvas, text, self._key_for(Button.FOCUS), x, FLOOR + 14, "gold", height=32)
