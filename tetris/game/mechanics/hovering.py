"""Pieces that wait at the top of the well."""

from dataclasses import dataclass

from tetris.game.mechanics.mechanic import Mechanic


@dataclass
class Hovering(Mechanic):
    """This mechanic turns gravity off, so that a player with a mouse can point at any placement."""

    name = "hovering"

    def start(self) -> None:
        self.level.piece.set_falling(False)
