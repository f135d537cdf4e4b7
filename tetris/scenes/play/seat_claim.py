"""The scene in which people take up their seats again, in a saved game or after a gamepad drops out."""

from collections.abc import Mapping

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import tr
from tetris.game.modes.mode import Seat
from tetris.scenes.common.menu_scene import MenuScene
from tetris.scenes.services.local_player import (
    HALVES,
    Device,
    LocalPlayer,
    device_of,
    menu_action,
    share_keyboard,
)
from tetris.scenes.services.pad_watcher import PadWatcher
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import GUTTER, centered_paragraph, panel
from tetris.ui.widgets.blocks import block, focus_rim, lettering
from tetris.ui.widgets.portrait import Avatar, player_color

_PANEL = Box(STAGE_WIDTH / 2 - 430, 130, 860, 440)
_CARD_WIDTH = 190


class SeatClaimScene(MenuScene):
    """The seat claim scene asks each person who has no device to press a button, and closes once all have."""

    ducks_music = True

    def __init__(self, shell: Shell, people: Mapping[int, LocalPlayer], seats: tuple[Seat, ...]) -> None:
        super().__init__(shell)
        self._people, self._seats = people, seats
        self._pads = PadWatcher(shell.keys)

    @property
    def _waiting(self) -> list[int]:
        return [seat for seat, person in self._people.items() if not person.is_connected(self.shell.keys)]

    def _give(self, device: Device) -> None:
        """Give a device to the first person who is waiting, unless it is someone's already."""
        if self._waiting and all(person.device != device for person in self._people.values()):
            self._people[self._waiting[0]].device = device
            share_keyboard(self._people.values())
            self.shell.audio.play("menu_select")

    def handle(self, event: Input) -> None:
        if not isinstance(event, KeyDown) or menu_action(event.key) == "back":
            super().handle(event)
        elif device := device_of(event, self.shell.keys):
            self._give(device)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.shell.notices.withdraw(tr("Gamepad unplugged"))  # This scene says it, and only while it is true.
        if self._pads.update(self._people.values()).has_reseated:
            self.shell.audio.play("menu_select")
        if not self._waiting:
            self.shell.scenes.pop()

    def is_still(self, focused: bool) -> bool:
        """A pad that returns sends no input, so this scene must keep looking."""
        return False

    def _unplugged_advice(self) -> str:
        """Offer only the devices that nobody holds."""
        taken = {person.device for person in self._people.values()}
        if not taken.issuperset(HALVES):
            return tr("Plug it in again, or press a key on a free half of the keyboard.")
        if not taken.issuperset(map(Device, self.shell.keys.pads)):
            return tr("Plug it in again, or press a button on a spare gamepad.")
        return tr("Plug it in again, or plug in another gamepad.")

    def draw_content(self, canvas: Canvas) -> None:
        panel(canvas, _PANEL, alpha=0.94)
        title, rest = _PANEL.inset(24, 16).split_top(64, 8)
        cards, note = rest.split_bottom(80, 12)
        waiting, count = self._waiting, len(self._people)
        if waiting:
            name = self._seats[waiting[0]].name
            if self._people[waiting[0]].device:
                headline = tr("{name}’s gamepad is unplugged", name=name)
                advice = self._unplugged_advice()
            else:
                headline = tr("{name}, take your seat", name=name)
                advice = tr("Press a button on your gamepad, or a key on your half of the keyboard.")
            lettering(canvas, headline, *title.center, 36, title.width)
            centered_paragraph(canvas, advice, note, "gold", 22)
        cards = cards.centered(min(cards.width, count * (_CARD_WIDTH + GUTTER)), cards.height)
        for seat, card in zip(self._people, cards.grid(count, count, GUTTER), strict=True):
            self._draw_card(canvas, card, seat, waiting)

    def _draw_card(self, canvas: Canvas, card: Box, seat: int, waiting: list[int]) -> None:
        person, is_waiting = self._people[seat], seat in waiting
        color = player_color(person.color)
        face, words = block(canvas, card, "card" if is_waiting else color).inset(10).split_bottom(70)
        if waiting[:1] == [seat]:
            focus_rim(canvas, card)
        side = min(face.width, face.height)
        spot = face.centered(side, side)
        canvas.rectangle(*spot, "panel", 0.7, radius=side / 2)
        Avatar(None, color).draw(canvas, spot.inset(side * 0.1), "danger" if is_waiting else "calm", self.age)
        name, device = words.split_top(42)
        lettering(canvas, self._seats[seat].name, *name.center, 26, name.width)
        if not is_waiting:
            canvas.text(person.device_title, *device.center, 17, "panel", align="center", room=device.width)
