"""A small picture in which a bot plays a mode."""

from collections.abc import Collection
from typing import Any, cast

from tetris.bot.api import DEMO, BotPlayer, Stacker
from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.layout import side_unit
from tetris.game.maze.game import VIEW
from tetris.game.modes.bot_support import can_play
from tetris.game.modes.files.assembly import assembled
from tetris.game.modes.files.definition import without
from tetris.game.modes.game import Game
from tetris.game.modes.mode import Mode, Options
from tetris.game.modes.setup import Setup
from tetris.game.rules.dealing import NoDealing
from tetris.play.controllers import BotController, Controller, StackerController, WanderingController
from tetris.play.session import Session
from tetris.ui.effects.sounds import silence
from tetris.ui.views.catalog import skin_for
from tetris.ui.views.well import Well
from tetris.ui.widgets.headline import Headline

_WARM_UP_PIECES, _WARM_UP_TICKS_A_FRAME = 9, 24
_LONGEST_GAME = 200
_END_PAUSE_SECONDS = 1.5
_SMALLEST_LABELLED_CELL = 22


class _QuietCanvas:
    """This wraps a canvas, and leaves out every text but the labels that it is given."""

    def __init__(self, canvas: Canvas, labels: Collection[str]) -> None:
        self._canvas, self._labels = canvas, labels

    def __getattr__(self, name: str) -> Any:
        return getattr(self._canvas, name)

    def text(self, text: str, *place: Any, **style: Any) -> None:
        if text in self._labels:
            self._canvas.text(text, *place, **style)

    def child(self, *place: Any, **style: Any) -> "_QuietCanvas":
        return _QuietCanvas(self._canvas.child(*place, **style), self._labels)

    def stretched(self, scale: float) -> "_QuietCanvas":
        return _QuietCanvas(self._canvas.stretched(scale), self._labels)


def _controller(game: Game, player: int, seed: int) -> Controller:
    if not game.levels:
        return WanderingController(seed)
    if can_play(game.levels[player].blueprint):
        return BotController(player, game, BotPlayer(DEMO._replace(mistakes=5 * player), seed))
    return StackerController(player, game, Stacker(DEMO.think_ticks, 2))


class Preview:
    """A preview shows a bot playing a mode, and starts again when the game ends."""

    def __init__(self, mode: Mode, options: Options) -> None:
        """Raise ValueError if the options do not work together."""
        self._mode, self._options = mode, {each.name: options[each.name] for each in mode.options}
        if mode.definition and "limit.faults" in mode.definition:  # The bot only taps, which is poor finesse.
            self._mode = assembled(without(mode.definition, "limit.faults"))
        self._begin()

    def _begin(self) -> None:
        setup = Setup.checked(self._mode, options=self._options)
        self.game = game = setup.start()
        self._session = Session(setup, game, [_controller(game, n, setup.seed) for n in range(game.players)])
        self._wells = [Well(level, silence) for level in game.levels]
        if len(self._wells) == 1:
            self._session.listeners.append(self._wells[0].listen)
        self._since_end = 0.0
        is_puzzle = any(isinstance(level.rules.dealing, NoDealing) for level in game.levels)
        if not is_puzzle:  # The preview must not give away a puzzle's solution.
            self._session.start()

    @property
    def pulse(self) -> float:
        return max((well.effects.pulse for well in self._wells), default=0)

    @property
    def _pieces(self) -> int:
        return self.game.levels[0].tally.pieces if self.game.levels else _WARM_UP_PIECES

    def update(self, seconds: float, moving: bool = True) -> None:
        """Fast-forward through the first pieces, so that even a still picture has a stack."""
        game = self.game
        if self._pieces < _WARM_UP_PIECES and not (self._mode.definition or {}).get("board"):
            seconds = _WARM_UP_TICKS_A_FRAME / game.tick_rate if seconds else 0
        elif not moving:
            return
        self._session.advance(seconds)
        for well in self._wells:
            well.effects.headline = Headline()  # A preview announces nothing.
            well.update(seconds)
        if self._session.running and not game.takes_input():
            self._since_end += min(seconds, 1 / 30)
        if self._since_end > _END_PAUSE_SECONDS or self._pieces > _LONGEST_GAME:
            self._begin()

    def draw(self, canvas: Canvas, box: Box) -> None:
        if not self._wells:
            tile = min(box.width // VIEW[0], box.height // VIEW[1])
            x, y = box.center
            self.game.draw(canvas.child(x - VIEW[0] * tile / 2, y - VIEW[1] * tile / 2, tile))
            return
        width = box.width / len(self._wells)
        for index, well in enumerate(self._wells):
            share = box._replace(x=box.x + index * width, width=width)
            cells = well.fitted(canvas, share, skin_for(self._mode, well.level))
            cell = (canvas.edges[1] - canvas.edges[0]) / (cells.edges[1] - cells.edges[0])
            is_legible = cell * side_unit(well.level.rules.field) >= _SMALLEST_LABELLED_CELL
            well.draw(cast("Canvas", _QuietCanvas(cells, (tr("Hold"), tr("Next")) if is_legible else ())))
