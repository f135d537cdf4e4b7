"""What a bot likes to do, and so how it finds its moves."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from tetris.bot.bitboard import height, under_cover
from tetris.bot.book import opener_move, perfect_clear_move
from tetris.bot.search import Advice, Effort, Situation, rank_moves
from tetris.bot.weights import (
    ATTACKING,
    BUILDING_A_COMBO,
    DIGGING,
    FOUR_LINES,
    SPENDING_A_COMBO,
    SURVIVING,
    Weights,
)
from tetris.engine.text.words import tr_as

_COMBO_HEIGHT = 9


@dataclass(frozen=True)
class PlayStyle(ABC):
    title: str

    @abstractmethod
    def advise(self, situation: Situation, effort: Effort, kept: tuple[int, ...] = ()) -> Advice:
        """`kept` is from its advice on the piece before."""


@dataclass(frozen=True)
class ByWeights(PlayStyle):
    weights: Weights
    openers: tuple[str, ...] = ()

    def advise(self, situation: Situation, effort: Effort, kept: tuple[int, ...] = ()) -> Advice:
        ranking = Advice([move for move, _ in rank_moves(situation, self.weights, effort)])
        return ranking.led_by(opener_move(situation, self.openers))


@dataclass(frozen=True)
class ComboStyle(PlayStyle):
    """Stacks beside a gap, and then clears a line with piece after piece."""

    def advise(self, situation: Situation, effort: Effort, kept: tuple[int, ...] = ()) -> Advice:
        board = situation.board
        if situation.combo or height(board) + situation.threat >= _COMBO_HEIGHT:
            weights = SPENDING_A_COMBO
        else:
            weights = BUILDING_A_COMBO if under_cover(board) == board else DIGGING
        return ByWeights(self.title, weights).advise(situation, effort)


@dataclass(frozen=True)
class AllRound(PlayStyle):
    """Whatever sends most, as its network has learnt it."""

    def advise(self, situation: Situation, effort: Effort, kept: tuple[int, ...] = ()) -> Advice:
        from tetris.bot.batches.search import search  # Only the process that thinks needs numpy.

        sure = perfect_clear_move(situation) or opener_move(
            situation, ("perfect-clear-opener", "grace-system")
        )
        return search(situation, Effort(0, 1) if sure else effort, kept).led_by(sure)


BEGINNER = ByWeights(tr_as("style", "clears what it can"), SURVIVING)
DIGGER = ByWeights(tr_as("style", "digs"), DIGGING)
STACKER = ByWeights(tr_as("style", "four-line clears"), FOUR_LINES)
SPINNER = ByWeights(tr_as("style", "T-spins"), ATTACKING, ("tki-3", "mko-stacking"))
COMBOS = ComboStyle(tr_as("style", "combos"))
ALL_ROUND = AllRound(tr_as("style", "all-round"))
