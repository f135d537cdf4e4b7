"""Counting the pieces that have been dealt."""

from dataclasses import dataclass

from tetris.game.mechanics.mechanic import Mechanic


@dataclass
class PieceCounts(Mechanic):
    """This mechanic counts how often each shape has come, and how long the player has waited for an I."""

    name = "piece counts"

    def start(self) -> None:
        self.dealt = {shape.name: 0 for shape in self.level.rules.dealing.shapes}
        self.drought = 0
        """This many pieces have come since the last I."""

    def on_spawn(self) -> None:
        name = self.level.piece.shape.name
        self.dealt[name] += 1
        self.drought = 0 if name == "I" else self.drought + 1
