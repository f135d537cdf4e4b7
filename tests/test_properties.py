"""What holds for any input in any mode."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support import WELL, Recorder, run
from tetris import Button, new_game
from tetris.game.modes.catalog import MODES

seeds = st.integers(0, 2**32)
steps = st.lists(
    st.tuples(st.sampled_from(Button), st.booleans(), st.integers(0, 12)), min_size=20, max_size=120
)


def perform(game, step):
    button, stays_down, ticks = step
    game.press(button)
    if not stays_down:
        game.release(button)
    run(game, ticks)


@pytest.mark.parametrize("mode", ["marathon", "sprint"])
@given(seeds, steps)
def test_cells_are_conserved_and_nothing_overlaps(mode, seed, script):
    game = new_game(mode, seed=seed, board=["XXXX..XXXX", "XXX....XXX", WELL])
    for step in script:
        perform(game, step)
        state = game.state()
        stack = {
            (x, y) for y, row in enumerate(state["board"][::-1]) for x, mark in enumerate(row) if mark != "."
        }
        assert len(stack) == 23 + 4 * state["pieces"] - 10 * state["lines"]
        for x, y in state["piece"]["cells"] if state["piece"] else []:
            assert (x, y) not in stack and 0 <= x < 10 and y >= 0


@pytest.mark.parametrize("mode", MODES)
@settings(max_examples=6)
@given(seed=seeds, script=steps)
def test_drawing_and_copying_change_nothing(mode, seed, script):
    game, untouched = new_game(mode, seed=seed), new_game(mode, seed=seed)
    for number, step in enumerate(script):
        if number % 20 == 10:
            game.draw(Recorder())
            game, original = game.copy(), game
            perform(original, (Button.HARD_DROP, True, 3))
        perform(game, step)
        perform(untouched, step)
    assert json.dumps(game.state()) == json.dumps(untouched.state())
