"""What the bot values. tests/benchmarks/tune_bot.py finds the attacking weights by self-play."""

from typing import NamedTuple


class Weights(NamedTuple):
    # The board
    height: int
    height_over_10: int
    height_over_15: int
    row_transitions: int
    column_transitions: int
    holes: int
    hole_depth: int
    bumpiness: int
    cliffs: int
    ready_rows: int
    """Full but for the well, up to four."""
    well_at_wall: int
    well_by_wall: int
    slot_0: int
    """A T-slot, by the lines that it would clear."""
    slot_1: int
    slot_2: int
    back_to_back: int
    holding_t: int
    # The move
    landing_height: int
    attack: int
    burn: int
    """A clear that is neither a Tetris nor a T-spin."""
    tetris: int
    spin_single: int
    spin_double: int
    mini: int
    wasted_t: int


ATTACKING = Weights(
    height=-14,
    height_over_10=-172,
    height_over_15=-557,
    row_transitions=-21,
    column_transitions=-54,
    holes=-111,
    hole_depth=-27,
    bumpiness=-18,
    cliffs=-7,
    ready_rows=57,
    well_at_wall=3,
    well_by_wall=-29,
    slot_0=31,
    slot_1=194,
    slot_2=468,
    back_to_back=112,
    holding_t=36,
    landing_height=5,
    attack=131,
    burn=-194,
    tetris=-41,
    spin_single=-86,
    spin_double=38,
    mini=-158,
    wasted_t=-176,
)
SURVIVING = Weights(
    height_over_10=-150,
    height_over_15=-500,
    row_transitions=-12,
    hole_depth=-22,
    well_by_wall=-30,
    height=-70,
    holes=-400,
    column_transitions=-150,
    bumpiness=-40,
    cliffs=-20,
    ready_rows=10,
    well_at_wall=80,
    slot_0=0,
    slot_1=0,
    slot_2=0,
    back_to_back=0,
    holding_t=0,
    landing_height=-20,
    attack=20,
    burn=0,
    tetris=0,
    spin_single=0,
    spin_double=0,
    mini=0,
    wasted_t=0,
)
"""Low and flat: for digging, and for pieces that fall too fast to steer over a jagged stack."""
