"""Pieces that wait at the top of the well."""

from dataclasses import dataclass

from tetris.game.blueprint import Blueprint
from tetris.game.mechanics.mechanic import Mechanic, needs_hard_drop


@dataclass
class Hovering(Mechanic):
    """This mechanic turns gravity off, so that a player with a mouse can point at any placement."""

    name = "hovering"

    def incompatibility(self, blueprint: Blueprint) -> str | None:
        return needs_hard_drop(blueprint)

    def start(self) -> None:
        self.level.piece.set_falling(False)
