"""Naming a new profile from a seat of the lobby."""

from collections.abc import Callable

from tetris.engine.input import Input, KeyDown, KeyUp
from tetris.engine.text.words import tr
from tetris.profile.settings.key_names import is_pad_key
from tetris.scenes.common.text_entry import NAME_PROMPT, TextEntryScene
from tetris.scenes.services.local_player import Device, LocalPlayer
from tetris.scenes.services.shell import Shell


class NewProfileScene(TextEntryScene):
    """This scene asks one person for a name, and ignores the others' gamepads. The keyboard always works."""

    def __init__(self, shell: Shell, person: LocalPlayer, name: str, done: Callable[[str], None]) -> None:
        super().__init__(shell, NAME_PROMPT._replace(title=tr("New profile for {name}", name=name)), "", done)
        self._person = person

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown | KeyUp) and is_pad_key(event.key):
            person = self._person
            if person.device != Device(event.device) and person.is_connected(self.shell.keys):
                return
        super().handle(event)
