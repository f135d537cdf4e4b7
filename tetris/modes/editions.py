"""The versions of the rules. A game is played, and played again, by the one under which it began."""

from collections.abc import Callable
from typing import NamedTuple

from tetris.components.blueprint import Blueprint
from tetris.components.match import Match
from tetris.components.sandbox import Sandbox
from tetris.components.version1 import Match1, Sandbox1, as_version_1
from tetris.components.version2 import as_version_2


class Edition(NamedTuple):
    adapt: Callable[[Blueprint], Blueprint]
    sandbox: type[Sandbox]
    match: type[Match]


EDITIONS = {
    1: Edition(as_version_1, Sandbox1, Match1),
    2: Edition(as_version_2, Sandbox, Match),
    3: Edition(lambda blueprint: blueprint, Sandbox, Match),
}
