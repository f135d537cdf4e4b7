"""How far the player has come on the Journey. Like medals, it is worked out from the stored games."""

from typing import NamedTuple

from tetris.engine.game import Statistics
from tetris.game.modes.catalog import STAGES
from tetris.game.modes.stage import DIFFICULTY, StageMode
from tetris.game.modes.worlds import STAGE_NAMES, World
from tetris.profile.games.record import Record
from tetris.profile.games.records import Records

STARS_A_STAGE = 3
LOSSES_FOR_HELP = 2
LOSSES_FOR_WAY_ROUND = 3
_FEWEST_PIECES = 10
"""A game that was given up sooner than this is not counted as a loss."""


def stars_in(record: Record) -> tuple[bool, ...]:
    """Say which of its stage's stars a game earned. The first is for the win, and the others need it too."""
    mode, closing, statistics = record.table.mode, record.closing, record.statistics or Statistics()
    assert isinstance(mode, StageMode)
    return closing.won, *(closing.won and star.is_met(closing, statistics) for star in mode.stars)


def is_journey_game(record: Record) -> bool:
    mode = record.table.mode
    return isinstance(mode, StageMode) and mode.name in STAGE_NAMES and not mode.modifiers


class StageProgress(NamedTuple):
    """This sums up a player's games of one stage. Each star may come from a different game."""

    stars: tuple[bool, ...] = (False,) * STARS_A_STAGE
    losses: int = 0
    hardest: str = ""
    """This is the hardest difficulty on which the stage was won, or "" if it was not."""

    @property
    def is_won(self) -> bool:
        return self.stars[0]

    @property
    def is_played(self) -> bool:
        return self.is_won or self.losses > 0

    @property
    def needs_help(self) -> bool:
        return not self.is_won and self.losses >= LOSSES_FOR_HELP

    @property
    def opens_next(self) -> bool:
        return self.is_won or self.losses >= LOSSES_FOR_WAY_ROUND

    def after(self, record: Record) -> "StageProgress":
        if not record.closing.won:
            return self._replace(losses=self.losses + 1) if record.closing.pieces >= _FEWEST_PIECES else self
        earned = (*stars_in(record), *[False] * STARS_A_STAGE)
        won_on = {self.hardest, record.table.option(DIFFICULTY)} - {""}
        stars = tuple(old or new for old, new in zip(self.stars, earned, strict=False))
        return StageProgress(stars, self.losses, max(won_on, key=DIFFICULTY.choices.index))


class Journey:
    """A journey holds the player's progress in every stage, and says which stages are open."""

    def __init__(self, records: Records, without: Record | None = None) -> None:
        """Leave one game out with `without`, to see what that game added."""
        self.progress = dict.fromkeys(STAGE_NAMES, StageProgress())
        for table in records.played():
            for record in records.games_in(table) if table.mode.name in STAGE_NAMES else ():
                if is_journey_game(record) and not (without and record.file == without.file):
                    self.progress[table.mode.name] = self.progress[table.mode.name].after(record)

    def is_open(self, stage: str) -> bool:
        at = STAGE_NAMES.index(stage)
        return not at or self.progress[STAGE_NAMES[at - 1]].opens_next or self.progress[stage].is_won

    @property
    def current(self) -> str:
        """Return the stage to play next: the furthest that is not won, or else the first that lacks
        a star.
        """
        played = [name for name in STAGE_NAMES if self.progress[name].is_played and self.is_open(name)]
        ahead = STAGE_NAMES[STAGE_NAMES.index(played[-1]) :] if played else STAGE_NAMES
        unwon = (name for name in (*ahead, *STAGE_NAMES) if not self.progress[name].is_won)
        unfinished = (name for name in STAGE_NAMES if not all(self.progress[name].stars))
        return next(unwon, None) or next(unfinished, STAGE_NAMES[-1])

    @property
    def is_finished(self) -> bool:
        return self.progress[STAGE_NAMES[-1]].is_won

    def stars(self, world: World | None = None) -> int:
        """Count the stars that were earned in one world, or in all of them."""
        return sum(sum(self.progress[name].stars) for name in (world.stages if world else STAGE_NAMES))


def stage_after(stage: str) -> StageMode | None:
    later = STAGE_NAMES[STAGE_NAMES.index(stage) + 1 :]
    return STAGES[later[0]] if later else None
