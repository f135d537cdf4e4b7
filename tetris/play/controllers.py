"""The sources of a player's input."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from tetris.bot.api import HANDLING, BotPlayer, Stacker
from tetris.engine.buttons import MOVES, Button
from tetris.engine.commands import Command, Pause, Resume, SetHandling
from tetris.engine.rng import Rng, Stream
from tetris.game.blueprint import Blueprint
from tetris.game.coop.coop import Coop
from tetris.game.formats.replay import Press
from tetris.game.level import Level
from tetris.game.modes.bot_support import can_play
from tetris.game.modes.game import Game
from tetris.game.versus.match import Match

Action = Press | Command
HandlingValues = Mapping[str, Any]


class Controller(Protocol):
    """A controller says what one player does. Only the session performs its actions, so all are recorded."""

    def start(self) -> list[Action]:
        """Return the actions to perform when the game starts or resumes."""
        return []

    def poll(self) -> list[Action]:
        """Return the actions to perform before the next tick."""
        return []

    def stop(self) -> list[Action]:
        """Return the actions to perform when the game pauses."""
        return []


class PersonController(Controller):
    """This controller turns a person's keyboard, gamepad or mouse input into actions."""

    def __init__(self, player: int, wanted: Callable[[], HandlingValues], in_force: HandlingValues) -> None:
        """`wanted` returns the player's handling, which they may change while the game is paused."""
        self._player = player
        self._wanted, self._in_force = wanted, dict(in_force)
        self._running = False
        self._held: dict[str, Button] = {}
        """This maps each key that is down to its button."""

    def key_down(self, key: str, button: Button) -> list[Action]:
        """Return actions for the caller to give to the session at once, as `key_up` does."""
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
        """Send the handling again at the next start, because the player has a new level."""
        self._in_force = {}

    def start(self) -> list[Action]:
        self._running = True
        held = list(dict.fromkeys(self._held.values()))
        return self.update_handling() + ([Resume(held, player=self._player)] if held else [])

    def release_all(self) -> list[Action]:
        """Release every held key, since the real releases may never arrive."""
        return [action for key in list(self._held) for action in self.key_up(key)]

    def stop(self) -> list[Action]:
        releases = self.release_all()
        self._running = False
        return [Pause(player=self._player), *releases] if releases else []


class BotController(Controller):
    """This controller taps the buttons that a bot player chooses, or a stacker under rules that it
    cannot play.
    """

    def __init__(self, player: int, game: Game, bot_player: BotPlayer) -> None:
        self._player, self._game, self._bot_player = player, game, bot_player
        stacker = (
            bot_player.partner(game.levels[1 - player]) if isinstance(game, Coop) else bot_player.stacker()
        )
        self._stacker = StackerController(player, game, stacker)
        self._blueprint: Blueprint | None = None
        self._can_play = True

    def start(self) -> list[Action]:
        handling = self._game.levels[self._player].handling
        return [] if handling.changed(HANDLING) == handling else [SetHandling(HANDLING, player=self._player)]

    def poll(self) -> list[Action]:
        if (blueprint := self._game.levels[self._player].blueprint) is not self._blueprint:
            self._blueprint, self._can_play = blueprint, can_play(blueprint)
        if not self._can_play:
            return self._stacker.poll()
        if not self._game.takes_input():
            return []
        return _tap(self._player, self._bot_player.choose(self._game.levels[self._player], self._opponent()))

    def _opponent(self) -> Level | None:
        return self._game.opponent_of(self._player) if isinstance(self._game, Match) else None


class StackerController(Controller):
    """This controller taps a stacker's buttons, and holds Down in modes that have no hard drop."""

    def __init__(self, player: int, game: Game, stacker: Stacker) -> None:
        self._player, self._game, self._stacker = player, game, stacker
        self._holding_down = False

    def start(self) -> list[Action]:
        return [SetHandling(HANDLING, player=self._player)]

    def poll(self) -> list[Action]:
        level = self._game.levels[self._player]
        button = self._stacker.choose(level) if self._game.takes_input() else None
        hold_down = button is not None and button not in level.buttons
        actions = [] if hold_down else _tap(self._player, button)
        if hold_down != self._holding_down:
            self._holding_down = hold_down
            actions.insert(0, Press(hold_down, self._player, Button.DOWN))
        return actions


class WanderingController(Controller):
    """This controller taps a random direction now and then."""

    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed, Stream.BOT)

    def poll(self) -> list[Action]:
        ways = (*MOVES, Button.UP)
        return [] if self._rng.below(12) else _tap(0, ways[self._rng.below(len(ways))])


def _tap(player: int, button: Button | None) -> list[Action]:
    return [Press(down, player, button) for down in (True, False)] if button else []
