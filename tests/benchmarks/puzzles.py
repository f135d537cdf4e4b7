"""How fast puzzles are made, whether they are sound, and whether their ratings mean anything.

Run: uv run python -m tests.benchmarks.puzzles, and then one of these:

    speed           Time `tetris puzzles 20`.
    sound COUNT     Play each solution with real keys, and check it by a search ten times as large.
    bots COUNT      Give the share of the puzzles that each strength solves, by rating.

The puzzles are kept in the system's temporary folder, until the code that makes them changes.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import islice
from pathlib import Path
from statistics import mean, median, quantiles
from zlib import crc32

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import msgspec

from tests.training.puzzles.making.checks import attempt_with, is_solved_in_a_new_game, survey
from tetris.bot.api import STRENGTHS
from tetris.training.puzzles import making
from tetris.training.puzzles.making.mining import make_puzzles
from tetris.training.puzzles.making.setting import MOST_FIRST_MOVES, PROOF_BUDGET
from tetris.training.puzzles.making.solver import GoalSolver, SearchTooLargeError
from tetris.training.puzzles.puzzle import Puzzle, PuzzleTheme

SEED = 500
BANDS = (600, 1000, 1400, 1800, 2200)
BOARDS_PER_POSITION = 50


def fresh(count):
    folder = Path(making.__file__).parent
    paths = [*sorted(folder.glob("*.py")), folder.with_name("goals.py"), folder.with_name("state.py")]
    source = b"".join(path.read_bytes() for path in paths)
    kept = Path(tempfile.gettempdir(), f"tetris-puzzles-{count}-{crc32(source):08x}.json")
    if not kept.exists():
        made, seconds, begun = [], [], time.process_time()
        for puzzle in islice(make_puzzles(SEED), int(count)):
            made.append(puzzle)
            seconds.append(time.process_time() - begun)
            begun += seconds[-1]
        kept.write_bytes(msgspec.json.encode(made))
        slow = quantiles(seconds, n=20)[-1]
        print(
            f"CPU seconds each: mean {mean(seconds):.2f}, 95th percentile {slow:.1f}, most {max(seconds):.1f}"
        )
    return msgspec.json.decode(kept.read_bytes(), type=list[Puzzle])


def band_of(puzzle):
    return max(band for band in BANDS if band <= puzzle.rating)


def speed():
    times = []
    for seed in range(3):
        begun = time.perf_counter()
        command = [sys.executable, "-m", "tetris", "puzzles", "20", "--seed", str(seed), "--json"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        times.append(time.perf_counter() - begun)
    print("20 puzzles:", ", ".join(f"{each:.1f} s" for each in times))
    assert max(times) < 60


def sound(count):
    puzzles, counts = fresh(count), Counter()
    for theme in PuzzleTheme:
        ratings = [each.rating for each in puzzles if each.theme is theme]
        print(
            f"{theme.value}: {len(ratings)}, from {min(ratings)} to {max(ratings)}, median {median(ratings)}"
        )
    for puzzle in puzzles:
        verdict = attempt_with(puzzle, puzzle.exercise().solution).referee.verdict
        found, first = survey(puzzle, 10 * PROOF_BUDGET), puzzle.exercise().solution[0]
        is_unique = len(found.first_moves | {(first.name, first.cells)}) <= MOST_FIRST_MOVES
        results = {
            "played in new_game": is_solved_in_a_new_game(puzzle),
            "accepted by the referee": bool(verdict and verdict.success),
            "not refuted": is_unique and not found.is_beaten,
            "confirmed": is_unique and not found.is_beaten and (first.name, first.cells) in found.first_moves,
        }
        if not all(results.values()):
            print(
                puzzle.key,
                puzzle.pieces,
                [name for name, passed in results.items() if not passed],
                flush=True,
            )
        counts.update(name for name, passed in results.items() if passed)
        counts["searched to the end"] += found.is_exhaustive
    print(f"Of {len(puzzles)}:", dict(counts))
    assert counts["played in new_game"] == counts["accepted by the referee"] == len(puzzles)
    assert counts["confirmed"] >= 0.95 * len(puzzles)


def solves(strength, puzzle):
    """The bot plays its own move, unless it sees the goal within its usual depth and number of boards."""
    goal, state, effort = puzzle.theme.goal, puzzle.start, strength.effort
    while state.left and not goal.is_met(state, puzzle.target):
        if state.left <= effort.depth:
            with suppress(SearchTooLargeError):
                if GoalSolver(goal, 1 + effort.nodes // BOARDS_PER_POSITION).can_reach(state, puzzle.target):
                    return True
        situation = state.situation._replace(may_hold=strength.holds)
        if not (moves := strength.style.advise(situation, effort).moves):
            return False
        state = state.played(moves[0])
    return goal.is_met(state, puzzle.target)


def bots(count):
    puzzles = fresh(count)
    sizes = Counter(map(band_of, puzzles))
    print("Rating from", *(f"{band} ({sizes[band]})" for band in BANDS), sep="\t")
    for number in (1, 3, 6, 8, 9, 10):
        solved = Counter(band_of(each) for each in puzzles if solves(STRENGTHS[number], each))
        print(
            f"Strength {number}", *(f"{solved[band] / max(1, sizes[band]):.0%}" for band in BANDS), sep="\t"
        )


if __name__ == "__main__":
    {each.__name__: each for each in (speed, sound, bots)}[sys.argv[1]](*sys.argv[2:])
