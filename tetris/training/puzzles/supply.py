"""Refill the stock of puzzles in the background."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from tetris.engine.background_task import BackgroundTask, Submit, TaskSteps
from tetris.engine.errors import GameError
from tetris.game.formats.replay import Replay
from tetris.game.modes.setup import fresh_seed
from tetris.play.playback import Playback
from tetris.training.puzzles.making.mining import make_puzzle
from tetris.training.puzzles.making.own_games import find_puzzles
from tetris.training.puzzles.puzzle import PuzzleTheme
from tetris.training.puzzles.stock import PuzzleStock

_READY_PER_THEME, _READY_FROM_GAMES = 12, 3
_NEAR_PER_THEME, _NEAR = 3, 200
_TRIES_PER_RESULT = 3
"""Some themes have no puzzles at the ends of the scale, so the search for near ones must have a limit."""


class GameSource(Protocol):
    """A game source lists the player's games in which to look for puzzles."""

    def update(self) -> bool:
        """Go on reading the lists of games, and return whether they are complete."""

    def latest(self) -> Mapping[str, Callable[[], Replay]]:
        """Map each game's permanent key to its loader, latest first."""


class PuzzleSupply:
    """A puzzle supply makes puzzles one at a time, while a scene updates it and the stock is short."""

    def __init__(self, stock: PuzzleStock, games: GameSource, submit: Submit) -> None:
        self.stock, self.history, self._games, self._submit = stock, stock.history, games, submit
        self._task: BackgroundTask[None] | None = None
        self._results_seen = self._tries_left = 0
        self._is_resting = False
        self._games_come_first = False

    def update(self) -> None:
        if self._results_seen != self.history.count:
            self._results_seen, self._tries_left = self.history.count, _TRIES_PER_RESULT
            self.wake()
        if task := self._task:
            task.update()
            if task.done:  # After a failure, the next try waits for the next result.
                self._task, self._is_resting = None, bool(task.failure)
        elif not self._is_resting and self._games.update():
            if steps := self._most_needed():
                self._task = BackgroundTask(steps, self._submit)
            else:
                self._is_resting = True

    def wake(self) -> None:
        """Look again at what is needed, since the player may have new games."""
        self._is_resting = False

    def put_games_first(self) -> None:
        """Search the next game before making any other puzzle, since the player has asked for their own."""
        self._games_come_first = True
        self.wake()

    def _most_needed(self) -> TaskSteps[None] | None:
        games_come_first, self._games_come_first = self._games_come_first, False
        needs_a_game = len(self.stock.from_own_games()) < _READY_FROM_GAMES and self.has_games_to_search
        if needs_a_game and games_come_first:
            return self._searching_a_game()
        unseen = {theme: self.stock.unseen(theme) for theme in PuzzleTheme}
        near = {theme: sum(self.stock.distance(each) <= _NEAR for each in unseen[theme]) for theme in unseen}
        scarcest = min(unseen, key=lambda each: len(unseen[each]))
        short = [theme for theme in PuzzleTheme if near[theme] < _NEAR_PER_THEME]
        if len(unseen[scarcest]) < _READY_PER_THEME:
            return self.making(scarcest)
        if short and self._tries_left:
            self._tries_left -= 1
            return self.making(self._most_urgent(short))
        return self._searching_a_game() if needs_a_game else None

    def _most_urgent(self, short: list[PuzzleTheme]) -> PuzzleTheme:
        """Serve the themes in play first, and then the others in turn."""
        in_play = [theme for theme in self.history.latest_themes if theme in short]
        return in_play[-1] if in_play and self._tries_left else short[self._results_seen % len(short)]

    def making(self, theme: PuzzleTheme) -> TaskSteps[None]:
        """Offer the stock one puzzle at the player's rating."""
        self.stock.add((yield partial(make_puzzle, fresh_seed(), theme, self.history.rating_for(theme))))

    @property
    def has_games_to_search(self) -> bool:
        return not self.stock.searched_games.issuperset(self._games.latest())

    def _searching_a_game(self) -> TaskSteps[None]:
        games = self._games.latest()
        key = next(each for each in games if each not in self.stock.searched_games)
        if replay := (yield partial(_loaded, games[key])):
            yield from find_puzzles(replay, self.stock.add)
        self.stock.mark_searched(key)


def _loaded(load: Callable[[], Replay]) -> Replay | None:
    """Return None for a game that cannot be read or run, so that it never blocks the older ones."""
    try:
        replay = load()
        list(Playback(replay).prepare())
    except GameError:
        return None
    return replay
