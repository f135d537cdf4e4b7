"""Puzzles made of the worst moves in the player's own games."""

from collections.abc import Callable, Mapping
from functools import partial

from tetris.bot.api import STRONGEST, BuildStep, from_cells
from tetris.engine.background_task import TaskSteps, single_job
from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.game.formats.replay import Replay
from tetris.play.header import setup_from
from tetris.training.exercises.courses import Course
from tetris.training.exercises.exercise import Exercise, position
from tetris.training.exercises.progress import Log, solved
from tetris.training.exercises.referees import ChoiceReferee
from tetris.training.review.aims import Aim, aim_of
from tetris.training.review.jobs import judge_moves, outline_rounds
from tetris.training.review.judging import Judge
from tetris.training.review.placements import Placement
from tetris.training.review.report import Judgement
from tetris.training.review.sentences import VERDICT_TITLES

_MOST_PER_GAME = 3


def _loaded(load: Callable[[], Replay]) -> Replay | None:
    try:
        return load()
    except GameError:
        return None


def _puzzle(key: str, game: str, aim: Aim, placement: Placement, judgement: Judgement) -> Exercise:
    situation, better = placement.situation, judgement.better[0]
    rules = {
        "held": situation.hold,
        "rotation": situation.rules.rotation.name,
        "spins": situation.rules.spins.name,
    }
    good = [each.move for each in Judge(aim, situation).best_lines() if not aim.verdict(each.loss).is_error]
    good += STRONGEST.style.advise(situation, STRONGEST.effort).moves[:1]
    step = BuildStep(better.piece, from_cells(better.cells))
    return Exercise(
        key,
        tr("Your mistakes"),
        tr(
            "{game}, piece {number}. {reason}: find a better move.",
            game=game,
            number=placement.number,
            reason=VERDICT_TITLES[judgement.verdict],
        ),
        position(placement.rows[::-1], situation.queue) | rules,
        ChoiceReferee(frozenset({step.cells, *(each.cells for each in good)}), placement.move.cells),
        [step],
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
        setup, done = setup_from(replay.header), solved(self._log.outcomes)
        if not (aim := aim_of(setup)):
            return
        outlines = yield partial(outline_rounds, replay, aim)
        own = [each for outline in outlines for each in outline.questions if each.seat == setup.own_seat]
        found = []
        for question in own:
            (move,) = yield partial(judge_moves, aim, [question])
            if move.judgement.verdict.is_serious:
                found.append((question.placement, move.judgement))
        for placement, judgement in sorted(found, key=lambda each: -each[1].loss)[:_MOST_PER_GAME]:
            if (key := f"mistakes/{name}/{placement.moment.tick}") not in done:
                self._waiting.append(partial(_puzzle, key, title, aim, placement, judgement))

    @property
    def standing(self) -> str:
        return tr("Puzzle {number}", number=self._dealt)

    closing_text = tr("Your latest games have no more mistakes to put right.")
