import pytest

from tests.support import Recorder
from tetris.game.maze.animation import Animation
from tetris.game.maze.inventory import Inventory, MazeItem
from tetris.game.maze.objects import MazeObject, touch
from tetris.game.maze.tile_map import DOWN, LEFT, RIGHT, TILE, TOLERANCE, UP, TileMap

FIELD = TileMap(["X XXX", "X...X", "  X  ", "XXXXX"])


@pytest.mark.parametrize(
    ("area", "free"),
    [
        ((2 * TILE, TILE), True),
        ((2 * TILE, TILE + TOLERANCE), True),
        ((2 * TILE, TILE + TOLERANCE + 1), False),
        ((TILE, -10), False),
        ((-10, 2 * TILE), True),
        ((-30, TILE), False),
        ((TILE, 9999), False),
    ],
)
def test_is_free(area, free):
    assert FIELD.is_free(area) is free


def test_probes():
    assert [FIELD.probe((TILE, TILE), way) for way in (UP, LEFT, DOWN, RIGHT)] == [
        True,
        False,
        True,
        True,
    ]


def test_only_visible_tiles_in_view_are_drawn_at_the_scroll_offset():
    canvas = Recorder()
    FIELD.draw(canvas, (1.5, 1), (1, 2))
    assert canvas.calls == [
        ("sprite", "dot", -0.5, 0),
        ("sprite", "dot", 0.5, 0),
        ("sprite", "wall", 0.5, 1),
    ]


@pytest.mark.parametrize(("x", "told"), [(17, 2), (18, 0), (5 * TILE - 10, 2)])
def test_a_touch_tells_both_sides_with_the_same_tolerance(x, told):
    class Sensitive(MazeObject):
        def on_touch(self, other):
            return [other]

    one, other = (Sensitive(FIELD, (0, 2), Animation(1, 1)) for _ in range(2))
    other.x = x
    assert touch(one, other) == [other, one][:told]


def test_items_are_counted_or_timed_and_go_at_zero():
    inventory = Inventory()
    inventory.take(MazeItem.FREEZE)
    inventory.take(MazeItem.FREEZE)
    inventory.set(MazeItem.BOOST, 2)
    inventory.update()
    assert inventory.items == {MazeItem.FREEZE: 2, MazeItem.BOOST: 1}
    inventory.update()
    inventory.drop(MazeItem.FREEZE, 1)
    assert inventory.items == {MazeItem.FREEZE: 1}


def test_animation_counts_in_two_steps():
    animation, frames = Animation(2, 3), []
    for _ in range(7):
        frames.append(animation.frame)
        animation.update()
    assert frames == [0, 0, 1, 1, 2, 2, 0]
