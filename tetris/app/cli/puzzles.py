"""The `puzzles` command."""

import json
from argparse import Namespace
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import Any

from tetris.app.cli.terminal import show_progress
from tetris.bot.api import from_cells
from tetris.game.modes.setup import fresh_seed
from tetris.game.rules.shapes import EMPTY
from tetris.training.puzzles.making.mining import make_puzzles
from tetris.training.puzzles.puzzle import Puzzle
from tetris.training.puzzles.state import WIDTH, painted, rows_after

_PLACED, _GAP = "#", "  "


def puzzles(arguments: Namespace) -> None:
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    made: list[Puzzle] = []

    def make() -> Iterator[float]:
        yield 0
        for puzzle in islice(make_puzzles(seed), arguments.count):
            made.append(puzzle)
            yield len(made) / arguments.count

    show_progress(make(), "Making puzzles")
    if arguments.json:
        print(json.dumps([_as_json(puzzle) for puzzle in made]))
    else:
        print("\n\n".join(f"{number}. {as_text(puzzle)}" for number, puzzle in enumerate(made, 1)))


def _as_json(puzzle: Puzzle) -> dict[str, Any]:
    return {
        "board": puzzle.board,
        "queue": puzzle.queue,
        "hold": puzzle.hold or None,
        "theme": puzzle.theme.value,
        "rating": puzzle.rating,
        "solution": [{"piece": step.piece, "cells": step.cells} for step in puzzle.solution],
        "target": puzzle.target,
        "goal": puzzle.instruction,
    }


def as_text(puzzle: Puzzle) -> str:
    """Show the board, and beside it the board at each step of the solution."""
    rows, pictures = puzzle.board, [(*puzzle.board, f"Queue {puzzle.queue}")]
    for number, step in enumerate(puzzle.solution, 1):
        cells = from_cells(step.cells)
        pictures.append((*painted(rows, _PLACED, cells), f"{number}: {step.piece}"))
        rows = rows_after(rows, step.piece, cells)
    lines = zip_longest(*map(reversed, pictures), fillvalue=EMPTY * WIDTH)
    drawn = [
        _GAP.join([first.ljust(WIDTH + 4), *(each.ljust(WIDTH) for each in rest)]) for first, *rest in lines
    ]
    heading = f"{puzzle.theme.title}, rated {puzzle.rating}"
    return "\n".join([heading, puzzle.instruction, *(line.rstrip() for line in reversed(drawn))])
