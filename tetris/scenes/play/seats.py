"""Who plays a game: a controller for each seat, and which keys and gamepads belong to whom."""

from functools import partial

from tetris.app.services.keys import Keys
from tetris.bot.pilot import Pilot, Submit
from tetris.bot.strengths import STRENGTHS
from tetris.engine.buttons import Button
from tetris.engine.input import KeyDown, KeyUp
from tetris.modes.game import Game
from tetris.modes.mode import Layout
from tetris.modes.setup import Setup
from tetris.play.controllers import Action, BotController, Controller, PersonController
from tetris.storage.settings.schema import HANDLING_SECTIONS
from tetris.storage.settings.settings import Settings
from tetris.ui.text.key_labels import KeyRow, button_rows


class Seats:
    def __init__(self, keys: Keys, settings: Settings, submit: Submit, setup: Setup, game: Game) -> None:
        self._keys, self._setup, self._buttons = keys, setup, game.buttons
        self.controllers: list[Controller] = []
        self.people: dict[int, PersonController] = {}
        for player, seat in enumerate(setup.seats):
            if seat.bot_strength is None:
                wanted = partial(settings.__getitem__, HANDLING_SECTIONS[player])
                # A resumed game may have any handling, and a new one has what it was set up with.
                self.people[player] = PersonController(player, wanted, {} if game.tick else wanted())
                self.controllers.append(self.people[player])
            else:
                submit(int)  # Starts the worker during the countdown.
                pilot = Pilot(STRENGTHS[seat.bot_strength], setup.seed, submit)
                self.controllers.append(BotController(player, game, pilot))

    def key_down(self, event: KeyDown) -> list[Action]:
        for player, person in self.people.items():
            action = self._keys.action(self._setup.seats[player].keys, event.key)
            if action and (not event.device or self._pad_owner(event.device) == player):
                return person.key_down(f"{event.device} {event.key}", Button(action))
        return []

    def key_up(self, event: KeyUp) -> list[Action]:
        key = f"{event.device} {event.key}"
        return [action for person in self.people.values() for action in person.key_up(key)]

    def _pad_owner(self, device: int) -> int:
        """Of two players, the right-hand one has a pad first."""
        pads = sorted(self._keys.pads)
        return int(len(self.people) > 1 and (len(pads) < 2 or device != pads[0]))

    def key_cards(self) -> list[list[KeyRow]]:
        """One for each seat; a bot's is empty."""
        return [
            self._key_card(player) if player in self.people else [] for player in range(len(self.controllers))
        ]

    def _key_card(self, player: int) -> list[KeyRow]:
        context, on_pad = self._setup.seats[player].keys, None
        if len(self.people) > 1:
            on_pad = any(self._pad_owner(pad) == player for pad in self._keys.pads)
        keymap = self._keys.in_hand(
            context, on_pad, ctrl=self._setup.mode.layout is not Layout.WELL_WITH_TOOLS
        )
        return button_rows(keymap, self._buttons, context)
