"""A suggested move, and the keys that make it."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from tetris.engine.buttons import Key
from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell
from tetris.engine.text.words import filled, tr
from tetris.game.layout import draw_cells
from tetris.profile.settings.keymaps import KeyMap
from tetris.ui.text.key_labels import KeyRow, action_title, key_labels

_TO_WALL = {"left": tr("Hold to the left wall"), "right": tr("Hold to the right wall")}


def draw_suggestion(well: Canvas, letter: str, cells: Sequence[Cell]) -> None:
    draw_cells(well, f"tile.{letter}", cells, alpha=0.45)
    for x, y in cells:
        well.rectangle(x, -1 - y, 1, 1, "good", radius=0.14, outline=0.09)


def key_steps(keys: Iterable[Key], keymap: KeyMap) -> list[KeyRow]:
    """Return the rows that list these key presses. Repeated presses of one key share a row."""
    rows: list[KeyRow] = []
    for key, run in groupby(keys):
        action, count = key.button.value, len(list(run))
        title = _TO_WALL[action] if key.to_wall else action_title(action)
        labels = key_labels(keymap[action])[:1] or ["-"]
        rows.append((filled("{} ×{}", title, count) if count > 1 else title, labels))
    return rows
