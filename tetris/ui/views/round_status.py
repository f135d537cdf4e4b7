"""What decides the present round of a match, and how long it has left."""

from collections.abc import Sequence

from tetris.engine.text.numbers import clock
from tetris.engine.text.words import Figure, number, tr
from tetris.game.level import Level
from tetris.game.mechanics.boss import Boss
from tetris.game.mechanics.grades import GRADES
from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.readout import Reading
from tetris.game.rules.progress import Measure
from tetris.game.totals import Totals
from tetris.game.versus import contests
from tetris.game.versus.battle_level import BattleLevel
from tetris.ui.text.battle_text import how_to_win


class RoundStatus:
    """A round status reads a round's clock and each player's deciding figure from its levels."""

    def __init__(self, levels: Sequence[Level], games: Sequence[RoundGame], has_teams: bool = False) -> None:
        """A duel has no games, and is always fought with garbage."""
        self.levels, first = levels, levels[0]
        self.index = first.round_index if isinstance(first, BattleLevel) else 0
        self.game = games[self.index % len(games)] if games else None
        self.party_rounds = len(games) if len(games) > 1 else 0
        self.how_to_win = how_to_win(self.game, has_teams) if self.game else ""
        self._contest = self.game.contest(()) if self.game else contests.LastStanding(())
        self.has_attacks = isinstance(self._contest, contests.LastStanding)
        self.is_survival = isinstance(self._contest, contests.Outlasting)
        self.is_race = isinstance(self._contest, contests.FirstToFinish)
        self.has_boss = first.find(Boss) is not None
        limit = first.blueprint.limit_for(Measure.TICKS) or first.blueprint.goal_for(Measure.TICKS)
        self._limit = [limit.target] if limit else []

    @property
    def tick(self) -> int:
        return max(level.tick for level in self.levels)

    @property
    def seconds_left(self) -> int | None:
        """Return the time until the limit or, once a race is won, until the others must have finished."""
        finishes = [each.tick + contests.TICKS_TO_FINISH for each in self.levels if self.is_race and each.won]
        if not self._limit and not finishes:
            return None
        return max(0, -((self.tick - min(self._limit + finishes)) // round(self.levels[0].tick_rate)))

    @property
    def clock(self) -> str:
        left = self.seconds_left
        return clock(self.tick / self.levels[0].tick_rate if left is None else left)

    def reading(self, level: Level, totals: Totals) -> Reading:
        """Return the figure that decides the round. Outside a party, the lines sent cover every round."""
        if self.has_boss:
            dealt = level.own_damage if isinstance(level, BattleLevel) else 0
            return Reading(tr("Damage"), number(dealt))
        if self.has_attacks:
            return Reading(
                tr("Lines sent"), number(level.tally.attack if self.party_rounds else totals.attack)
            )
        if self.is_race:
            goal = level.blueprint.goals[0]
            count = level.count_up_to_goal(goal.measure)
            return Reading(goal.measure.title, Figure(f"{count:,}/{goal.target:,}"), count / goal.target)
        measure = self.game.mode.ranking.measure if self.game and not self.is_survival else Measure.LINES
        count = level.count_up_to_goal(measure)
        if measure is Measure.TICKS:
            return Reading(measure.title, clock(count / level.tick_rate))
        text = GRADES[min(count, len(GRADES) - 1)] if measure is Measure.GRADE else number(count)
        return Reading(measure.title, text)
