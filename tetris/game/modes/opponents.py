"""The names of the computer opponents."""

from tetris.engine.text.words import joined, tr, tr_as

Opponent = int | str
"""An opponent is a strength of the built-in bot, or ENGINE."""
ENGINE = "engine"
"""The engine is the external bot that the player has chosen in the settings."""

OPPONENTS = {
    1: tr_as("bot", "Pebble"),
    2: tr_as("bot", "Sprout"),
    3: tr_as("bot", "Ember"),
    4: tr_as("bot", "Ripple"),
    5: tr_as("bot", "Flint"),
    6: tr_as("bot", "Gale"),
    7: tr_as("bot", "Quartz"),
    8: tr_as("bot", "Comet"),
    9: tr_as("bot", "Tempest"),
    10: tr_as("bot", "Zenith"),
}
"""Each strength of the built-in bot has a name."""


def opponent_label(opponent: Opponent) -> str:
    return joined(" ", [str(opponent), OPPONENTS[opponent]]) if isinstance(opponent, int) else tr("Engine")
