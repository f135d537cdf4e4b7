"""Four targets for each ranked mode."""

from collections.abc import Iterable
from typing import NamedTuple

from tetris.engine.text.words import tr
from tetris.game.modes.catalog import MODES
from tetris.game.modes.mode import Mode
from tetris.profile.games.record import Record, Table
from tetris.profile.games.records import Records

MEDAL_KEYS = (None, "bronze", "silver", "gold", "platinum")
MEDAL_TITLES = (tr("No medal"), tr("Bronze"), tr("Silver"), tr("Gold"), tr("Platinum"))
"""A medal is its index here."""


class MedalStanding(NamedTuple):
    """A standing compares one result with a mode's medal targets."""

    mode: Mode
    value: float | None

    @property
    def medal(self) -> int:
        return sum(self._shortfall(target) <= 0 for target in self.mode.medals)

    @property
    def target(self) -> float | None:
        """Return the target of the next medal."""
        return next(iter(self.mode.medals[self.medal :]), None)

    @property
    def share(self) -> float:
        """Return the progress from the last medal to the next, from 0 to 1."""
        if self.value is None or self.target is None:
            return float(self.target is None)
        worst = 2 * self.target if self.mode.ranking.less_is_better else 0
        start = self.mode.medals[self.medal - 1] if self.medal else worst
        return max(0.0, (self.value - start) / (self.target - start)) if self.target != start else 0

    @property
    def aim(self) -> str:
        """Describe the next medal, and how far away it is."""
        if self.target is None:
            return tr("Every medal is yours")
        ranking, medal = self.mode.ranking, MEDAL_TITLES[self.medal + 1]
        target = ranking.aim(self.target)
        if self.value is None:
            return tr("{medal} at {target}", medal=medal, target=target)
        gap = ranking.gap(self._shortfall(self.target))
        return tr("{medal} at {target} · {gap} to go", medal=medal, target=target, gap=gap)

    def _shortfall(self, target: float) -> float:
        if self.value is None:
            return float("inf")
        return self.value - target if self.mode.ranking.less_is_better else target - self.value


def has_medals(table: Table) -> bool:
    """Return whether the table has medals, which are only for a mode's default options."""
    return bool(table.mode.medals) and table.options == "{}"


def standing_of(record: Record) -> MedalStanding:
    earns = record.closing.ranked and has_medals(record.table)
    return MedalStanding(record.table.mode, record.ranking.value(record.closing) if earns else None)


def best_standing(records: Records, mode: Mode) -> MedalStanding:
    """Compare the player's best result with the mode's current targets."""
    best = records.best(Table.of(mode, {}))
    return MedalStanding(mode, best.ranking.value(best.closing) if best else None)


def standings(records: Records) -> list[MedalStanding]:
    """List the standings in the built-in modes, then in the player's own modes that have been played."""
    modes: Iterable[Mode] = dict.fromkeys([*MODES.values(), *(table.mode for table in records.tables())])
    return [best_standing(records, mode) for mode in modes if mode.medals]


def nearest_medal(records: Records) -> MedalStanding | None:
    """Find the medal that is closest to being earned, preferring modes that have been played."""
    unfinished = [each for each in standings(records) if each.target is not None]
    return max(
        unfinished, key=lambda each: (each.value is not None, each.share - each.medal / 4), default=None
    )
