"""The versions of the rules. A game is always played and replayed under the version in which it began."""

from collections.abc import Callable
from typing import NamedTuple

from tetris.game.blueprint import Blueprint
from tetris.game.sandbox import Sandbox
from tetris.game.versions.version1 import Duel1, Sandbox1, as_version_1
from tetris.game.versions.version2 import as_version_2
from tetris.game.versus.duel import Duel


class RulesVersion(NamedTuple):
    """A rules version holds the function that adapts a blueprint to it, and the classes that it uses."""

    adapt: Callable[[Blueprint], Blueprint]
    sandbox: type[Sandbox]
    match: type[Duel]


RULES_VERSIONS = {
    1: RulesVersion(as_version_1, Sandbox1, Duel1),
    2: RulesVersion(as_version_2, Sandbox, Duel),
    3: RulesVersion(lambda blueprint: blueprint, Sandbox, Duel),
}
