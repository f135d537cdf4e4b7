import pytest

from tests.support import run, tap
from tetris import Button, new_game
from tetris.bot.placements import SHAPES
from tetris.game.rules.finesse import FinesseTable
from tetris.game.rules.ruleset import Ruleset


@pytest.mark.parametrize(
    ("names", "states", "costs"),
    [
        ("O", (0,), "122101221"),
        ("I", (0, 2), "1210121"),
        ("I", (1, 3), "2222112222"),
        ("SZ", (0, 2), "12101221"),
        ("SZ", (1, 3), "222112322"),
        ("JLT", (0,), "12101221"),
        ("JLT", (1,), "223212332"),
        ("JLT", (2,), "34323443"),
        ("JLT", (3,), "232123322"),
    ],
)
def test_search_reproduces_the_table(names, states, costs):
    table = FinesseTable(Ruleset(), (Button.ROTATE_CW, Button.ROTATE_CCW))
    for shape in (SHAPES[name] for name in names):
        for form in (shape.forms[state] for state in states):
            found = [len(table.fewest(shape, form, column - form.left)) for column in range(11 - form.width)]
            assert found == list(map(int, costs))


@pytest.mark.parametrize(
    ("buttons", "faults"),
    [
        ([Button.LEFT] * 2, 0),
        ([Button.LEFT] * 3, 1),
        ([Button.ROTATE_180], 0),
        ([Button.ROTATE_CW] * 3, 1),
        ([Button.LEFT, Button.HOLD], 0),
    ],
)
def test_faults_are_counted(buttons, faults):
    game = new_game("sprint", queue="TT")
    tap(game, *buttons, Button.HARD_DROP)
    assert game.tally.faults == faults


def test_a_hold_to_the_wall_costs_one_and_a_tuck_is_exempt():
    game = new_game(
        "sprint", board=["......XXXX", "..........", ".........."], queue="TO", soft_drop="instant"
    )
    game.press(Button.LEFT)
    run(game, 30)
    game.release(Button.LEFT)
    tap(game, Button.HARD_DROP, Button.DOWN)
    game.update()
    tap(game, *[Button.RIGHT] * 4, Button.HARD_DROP)
    assert (game.tally.pieces, game.tally.faults) == (2, 0)
