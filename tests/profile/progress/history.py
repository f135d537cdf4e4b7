"""Made-up pasts, of any length."""

import random
from datetime import date, datetime, timedelta

from tetris.engine.game import Ending, Statistics
from tetris.game.formats.replay import ReplayResult
from tetris.game.modes.catalog import BUILT_IN
from tetris.game.modes.daily import Daily
from tetris.profile.games.record import Record, Table


def game(
    mode="sprint", number=0, options=None, statistics=None, opponent=None, day=None, ending=None, **result
):
    when = (datetime(2025, 1, 1, 12) + timedelta(hours=number)).isoformat() + "+00:00"
    usual = {
        "name": "",
        "date": when,
        "ranked": not opponent,
        "won": True,
        "ticks": 7200,
        "score": 9000,
        "level": 1,
    }
    closing = ReplayResult(**usual | {"lines": 40, "pieces": 100, "splits": ()} | result)
    table, played = Table.of(BUILT_IN[mode], options or {}), statistics or Statistics(keys=300)
    played = played._replace(ticks_in_play=played.ticks_in_play or closing.ticks)
    ending = ending or (Ending.WON if closing.won else Ending.LOST)
    return Record(f"{number}.replay", table, closing, True, played, opponent, day=day, ending=ending)


def long_past(count, today=None):
    """Of a player who improves. Most of it is Sprint."""
    dice, today = random.Random(1), today or date.today()
    for number in range(count):
        skill = 0.6 + 1.4 * (number / count) ** 0.6 + dice.gauss(0, 0.1)
        places = {f"{dice.choice('JJLLIT')} {dice.choice([0, 0, 0, 1, 3, 8, 9])}": 4 for _ in range(4)}
        played = Statistics(
            round(600 / skill), sum(places.values()), round(9 * skill), 0, 1, {"4": 4}, places
        )
        result = {"ticks": round(6000 / skill), "score": round(40_000 * skill), "tally": round(9 * skill)}
        left = count - number
        if left % 3 == 0 and left < 130 and left != 33:
            day = today - timedelta(days=left // 3)
            yield game(Daily(day).mode.name, number, statistics=played, day=day, **result)
        elif number % 11 == 1:
            strength = dice.randint(1, 5)
            won = dice.random() > strength / 5
            yield game("versus", number, {"strength": strength}, played, f"bot {strength}", won=won, **result)
        else:
            mode = "sprint" if number % 4 else dice.choice(["marathon", "ultra", "dig"])
            yield game(mode, number, statistics=played, **result)
