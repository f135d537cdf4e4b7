"""Run the review of a replay."""

from functools import partial
from typing import NamedTuple

from tetris.bot.api import ATTACKING, ONLY_CLEARS, SURVIVING, Weights
from tetris.engine.background_task import TaskSteps
from tetris.game.formats.replay import Replay
from tetris.game.mechanics.lose_conditions import OnlyClears
from tetris.game.modes.battle import PARTY
from tetris.game.modes.bot_support import can_play
from tetris.game.modes.catalog import BATTLE
from tetris.game.modes.setup import Setup
from tetris.game.rules.progress import Measure
from tetris.play.header import setup_from
from tetris.training.review.book import OpenerMatch, match_opener
from tetris.training.review.marks import MOST_MISTAKES, Mark, finesse_marks, hesitation_marks
from tetris.training.review.mistakes import MistakeCandidate, confirmed, find_candidates
from tetris.training.review.placements import HORIZON, Placement, placements_in, without_surrenders

_NOT_FOR_ATTACK = (Measure.TICKS, Measure.LINES, Measure.PIECES)
_BATCH = 8
_MOST_CANDIDATES_CHECKED = 30
_LEAST_GAP = 3  # Marks fewer pieces apart than this would report the same trouble twice.


class Report(NamedTuple):
    """A report holds all that a review found."""

    marks: list[Mark]
    """The marks are in the order of play."""
    openers: list[str]
    """Each player has the title of their opener here, or "" if it is not a known one."""
    faults: int


def can_review(setup: Setup) -> bool:
    """A party cannot be reviewed, since each of its rounds has rules of its own."""
    return setup.opponent != PARTY and can_play(setup.mode.blueprint_for(setup.options))


def weights_for(setup: Setup) -> Weights:
    """Choose the weights for a mode. Where only time or lines count, a small clear is no mistake."""
    blueprint = setup.mode.blueprint_for(setup.options)
    for mechanic in blueprint.mechanics if blueprint else ():
        if isinstance(mechanic, OnlyClears):
            return ONLY_CLEARS.get(mechanic.clears, ATTACKING)
    mode = BATTLE.games(setup.options)[0].mode if setup.mode is BATTLE else setup.mode
    return SURVIVING if mode.ranking.measure in _NOT_FOR_ATTACK else ATTACKING


def _read(replay: Replay) -> list[tuple[list[Placement], OpenerMatch]]:
    players = map(without_surrenders, placements_in(replay))
    return [(placements, match_opener(placements)) for placements in players]


class Review:
    """A review analyses a replay in background jobs, and returns all its marks together at the end."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        setup = setup_from(replay.header)
        self.weights, self.own_seat = weights_for(setup), setup.own_seat
        self.progress = 0.0

    def steps(self) -> TaskSteps[Report]:
        players: list[tuple[list[Placement], OpenerMatch]] = yield partial(_read, self._replay)
        batches = sum(len(placements) for placements, _ in players) / _BATCH
        marks: list[Mark] = []
        for placements, opener in players:
            candidates: list[MistakeCandidate] = []
            for start in range(opener.pieces, len(placements), _BATCH):
                candidates += yield partial(
                    find_candidates, placements[start : start + _BATCH], start, self.weights
                )
                self.progress = min(0.9, self.progress + 0.9 / batches)
            mistakes = yield from self._confirm(candidates, placements)
            marked = {mark.placement[:2] for mark in mistakes}
            others = finesse_marks(placements) + hesitation_marks(placements)
            by_piece = {each.placement[:2]: each for each in others if each.placement[:2] not in marked}
            marks += [*mistakes, *by_piece.values()]
        faults = sum(each.fault is not None for each in players[self.own_seat][0])
        marks.sort(key=lambda mark: mark.placement[:3])
        return Report(marks, [opener.title for _, opener in players], faults)

    def _confirm(
        self, candidates: list[MistakeCandidate], placements: list[Placement]
    ) -> TaskSteps[list[Mark]]:
        marks: list[Mark] = []
        for candidate in sorted(candidates, reverse=True)[:_MOST_CANDIDATES_CHECKED]:
            if any(abs(candidate.number - placements.index(each.placement)) < _LEAST_GAP for each in marks):
                continue
            mark = yield partial(
                confirmed, candidate, placements[candidate.number : candidate.number + HORIZON], self.weights
            )
            marks += [mark] if mark else []
            if len(marks) == MOST_MISTAKES:
                break
        return marks
