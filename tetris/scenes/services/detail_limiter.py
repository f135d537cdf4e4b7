"""Automatic level of detail."""

from tetris.ui.style.style import FULL_DETAIL, LEAST_DETAIL, LESS_DETAIL

_LATE_SECONDS = 0.024
"""A longer frame is late. This is 1.5 frames at 60 Hz, and more than one frame at 50 Hz."""
_SAMPLE_SECONDS = 2.0
_MOST_LATE_SHARE = {FULL_DETAIL: 0.04, LESS_DETAIL: 0.25, LEAST_DETAIL: 1.0}
"""Detail is lowered when more than this share of frames is late."""
_SMOOTH_SHARE = 0.025
_FIRST_RETRY_DELAY = 30.0


class DetailLimiter:
    """A detail limiter reduces scenery and effects while frames run late, and restores them later."""

    def __init__(self) -> None:
        self.detail = FULL_DETAIL
        self._frames = self._late = 0
        self._sampled = self._smooth_seconds = 0.0
        self._retry_delay = _FIRST_RETRY_DELAY / 2

    def note_frame(self, seconds: float) -> None:
        """Record the time since the previous frame. One long stall counts as only one late frame."""
        self._frames += 1
        self._late += 1 if seconds > _LATE_SECONDS else 0
        self._sampled += min(seconds, 0.1)
        if self._sampled >= _SAMPLE_SECONDS:
            self._judge(self._late / self._frames)
            self.restart_sample()

    def restart_sample(self) -> None:
        self._frames, self._late, self._sampled = 0, 0, 0.0

    def _judge(self, late_share: float) -> None:
        self._smooth_seconds = self._smooth_seconds + self._sampled if late_share < _SMOOTH_SHARE else 0.0
        if late_share > _MOST_LATE_SHARE[self.detail]:
            self.detail -= 1
            self._retry_delay *= 2  # This keeps a slow machine from switching back and forth.
        elif self._smooth_seconds >= self._retry_delay and self.detail < FULL_DETAIL:
            self.detail, self._smooth_seconds = self.detail + 1, 0.0
