"""Makes the rated puzzles that come with the game, so that some are ready at the first launch.

Run: uv run python resources/generators/rated_puzzles.py
"""

from itertools import product
from pathlib import Path

import msgspec

from tetris.training.puzzles.making.mining import make_puzzle
from tetris.training.puzzles.puzzle import HIGHEST_RATING, LOWEST_RATING, PuzzleTheme

PATH = Path(__file__).parent.parent / "puzzles" / "rated.json"
_RATING_STEP = 80


def main() -> None:
    wanted = product(PuzzleTheme, range(LOWEST_RATING, HIGHEST_RATING, _RATING_STEP))
    made = (make_puzzle(seed, theme, rating) for seed, (theme, rating) in enumerate(wanted))
    puzzles = {puzzle.key: puzzle for puzzle in made}
    PATH.write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, puzzles.values())) + b"\n]\n")


if __name__ == "__main__":
    main()
