"""What `tetris replay FILE --check` prints for another game's file."""

from typing import Any

from tetris.engine.errors import GameError
from tetris.play.imports.games import ImportedGame, PlayerGame
from tetris.play.imports.refusals import rounds_refusal


def summary_of(game: ImportedGame) -> dict[str, Any]:
    """List every placement of every round, or raise GameError if a round was refused."""
    if game.refused:
        raise GameError(rounds_refusal(game.refused, len(game.rounds)))
    return {"rounds": [[_player_summary(player) for player in each.players] for each in game.played]}


def _player_summary(player: PlayerGame) -> dict[str, Any]:
    return {
        "name": player.name,
        "pieces": player.pieces,
        "lines": player.lines,
        "attack": player.attack,
        "board": player.board,
        "placements": [{"piece": lock.piece, "cells": lock.cells} for lock in player.locks],
    }
