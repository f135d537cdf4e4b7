"""What a move is measured by in each kind of game, and how a loss becomes a verdict."""

from enum import Enum
from math import exp
from typing import NamedTuple

from tetris.game.mechanics.attacks import Attacks
from tetris.game.mechanics.lose_conditions import OnlyClears, PerfectRun
from tetris.game.mechanics.picture import Picture
from tetris.game.modes.battle import PARTY
from tetris.game.modes.bot_support import can_play
from tetris.game.modes.catalog import BATTLE
from tetris.game.modes.setup import Setup
from tetris.game.rules.progress import Measure
from tetris.game.scripted.parts import ScriptedAttacks

RACE_GOALS = (Measure.LINES, Measure.GARBAGE)
_UNKNOWN_TO_THE_ENGINE = (OnlyClears, PerfectRun, Picture)
_SHARE_FOR_BEST = 0.05  # A loss below this share of an inaccuracy is within the engine's own noise.


class MoveVerdict(Enum):
    """A verdict says how good a move was."""

    BEST = "best"
    GOOD = "good"
    BOOK = "book"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_error(self) -> bool:
        return self is MoveVerdict.INACCURACY or self.is_serious

    @property
    def is_serious(self) -> bool:
        return self in (MoveVerdict.MISTAKE, MoveVerdict.BLUNDER)


class Thresholds(NamedTuple):
    """Thresholds give the smallest loss that earns each verdict."""

    inaccuracy: float
    mistake: float
    blunder: float
    mistake_with_a_hole: float
    """A small loss may be a matter of style, but a hole can be seen, so it counts sooner."""


class Aim(Enum):
    """An aim is what the player was trying to do. It sets the unit of a move's loss."""

    WIN = "win"
    """A loss is in points of the chance of winning the round."""
    PIECES = "pieces"
    """A loss is in pieces, in a race or a dig."""
    ROWS = "rows"
    """A loss is in rows of attack. That rewards the same clears as the score does."""

    @property
    def thresholds(self) -> Thresholds:
        return _THRESHOLDS[self]

    def verdict(self, loss: float, makes_a_hole: bool = False) -> MoveVerdict:
        limits = self.thresholds
        if loss >= limits.blunder:
            return MoveVerdict.BLUNDER
        if loss >= (limits.mistake_with_a_hole if makes_a_hole else limits.mistake):
            return MoveVerdict.MISTAKE
        if loss >= limits.inaccuracy:
            return MoveVerdict.INACCURACY
        return MoveVerdict.GOOD if loss >= _SHARE_FOR_BEST * limits.inaccuracy else MoveVerdict.BEST

    def accuracy(self, loss: float) -> float:
        """Rate one move from 0 to 100. The smallest mistake gets 37."""
        return 100 * exp(-loss / self.thresholds.mistake)


_THRESHOLDS = {
    Aim.WIN: Thresholds(4, 8, 16, 1.5),
    Aim.PIECES: Thresholds(1.25, 2.5, 5, 1.5),
    Aim.ROWS: Thresholds(2, 4, 8, 1),
}


def aim_of(setup: Setup) -> Aim | None:
    """Return None if the engine cannot judge the game. Each round of a party has rules of its own."""
    blueprint = setup.mode.blueprint_for(setup.options)
    if setup.opponent == PARTY or not blueprint or not can_play(blueprint):
        return None
    has_i = any(shape.name == "I" for shape in blueprint.rules.dealing.shapes)
    if not has_i or any(isinstance(each, _UNKNOWN_TO_THE_ENGINE) for each in blueprint.mechanics):
        return None
    has_attacks = any(type(each) in (Attacks, ScriptedAttacks) for each in blueprint.mechanics)
    if has_attacks and len(setup.seats) > 1 and not blueprint.goals:
        return Aim.WIN
    mode = BATTLE.games(setup.options)[0].mode if setup.mode is BATTLE else setup.mode
    is_race = len(blueprint.goals) == 1 and blueprint.goals[0].measure in RACE_GOALS
    return Aim.PIECES if is_race and mode.ranking.measure is not Measure.SCORE else Aim.ROWS
