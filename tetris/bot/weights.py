"""Weights for the beam search. tests/benchmarks/tune_bot.py tunes ATTACKING by self-play."""

from typing import NamedTuple

from tetris.game.rules.progress import Measure


class Weights(NamedTuple):
    """Weights give the score of each feature of a board or a move."""

    # These weights apply to the board.
    height: int = 0
    height_over_10: int = 0
    height_over_15: int = 0
    row_transitions: int = 0
    column_transitions: int = 0
    holes: int = 0
    hole_depth: int = 0
    bumpiness: int = 0
    cliffs: int = 0  # This scores the square of each height step between columns.
    ready_rows: int = 0
    """This scores each row that is full except for the well, up to `well_depth`."""
    well_depth: int = 4
    """This is not a weight. If it is 0, a well counts as roughness like any other."""
    well_at_wall: int = 0
    well_by_wall: int = 0
    slot_0: int = 0
    """These three score a T-slot by the number of lines that it would clear."""
    slot_1: int = 0
    slot_2: int = 0
    gap: int = 0
    """This is not a weight. It is the number of columns on the right to keep empty for a combo."""
    in_gap: int = 0
    back_to_back: int = 0
    holding_t: int = 0
    # These weights apply to the move.
    landing_height: int = 0
    attack: int = 0
    combo: int = 0
    burn: int = 0
    """This scores a clear that is neither a Tetris nor a T-spin."""
    tetris: int = 0
    spin_single: int = 0
    spin_double: int = 0
    mini: int = 0
    wasted_t: int = 0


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
    landing_height=-20,
    attack=20,
)
"""These keep the stack low and flat, for digging and for pieces too fast to steer over a jagged stack."""

_NO_SPINS = ATTACKING._replace(slot_0=0, slot_1=0, slot_2=0, wasted_t=0, holding_t=0, holes=-300)
FOUR_LINES = _NO_SPINS._replace(tetris=200, well_at_wall=120)
WITHOUT_A_WELL = SURVIVING._replace(well_depth=0)
"""These are for games that deal no I piece, so that nothing could fill a deep well."""
DIGGING = SURVIVING._replace(attack=90, hole_depth=-40)
BUILDING_A_COMBO = _NO_SPINS._replace(gap=3, in_gap=-250, ready_rows=0, height=0, burn=-100)
SPENDING_A_COMBO = _NO_SPINS._replace(combo=450, burn=0, holes=-150, cliffs=0, ready_rows=0, back_to_back=0)

_NEVER = -100_000
_NO_SMALL_CLEARS = ATTACKING._replace(burn=_NEVER, spin_single=_NEVER, mini=_NEVER)
ONLY_CLEARS = {
    Measure.TETRISES: _NO_SPINS._replace(
        burn=_NEVER, spin_single=_NEVER, spin_double=_NEVER, mini=_NEVER, holes=-900, well_at_wall=200
    ),
    Measure.T_SPIN_DOUBLES: _NO_SMALL_CLEARS._replace(tetris=_NEVER, ready_rows=0, spin_double=300),
}
"""These are for modes in which any other kind of clear ends the game."""
