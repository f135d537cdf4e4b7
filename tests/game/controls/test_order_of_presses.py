"""With any controls, presses within one tick do what they would do on separate ticks."""

from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.support import run, tap
from tetris import Button
from tetris.engine.buttons import DIRECTIONS, TURNS
from tetris.game.modes.files.assembly import assembled
from tetris.game.modes.setup import Setup

BUTTONS = [*DIRECTIONS, *TURNS, Button.DOWN, Button.HOLD, Button.HARD_DROP]
FIRST_IN_A_READING = {"console": DIRECTIONS, "arcade": TURNS}


def outcome(controls, seed, column, *ticks, rules=3):
    """Each of `ticks` lists the taps of one tick."""
    mode = assembled({"name": "Order", "controls": controls, "board": ["XXX...X..X"] * 3})
    level = replace(Setup.checked(mode, seed), rules_version=rules).start()
    level.piece.set_falling(False)
    for _ in range(abs(column)):
        tap(level, Button.LEFT if column < 0 else Button.RIGHT)
        run(level, 1)
    for buttons in ticks:
        tap(level, *buttons)
        run(level, 1)
    run(level, 30 - len(ticks))
    state, piece = level.state(), level.piece
    return state["board"], state["hold"], state["pieces"], piece.shape.name, piece.state, piece.x


@pytest.mark.parametrize("controls", ["modern", "console", "arcade"])
@settings(max_examples=60)
@given(st.integers(0, 99), st.integers(-5, 5), st.sampled_from(BUTTONS), st.sampled_from(BUTTONS))
@example(0, 0, Button.HOLD, Button.HARD_DROP)
@example(0, 0, Button.HARD_DROP, Button.HOLD)
@example(0, 0, Button.ROTATE_CW, Button.ROTATE_CW)
@example(0, 0, Button.LEFT, Button.DOWN)
@example(0, 0, Button.LEFT, Button.RIGHT)
def test_no_press_of_a_pair_is_lost_or_reordered(controls, seed, column, first, second):
    """The one exception is a machine's own order for a shift and a turn, in which both still act."""
    apart = [first], [second]
    if {first in TURNS, second in TURNS} == {first in DIRECTIONS, second in DIRECTIONS} == {True, False}:
        apart = apart[::-1] if second in FIRST_IN_A_READING.get(controls, ()) else apart
    assert outcome(controls, seed, column, [first, second]) == outcome(controls, seed, column, *apart)


@pytest.mark.parametrize(("rules", "pieces"), [(1, 0), (2, 0), (3, 1)])
def test_older_rules_still_lose_the_drop_after_a_hold(rules, pieces):
    assert outcome("arcade", 0, 0, [Button.HOLD, Button.HARD_DROP], rules=rules)[2] == pieces
