"""Which frame of a sprite to show."""


class Animation:
    """An animation counts ticks, and steps through a looping cycle of frames."""

    def __init__(self, ticks_per_frame: int, frames_per_cycle: int) -> None:
        self._ticks_per_frame, self._frames_per_cycle = ticks_per_frame, frames_per_cycle
        self._tick = self.frame = 0

    def update(self) -> None:
        self._tick += 1
        if self._tick == self._ticks_per_frame:
            self._tick = 0
            self.frame = (self.frame + 1) % self._frames_per_cycle
