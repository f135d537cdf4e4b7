"""The bot's styles of play."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from tetris.bot.bitboard import fill_down, height
from tetris.bot.book import opener_move, perfect_clear_move
from tetris.bot.engine import best_moves
from tetris.bot.search import Advice, Effort, rank_moves
from tetris.bot.situation import Situation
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
from tetris.game.rules.attack import Charging
from tetris.game.rules.progress import Measure

_COMBO_HEIGHT = 9
_LAST_LINES = 12
"""The engine races for a goal of lines once only this many are left."""
_PERFECT_CLEAR_OPENERS = ("perfect-clear-opener", "grace-system")


@dataclass(frozen=True)
class PlayStyle(ABC):
    """A play style decides which search the bot runs and what that search aims for."""

    title: str

    @abstractmethod
    def advise(self, situation: Situation, effort: Effort, kept: tuple[int, ...] = ()) -> Advice:
        """Rank the moves. `kept` comes from the advice on the previous piece."""


@dataclass(frozen=True)
class WeightedStyle(PlayStyle):
    """This style follows an opener if it can, and otherwise searches with fixed weights."""

    weights: Weights
    openers: tuple[str, ...] = ()

    def advise(self, situation: Situation, effort: Effort, kept: tuple[int, ...] = ()) -> Advice:
        ranking = Advice([move for move, _ in rank_moves(situation, self.weights, effort)])
        return ranking.with_first(opener_move(situation, self.openers))


@dataclass(frozen=True)
class ComboStyle(PlayStyle):
    """This style stacks beside a gap, and then clears a line with each piece in turn."""

    def advise(self, situation: Situation, effort: Effort, kept: tuple[int, ...] = ()) -> Advice:
        board = situation.board
        if situation.combo or height(board) + situation.threat >= _COMBO_HEIGHT:
            weights = SPENDING_A_COMBO
        else:
            weights = BUILDING_A_COMBO if fill_down(board) == board else DIGGING
        return WeightedStyle(self.title, weights).advise(situation, effort)


@dataclass(frozen=True)
class NetworkStyle(PlayStyle):
    """This style plays the engine's best move, or a book move that leads to a perfect clear."""

    def advise(self, situation: Situation, effort: Effort, kept: tuple[int, ...] = ()) -> Advice:
        if situation.goal and situation.goal[0] is Measure.LINES and situation.goal[1] > _LAST_LINES:
            situation = situation._replace(goal=None)  # Until then, attacking wastes no piece.
        book_move = None
        if not situation.threat:  # Garbage would rise before the perfect clear.
            # Under charging, a perfect clear sends less than the chain that the same pieces could start.
            openers = () if isinstance(situation.rules.attack, Charging) else _PERFECT_CLEAR_OPENERS
            book_move = perfect_clear_move(situation) or opener_move(situation, openers)
        return best_moves(situation, Effort(0, 1) if book_move else effort, kept).with_first(book_move)


BEGINNER = WeightedStyle(tr_as("style", "clears what it can"), SURVIVING)
DIGGER = WeightedStyle(tr_as("style", "digs"), DIGGING)
FOUR_LINE_STYLE = WeightedStyle(tr_as("style", "four-line clears"), FOUR_LINES)
SPINNER = WeightedStyle(tr_as("style", "T-spins"), ATTACKING, ("tki-3", "mko-stacking"))
COMBOS = ComboStyle(tr_as("style", "combos"))
ALL_ROUND = NetworkStyle(tr_as("style", "all-round"))
