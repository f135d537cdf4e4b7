"""The scene in which people join with their own devices, and set up their seats."""

from collections.abc import Callable
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown, KeyUp, Pointer
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.game.modes.roster import display_name
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.services.local_player import (
    LEFT_HALF,
    RIGHT_HALF,
    Device,
    LocalPlayer,
    Participant,
    device_of,
    menu_action,
)
from tetris.scenes.services.shell import Shell
from tetris.scenes.together.same_screen.lobby import MOST_SEATS, LocalBot, LocalLobby
from tetris.scenes.together.same_screen.new_profile import NewProfileScene
from tetris.scenes.together.same_screen.seat_card import (
    CardLayout,
    CardLink,
    JoinPrompt,
    draw_empty_seat,
    draw_ready,
    draw_seat,
)
from tetris.scenes.together.same_screen.seat_cursors import PlacedItems, SeatCursors, draw_cursor, refill
from tetris.scenes.together.same_screen.seat_rows import (
    color_row,
    opponent_row,
    profile_row,
    team_and_handicap_rows,
)
from tetris.ui.text.key_labels import key_label
from tetris.ui.widgets.basics import GUTTER, centered_paragraph
from tetris.ui.widgets.items import Item, MainAction, PushButton
from tetris.ui.widgets.menu import GridMenu

_KEYS_HEIGHT = 28


class JoinScene(MenuScene):
    """The join scene has a card for each seat, and a cursor for each person. The mouse reaches every card."""

    menu: GridMenu

    def __init__(self, shell: Shell, lobby: LocalLobby, go_on: Callable[[], object]) -> None:
        """`go_on` is called once all are ready."""
        super().__init__(shell)
        self.lobby, self._go_on = lobby, go_on
        self._cursors = SeatCursors(shell.audio.play)
        self._ready: set[Participant] = set()
        self._editing: set[Participant] = set()
        """These cards show the team and the handicap."""
        self._joined_at: dict[Participant, float] = {}
        self._cards: list[PlacedItems] = []
        self._layouts: list[CardLayout] = []
        self._actor: LocalPlayer | None = None
        """This person gave the latest input. It is None for the mouse."""
        self._shows_pointer = False

    def shown(self) -> None:
        super().shown()
        self.lobby.forget_deleted_profiles()
        if self._is_everyone_ready:  # They have come back from the game.
            self._ready.clear()
            self._cursors.menus.clear()

    # Input

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown):
            self._shows_pointer = False
            self._key_down(event)
        elif not isinstance(event, KeyUp):
            if isinstance(event, Pointer):
                self._actor, self._shows_pointer = None, self.menu.item_at(event) is not None
            super().handle(event)

    def _key_down(self, event: KeyDown) -> None:
        device, action = device_of(event, self.shell.keys), menu_action(event.key)
        self._actor = person = self.lobby.holder_of(device) if device else None
        if action == "back":
            self._step_back(person)
        elif person and event.key == "pad_start":
            self._finish()
        elif person and action and person in self._cursors.menus:
            self._work_card(person, action)
        elif device and not person:
            self._join(device)

    def _work_card(self, person: LocalPlayer, action: str) -> None:
        if person not in self._ready:
            self._cursors.menus[person].act(action)
        elif action in ("up", "down"):  # Select does nothing, so an impatient second press is harmless.
            self._set_ready(person, False)

    def _step_back(self, person: LocalPlayer | None) -> None:
        """Undo one step. Esc belongs to neither half of the keyboard, so it acts for both."""
        people = list(self.lobby.people.values())
        on_keyboard = [] if self.shell.keys.using_pad else [each for each in people if not each.on_pad]
        concerned = {person} if person else set(on_keyboard)
        bots = {each for each in self.lobby.seats if isinstance(each, LocalBot)}
        if pages := self._editing & (concerned | bots):
            for participant in pages:
                self._close_handicap(participant)
        elif self._ready & concerned:
            self._ready -= concerned
        elif away := [each for each in concerned if self._is_away(each)]:
            for each in away:
                self._cursors.move(each, self.lobby.seats.index(each))
        elif person and len(people) > 1:
            self._remove(person)
        else:
            self.back()
            return
        self.shell.audio.play("menu_back")

    def _is_away(self, person: LocalPlayer) -> bool:
        """Say whether a person's cursor is on another card than their own."""
        return not self._cursors.is_on(person, self._cards[self.lobby.seats.index(person)])

    # What the cards do

    def _join(self, device: Device) -> None:
        keys = self.shell.keys
        orphan = next((each for each in self.lobby.people.values() if not each.is_connected(keys)), None)
        if orphan and not device.half:
            orphan.device = device
        elif person := self.lobby.join(device):
            self._joined_at[person] = self.age
            self.shell.audio.play("menu_select")
        else:
            self.shell.notices.flash(tr("Every seat is taken."))

    def _add_bot(self) -> None:
        self._joined_at[self.lobby.add_bot()] = self.age
        self._cursors.move(self._actor, len(self.lobby.seats) - 1, 0)

    def _remove(self, participant: Participant) -> None:
        self.lobby.remove(participant)
        self._ready.discard(participant)
        self._editing.discard(participant)
        self._return_to_own_card()
        if self._is_everyone_ready:  # Nobody is left to wait for, and the line-up has changed.
            self._ready.clear()

    def _return_to_own_card(self) -> None:
        if self._actor in self.lobby.seats:
            self._cursors.move(self._actor, self.lobby.seats.index(self._actor))

    def _open_handicap(self, participant: Participant) -> None:
        self._editing.add(participant)
        self._cursors.move(self._editor_of(participant), self.lobby.seats.index(participant), 0)

    def _close_handicap(self, participant: Participant) -> None:
        self._editing.discard(participant)
        if editor := self._editor_of(participant):
            self._cursors.move(editor, self.lobby.seats.index(editor))

    def _editor_of(self, participant: Participant) -> LocalPlayer | None:
        return participant if isinstance(participant, LocalPlayer) else self._actor

    def _set_ready(self, person: LocalPlayer, is_ready: bool) -> None:
        (self._ready.add if is_ready else self._ready.discard)(person)
        if self._is_everyone_ready and not self._obstacle:
            self._finish()
        elif self._is_everyone_ready:
            self._ready.discard(person)
            self.shell.notices.flash(self._obstacle)

    @property
    def _is_everyone_ready(self) -> bool:
        return self._ready.issuperset(self.lobby.people.values())

    @property
    def _obstacle(self) -> str:
        """Say why the people cannot go on yet, or return ""."""
        if not self.lobby.people:
            return tr("Press a button to join")
        if len(self.lobby.seats) < self.lobby.fewest_seats:
            return tr("A second player must join, or you can add a bot.")
        return ""

    def _finish(self) -> None:
        if self._obstacle:
            self.shell.notices.flash(self._obstacle)
        else:
            self._ready.update(self.lobby.people.values())
            self._editing.clear()
            self._go_on()

    def _new_profile(self, person: LocalPlayer) -> None:
        def create(name: str) -> None:
            if name:
                self.lobby.create_profile(person, name)
                self._cursors.move(person, self.lobby.seats.index(person))

        player = self.lobby.roster()[self.lobby.seats.index(person)]
        self.shell.scenes.push(NewProfileScene(self.shell, person, display_name(player.name, None), create))

    # The items on the cards

    def _items_of(self, participant: Participant) -> list[Item]:
        """Return a card's rows, and then its button."""
        if participant in self._editing:
            rows = team_and_handicap_rows(participant)
            return [*rows, PushButton(tr("Done"), partial(self._close_handicap, participant))]
        handicap = CardLink(tr("Team and handicap"), partial(self._open_handicap, participant))
        if isinstance(participant, LocalBot):
            return [
                opponent_row(participant, bool(self.shell.bots.engine_name), self._return_to_own_card),
                color_row(self.lobby, participant),
                handicap,
                PushButton(tr("Remove"), partial(self._remove, participant)),
            ]
        assert isinstance(participant, LocalPlayer)
        if participant in self._ready:
            return [PushButton(tr("Make changes"), partial(self._set_ready, participant, False))]
        return [
            profile_row(self.lobby, participant),
            color_row(self.lobby, participant),
            *([handicap] if self.lobby.sets_up_match else []),
            CardLink(tr("New profile"), partial(self._new_profile, participant)),
            CardLink(tr("Leave"), partial(self._remove, participant)),
            MainAction(tr("Ready"), partial(self._set_ready, participant, True)),
        ]

    def _join_prompts(self) -> list[Item]:
        pads = [Device(pad) for pad in sorted(self.shell.keys.pads) if not self.lobby.holder_of(Device(pad))]
        offers = [
            (LEFT_HALF, tr("Keyboard, left"), "space"),
            (RIGHT_HALF, tr("Keyboard, right"), "enter"),
            *((pad, tr("Gamepad {number}", number=pad.pad), "pad_a") for pad in pads[:3]),
        ]
        return [
            JoinPrompt(title, partial(self._join, device), key_label(key))
            for device, title, key in offers
            if not self.lobby.holder_of(device)
        ]

    def _placed_on(self, seat: int, layout: CardLayout) -> PlacedItems:
        if seat < len(self.lobby.seats):
            *rows, button = self._items_of(self.lobby.seats[seat])
            return [*zip(rows, layout.rows, strict=False), (button, layout.button)]
        if seat > len(self.lobby.seats):
            return []
        placed = list(zip(self._join_prompts(), layout.rows, strict=False))
        if self.lobby.people and self.lobby.sets_up_match:
            placed.append((PushButton(tr("Add a bot"), self._add_bot), layout.button))
        return placed

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        body = self.body.centered(self.body.width, min(self.body.height, 1100 if self.body.is_tall else 620))
        boxes = body.grid(MOST_SEATS, 2 if body.is_tall else MOST_SEATS, GUTTER)
        self._layouts = [CardLayout.of(box.split_bottom(_KEYS_HEIGHT)[0]) for box in boxes]
        self._cards = [self._placed_on(seat, layout) for seat, layout in enumerate(self._layouts)]
        refill(self.menu, [placed for card in self._cards for placed in card])
        self._cursors.arrange(self.lobby.people, self._cards)

    # Drawing

    @property
    def mood(self) -> Mood:
        return Mood(brightness=0.8)

    def hints(self) -> list[Hint]:
        back = Hint(self.shell.keys.hint("back"), tr("Back"), self.back)
        if self._obstacle:
            return [back]
        return [
            back,
            Hint("pad_start" if self.shell.keys.using_pad else "", tr("Skip the wait"), self._finish),
        ]

    def draw_content(self, canvas: Canvas) -> None:
        note = tr("Each player chooses Ready to go on.")
        self.draw_heading(canvas, tr("Same screen"), self._obstacle or note)
        roster, people = self.lobby.roster(), self.lobby.people
        for seat, layout in enumerate(self._layouts):
            if seat < len(roster):
                participant = self.lobby.seats[seat]
                age, is_ready = self.age - self._joined_at.get(participant, 0), participant in self._ready
                draw_seat(canvas, layout, roster[seat], self._device_text(people.get(seat)), age, is_ready)
                if is_ready:
                    draw_ready(canvas, layout)
            else:
                invitation = tr("Press a button to join") if seat == len(roster) else ""
                draw_empty_seat(canvas, layout, seat + 1, invitation)
        self._draw_items(canvas)

    def _device_text(self, person: LocalPlayer | None) -> str:
        if not person:
            return tr("CPU")
        if not person.is_connected(self.shell.keys):
            return tr("Gamepad unplugged")
        return person.device_title

    def _draw_items(self, canvas: Canvas) -> None:
        cursors = {person: each for person, each in self._cursors.menus.items() if person not in self._ready}
        focused = [cursor.current for cursor in cursors.values()]
        focused += [self.menu.current] if self._shows_pointer and self.menu.items else []
        for item, box in (placed for card in self._cards for placed in card):
            if has_focus := any(item is each for each in focused):
                item.draw_focus(canvas, box)
            item.draw(canvas, box.inset(item.padding, 0), has_focus)
        for participant, card, layout in zip(self.lobby.seats, self._cards, self._layouts, strict=False):
            tips = [item.tip for item, _ in card if any(item is each for each in focused)]
            if participant in self._editing and tips:
                centered_paragraph(canvas, tips[0], layout.rows[-1], "gold", 15)
        for person, cursor in cursors.items():
            card_box = self._layouts[self.lobby.seats.index(person)].card
            draw_cursor(canvas, person, cursor.box_of(cursor.index), card_box, self.shell.keys)
