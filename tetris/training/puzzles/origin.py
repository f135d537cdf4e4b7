"""Which of the player's games a puzzle was taken from."""

from datetime import date, datetime

from msgspec import Struct

from tetris.engine.local_time import in_local_time
from tetris.game.formats.replay import Replay
from tetris.game.modes.catalog import BUILT_IN_NAMES, stored_mode
from tetris.play.header import setup_from


class PuzzleOrigin(Struct, frozen=True, omit_defaults=True):
    """A puzzle origin names a game by its mode and its day, and the round of a match."""

    mode: str
    """This is the name of a built-in mode, or the title of any other."""
    day: date | None = None
    round: int = 0

    @classmethod
    def of(cls, replay: Replay, round_number: int) -> "PuzzleOrigin":
        setup = setup_from(replay.header)
        mode = setup.mode.name if setup.mode.name in BUILT_IN_NAMES else setup.mode.title[:]
        day = in_local_time(datetime.fromisoformat(replay.closing.date)).date() if replay.closing else None
        return cls(mode, day, round_number if len(setup.seats) > 1 else 0)

    @property
    def title(self) -> str:
        return stored_mode(self.mode, None).title if self.mode in BUILT_IN_NAMES else self.mode
