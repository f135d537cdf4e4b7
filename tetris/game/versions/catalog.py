"""The versions of the rules. A game is played, and played again, by the one under which it began."""

from collections.abc import Callable
from typing import NamedTuple

from tetris.game.blueprint import Blueprint
from tetris.game.sandbox import Sandbox
from tetris.game.versions.version1 import Match1, Sandbox1, as_version_1
from tetris.game.versions.version2 import as_version_2
from tetris.game.versus.match import Match


class RulesVersion(NamedTuple):
    adapt: Callable[[Blueprint], Blueprint]
    sandbox: type[Sandbox]
    match: type[Match]


RULES_VERSIONS = {
    1: RulesVersion(as_version_1, Sandbox1, Match1),
    2: RulesVersion(as_version_2, Sandbox, Match),
    3: RulesVersion(lambda blueprint: blueprint, Sandbox, Match),
}
