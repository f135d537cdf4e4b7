"""Mode files made at random."""

import json

from tetris.game.modes.catalog import MODES
from tetris.game.modes.files.keys import KEYS
from tetris.game.modes.files.reading import ModeFileError, read_mode

RUNAWAY = 'based_on = "marathon"\ngoal = false\nlevels = { rule = "rising", measure = "score", step = 1 }'


def mode_of(text):
    return read_mode(text, "a.toml", MODES)[0]


def random_mode(dice):
    """One of ours with a few keys changed, often to an end of their range."""
    keys = [key for name, key in KEYS.items() if key.choices and "*" not in name]
    while True:
        base = dice.choice([name for name, mode in MODES.items() if mode.definition])
        lines = ['name = "Random"', f'based_on = "{base}"']
        if dice.random() < 0.2:
            lines[1] = RUNAWAY
        for key in dice.sample(keys, dice.randint(1, 6)):
            value = dice.choice([key.choices[0], key.choices[-1], dice.choice(key.choices)])
            lines.append(f"{key.name} = {json.dumps(value)}")
        try:
            return mode_of("\n".join(lines))
        except ModeFileError:
            continue
