"""The bot's entry point. The rest of the program imports nothing else from this folder."""

from tetris.bot.advisers import Adviser, SearchAdviser, advice_if_ready, quick_advice, warm_up
from tetris.bot.bitboard import (
    COLUMNS,
    STRIDE,
    clear_rows,
    fill_down,
    from_cells,
    from_masks,
    full_rows,
    height,
    to_cells,
    without_rows,
)
from tetris.bot.book import perfect_clear_move
from tetris.bot.bot_player import HANDLING, BotPlayer, best_reachable
from tetris.bot.engine import analyse, best_moves, winning_chance
from tetris.bot.evaluation import StackShape, t_slots
from tetris.bot.focusing import wants_focus
from tetris.bot.lines import Analysis, Line
from tetris.bot.placements import SHAPES, bitboard_of, placements, resting_places
from tetris.bot.routes import routes
from tetris.bot.search import Advice, Effort
from tetris.bot.situation import Move, Situation, rest_of_bag
from tetris.bot.solving.building import BuildStep, Hand, build_order
from tetris.bot.solving.chances import ChanceProblem, ClearChance, chance_slice
from tetris.bot.solving.openers import Opener, openers, openers_and_mirrors
from tetris.bot.solving.perfect_clears import (
    ClearProblem,
    SolverStatus,
    perfect_clear,
    problems_for,
    solve,
    solve_slice,
)
from tetris.bot.solving.queues import BagDraw, count_queues
from tetris.bot.solving.stages import Stage, tree_of
from tetris.bot.solving.targets import MOST_PIECES, Target, cells_of, drawing_of, parse_target, starting_board
from tetris.bot.stacker import Stacker
from tetris.bot.strengths import DEMO, STRENGTHS, STRONGEST, Strength
from tetris.bot.tbp.engine import AwaitedEngine, BackgroundEngine
from tetris.bot.tbp.messages import encode_message
from tetris.bot.tbp.process import EngineError
from tetris.bot.tbp.server import serve

__all__ = [  # noqa: RUF022  # The names are grouped by purpose.
    # Play a game by pressing buttons, at a chosen strength.
    "BotPlayer", "Stacker", "HANDLING", "Strength", "STRENGTHS", "STRONGEST", "DEMO",
    # Ask for the best move in a running game.
    "Adviser", "SearchAdviser", "Advice", "Move", "advice_if_ready", "quick_advice",
    "best_reachable", "warm_up", "wants_focus",
    # Ask the engine for a position's best lines, the worth of any move, and the chance of winning.
    "Situation", "Effort", "analyse", "Analysis", "Line", "best_moves", "winning_chance",
    # Describe a stack.
    "StackShape", "t_slots",
    # List the places that a piece can reach.
    "SHAPES", "placements", "resting_places", "routes",
    # Find a perfect clear.
    "perfect_clear", "perfect_clear_move", "ClearProblem", "problems_for", "solve", "solve_slice",
    "SolverStatus",
    # Work out the chance of a perfect clear over the pieces that may come.
    "ChanceProblem", "ClearChance", "chance_slice", "BagDraw", "count_queues", "rest_of_bag",
    # Build a drawing, such as an opener or a puzzle's solution.
    "Target", "parse_target", "drawing_of", "starting_board", "Hand", "BuildStep", "build_order",
    "Opener", "openers", "openers_and_mirrors", "Stage", "tree_of", "cells_of", "MOST_PIECES",
    # Talk to other programs through the Tetris Bot Protocol.
    "AwaitedEngine", "BackgroundEngine", "EngineError", "serve", "encode_message",
    # Convert and inspect bitboards, the integers in which the bot keeps boards and cells.
    "bitboard_of", "from_cells", "from_masks", "to_cells", "height", "full_rows", "clear_rows",
    "fill_down", "without_rows", "COLUMNS", "STRIDE",
]  # fmt: skip
