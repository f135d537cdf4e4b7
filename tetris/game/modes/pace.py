"""Making a game slower or faster, for a difficulty, an assist or a handicap."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tetris.game.blueprint import Blueprint
from tetris.game.rules.falling import Gravity
from tetris.game.rules.locking import LockDelay


class GamePace(NamedTuple):
    """A pace scales a game's speeds. Each figure is a percentage, except `extra_levels`."""

    levels: int = 100
    extra_levels: int = 0
    gravity: int = 100
    lock_delay: int = 100
    waits: int = 100


@dataclass(frozen=True)
class _PacedGravity(Gravity):
    """This gravity is another one, scaled by a pace."""

    name = "paced"

    usual: Gravity
    pace: GamePace

    def at(self, level: int) -> int:
        felt = 1 + (level - 1) * self.pace.levels // 100 + self.pace.extra_levels
        return self.usual.at(felt) * self.pace.gravity // 100


def at_pace(blueprint: Blueprint, pace: GamePace) -> Blueprint:
    if pace == GamePace():
        return blueprint
    rules, locking = blueprint.rules, blueprint.rules.locking
    if isinstance(locking, LockDelay):
        locking = replace(locking, ticks=locking.ticks * pace.lock_delay // 100)
    falling = replace(rules.falling, gravity=_PacedGravity(rules.falling.gravity, pace))
    return replace(
        blueprint,
        rules=replace(rules, falling=falling, locking=locking),
        mechanics=tuple(mechanic.with_waits(pace.waits) for mechanic in blueprint.mechanics),
    )
