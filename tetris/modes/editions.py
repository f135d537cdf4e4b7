"""The versions of the rules. A game is played, and played again, by the one under which it began."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tetris.components.blueprint import Blueprint
from tetris.components.match import Match
from tetris.components.sandbox import Sandbox
from tetris.components.version1 import Match1, Sandbox1, as_version_1


class Edition(NamedTuple):
    adapt: Callable[[Blueprint], Blueprint]
    sandbox: type[Sandbox]
    match: type[Match]


def _as_version_2(blueprint: Blueprint) -> Blueprint:
    """Scores had no ceiling of their own, and ran on until a float could not hold them."""
    return replace(blueprint, ceiling=10**300)


EDITIONS = {
    1: Edition(lambda blueprint: as_version_1(_as_version_2(blueprint)), Sandbox1, Match1),
    2: Edition(_as_version_2, Sandbox, Match),
    3: Edition(lambda blueprint: blueprint, Sandbox, Match),
}
