"""The maze generator. It tiles a coarse grid with tetrominoes, and the seams between them become corridors.

The seams always join up, so there are no dead ends and every dot can be reached.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tetris.engine.events import Cell
from tetris.engine.rng import Rng, Stream
from tetris.game.maze.tile_map import DOOR, DOT, FLOOR
from tetris.game.rules.shapes import GREY, TETROMINOES

# A coarse cell is two tiles of wall and one of seam.
PITCH = 3
_SIZES = ((5, 8), (5, 8), (6, 9), (6, 10), (7, 10), (7, 12), (8, 13))
"""These are the coarse columns and rows of half a maze, by level. An odd area could not be tiled."""
_MIRRORED = str.maketrans("JLSZ", "LJZS")
_MOST_TRIES = 400

Block = tuple[str, tuple[Cell, ...]]


def _anchored(cells: list[Cell]) -> tuple[Cell, ...]:
    """Return the cells relative to the first of them in reading order."""
    first_x, first_y = min(cells, key=lambda cell: cell[::-1])
    return tuple(sorted((x - first_x, y - first_y) for x, y in cells))


_BLOCKS: list[Block] = sorted(
    {
        (shape.letter, _anchored([(x, -y) for x, y in form.cells]))
        for shape in TETROMINOES
        for form in shape.forms
    }
)
# Against the middle line, two cells and their mirror image make a tetromino.
_HALF_BLOCKS: list[Block] = [("I", ((0, 0), (1, 0))), ("O", ((0, 0), (0, 1)))]


@dataclass(frozen=True)
class MazeLayout:
    """A maze layout holds the tiles of a generated maze, and the places where things start."""

    rows: tuple[str, ...]
    pen: Cell
    """This is the middle of the ghosts' pen. Its door is two tiles above."""
    start: Cell
    pellets: tuple[Cell, ...]
    boost: Cell
    freeze: Cell

    @property
    def pen_exit(self) -> Cell:
        return self.pen[0], self.pen[1] - PITCH


_SEED_STEP = 2**40
"""Each level adds this to the seed. It is large so that a level never has the seed of another game."""


def generate(seed: int, level: int) -> MazeLayout:
    rng = Rng(seed + level * _SEED_STEP, Stream.MAZE)
    half, rows = _SIZES[min(level, len(_SIZES)) - 1]
    pen_row = rows // 2 - 1
    pen: Block = ("pen", ((half - 1, pen_row), (half - 1, pen_row + 1)))
    while not (blocks := _Tiler(half, rows, rng).tile(pen)):
        pass
    tiles = _carve(blocks, half, rows)

    width, height = len(tiles[0]), len(tiles)
    middle, pen_y = width // 2, 1 + PITCH * (pen_row + 1)
    for y in range(pen_y - PITCH, pen_y + PITCH + 1):
        for x in range(middle - PITCH, middle + PITCH + 1):
            if tiles[y][x] == DOT or max(abs(x - middle), abs(y - pen_y)) < 2:
                tiles[y][x] = FLOOR
    tiles[pen_y - 2][middle] = DOOR
    tiles[pen_y][0] = tiles[pen_y][-1] = FLOOR

    start = middle, height - 2
    pellets = tuple((x, y) for x in (1, width - 2) for y in (1 + PITCH, height - 2 - PITCH))
    if half > 6:  # A large maze gets four more.
        pellets += tuple((middle + side * 3 * PITCH, y) for side in (-1, 1) for y in (1, height - 2))
    boost, freeze = (middle, 1), (middle, pen_y + PITCH)
    for x, y in (start, boost, *pellets):
        tiles[y][x] = FLOOR
    return MazeLayout(tuple(map("".join, tiles)), (middle, pen_y), start, pellets, boost, freeze)


class _Tiler:
    """The tiler fills the left half by backtracking. It gives up early, because starting again is quicker."""

    def __init__(self, half: int, rows: int, rng: Rng) -> None:
        self._half, self._rng = half, rng
        self._empty = {(x, y) for x in range(half) for y in range(rows)}
        self._tries = _MOST_TRIES
        self._used: Counter[str] = Counter()

    def tile(self, block: Block) -> list[Block]:
        """Place this block, and return it with others that fill the rest, or [] if none can."""
        self._empty -= set(block[1])
        if not self._empty:
            return [block]
        self._tries -= 1
        self._used[block[0]] += 1
        for candidate in self._candidates():
            if self._tries > 0 and (rest := self.tile(candidate)):
                return [block, *rest]
        self._empty |= set(block[1])
        self._used[block[0]] -= 1
        return []

    def _candidates(self) -> Iterator[Block]:
        x, y = min(self._empty, key=lambda cell: cell[::-1])
        # The rarest kinds go first, or the ones that fit most easily would fill the maze.
        blocks = sorted(self._rng.shuffled(_BLOCKS + _HALF_BLOCKS), key=lambda block: self._used[block[0]])
        for letter, offsets in blocks:
            cells = tuple((x + dx, y + dy) for dx, dy in offsets)
            if self._empty.issuperset(cells) and (len(cells) == 4 or cells[-1][0] == self._half - 1):
                yield letter, cells


def _carve(blocks: list[Block], half: int, rows: int) -> list[list[str]]:
    """Make the tiles. One is a wall if all the coarse cells that it lies on or between are of one block."""
    owners: dict[Cell, tuple[int, str]] = {}
    for number, (name, cells) in enumerate(blocks):
        letter = GREY if name == "pen" else name
        for x, y in cells:
            owners[x, y] = number, letter
            owners[2 * half - 1 - x, y] = (
                (number, letter) if len(cells) == 2 else (~number, letter.translate(_MIRRORED))
            )

    def kind(x: int, y: int) -> str:
        around = {owners.get(((x - dx) // PITCH, (y - dy) // PITCH)) for dx in (1, 2) for dy in (1, 2)}
        owner = around.pop()
        return DOT if around or not owner else owner[1]

    width, height = 2 * half * PITCH + 3, rows * PITCH + 3
    inside = [[GREY, *(kind(x, y) for x in range(1, width - 1)), GREY] for y in range(1, height - 1)]
    return [[GREY] * width, *inside, [GREY] * width]
