"""Estimate how hard each stage of the Journey is, with bots held to human paces and error rates.

Each cell counts the tries that earned the first, second and third star, and gives the median time of a win.
The bots aim at the goal and never at a star. An error is a placement ranked second to fifth, or a drop that
is one column off. With eight tries, a difference of two or three may be chance.
"""

import argparse
from statistics import median

from tests.journey_bots import PERSONAS, play, stars_of
from tetris.game.modes.catalog import STAGES
from tetris.game.modes.worlds import STAGE_NAMES, stage_number


def measure(stage, persona, tries):
    return [play(stage, persona.strength, seed, difficulty=persona.difficulty) for seed in range(tries)]


def summary(stage, levels):
    """Count the tries that earned each star, and give the median time of a win."""
    stars = zip(*(stars_of(STAGES[stage], level) for level in levels), strict=True)
    seconds = [level.tick / level.tick_rate for level in levels if level.won]
    return " / ".join(str(sum(each)) for each in stars) + (f", {median(seconds):.0f} s" if seconds else "")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stages", nargs="*", default=STAGE_NAMES)
    parser.add_argument("--tries", type=int, default=10)
    parser.add_argument("--bots", nargs="+", choices=PERSONAS, default=list(PERSONAS))
    arguments = parser.parse_args()
    played = {name: [] for name in arguments.bots}
    print("| Stage |", " | ".join(map(str.capitalize, played)), "|")
    for stage in arguments.stages:
        games = {name: measure(stage, PERSONAS[name], arguments.tries) for name in played}
        cells = (summary(stage, levels) for levels in games.values())
        print(f"| {stage_number(stage)} {STAGES[stage].title} |", " | ".join(cells), "|", flush=True)
        for name, levels in games.items():
            played[name] += levels
    for name, levels in played.items():
        pace = sum(each.tally.pieces for each in levels) / sum(each.tick / each.tick_rate for each in levels)
        print(f"{name}: {pace:.2f} pieces a second")


if __name__ == "__main__":
    main()
