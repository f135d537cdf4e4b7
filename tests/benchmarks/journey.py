"""Estimate how hard each stage of the Journey is, with bots held to human paces and error rates."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from tests.journey_bots import PERSONAS, play
from tetris.game.modes.worlds import STAGE_NAMES, stage_number


def measure(stage, tries):
    cells = []
    for persona in PERSONAS.values():
        levels = [play(stage, persona.strength, seed, difficulty=persona.difficulty) for seed in range(tries)]
        seconds = [level.tick / level.tick_rate for level in levels if level.won]
        pace = sum(level.tally.pieces for level in levels) / sum(
            level.tick / level.tick_rate for level in levels
        )
        cells.append(f"{len(seconds) / tries:5.0%} {median(seconds or [0]):4.0f} s {pace:4.2f}")
    return f"{stage_number(stage)} {stage:<15}" + " |".join(cells)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stages", nargs="*", default=STAGE_NAMES)
    parser.add_argument("--tries", type=int, default=20)
    arguments = parser.parse_args()
    print("The share of tries won, the median time of a win, and pieces a second, for:", ", ".join(PERSONAS))
    with ProcessPoolExecutor() as pool:
        for line in pool.map(measure, arguments.stages, [arguments.tries] * len(arguments.stages)):
            print(line, flush=True)


if __name__ == "__main__":
    main()
