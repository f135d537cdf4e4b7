"""The player's own keys and handling, on a level of the analysis board."""

from collections.abc import Collection

from tetris.engine.buttons import MOVES, Button
from tetris.engine.input import Input, Interrupted, KeyDown
from tetris.game.level import Level
from tetris.game.modes.setup import Setup
from tetris.play.session import Session
from tetris.profile.settings.settings import Settings
from tetris.scenes.services.key_controller import KeyController
from tetris.scenes.services.keys import Keys


class Steering:
    """Steering runs a level in a session that records nothing, and passes it the player's game keys."""

    def __init__(
        self, keys: Keys, settings: Settings, setup: Setup, level: Level, buttons: Collection[Button]
    ) -> None:
        # The previews stay as many as the recorded player had.
        handling = {**settings["handling"], "max_previews": level.handling.max_previews}
        self._controller = KeyController(keys, buttons, lambda: handling, {}, is_taken=keys.is_system_key)
        self.session = Session(setup, level, [self._controller])

    def start(self) -> None:
        self._controller.press_held_keys(MOVES)
        self.session.start()

    def handle(self, event: Input) -> bool:
        """Act on an event, and say whether it was the press of a game key."""
        if isinstance(event, Interrupted):
            self.session.perform(self._controller.release_all())
        elif self.session.running:
            self.session.perform(self._controller.handle(event))
        return isinstance(event, KeyDown) and self._controller.button_for(event) is not None
