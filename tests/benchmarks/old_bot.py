"""The last release's strength 10, as an adviser. Unlike its `tetris tbp`, it knows the rules and the threat.

The adviser runs this same file in the folder of that release, and the two exchange lines of JSON.
"""

import json
import os
import subprocess
import sys


class OldBot:
    def __init__(self, folder, is_league):
        command, pipe = [sys.executable, "-P", __file__, *["league"] * is_league], subprocess.PIPE
        environment = os.environ | {"PYTHONPATH": folder}
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._process.communicate()

    def ask(self, level, opponent=None):
        from tetris.bot.advisers import run_now
        from tetris.bot.api import Advice, Move, Situation
        from tetris.engine.clears import Spin

        print(json.dumps(Situation.of(level)[:7]), file=self._process.stdin, flush=True)
        moves = json.loads(self._process.stdout.readline())
        return run_now(Advice, [Move(*move, Spin(spin)) for *move, spin in moves])


def answer(is_league):
    from tetris.rules.attack import Charging
    from tetris.rules.rotation import SuperRotationPlus
    from tetris.rules.ruleset import Ruleset
    from tetris.rules.spins import AllMiniPlus

    from tetris.bot.search import Situation
    from tetris.bot.strengths import STRONGEST

    league = Ruleset(rotation=SuperRotationPlus(), spins=AllMiniPlus(), attack=Charging())
    rules, kept = league if is_league else Ruleset(), ()
    for line in sys.stdin:
        moves, kept = STRONGEST.style.advise(Situation(*json.loads(line), rules), STRONGEST.effort, kept)
        print(json.dumps([(*move[:3], move.spin.value) for move in moves]), flush=True)


if __name__ == "__main__":
    answer("league" in sys.argv)
