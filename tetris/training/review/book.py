"""Recognise the opener with which a player began."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.bot.api import Opener, openers_and_mirrors
from tetris.training.review.placements import Placement


class OpenerMatch(NamedTuple):
    """An opener match says which opener a player followed, and for how long."""

    title: str
    """The title is empty unless the first bag was completed."""
    pieces: int
    """This many placements followed the opener, and are book moves."""


def match_opener(placements: Sequence[Placement]) -> OpenerMatch:
    """Find the opener that was followed longest."""
    if not placements or placements[0].rows:
        return OpenerMatch("", 0)
    return max(
        (_followed(opener, placements) for opener in openers_and_mirrors()), key=lambda found: found.pieces
    )


def _followed(opener: Opener, placements: Sequence[Placement]) -> OpenerMatch:
    target, title = opener.target, ""
    for count, placed in enumerate(placements):
        if not (after := target.after(placed.move.name, placed.move.cells, placed.move.spin)):
            return OpenerMatch(title, count)
        target, title = after, "" if after.bag == 0 else opener.title
    return OpenerMatch(title, len(placements))
