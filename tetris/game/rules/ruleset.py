"""The complete set of rules for one game."""

from dataclasses import dataclass

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.game.rules.attack import AttackTable, GuidelineAttack
from tetris.game.rules.clearing import Clearing, FullRows
from tetris.game.rules.dealing import Bags, Dealing
from tetris.game.rules.falling import ByRows, Falling
from tetris.game.rules.field import AboveWell, EntryDelay, Field, FixedEntry, LockOut, Spawning, TopOut
from tetris.game.rules.locking import LockDelay, Locking
from tetris.game.rules.progress import Levels
from tetris.game.rules.rotation import Rotation, SuperRotation
from tetris.game.rules.rule import Rule
from tetris.game.rules.scoring import GuidelineScoring, Scoring
from tetris.game.rules.spins import Spins, TSpins


@dataclass(frozen=True)
class Ruleset:
    """A ruleset holds one rule of each kind. The defaults are the modern rules."""

    field: Field = Field()
    dealing: Dealing = Bags()
    spawning: Spawning = AboveWell()
    rotation: Rotation = SuperRotation()
    falling: Falling = ByRows()
    locking: Locking = LockDelay()
    clearing: Clearing = FullRows()
    entry: EntryDelay = FixedEntry()
    top_out: TopOut = LockOut()
    spins: Spins = TSpins()
    scoring: Scoring = GuidelineScoring()
    attack: AttackTable = GuidelineAttack()
    levels: Levels = Levels()
    tick_rate: float = TICKS_PER_SECOND

    def by_kind(self) -> dict[str, Rule]:
        return {kind: rule for kind, rule in vars(self).items() if isinstance(rule, Rule)}
