"""The bots of Versus, as a ladder."""

from tetris.engine.text.words import joined, tr, tr_as

Opponent = int | str
"""A strength of our bot, or ENGINE."""
ENGINE = "engine"
"""The other program that the player has chosen in their settings."""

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
"""By strength."""


def rung_text(opponent: Opponent) -> str:
    return joined(" ", [str(opponent), OPPONENTS[opponent]]) if isinstance(opponent, int) else tr("Engine")
