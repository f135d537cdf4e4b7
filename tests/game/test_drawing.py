"""A level draws in cells, with y pointing down from the floor."""

import pytest

from tests.support import FLOOR_T, UPRIGHT_I, WELL, Recorder, cells, run, tap
from tetris import Button, new_game


def sprites(game, blend=0):
    game.draw(canvas := Recorder(blend=blend))
    return [(role, x, y) for kind, role, x, y in canvas.calls if kind == "sprite"]


def in_well(game, role):
    """The cells at which the role is drawn, as the rules number them."""
    return sorted((x, -1 - y) for each, x, y in sprites(game) if each == role and 0 <= x < 10)


def held(game):
    return [role for role, x, _ in sprites(game) if x < 0]


def previews(game):
    """From the top down."""
    return [role for role, x, _ in sorted(sprites(game), key=lambda sprite: sprite[2]) if x >= 10]


def tiles(letters):
    return [f"tile.{letter}" for letter in letters for _ in range(4)]


def test_the_stack_and_the_piece_are_drawn_at_their_cells():
    game = new_game("sprint", board=["J.........", "J........X"], queue="T")
    assert in_well(game, "tile.J") == [(0, 0), (0, 1)]
    assert in_well(game, "tile.X") == [(9, 0)]
    assert in_well(game, "tile.T") == [(3, 19), (4, 19), (4, 20), (5, 19)]


def test_the_ghost_is_where_the_piece_would_land():
    game = new_game("sprint", board=["...X......"] * 2, queue="T")
    assert in_well(game, "ghost.T") == [(3, 2), (4, 2), (4, 3), (5, 2)]
    tap(game, Button.RIGHT)
    assert in_well(game, "ghost.T") == [(4, 0), (5, 0), (5, 1), (6, 0)]


@pytest.mark.parametrize(
    ("mode", "options", "shown"),
    [("sprint", {"ghost": False}, False), ("classic", {}, False), ("classic", {"hard_drop": True}, True)],
)
def test_the_ghost_is_an_option(mode, options, shown):
    assert bool(in_well(new_game(mode, queue="T", **options), "ghost.T")) is shown


def test_the_held_piece_is_left_of_the_well_and_grey_until_the_next_lock():
    game = new_game("sprint", queue="TOL")
    assert held(game) == []
    tap(game, Button.HOLD)
    assert held(game) == tiles("X")
    tap(game, Button.HARD_DROP)
    assert held(game) == tiles("T")


def test_the_previews_are_right_of_the_well_with_the_next_on_top():
    game = new_game("sprint", queue="TIOSZJL")
    assert previews(game) == tiles("IOSZJ")
    tap(game, Button.HARD_DROP)
    assert previews(game) == tiles("OSZJL")


@pytest.mark.parametrize(
    ("mode", "options", "shown"),
    [
        ("sprint", {"max_previews": 2}, "IO"),
        ("sprint", {"max_previews": 0}, ""),
        ("classic", {}, "I"),
        ("glide", {}, "IOS"),
    ],
)
def test_the_mode_and_the_player_limit_the_previews(mode, options, shown):
    assert previews(new_game(mode, queue="TIOSZJL", **options)) == tiles(shown)


def test_a_preview_has_the_shape_of_its_spawn_state():
    game = new_game("sprint", queue="TL", max_previews=1)
    drawn = {(round(x, 3), round(y, 3)) for _, x, y in sprites(game) if x >= 10}
    columns, rows = sorted({x for x, _ in drawn}), sorted({y for _, y in drawn})
    assert ["".join("X" if (x, y) in drawn else "." for x in columns) for y in rows] == ["..X", "XXX"]


def test_a_piece_glows_while_its_lock_delay_runs():
    game = new_game("sprint", queue="T", piece=FLOOR_T)
    assert in_well(game, "glow") == []
    run(game, 15)
    assert in_well(game, "glow") == cells(game)


def test_a_gliding_piece_is_drawn_between_rows():
    game = new_game("glide", queue="O")
    run(game, 30)
    assert in_well(game, "tile.O") == [(4, 18.5), (4, 19.5), (5, 18.5), (5, 19.5)]


def test_the_rows_above_a_clear_wait_and_then_slide_down():
    game, heights = new_game("marathon", board=["J.........", WELL, WELL], queue="IO", piece=UPRIGHT_I), []
    tap(game, Button.HARD_DROP)
    assert len(in_well(game, "tile.X")) == 18
    for ticks in (0, 15, 3):
        run(game, ticks)
        heights += [y for _, y in in_well(game, "tile.J")]
    assert 2 == heights[0] > heights[1] > heights[2] == 0
    assert in_well(game, "tile.X") == []


def test_a_match_draws_its_wells_side_by_side():
    game = new_game("versus", board=["X........."])
    first, second = (x for role, x, _ in sprites(game) if role == "tile.X")
    assert (first, second > 20) == (0, True)
