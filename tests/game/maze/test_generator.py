import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tetris.game.maze.game import VIEW
from tetris.game.maze.generator import PITCH, generate
from tetris.game.maze.tile_map import DIRECTIONS, TileMap


@pytest.mark.parametrize("level", range(1, 9))
@settings(max_examples=7)
@given(seed=st.integers(-(2**62), 2**62))
def test_every_maze_meets_its_constraints(seed, level):
    layout = generate(seed, level)
    field = TileMap(layout.rows)
    everywhere = [(x, y) for y in range(field.height) for x in range(field.width)]
    corridors = set(field.distances_from(layout.start))

    assert all(
        field.tile(x, y).blocking == field.tile(field.width - 1 - x, y).blocking for x, y in everywhere
    )
    assert {(x, y) for x, y in everywhere if field.rows[y][x] == "."} <= corridors
    assert {*layout.pellets, layout.boost, layout.freeze, layout.pen_exit} <= corridors
    assert len(field.distances_from(layout.pen)) == 9  # The pen is closed.
    assert [y for x, y in corridors if x == 0] == [y for x, y in corridors if x == field.width - 1] != []
    for x, y in corridors:
        assert (
            sum(((x + dx) % field.width, y + dy) in corridors for dx, dy in DIRECTIONS) >= 2
        )  # No dead end.
        assert not {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= corridors  # One tile wide.
    assert (field.width > VIEW[0]) == (level >= 3)

    # Each wall block covers four coarse cells.
    walls = {(x, y) for x, y in everywhere if field.rows[y][x] in "IJLOSTZ"}
    while walls:
        block = [walls.pop()]
        for x, y in block:
            joined = {(x + dx, y + dy) for dx, dy in DIRECTIONS} & walls
            walls -= joined
            block += joined
        assert sum(x % PITCH == 2 and y % PITCH == 2 for x, y in block) == 4
