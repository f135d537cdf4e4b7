"""What the player's keys and gamepad buttons do, and which of them to name on screen."""

from collections.abc import Mapping

from tetris.storage.settings.key_names import is_pad_key
from tetris.storage.settings.keymaps import MENU_KEYS, KeyMap, action_for


class Keys:
    def __init__(self, keymaps: Mapping[str, KeyMap]) -> None:
        self._keymaps = keymaps
        self.pads: list[int] = []
        """The devices that are plugged in."""
        self.using_pad = False

    def action(self, context: str, key: str) -> str | None:
        return action_for(self._keymaps[context], key)

    def in_hand(self, context: str, on_pad: bool | None = None, ctrl: bool = True) -> KeyMap:
        """A context's keys, by default on the device that was used last."""
        on_pad = self.using_pad if on_pad is None else on_pad
        return {
            action: [key for key in keys if is_pad_key(key) == on_pad and (ctrl or not key.endswith("_ctrl"))]
            for action, keys in self._keymaps[context].items()
        }

    def hint(self, action: str) -> str:
        """The key to name for a menu or system action; "" if it has none."""
        keys = MENU_KEYS.get(action) or self._keymaps["system"][action]
        return next((key for key in keys if is_pad_key(key) == self.using_pad), "")
