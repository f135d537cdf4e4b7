"""The bot's entry point. The rest of the program imports nothing else from this folder."""

from tetris.bot.advisers import Adviser, Thinker, answer_of, glance, warm_up
from tetris.bot.bitboard import clear_rows, from_cells, from_masks, full_rows, height, to_cells
from tetris.bot.evaluation import StackShape
from tetris.bot.pilot import HANDLING, Pilot, best_reachable
from tetris.bot.placements import SHAPES, bitboard_of, placements, resting_places
from tetris.bot.search import LOST, Advice, Effort, Move, Node, Situation, expand, rank_moves
from tetris.bot.solving.building import BuildStep, Hand, order_for
from tetris.bot.solving.openers import Opener, opener_from_fumen, openers, openers_and_mirrors
from tetris.bot.solving.perfect_clears import (
    ClearProblem,
    SolverStatus,
    perfect_clear,
    problems_for,
    solve,
    solve_slice,
)
from tetris.bot.solving.targets import Target, drawing_of, starting_board, target_in
from tetris.bot.stacker import Stacker
from tetris.bot.strengths import DEMO, STRENGTHS, STRONGEST, Strength
from tetris.bot.tbp.engine import AwaitedEngine, BackgroundEngine
from tetris.bot.tbp.messages import line_for
from tetris.bot.tbp.process import EngineError
from tetris.bot.tbp.server import serve
from tetris.bot.weights import ATTACKING, ONLY_CLEARS, SURVIVING, Weights

__all__ = [  # noqa: RUF022  # The names are grouped by purpose.
    # Play a game by pressing buttons, at a chosen strength.
    "Pilot", "Stacker", "HANDLING", "Strength", "STRENGTHS", "STRONGEST", "DEMO",
    # Ask for the best move in a running game.
    "Adviser", "Thinker", "Advice", "Move", "answer_of", "glance", "best_reachable", "warm_up",
    # Score moves and boards, as a review does.
    "Situation", "Effort", "Node", "LOST", "expand", "rank_moves", "StackShape",
    "Weights", "ATTACKING", "SURVIVING", "ONLY_CLEARS",
    # List the places that a piece can reach.
    "SHAPES", "placements", "resting_places",
    # Find a perfect clear.
    "perfect_clear", "ClearProblem", "problems_for", "solve", "solve_slice", "SolverStatus",
    # Build a drawing, such as an opener or a puzzle's solution.
    "Target", "target_in", "drawing_of", "starting_board", "Hand", "BuildStep", "order_for",
    "Opener", "openers", "openers_and_mirrors", "opener_from_fumen",
    # Talk to other programs through the Tetris Bot Protocol.
    "AwaitedEngine", "BackgroundEngine", "EngineError", "serve", "line_for",
    # Convert and inspect bitboards, the integers in which the bot keeps boards and cells.
    "bitboard_of", "from_cells", "from_masks", "to_cells", "height", "full_rows", "clear_rows",
]  # fmt: skip
