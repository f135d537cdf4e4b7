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

STYLES: dict[Opponent, str] = {
    1: tr("Takes its time, and clears whatever it can."),
    2: tr("Eager, and still growing. It never saves a piece."),
    3: tr("Burns through whatever you send."),
    4: tr("Builds quietly, then clears in one long wave."),
    5: tr("Waits for the long piece, and hits hard."),
    6: tr("Whirls pieces into gaps that look too tight."),
    7: tr("Precise and sharp, with hardly a wasted move."),
    8: tr("Quick, and never makes a slip."),
    9: tr("Attacks without a break."),
    10: tr("Sees further ahead than anyone."),
    ENGINE: tr("The outside program that your settings name."),
}
"""Each opponent has a line about how it plays."""


def opponent_label(opponent: Opponent) -> str:
    return joined(" ", [str(opponent), OPPONENTS[opponent]]) if isinstance(opponent, int) else tr("Engine")
