"""The built-in shape sets, and the player's own."""

from pathlib import Path
from typing import NamedTuple

from tetris.engine.errors import GameError
from tetris.formats.resources import resource_path
from tetris.formats.shape_file import LARGEST_FILE, parse_shapes
from tetris.formats.text import decode, escaped, read_limited
from tetris.storage.paths import files_in

_BUILT_IN = ("tetrominoes", "small", "pentominoes")


class ShapeSet(NamedTuple):
    title: str
    outlines: list[str]
    problems: list[str]


def load_shape_set(path: Path) -> ShapeSet:
    try:
        outlines, problems = parse_shapes(decode(read_limited(path, LARGEST_FILE)))
    except GameError as error:
        return ShapeSet(escaped(path.stem), [], [escaped(str(error))])
    return ShapeSet(
        escaped(path.stem), outlines, [escaped(f"{path.name}, {problem}") for problem in problems]
    )


def load_shape_sets(folder: Path) -> list[ShapeSet]:
    paths = [resource_path("shapes", f"{name}.txt") for name in _BUILT_IN]
    paths += files_in(folder)
    return [load_shape_set(path) for path in paths]
