"""Steps the scenery and effects down while frames run late, and tries them again later."""

from tetris.ui.style.style import FULL_DETAIL, LESS_DETAIL, NO_DETAIL

_LATE_SECONDS = 0.024
"""A frame and a half at 60 a second. It is also above the frame of a 50 Hz screen."""
_SPELL_SECONDS = 2.0
_MOST_LATE_SHARE = {FULL_DETAIL: 0.04, LESS_DETAIL: 0.25, NO_DETAIL: 1.0}
"""The scenery stops moving as soon as stutter can be felt, but goes only if play is hard."""
_CALM_SHARE = 0.025
_FIRST_PATIENCE = 30.0


class DetailLimiter:
    def __init__(self) -> None:
        self.detail = FULL_DETAIL
        self._frames = self._late = 0
        self._spell = self._calm = 0.0
        self._patience = _FIRST_PATIENCE / 2

    def note_frame(self, seconds: float) -> None:
        """The time since the frame before it. One long stall counts as only one late frame."""
        self._frames, self._late = self._frames + 1, self._late + (seconds > _LATE_SECONDS)
        self._spell += min(seconds, 0.1)
        if self._spell >= _SPELL_SECONDS:
            self._judge(self._late / self._frames)
            self._frames, self._late, self._spell = 0, 0, 0.0

    def _judge(self, late_share: float) -> None:
        self._calm = self._calm + self._spell if late_share < _CALM_SHARE else 0.0
        if late_share > _MOST_LATE_SHARE[self.detail]:
            self.detail -= 1
            self._patience *= 2  # So that a slow machine does not go back and forth for ever.
        elif self._calm >= self._patience and self.detail < FULL_DETAIL:
            self.detail, self._calm = self.detail + 1, 0.0
