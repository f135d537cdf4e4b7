"""Recognising the opener with which a player began."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.bot.api import Opener, both_ways
from tetris.training.review.placements import Placement


class Book(NamedTuple):
    title: str
    """ "" unless a first bag was completed."""
    pieces: int
    """How many placements followed it. They are not judged."""


def book_for(placements: Sequence[Placement]) -> Book:
    """A game that ends in the middle of an opener has followed it too."""
    if not placements or placements[0].rows:
        return Book("", 0)
    return max((_followed(opener, placements) for opener in both_ways()), key=lambda book: book.pieces)


def _followed(opener: Opener, placements: Sequence[Placement]) -> Book:
    target, title = opener.target, ""
    for count, placed in enumerate(placements):
        if not (after := target.after(placed.name, placed.cells, placed.spin)):
            return Book(title, count if title else 0)
        target, title = after, "" if after.bag == 0 else opener.title
    return Book(title, len(placements))
