"""Who plays a game: a controller for each seat, and which keys and gamepads belong to whom."""

from collections.abc import Collection
from functools import partial

from tetris.engine.buttons import Button
from tetris.engine.input import KeyDown, KeyUp
from tetris.engine.text.words import tr
from tetris.game.modes.game import Game
from tetris.game.modes.setup import Setup
from tetris.play.controllers import Action, BotController, Controller, PersonController
from tetris.profile.settings.keymaps import KeyMap
from tetris.profile.settings.schema import HANDLING_SECTIONS
from tetris.profile.settings.settings import Settings
from tetris.scenes.services.shell import Shell
from tetris.ui.text.key_labels import KeyRow, button_rows, key_label


class Seats:
    def __init__(self, shell: Shell, settings: Settings, setup: Setup, game: Game) -> None:
        self._keys, self._setup, self._buttons = shell.keys, setup, game.buttons
        self.controllers: list[Controller] = []
        self.people: dict[int, PersonController] = {}
        for player, seat in enumerate(setup.seats):
            if seat.bot is None:
                wanted = partial(settings.__getitem__, HANDLING_SECTIONS[player])
                # A resumed game may have any handling, and a new one has what it was set up with.
                self.people[player] = PersonController(player, wanted, {} if game.tick else wanted())
                self.controllers.append(self.people[player])
            else:
                # Each gets its own seed, or two of one strength would play alike.
                pilot = shell.bots.pilot(seat.bot, setup.seed + max(0, player - 1))
                self.controllers.append(BotController(player, game, pilot))

    def control_for(self, event: KeyDown) -> tuple[int, Button] | None:
        """The player whose key it is, and its button. System keys work in every game, so they come first."""
        if self._keys.action("system", event.key) or event.key in self._keys.kept_for_shortcuts(
            self._setup.mode
        ):
            return None
        for player in self.people:
            action = self._keys.action(self._setup.seats[player].keys, event.key)
            if (
                action
                and Button(action) in self._buttons
                and (not event.device or self._pad_owner(event.device) == player)
            ):
                return player, Button(action)
        return None

    def key_down(self, event: KeyDown) -> list[Action]:
        if control := self.control_for(event):
            player, button = control
            return self.people[player].key_down(f"{event.device} {event.key}", button)
        return []

    def take_up_held_keys(self, buttons: Collection[Button] = tuple(Button)) -> None:
        """Before time runs: they may have gone down in another scene, or another game."""
        for event in self._keys.down:
            if (control := self.control_for(event)) and control[1] in buttons:
                self.key_down(event)

    def key_up(self, event: KeyUp) -> list[Action]:
        key = f"{event.device} {event.key}"
        return [action for person in self.people.values() for action in person.key_up(key)]

    def _pad_owner(self, device: int) -> int:
        """Of two players, the right-hand one has a pad first."""
        pads = sorted(self._keys.pads)
        return int(len(self.people) > 1 and (len(pads) < 2 or device != pads[0]))

    def key_cards(self) -> list[list[KeyRow]]:
        """One for each of the large wells; a bot's is empty."""
        wells = range(self._setup.mode.players)
        return [self._key_card(player) if player in self.people else [] for player in wells]

    def ready_keys(self) -> dict[int, str]:
        """Two people each say that they are ready: with their hard drop, or any key if it has none."""
        if len(self.people) < 2:
            return {}
        drops = {player: self._keymap(player)[Button.HARD_DROP.value] for player in self.people}
        return {player: key_label(keys[0]) if keys else tr("a key") for player, keys in drops.items()}

    def _key_card(self, player: int) -> list[KeyRow]:
        return button_rows(self._keymap(player), self._buttons, self._setup.seats[player].keys)

    def _keymap(self, player: int) -> KeyMap:
        on_pad = None
        if len(self.people) > 1:
            on_pad = any(self._pad_owner(pad) == player for pad in self._keys.pads)
        return self._keys.in_hand(
            self._setup.seats[player].keys, on_pad, self._keys.kept_for_shortcuts(self._setup.mode)
        )

    def says_ready(self, event: KeyDown) -> int | None:
        """The player who does so with this key."""
        if control := self.control_for(event):
            player, button = control
            if button is Button.HARD_DROP or not self._keymap(player)[Button.HARD_DROP.value]:
                return player
        return None
