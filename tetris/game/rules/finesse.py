"""The fewest keys that bring a piece above its place, found by search in an empty well."""

from collections.abc import Iterator
from functools import lru_cache

from tetris.engine.buttons import DIRECTIONS, TURNS, Button, Key
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.shapes import Form, Shape

Keys = tuple[Key, ...]
_Pose = tuple[int, int]
"""A pose is a rotation state and an x."""


class FinesseTable:
    """A finesse table finds and caches the shortest sequence of keys for each placement of each shape."""

    def __init__(self, rules: Ruleset, buttons: tuple[Button, ...]) -> None:
        self._rules = rules
        self._turns = [button for button in TURNS if button in buttons]
        self._without: dict[Button, FinesseTable] = {}
        self._by_shape: dict[str, dict[tuple[tuple[int, ...], int], Keys]] = {}

    def without(self, button: Button) -> "FinesseTable":
        if button not in self._without:
            turns = tuple(each for each in self._turns if each is not button)
            self._without[button] = FinesseTable(self._rules, turns)
        return self._without[button]

    def fewest(self, shape: Shape, form: Form, x: int) -> Keys | None:
        """Return the shortest sequence of keys, or None if the place cannot be reached in an empty well.

        States that cover the same cells, such as an S either way up, are the same place.
        """
        if shape.name not in self._by_shape:
            self._by_shape[shape.name] = self._search(shape)
        return self._by_shape[shape.name].get((form.masks, x + form.left))

    def _search(self, shape: Shape) -> dict[tuple[tuple[int, ...], int], Keys]:
        spawn_x, _ = self._rules.spawning.position(shape.forms[0], self._rules.field)
        frontier = [(0, spawn_x)]
        paths: dict[_Pose, Keys] = {frontier[0]: ()}
        places: dict[tuple[tuple[int, ...], int], Keys] = {}
        for state, x in frontier:
            places.setdefault((shape.forms[state].masks, x + shape.forms[state].left), paths[state, x])
            for key, reached in self._moves(shape, state, x):
                if reached not in paths:
                    paths[reached] = (*paths[state, x], key)
                    frontier.append(reached)
        return places

    def _moves(self, shape: Shape, state: int, x: int) -> Iterator[tuple[Key, _Pose]]:
        columns = self._columns(shape.forms[state])
        for button, direction in DIRECTIONS.items():
            if x + direction in columns:
                yield Key(button), (state, x + direction)
        yield Key(Button.LEFT, to_wall=True), (state, columns[0])
        yield Key(Button.RIGHT, to_wall=True), (state, columns[-1])
        for button in self._turns:
            turned = (state + TURNS[button]) % len(shape.forms)
            for dx, _ in self._rules.rotation.kicks(shape, state, turned):
                if x + dx in self._columns(shape.forms[turned]):
                    yield Key(button), (turned, x + dx)
                    break

    def _columns(self, form: Form) -> range:
        return range(-form.left, self._rules.field.width - form.right)


finesse_table = lru_cache(maxsize=16)(FinesseTable)
