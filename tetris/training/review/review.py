"""A review, as a plan of jobs. Its marks appear together at the end, so none ever moves."""

from functools import partial
from typing import NamedTuple

from tetris.bot.api import ATTACKING, ONLY, SURVIVING, Weights
from tetris.engine.background_task import TaskSteps
from tetris.game.formats.replay import Replay
from tetris.game.mechanics.demands import OnlyClears
from tetris.game.modes.battle import RACE
from tetris.game.modes.bot_support import can_play
from tetris.game.modes.catalog import BATTLE
from tetris.game.modes.setup import Setup
from tetris.game.rules.progress import Measure
from tetris.play.header import setup_from
from tetris.training.review.book import Book, book_for
from tetris.training.review.marks import MOST_MISTAKES, Mark, finesse_marks, hesitation_marks
from tetris.training.review.mistakes import Suspect, confirmed, suspects_among
from tetris.training.review.placements import HORIZON, Placement, placements_in, without_surrenders

_NOT_FOR_ATTACK = (Measure.TICKS, Measure.LINES, Measure.PIECES)
_BATCH = 8
_MOST_CONFIRMED = 30
_LEAST_GAP = 3  # In pieces. Nearer marks would tell of the same trouble twice.


class Report(NamedTuple):
    marks: list[Mark]
    """In the order in which they were played."""
    openers: list[str]
    """Each player's; "" if it is no known one."""
    faults: int


def can_review(setup: Setup) -> bool:
    return can_play(setup.mode.blueprint_for(setup.options))


def weights_for(setup: Setup) -> Weights:
    """Where only the time or the lines count, a small clear is no mistake."""
    blueprint = setup.mode.blueprint_for(setup.options)
    only = (
        next((each for each in blueprint.mechanics if isinstance(each, OnlyClears)), None)
        if blueprint
        else None
    )
    if only:
        return ONLY.get(only.clears, ATTACKING)
    is_a_race = setup.mode.ranking.measure in _NOT_FOR_ATTACK or (
        setup.mode is BATTLE and setup.options["game"] == RACE
    )
    return SURVIVING if is_a_race else ATTACKING


def _read(replay: Replay) -> list[tuple[list[Placement], Book]]:
    players = map(without_surrenders, placements_in(replay))
    return [(placements, book_for(placements)) for placements in players]


class Review:
    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        setup = setup_from(replay.header)
        self.weights, self.own_seat = weights_for(setup), setup.own_seat
        self.progress = 0.0

    def plan(self) -> TaskSteps[Report]:
        players: list[tuple[list[Placement], Book]] = yield partial(_read, self._replay)
        batches = sum(len(placements) for placements, _ in players) / _BATCH
        marks: list[Mark] = []
        for placements, book in players:
            suspects: list[Suspect] = []
            for start in range(book.pieces, len(placements), _BATCH):
                suspects += yield partial(
                    suspects_among, placements[start : start + _BATCH], start, self.weights
                )
                self.progress = min(0.9, self.progress + 0.9 / batches)
            mistakes = yield from self._confirm(suspects, placements)
            marked = {mark.placement[:2] for mark in mistakes}
            others = finesse_marks(placements) + hesitation_marks(placements)
            marks += mistakes + list(
                {each.placement[:2]: each for each in others if each.placement[:2] not in marked}.values()
            )
        faults = sum(each.fault is not None for each in players[self.own_seat][0])
        return Report(
            sorted(marks, key=lambda mark: mark.placement[:3]), [book.title for _, book in players], faults
        )

    def _confirm(self, suspects: list[Suspect], placements: list[Placement]) -> TaskSteps[list[Mark]]:
        marks: list[Mark] = []
        for suspect in sorted(suspects, reverse=True)[:_MOST_CONFIRMED]:
            if any(abs(suspect.number - placements.index(each.placement)) < _LEAST_GAP for each in marks):
                continue
            mark = yield partial(
                confirmed, suspect, placements[suspect.number : suspect.number + HORIZON], self.weights
            )
            marks += [mark] if mark else []
            if len(marks) == MOST_MISTAKES:
                break
        return marks
