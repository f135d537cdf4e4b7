"""The cursors with which several people work the lobby at once."""

from collections.abc import Callable, Mapping, Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.scenes.services.keys import Keys
from tetris.scenes.services.local_player import LEFT_HALF, LocalPlayer, Participant
from tetris.scenes.together.same_screen.seat_card import JoinPrompt
from tetris.ui.text.key_labels import key_label
from tetris.ui.widgets.basics import keycap, keycap_width
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.menu import GridMenu
from tetris.ui.widgets.portrait import player_color

PlacedItems = list[tuple[Item, Box]]
BUTTON = -1
"""A card's button is its last row."""


def refill(menu: GridMenu, placed: PlacedItems) -> bool:
    """Give a menu new items, and return whether the focused one is still in its place."""
    was = (menu.current.label, menu.box_of(menu.index)) if menu.items else None
    menu.items, menu.boxes = [item for item, _ in placed], [box for _, box in placed]
    same = [index for index, (item, box) in enumerate(placed) if (item.label, box) == was]
    menu.focus(same[0] if same else menu.index)
    return bool(same)


class SeatCursors:
    """This class gives each person a cursor that reaches their own card, the bots' and the empty one."""

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self._play_sound = play_sound
        self.menus: dict[LocalPlayer, GridMenu] = {}
        self._moves: dict[Participant | None, tuple[int, int]] = {}

    def move(self, person: Participant | None, seat: int, row: int = BUTTON) -> None:
        """Move a cursor to a row of a seat's card, once the cards have been arranged again."""
        self._moves[person] = seat, row

    def is_on(self, person: LocalPlayer, card: PlacedItems) -> bool:
        return any(item is self.menus[person].current for item, _ in card)

    def arrange(self, people: Mapping[int, LocalPlayer], cards: Sequence[PlacedItems]) -> None:
        """A cursor whose item has gone or moved returns to its owner's button."""
        self.menus = {
            person: self.menus.get(person) or GridMenu([], self._play_sound) for person in people.values()
        }
        for seat, person in people.items():
            menu = self.menus[person]
            reach = [
                (item, box)
                for other, card in enumerate(cards)
                for item, box in card
                if (other == seat or other not in people) and not isinstance(item, JoinPrompt)
            ]
            if not refill(menu, reach) or person in self._moves:
                card, row = self._moves.get(person, (seat, BUTTON))
                wanted = cards[card][row][0]
                menu.focus(next((at for at, item in enumerate(menu.items) if item is wanted), menu.index))
        self._moves.clear()


def draw_cursor(canvas: Canvas, person: LocalPlayer, box: Box, card: Box, keys: Keys) -> None:
    """Mark a person's place with their colour, and show their keys under their card."""
    color = player_color(person.color)
    canvas.rectangle(*box.inset(-1), color, radius=15, outline=4)
    if person.on_pad:
        names = ["pad_a"]
    elif person.device == LEFT_HALF:
        names = [*map(keys.printed, "wasd"), "space"]
    else:
        names = ["up", "left", "down", "right", "enter"]
    labels = list(map(key_label, names))
    x = card.center[0] - sum(keycap_width(canvas, label) + 3 for label in labels) / 2
    word = tr("Select") if person.on_pad else ""
    x -= canvas.text_width(word, 16, "body") / 2
    for label in labels:
        x += keycap(canvas, label, x, card.bottom + 18) + 3
    canvas.text(word, x + 4, card.bottom + 18, 16, face="body")
