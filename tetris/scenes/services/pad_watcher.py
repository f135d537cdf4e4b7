"""Notice the gamepads that are unplugged and plugged in."""

from collections.abc import Collection
from typing import NamedTuple

from tetris.scenes.services.keys import Keys
from tetris.scenes.services.local_player import Device, LocalPlayer


class PadChanges(NamedTuple):
    """Pad changes list the gamepads that have gone and arrived since the last update."""

    gone: set[int]
    arrived: set[int]
    has_reseated: bool
    """This says whether a person was given a gamepad that came back under another number."""


class PadWatcher:
    """A pad watcher reports which gamepads have come and gone, and gives a returning one to its owner."""

    def __init__(self, keys: Keys) -> None:
        self._keys, self._known = keys, set(keys.pads)

    def update(self, people: Collection[LocalPlayer]) -> PadChanges:
        pads = set(self._keys.pads)
        gone, arrived, self._known = self._known - pads, pads - self._known, pads
        waiting = [each for each in people if not each.is_connected(self._keys)]
        free = arrived - {each.device.pad for each in people if each.device}
        # A pad may return under another number. If only one is missing, a new one must be its owner's.
        has_reseated = len(free) == len(waiting) == 1 and waiting[0].device is not None
        if has_reseated:
            waiting[0].device = Device(free.pop())
        return PadChanges(gone, arrived, has_reseated)
