"""Which keys are down, what they do, and what is printed on them."""

from collections.abc import Collection, Mapping

from tetris.engine.buttons import Button
from tetris.engine.input import FocusLost, Input, KeyDown, KeyUp, PadUnplugged, PointerDown
from tetris.game.modes.mode import Layout, Mode
from tetris.profile.settings.key_names import KeyboardLayout, is_pad_key, places_named
from tetris.profile.settings.keymaps import MENU_KEYS, KeyMap, action_for
from tetris.scenes.services.host import PlatformKeyDefaults

CTRL_KEYS = ("left_ctrl", "right_ctrl")


class Keys:
    def __init__(self, bindings: Mapping[str, KeyMap], platform_keys: PlatformKeyDefaults) -> None:
        self._bindings, self.platform_keys = bindings, platform_keys
        self.layout: KeyboardLayout = {}
        """The window keeps it up to date."""
        self.pads: list[int] = []
        """The devices that are plugged in."""
        self.using_pad = False
        self.inputs_seen = 0
        """It rises with every input, in any scene."""
        self.down: list[KeyDown] = []
        """Oldest first, whichever scene they were pressed in."""

    def note(self, event: Input) -> None:
        self.inputs_seen += 1
        if isinstance(event, KeyDown | KeyUp):
            self.down = [held for held in self.down if (held.key, held.device) != (event.key, event.device)]
        match event:
            case KeyDown():
                self.down.append(event)
                self.using_pad = is_pad_key(event.key)
            case PointerDown():
                self.using_pad = False
            case FocusLost():
                self.down = []
            case PadUnplugged():
                self.down = [held for held in self.down if not held.device]
                self.using_pad = False

    # What they do

    def keymap(self, context: str) -> KeyMap:
        """In places."""
        return {action: self.places(names) for action, names in self._bindings[context].items()}

    def keymaps(self) -> dict[str, KeyMap]:
        return {context: self.keymap(context) for context in self._bindings}

    def places(self, names: Collection[str]) -> list[str]:
        return list(dict.fromkeys(place for name in names for place in places_named(name, self.layout)))

    def action(self, context: str, key: str) -> str | None:
        return action_for(self.keymap(context), key)

    def chord_action(self, event: Input) -> str | None:
        """The system action of a key that is pressed with the shortcut key."""
        if isinstance(event, KeyDown) and event.ctrl:
            chords = {
                action: self.places([letter]) for letter, action in self.platform_keys.shortcuts.items()
            }
            return action_for(chords, event.key)
        return None

    @property
    def ctrl_makes_shortcuts(self) -> bool:
        return self.platform_keys.shortcut_key == "ctrl"

    def kept_for_shortcuts(self, mode: Mode) -> list[str]:
        """Practice takes Ctrl for its shortcuts, but only if it does nothing or is a spare key for a turn."""
        if mode.layout is not Layout.WELL_WITH_TOOLS or not self.ctrl_makes_shortcuts:
            return []
        keymap, turn = self.keymap("blocks"), Button.ROTATE_CCW.value
        turn_has_another_key = any(key not in CTRL_KEYS and not is_pad_key(key) for key in keymap[turn])
        free = (None, turn) if turn_has_another_key else (None,)
        return [key for key in CTRL_KEYS if action_for(keymap, key) in free]

    # How they are named on screen

    def printed(self, place: str) -> str:
        return self.layout[place].printed if place in self.layout else place

    def in_hand(self, context: str, on_pad: bool | None = None, without: Collection[str] = ()) -> KeyMap:
        """A context's keys as they are printed, by default on the device that was used last."""
        on_pad = self.using_pad if on_pad is None else on_pad
        return {
            action: [self.printed(key) for key in keys if is_pad_key(key) == on_pad and key not in without]
            for action, keys in self.keymap(context).items()
        }

    def hint(self, action: str) -> str:
        """The key to name for a menu or system action; "" if it has none."""
        keys = MENU_KEYS.get(action) or self.places(self._bindings["system"][action])
        return next((self.printed(key) for key in keys if is_pad_key(key) == self.using_pad), "")
