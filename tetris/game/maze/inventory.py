"""What an object carries."""

from enum import Enum


class MazeItem(Enum):
    """An item is a power-up that the player carries, or an effect on a ghost."""

    POWER = "power"
    BOOST = "boost"
    FREEZE = "freeze"
    FEAR = "fear"
    FROZEN = "frozen"


_COUNTED = (MazeItem.FREEZE,)


class Inventory:
    """An inventory holds each item's energy, which is a count or the ticks left. At zero, the item goes."""

    def __init__(self, items: dict[MazeItem, int] | None = None) -> None:
        self.items = dict(items or {})

    def energy(self, item: MazeItem) -> int:
        return self.items.get(item, 0) if self.items else 0

    def set(self, item: MazeItem, energy: int) -> None:
        if energy > 0:
            self.items[item] = energy
        else:
            self.items.pop(item, None)

    def take(self, item: MazeItem, energy: int = 1) -> None:
        """Pick up an item, which adds to its energy."""
        self.set(item, self.energy(item) + energy)

    def drop(self, item: MazeItem, energy: int) -> None:
        self.set(item, self.energy(item) - energy)

    def update(self) -> None:
        for item in list(self.items):
            if item not in _COUNTED:
                self.drop(item, 1)

    def drop_timed(self) -> None:
        self.items = {item: energy for item, energy in self.items.items() if item in _COUNTED}
