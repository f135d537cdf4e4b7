"""Where a player's input comes from."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from tetris.bot.api import HANDLING, Pilot, Stacker
from tetris.engine.buttons import MOVES, Button
from tetris.engine.commands import Command, Pause, Resume, SetHandling
from tetris.engine.rng import Rng, Stream
from tetris.game.formats.replay import Press
from tetris.game.modes.game import Game

Action = Press | Command
HandlingValues = Mapping[str, Any]


class Controller(Protocol):
    """Says what one player does. Only the session acts on it, so all of it is recorded."""

    def start(self) -> list[Action]:
        """Time is about to run."""

    def poll(self) -> list[Action]:
        """A tick is about to run."""

    def stop(self) -> list[Action]:
        """Time stands still until the next `start`."""


class PersonController:
    """A keyboard, gamepad or mouse. What `key_down` and `key_up` return goes to the session at once."""

    def __init__(self, player: int, wanted: Callable[[], HandlingValues], in_force: HandlingValues) -> None:
        """`wanted` gives the player's handling, which they may change while time stands still."""
        self._player = player
        self._wanted, self._in_force = wanted, dict(in_force)
        self._running = False
        self._held: dict[str, Button] = {}
        """By the key that holds it."""

    def key_down(self, key: str, button: Button) -> list[Action]:
        already_down = button in self._held.values()
        self._held[key] = button
        if not self._running:
            return []
        press = Press(True, self._player, button)
        # A second key on one button is a fresh press.
        return [Press(False, self._player, button), press] if already_down else [press]

    def key_up(self, key: str) -> list[Action]:
        button = self._held.pop(key, None)
        if button and self._running and button not in self._held.values():
            return [Press(False, self._player, button)]
        return []

    def update_handling(self) -> list[Action]:
        wanted = dict(self._wanted())
        if wanted == self._in_force:
            return []
        self._in_force = wanted
        return [SetHandling(wanted, player=self._player)]

    def forget_handling(self) -> None:
        """The player has a new level, so their handling is sent again at the next start."""
        self._in_force = {}

    def start(self) -> list[Action]:
        self._running = True
        held = list(dict.fromkeys(self._held.values()))
        return self.update_handling() + ([Resume(held, player=self._player)] if held else [])

    def poll(self) -> list[Action]:
        return []

    def let_go(self) -> list[Action]:
        """Of everything, since releases may never arrive."""
        return [action for key in list(self._held) for action in self.key_up(key)]

    def stop(self) -> list[Action]:
        releases = self.let_go()
        self._running = False
        return [Pause(player=self._player), *releases] if releases else []


class BotController:
    def __init__(self, player: int, game: Game, pilot: Pilot) -> None:
        self._player, self._game, self._pilot = player, game, pilot

    def start(self) -> list[Action]:
        handling = self._game.levels[self._player].handling
        return [] if handling.changed(HANDLING) == handling else [SetHandling(HANDLING, player=self._player)]

    def poll(self) -> list[Action]:
        button = self._pilot.choose(self._game.levels[self._player]) if self._game.takes_input() else None
        return _tap(self._player, button)

    def stop(self) -> list[Action]:
        return []


class StackerController:
    """Where there is no hard drop, it holds Down instead."""

    def __init__(self, player: int, game: Game, stacker: Stacker) -> None:
        self._player, self._game, self._stacker = player, game, stacker
        self._holding_down = False

    def start(self) -> list[Action]:
        return [SetHandling(HANDLING, player=self._player)]

    def poll(self) -> list[Action]:
        level = self._game.levels[self._player]
        button = self._stacker.choose(level) if self._game.takes_input() else None
        was_holding, self._holding_down = (
            self._holding_down,
            button is not None and button not in level.buttons,
        )
        down: list[Action] = [Press(self._holding_down, self._player, Button.DOWN)] * (
            was_holding != self._holding_down
        )
        return down + _tap(self._player, None if self._holding_down else button)

    def stop(self) -> list[Action]:
        return []


class WanderingController:
    """Tries a direction now and then."""

    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed, Stream.BOT)

    def start(self) -> list[Action]:
        return []

    def poll(self) -> list[Action]:
        ways = (*MOVES, Button.UP)
        return [] if self._rng.below(12) else _tap(0, ways[self._rng.below(len(ways))])

    def stop(self) -> list[Action]:
        return []


def _tap(player: int, button: Button | None) -> list[Action]:
    return [Press(down, player, button) for down in (True, False)] if button else []
