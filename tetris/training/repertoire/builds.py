"""Follow placements through the trees of openers, for the drill, the review and the search of games."""

from collections.abc import Iterable
from typing import NamedTuple

from tetris.bot.api import Hand, Move, Opener, Stage, Target, build_order
from tetris.engine.clears import Spin


class PlayedOpening(NamedTuple):
    """A played opening is the first moves on an empty board, with the pieces as they were dealt."""

    start: int
    """This many placements of the round came before it."""
    held: str
    """This piece was left over from the bag before."""
    queue: str
    moves: tuple[Move, ...]
    is_threatened: tuple[bool, ...]
    """For each move, this says whether garbage was incoming or had risen."""


class Build(NamedTuple):
    """A build is one way through an opener that agrees with the pieces placed so far."""

    opener: Opener
    stage: Stage
    target: Target
    """This holds the pieces of the stage that are still to be placed."""
    bag: int = 0

    @property
    def is_complete(self) -> bool:
        return not self.target.pieces

    @property
    def has_first_bag(self) -> bool:
        return self.target.bag != 0

    def is_possible(self, hand: Hand) -> bool:
        return build_order(*self.target, hand) is not None

    def continuations(self) -> list["Build"]:
        bag = self.bag + 1
        return [
            Build(self.opener, stage, self.target.followed_by(form, bag), bag)
            for stage in self.stage.then
            for form in stage.forms
        ]


def first_builds(openers: Iterable[Opener], held: str = "") -> list[Build]:
    """Return every way to begin these openers, with this piece left over from a perfect clear."""
    return [
        Build(opener, stage, form)
        for opener in openers
        for stage in opener.variants
        if stage.held == held
        for form in stage.forms
    ]


def builds_after(builds: Iterable[Build], name: str, cells: int, spin: Spin) -> list[Build]:
    """Return the builds that have this placement. The hold can carry one piece into the next stage."""
    found: dict[tuple[str, Target, tuple[str, ...]], Build] = {}
    for build in builds:
        may_go_on = len(build.target.pieces) <= 1 and not build.target.after(name, cells, spin)
        for each in build.continuations() if may_go_on else [build]:
            if left := each.target.after(name, cells, spin):
                found.setdefault((each.opener.title, left, each.stage.rows), each._replace(target=left))
    return list(found.values())


def without(queue: str, names: Iterable[str]) -> str:
    """Return the pieces that are left of a queue. The order in which these were placed does not matter."""
    for name in names:
        queue = queue.replace(name, "", 1)
    return queue
