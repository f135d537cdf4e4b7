"""The bot's entry point. The rest of the program imports nothing else from this folder."""

from tetris.bot.advisers import Adviser, Thinker, answer_of, glance, warm_up
from tetris.bot.bitboard import (
    COLUMNS,
    WIDTH,
    from_cells,
    from_masks,
    full_rows,
    height,
    rows_ready,
    to_cells,
    under_cover,
    without_rows,
)
from tetris.bot.evaluation import t_slots
from tetris.bot.pilot import HANDLING, Pilot, best_reachable
from tetris.bot.placements import SHAPES, bitboard_of, placements, resting_places
from tetris.bot.search import LOST, Advice, Effort, Move, Node, Situation, expand, rank_moves
from tetris.bot.solving.building import BuildStep, Hand, order_for
from tetris.bot.solving.openers import Opener, both_ways, opener_in, openers
from tetris.bot.solving.perfect_clears import (
    ASKERS,
    MOST_LINES,
    Answer,
    Question,
    perfect_clear,
    solve,
    solve_a_little,
)
from tetris.bot.solving.targets import Target, board_under, drawing_of, target_in
from tetris.bot.stacker import Stacker
from tetris.bot.strengths import DEMO, STRENGTHS, STRONGEST, Strength
from tetris.bot.tbp.engine import AwaitedEngine, BackgroundEngine
from tetris.bot.tbp.messages import line_for
from tetris.bot.tbp.process import EngineError
from tetris.bot.tbp.server import serve
from tetris.bot.weights import ATTACKING, ONLY, SURVIVING, Weights

__all__ = [
    "ASKERS",
    "ATTACKING",
    "COLUMNS",
    "DEMO",
    "HANDLING",
    "LOST",
    "MOST_LINES",
    "ONLY",
    "SHAPES",
    "STRENGTHS",
    "STRONGEST",
    "SURVIVING",
    "WIDTH",
    "Advice",
    "Adviser",
    "Answer",
    "AwaitedEngine",
    "BackgroundEngine",
    "BuildStep",
    "Effort",
    "EngineError",
    "Hand",
    "Move",
    "Node",
    "Opener",
    "Pilot",
    "Question",
    "Situation",
    "Stacker",
    "Strength",
    "Target",
    "Thinker",
    "Weights",
    "answer_of",
    "best_reachable",
    "bitboard_of",
    "board_under",
    "both_ways",
    "drawing_of",
    "expand",
    "from_cells",
    "from_masks",
    "full_rows",
    "glance",
    "height",
    "line_for",
    "opener_in",
    "openers",
    "order_for",
    "perfect_clear",
    "placements",
    "rank_moves",
    "resting_places",
    "rows_ready",
    "serve",
    "solve",
    "solve_a_little",
    "t_slots",
    "target_in",
    "to_cells",
    "under_cover",
    "warm_up",
    "without_rows",
]
