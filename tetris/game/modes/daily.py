"""The daily game. Only the date decides it, so it is the same for everyone without a server."""

from datetime import date
from typing import NamedTuple

from tetris.engine.rng import Rng, Stream
from tetris.game.modes.catalog import MODES
from tetris.game.modes.mode import Mode, Options
from tetris.game.modes.setup import Setup

# Stored games are checked against this list, so any change must apply only from a given date on.
_DAILY_MODES = (
    "sprint", "dig", "ultra", "hundred", "checkers", "all-spin", "fewest-pieces",
    "drought", "survival", "big", "tetrises", "fading", "siege",
)  # fmt: skip
"""These are all short modes. There are 13, so that none is tied to a day of the week."""


class Daily(NamedTuple):
    """A daily is the mode and the seed of one day's game."""

    day: date

    @property
    def mode(self) -> Mode:
        return MODES[_DAILY_MODES[self.day.toordinal() % len(_DAILY_MODES)]]

    @property
    def seed(self) -> int:
        return Rng(self.day.toordinal(), Stream.PIECES).below(10**9)

    def set_up(self, own: Options) -> Setup:
        return Setup.usual(self.mode, own, self.seed)

    def is_played_by(self, setup: Setup) -> bool:
        return (
            setup.seed == self.seed
            and setup.mode == self.mode
            and setup.mode.has_default_ranked_options(setup.options)
        )
