"""Feeding a file's events to a game, frame by frame."""

from typing import Any

from tetris.play.imports.parsing import converted, parsed
from tetris.play.imports.tetrio.game import TetrioGame
from tetris.play.imports.tetrio.layout import StatedGame
from tetris.play.imports.tetrio.records import EventData, GarbageRecord


def run(stated: StatedGame) -> TetrioGame:
    """Play the events until they end or the game is lost."""
    game = TetrioGame(stated.options)
    now = 0.0  # This much of the frame has passed.
    for event in stated.events:
        while game.frame < event.frame:
            game.advance(1 - now)
            if game.lost:
                return game
            game.tally.end_frame(game.frame)
            game.frame += 1
            now = 0.0
        data = event.data
        if event.type == "ige":
            _deliver(game, data)
        elif event.type in ("keydown", "keyup"):
            if data.subframe > now:
                game.advance(data.subframe - now)
                now = data.subframe
            if event.type == "keyup":
                game.release(data.key)
            elif not game.lost:
                game.press(data.key, data.hoisted)
        if game.lost:
            return game
    if stated.topped_out:  # A game that ends in any other way stops before its last frame is over.
        game.advance(1 - now)
    return game


def _deliver(game: TetrioGame, message: EventData) -> None:
    action = {"interaction": game.receive, "interaction_confirm": game.confirm}.get(message.type)
    if action:
        interaction = parsed(message.data, dict[str, Any])
        if interaction.get("type") == "garbage":
            action(converted(interaction, GarbageRecord))
