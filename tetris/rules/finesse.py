"""The fewest keys that bring a piece above its place, found by search in an empty well."""

from collections.abc import Iterator
from functools import cache

from tetris.rules.shapes import Form, Shape

_WIDTH = 10

Keys = tuple[str, ...]
"""Each costs 1: a button's name, or "wall_left" or "wall_right" for a direction held to the wall."""


def fewest_keys(shape: Shape, form: Form, x: int) -> Keys:
    """States that cover the same cells, such as an S either way up, are the same place."""
    return _shortest(shape)[form.masks, x + form.left]


@cache
def _shortest(shape: Shape) -> dict[tuple[tuple[int, ...], int], Keys]:
    first = shape.forms[0]
    edge = [(0, (_WIDTH - first.width) // 2 - first.left)]
    paths: dict[tuple[int, int], Keys] = {edge[0]: ()}
    places: dict[tuple[tuple[int, ...], int], Keys] = {}
    for state, x in edge:
        places.setdefault((shape.forms[state].masks, x + shape.forms[state].left), paths[state, x])
        for key, reached in _moves(shape, state, x):
            if reached not in paths:
                paths[reached] = (*paths[state, x], key)
                edge.append(reached)
    return places


def _moves(shape: Shape, state: int, x: int) -> Iterator[tuple[str, tuple[int, int]]]:
    leftmost, rightmost = -shape.forms[state].left, _WIDTH - 1 - shape.forms[state].right
    yield "left", (state, max(x - 1, leftmost))
    yield "right", (state, min(x + 1, rightmost))
    yield "wall_left", (state, leftmost)
    yield "wall_right", (state, rightmost)
    for key, turned in (("rotate_cw", (state + 1) % 4), ("rotate_ccw", (state - 1) % 4)):
        form = shape.forms[turned]
        kicked = (x + dx for dx, _ in shape.kicks[state, turned])
        yield key, (turned, next(at for at in kicked if at + form.left >= 0 and at + form.right < _WIDTH))
