"""Which keys are down, what they do, and what is printed on them."""

from collections.abc import Collection, Mapping

from tetris.engine.buttons import Button
from tetris.engine.input import FocusLost, Input, KeyDown, KeyUp, PadUnplugged, PointerDown
from tetris.game.modes.mode import Layout, Mode
from tetris.profile.settings.key_names import KeyboardLayout, is_pad_key, places_named
from tetris.profile.settings.keymaps import ALWAYS_PAUSES, MENU_KEYS, KeyMap, action_for
from tetris.scenes.services.host import PlatformKeyDefaults

CTRL_KEYS = ("left_ctrl", "right_ctrl")


def sideways_step(event: Input) -> int:
    """Return -1 for a press of the menu key Left, 1 for Right, and 0 for any other input."""
    action = action_for(MENU_KEYS, event.key) if isinstance(event, KeyDown) else None
    return {"left": -1, "right": 1}.get(action or "", 0)


class Keys:
    """The keys service tracks held keys, looks up their actions and names them for the screen."""

    def __init__(self, bindings: Mapping[str, KeyMap], platform_keys: PlatformKeyDefaults) -> None:
        self._bindings, self.platform_keys = bindings, platform_keys
        self.layout: KeyboardLayout = {}
        """The window keeps the layout up to date."""
        self.pads: list[int] = []
        """These are the device numbers of the connected gamepads."""
        self.using_pad = False
        self.inputs_seen = 0
        """This counts every input event, in any scene."""
        self.down: list[KeyDown] = []
        """These keys are held now, oldest first, whichever scene they were pressed in."""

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
                self.down = [held for held in self.down if held.device != event.device]
                self.using_pad = False

    # Looking up actions

    def keymap(self, context: str | KeyMap) -> KeyMap:
        """Return a context's bindings, or those given, with each key name resolved to its position."""
        bindings = self._bindings[context] if isinstance(context, str) else context
        return {action: self.places(names) for action, names in bindings.items()}

    def keymaps(self) -> dict[str, KeyMap]:
        return {context: self.keymap(context) for context in self._bindings}

    def places(self, names: Collection[str]) -> list[str]:
        return list(dict.fromkeys(place for name in names for place in places_named(name, self.layout)))

    def action(self, context: str | KeyMap, key: str) -> str | None:
        return action_for(self.keymap(context), key)

    def system_action(self, key: str) -> str | None:
        """Return the key's system action. Esc pauses even if the player has unbound it."""
        return "pause" if key == ALWAYS_PAUSES else self.action("system", key)

    def is_system_key(self, event: KeyDown) -> bool:
        return bool(self.action("system", event.key))

    def chord_action(self, event: Input) -> str | None:
        """Return the system action of a key that is pressed with the shortcut key."""
        if isinstance(event, KeyDown) and event.ctrl:
            chords = {
                action: self.places([letter]) for letter, action in self.platform_keys.shortcuts.items()
            }
            return action_for(chords, event.key)
        return None

    @property
    def ctrl_makes_shortcuts(self) -> bool:
        return self.platform_keys.shortcut_key == "ctrl"

    def reserved_ctrl_keys(self, mode: Mode) -> list[str]:
        """Return the Ctrl keys that Practice reserves: those that are unbound or a spare key for a turn."""
        if mode.layout is not Layout.WELL_WITH_TOOLS or not self.ctrl_makes_shortcuts:
            return []
        keymap, turn = self.keymap("blocks"), Button.ROTATE_CCW.value
        turn_has_another_key = any(key not in CTRL_KEYS and not is_pad_key(key) for key in keymap[turn])
        free = (None, turn) if turn_has_another_key else (None,)
        return [key for key in CTRL_KEYS if action_for(keymap, key) in free]

    # Naming keys on screen

    def printed(self, place: str) -> str:
        return self.layout[place].printed if place in self.layout else place

    def printed_keymap(
        self, context: str | KeyMap, on_pad: bool | None = None, without: Collection[str] = ()
    ) -> KeyMap:
        """Return a context's keys as they are printed, by default for the device that was used last."""
        on_pad = self.using_pad if on_pad is None else on_pad
        return {
            action: [self.printed(key) for key in keys if is_pad_key(key) == on_pad and key not in without]
            for action, keys in self.keymap(context).items()
        }

    @property
    def leave_key(self) -> str:
        return "pad_start" if self.using_pad else ALWAYS_PAUSES

    def hint(self, action: str) -> str:
        """Return the key to show for a menu or system action, or "" if it has none."""
        keys = MENU_KEYS.get(action) or self.places(self._bindings["system"][action])
        return next((self.printed(key) for key in keys if is_pad_key(key) == self.using_pad), "")
