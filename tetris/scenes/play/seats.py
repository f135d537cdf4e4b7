"""The controllers of a local game."""

from collections.abc import Collection, Mapping
from functools import partial

from tetris.engine.buttons import Button
from tetris.engine.input import Input, KeyDown
from tetris.engine.text.words import tr
from tetris.game.modes.game import Game
from tetris.game.modes.setup import Setup
from tetris.game.versus.battle import Battle
from tetris.play.controllers import Action, BotController, Controller
from tetris.play.targeting import past_fallen_rivals
from tetris.profile.settings.keymaps import KeyMap
from tetris.profile.settings.schema import HANDLING_SECTIONS
from tetris.profile.settings.settings import Settings
from tetris.scenes.services.key_controller import KeyController
from tetris.scenes.services.local_player import LocalPlayer
from tetris.scenes.services.shell import Shell
from tetris.ui.text.key_labels import KeyRow, button_rows, key_label
from tetris.ui.views.well_row import MOST_LARGE_WELLS


class SeatControllers:
    """This class gives each seat of a game a controller, and shares out the keys and gamepads."""

    def __init__(
        self,
        shell: Shell,
        settings: Settings,
        setup: Setup,
        game: Game,
        joined: Mapping[int, LocalPlayer] | None = None,
    ) -> None:
        """The people who have `joined` in a lobby bring their own devices and profiles to their seats."""
        self._keys, self._setup, self._game = shell.keys, setup, game
        self._buttons, self.joined = list(game.buttons), joined or {}
        self.controllers: list[Controller] = []
        self.people: dict[int, KeyController] = {}
        for player, seat in enumerate(setup.seats):
            if seat.bot is not None:
                # Each bot gets its own seed, or two of the same strength would play alike.
                bot_player = shell.bots.bot_player(seat.bot, setup.seed + player - 1, seat.pace)
                self.controllers.append(BotController(player, game, bot_player))
                continue
            is_taken = partial(self._is_taken, player)
            if person := self.joined.get(player):
                controller = person.controller(shell.keys, self._buttons, player, is_taken)
            else:
                wanted = partial(settings.__getitem__, HANDLING_SECTIONS[min(player, 1)])
                # A resumed game's handling is unknown, so none of it is taken to be in force.
                in_force = {} if game.tick else wanted()
                controller = KeyController(
                    shell.keys, self._buttons, wanted, in_force, player, seat.keys, is_taken
                )
            self.people[player] = controller
            self.controllers.append(controller)

    def follow_buttons(self) -> bool:
        """Take up the buttons of a new round, and say whether they differ from the last one's."""
        earlier, self._buttons[:] = list(self._buttons), self._game.buttons
        return earlier != self._buttons

    @property
    def lack_a_device(self) -> bool:
        return not all(person.is_connected(self._keys) for person in self.joined.values())

    def _is_taken(self, player: int, event: KeyDown) -> bool:
        """Return whether the key is a system key or a shortcut, or belongs to another player."""
        return (
            self._keys.is_system_key(event)
            or event.key in self._keys.reserved_ctrl_keys(self._setup.mode)
            or (event.device != 0 and not self.joined and self._pad_owner(event.device) != player)
            or any(person.button_for(event) for other, person in self.people.items() if other < player)
        )

    def button_for(self, event: KeyDown) -> Button | None:
        return next(filter(None, (person.button_for(event) for person in self.people.values())), None)

    def handle(self, event: Input) -> list[Action]:
        game, actions = self._game, []
        for seat, person in self.people.items():
            own = person.handle(event)
            actions += (
                past_fallen_rivals(own, game.levels[seat], game.levels) if isinstance(game, Battle) else own
            )
        return actions

    def press_held_keys(self, buttons: Collection[Button] = tuple(Button)) -> None:
        for person in self.people.values():
            person.press_held_keys(buttons)

    def _pad_owner(self, device: int) -> int:
        """Return the player who uses this gamepad. With two players, a lone pad goes to the right one."""
        pads = sorted(self._keys.pads)
        return 1 if len(self.people) > 1 and (len(pads) < 2 or device != pads[0]) else 0

    def key_cards(self) -> list[list[KeyRow]]:
        """Return the list of keys to show at each large well. A bot's list is empty."""
        seats = len(self._setup.seats)
        if seats > MOST_LARGE_WELLS and len(self.people) < 2:
            return [*map(self._key_card, self.people)]
        return [self._key_card(player) if player in self.people else [] for player in range(seats)]

    def ready_keys(self) -> dict[int, str]:
        """Name the key with which each of several people says "ready". On a joined gamepad, any will do."""
        if len(self.people) < 2:
            return {}
        drops = {player: self._keymap(player)[Button.HARD_DROP.value] for player in self.people}
        labels = {player: key_label(keys[0]) if keys else tr("a key") for player, keys in drops.items()}
        return labels | {player: tr("any button") for player, person in self.joined.items() if person.on_pad}

    def focus_keys(self) -> dict[int, str]:
        """Name each person's key for Focus, if the game has Focus and the key is bound."""
        players = self.people if Button.FOCUS in self._buttons else {}
        bound = {player: self._keymap(player)[Button.FOCUS.value] for player in players}
        return {player: key_label(keys[0]) for player, keys in bound.items() if keys}

    def _key_card(self, player: int) -> list[KeyRow]:
        return button_rows(self._keymap(player), self._buttons, self._setup.seats[player].keys)

    def _keymap(self, player: int) -> KeyMap:
        if person := self.joined.get(player):
            return self._keys.printed_keymap(person.bindings, person.on_pad)
        on_pad = None
        if len(self.people) > 1:
            on_pad = any(self._pad_owner(pad) == player for pad in self._keys.pads)
        return self._keys.printed_keymap(
            self._setup.seats[player].keys, on_pad, self._keys.reserved_ctrl_keys(self._setup.mode)
        )

    def keyboard_contexts(self) -> list[str]:
        """Name the key maps of the people who joined at the keyboard, the left player's first."""
        return sorted(person.key_context for person in self.joined.values() if not person.on_pad)

    def ready_player_for(self, event: KeyDown) -> int | None:
        """Return the player for whom this key means "ready", if there is one."""
        for player, joined in self.joined.items():
            if joined.on_pad and joined.owns(event) and len(self.people) > 1:
                return player
        for player, person in self.people.items():
            button = person.button_for(event)
            if button is Button.HARD_DROP or (button and not self._keymap(player)[Button.HARD_DROP.value]):
                return player
        return None
