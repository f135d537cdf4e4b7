"""The one place where keys and gamepad buttons become the buttons of a game."""

from collections.abc import Callable, Collection

from tetris.engine.buttons import Button
from tetris.engine.input import Input, KeyDown, KeyUp
from tetris.play.controllers import Action, HandlingValues, PersonController
from tetris.profile.settings.keymaps import KeyMap
from tetris.scenes.services.keys import Keys


class KeyController(PersonController):
    """A key controller turns one person's key events into presses and releases of a game's buttons."""

    def __init__(
        self,
        keys: Keys,
        buttons: Collection[Button],
        wanted: Callable[[], HandlingValues],
        in_force: HandlingValues,
        player: int = 0,
        context: str | Callable[[], KeyMap] = "blocks",
        is_taken: Callable[[KeyDown], bool] = lambda event: False,
    ) -> None:
        """`context` names one of the current profile's key maps, or returns the bindings to use.

        `is_taken` says whether something else has first claim on a key.
        """
        super().__init__(player, wanted, in_force)
        self._keys, self._buttons, self._context, self._is_taken = keys, buttons, context, is_taken

    def button_for(self, event: KeyDown) -> Button | None:
        if self._is_taken(event):
            return None
        context = self._context
        action = self._keys.action(context if isinstance(context, str) else context(), event.key)
        return Button(action) if action and Button(action) in self._buttons else None

    def handle(self, event: Input) -> list[Action]:
        """Return the actions that the session should perform for this event."""
        if isinstance(event, KeyDown) and (button := self.button_for(event)):
            return self.key_down(f"{event.device} {event.key}", button)
        return self.key_up(f"{event.device} {event.key}") if isinstance(event, KeyUp) else []

    def press_held_keys(self, buttons: Collection[Button] = tuple(Button)) -> None:
        """Before the session starts, pick up the keys that went down in another scene or game."""
        for event in self._keys.down:
            if self.button_for(event) in buttons:
                self.handle(event)
