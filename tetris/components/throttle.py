"""A falling speed in the player's hands."""

from typing import NamedTuple

from tetris.rules.ruleset import SpeedRange


class Throttle(NamedTuple):
    limits: SpeedRange
    speed: int
    slowest: int
    """During the present piece's fall. It sets the points, so slowing down has a price."""

    def stepped(self, steps: int) -> "Throttle":
        speed = min(max(self.speed + steps * self.limits.step, self.limits.lowest), self.limits.highest)
        return Throttle(self.limits, speed, min(self.slowest, speed))

    def for_new_piece(self) -> "Throttle":
        return self._replace(slowest=self.speed)
