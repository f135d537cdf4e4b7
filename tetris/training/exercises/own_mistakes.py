"""Puzzles made of the worst moves in the player's own games."""

from collections.abc import Callable, Mapping
from functools import partial

from tetris.bot.api import Weights
from tetris.engine.background_task import TaskSteps, single_job
from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.game.formats.replay import Replay
from tetris.training.exercises.courses import Course
from tetris.training.exercises.exercise import Exercise, position
from tetris.training.exercises.progress import Log, solved
from tetris.training.exercises.referees import ChoiceReferee
from tetris.training.review.marks import Mark, MarkKind
from tetris.training.review.mistakes import good_places
from tetris.training.review.review import Review

_MOST_PER_GAME = 3


def _loaded(load: Callable[[], Replay]) -> Replay | None:
    try:
        return load()
    except GameError:
        return None


def _puzzle(key: str, game: str, mark: Mark, weights: Weights) -> Exercise:
    placement, situation = mark.placement, mark.placement.situation
    rules = {
        "held": situation.hold,
        "rotation": situation.rules.rotation.name,
        "spins": situation.rules.spins.name,
    }
    return Exercise(
        key,
        tr("Your mistakes"),
        tr(
            "{game}, piece {number}. {reason}: find a better move.",
            game=game,
            number=placement.number + 1,
            reason=mark.reason,
        ),
        position(placement.rows[::-1], situation.queue) | rules,
        ChoiceReferee(good_places(mark, weights), placement.cells),
        mark.line[:1],
    )


class OwnMistakes(Course):
    """This course reviews the player's games, and deals their worst moves as puzzles."""

    waiting_text = tr("Going through your games")

    def __init__(self, log: Log, games: Mapping[tuple[str, str], Callable[[], Replay]]) -> None:
        """`games` maps each game's permanent name and title to its loader, latest first."""
        super().__init__(log)
        self._games = list(games.items())
        self._waiting: list[Callable[[], Exercise]] = []
        self._dealt = 0

    def deal(self) -> TaskSteps[Exercise | None]:
        while self._games and not self._waiting:
            (name, title), load = self._games.pop(0)
            if replay := (yield partial(_loaded, load)):
                yield from self._add_puzzles(replay, name, title)
        self._dealt += 1
        return (yield from single_job(self._waiting.pop(0))) if self._waiting else None

    def _add_puzzles(self, replay: Replay, name: str, title: str) -> TaskSteps[None]:
        review, done = Review(replay), solved(self._log.outcomes)
        marks = (yield from review.steps()).marks
        mistakes = (mark for mark in marks if mark.kind is MarkKind.MISTAKE)
        own = (mark for mark in mistakes if mark.placement.player == review.own_seat)
        for mark in sorted(own, key=lambda mark: -mark.cost)[:_MOST_PER_GAME]:
            if (key := f"mistakes/{name}/{mark.placement.tick}") not in done:
                self._waiting.append(partial(_puzzle, key, title, mark, review.weights))

    @property
    def standing(self) -> str:
        return tr("Puzzle {number}", number=self._dealt)

    closing_text = tr("Your latest games have no more mistakes to put right.")
