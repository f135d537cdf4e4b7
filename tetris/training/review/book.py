"""Recognise the openers with which a player began, and went on after a perfect clear."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from tetris.bot.api import openers_and_mirrors
from tetris.training.exercises.bags import BAG
from tetris.training.repertoire.builds import PlayedOpening, builds_after, first_builds
from tetris.training.review.placements import Placement

_LONGEST_OPENER = 4 * len(BAG)


def openings_in(placements: Sequence[Placement]) -> list[PlayedOpening]:
    """List the empty boards at which a bag began, alone or after one piece that was left over."""
    return [
        _opening(placements, start)
        for start, each in enumerate(placements)
        if not each.rows and (start == 0 or (each.number - 1) % len(BAG) in (0, len(BAG) - 1))
    ]


def _opening(placements: Sequence[Placement], start: int) -> PlayedOpening:
    first = placements[start]
    numbered = enumerate(placements[start : start + _LONGEST_OPENER])
    # An undo breaks the numbering.
    played = [each for _, each in takewhile(lambda pair: pair[1].number == first.number + pair[0], numbered)]
    dealt = first.situation.hold
    for index, each in enumerate(played):
        dealt = dealt[: index + len(each.situation.hold)] + each.situation.queue
    left_over = 1 if start and first.number % len(BAG) == 0 else 0
    threats = tuple(
        bool(each.last_threat or each.situation.threat or each.situation.garbage) for each in played
    )
    return PlayedOpening(
        start, dealt[:left_over], dealt[left_over:], tuple(each.move for each in played), threats
    )


class OpenerMatch(NamedTuple):
    """An opener match says which opener a player began with, and which placements were book moves."""

    title: str
    """The title is empty unless the first bag was completed."""
    book_moves: frozenset[int]
    """These are indexes of placements."""


def match_opener(placements: Sequence[Placement]) -> OpenerMatch:
    """Follow each opening through every known variant and continuation, for as long as one agrees."""
    title, book_moves = "", set()
    for opening in openings_in(placements):
        builds = first_builds(openers_and_mirrors(), opening.held)
        for index, (_, name, cells, spin) in enumerate(opening.moves, opening.start):
            if not (builds := builds_after(builds, name, cells, spin)):
                break
            book_moves.add(index)
            if opening.start == 0:
                title = next((each.opener.title for each in builds if each.has_first_bag), title)
    return OpenerMatch(title, frozenset(book_moves))
