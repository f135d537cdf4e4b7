"""The built-in shape sets, and the player's own."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tetris.engine.errors import GameError
from tetris.engine.resources import resource_path
from tetris.engine.text.files import decode, escaped, read_limited
from tetris.engine.text.words import filled, tr
from tetris.game.formats.shape_file import LARGEST_FILE, parse_shapes
from tetris.game.modes.files.value_kinds import MOST_SHAPES
from tetris.game.rules.options import plain_label
from tetris.profile import disk
from tetris.profile.paths import files_in

DRAWN_FILE = "drawn.txt"
_BUILT_IN = ("tetrominoes", "small", "pentominoes")


class ShapeSet(NamedTuple):
    """A shape set holds the shapes of one file, and the problems found in reading it."""

    title: str
    outlines: list[str]
    problems: list[str]


def load_shape_set(path: Path) -> ShapeSet:
    try:
        outlines, problems = parse_shapes(decode(read_limited(path, LARGEST_FILE)))
    except GameError as error:
        return ShapeSet(escaped(path.stem), [], [escaped(str(error))])
    return ShapeSet(
        escaped(path.stem), outlines, [escaped(filled("{}, {}", path.name, problem)) for problem in problems]
    )


def load_shape_sets(folder: Path) -> list[ShapeSet]:
    ours = (load_shape_set(resource_path("shapes", f"{name}.txt")) for name in _BUILT_IN)
    titled = [each._replace(title=plain_label(each.title)) for each in ours]
    return titled + [load_shape_set(path) for path in files_in(folder)]


def shape_presets(sets: Sequence[ShapeSet]) -> dict[str, set[str]]:
    """Build the presets from the result of `load_shape_sets`."""
    tetrominoes, small, pentominoes, *own = (set(each.outlines) for each in sets)
    presets = {
        tr("Tetrominoes"): tetrominoes,
        tr("Gentle"): small | tetrominoes,
        tr("Tiny"): small,
        tr("Pentominoes"): pentominoes,
        tr("Mixed"): small | tetrominoes | pentominoes,
        tr("Your own"): set().union(*own),
    }
    return {title: shapes for title, shapes in presets.items() if 0 < len(shapes) <= MOST_SHAPES}


def keep_drawn_shape(folder: Path, outline: str) -> None:
    """Add the shape to drawn.txt, unless some file has it already. Raises OSError or GameError."""
    path = folder / DRAWN_FILE
    if not any(outline in each.outlines for each in load_shape_sets(folder)):
        before = decode(read_limited(path, LARGEST_FILE)).rstrip() if path.exists() else "Drawn in the game"
        disk.write_atomically(path, "\n".join([before, "", *outline.split("/"), ""]).encode())
