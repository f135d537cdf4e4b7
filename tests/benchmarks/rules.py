"""The rules alone, beside the `tetris` package on PyPI, which uv installs in an environment of its own.

Run: uv run python -m tests.benchmarks.rules
"""

import subprocess
import sys
import tempfile

# Both sides run this, with their own `new`, `turn`, `shift`, `drop` and `over`.
GAME = """
import random, time
dice = random.Random(1)
moves = [(dice.randrange(4), dice.choice((-1, 1)), dice.randrange(6)) for _ in range(4000)]
game, games, start = new(), 0, time.process_time()
for turns, direction, taps in moves:
    for _ in range(turns): turn(game)
    for _ in range(taps): shift(game, direction)
    drop(game)
    if over(game): game, games = new(), games + 1
print(len(moves) / (time.process_time() - start))
assert 100 < games < 400, f"{games} games: the pieces do not pile up as they should"
"""
OURS = """
from tetris import Button, new_game
LEFT, RIGHT, TURN, DROP = Button.LEFT, Button.RIGHT, Button.ROTATE_CW, Button.HARD_DROP
def new(): return new_game("ultra", seed=1)
def turn(game): game.press(TURN); game.release(TURN)
def shift(game, way): button = LEFT if way < 0 else RIGHT; game.press(button); game.release(button)
def drop(game): game.press(DROP); game.release(DROP)
def over(game): return game.over
"""
THEIRS = """
import tetris
def new(): return tetris.BaseGame(seed=1)
def turn(game): game.rotate()
def shift(game, direction): game.drag(direction)
def drop(game): game.hard_drop()
def over(game): return game.lost
"""


def main():
    peer = [
        "uv",
        "run",
        "-q",
        "--isolated",
        "--no-project",
        "-p",
        sys._base_executable,
        "--with",
        "tetris==1.0.0a0",
        "python",
    ]
    with tempfile.TemporaryDirectory() as away:
        runs = [
            [
                float(subprocess.check_output([*python, "-c", side + GAME], cwd=away))
                for python, side in (([sys.executable], OURS), (peer, THEIRS))
            ]
            for _ in range(3)
        ]
    ours, theirs = map(max, zip(*runs, strict=True))
    print(f"pieces a second, best of three: {ours:,.0f}; the peer {theirs:,.0f}; {ours / theirs:.1f}×")


if __name__ == "__main__":
    main()
