"""One page of the settings, and the rows that pages are made of."""

from functools import partial

from tetris.engine.canvas import Canvas
from tetris.engine.input import Input
from tetris.storage.settings.settings import Settings
from tetris.ui.widgets.basics import Box
from tetris.ui.widgets.items import Choice, Item, Slider
from tetris.ui.widgets.menu import Menu

CARD = Box(350, 106, 840, 546)
WIDE = Box(CARD.x + 10, CARD.y + 12, CARD.width - 20, 490)

# By setting: the step, and how much of the track goes to the low values.
_SLIDERS = {
    "das_ms": (1, 2),
    "arr_ms": (1, 3),
    "soft_drop": (1, 1),
    "effects": (5, 1),
    "music": (5, 1),
    "dead_zone": (5, 1),
}
_TIPS = {
    "das_ms": "How long you hold a direction before it repeats.",
    "arr_ms": "The time between repeats. At 0, the piece goes straight to the wall.",
    "soft_drop": "How many times faster than gravity. The top of the range is instant.",
    "drop_guard": "Ignores a hard drop that comes just after a piece locked by itself.",
    "vsync": "Stops tearing, at the cost of a little input delay.",
    "palette": "Palettes for red, green and blue colour blindness, and high contrast.",
    "reduced_motion": "No shake, flashes, particles or moving background.",
}


def setting_rows(settings: Settings, section: str, *names: str) -> list[Item]:
    """For these settings, or for all of the section."""
    rows: list[Item] = []
    for name in names or settings.schema[section]:
        access = (
            settings.schema[section][name],
            partial(settings[section].get, name),
            partial(settings.set, section, name),
        )
        row = Slider(*access, *_SLIDERS[name]) if name in _SLIDERS else Choice(*access)
        row.tip = _TIPS.get(name, "")
        rows.append(row)
    return rows


class Page:
    def __init__(self, title: str, menu: Menu, note: str = "") -> None:
        self.title, self.menu, self._note = title, menu, note

    @property
    def advice(self) -> tuple[str, str]:
        """A line about the row in focus, and its colour."""
        return self._note or self.menu.current.tip, "dim"

    @property
    def has_the_keys(self) -> bool:
        """Whether input goes to `handle`, and not to the menus."""
        return False

    def handle(self, event: Input) -> None:
        """Called only while the page has the keys."""

    def update(self, seconds: float) -> None:
        """Called only while the page is shown."""

    def draw(self, canvas: Canvas) -> None:
        """What it shows beside its menu."""
