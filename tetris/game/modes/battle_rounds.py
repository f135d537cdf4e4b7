"""Turning any one-player mode, or Versus, into a round of a battle."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.game import Result
from tetris.engine.rng import Rng, Stream
from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.mechanics.aim import TargetPicker
from tetris.game.mechanics.attacks import Attacks
from tetris.game.mechanics.boss import Boss
from tetris.game.mechanics.lose_conditions import Limits, PerfectRun
from tetris.game.modes.mode import BlockMode, Layout, Mode, Options
from tetris.game.modes.opening import open_level
from tetris.game.modes.pace import GamePace, at_pace
from tetris.game.modes.rankings import LongestTime
from tetris.game.modes.roster import Player
from tetris.game.rules.handling import Handling
from tetris.game.rules.progress import Goal, Measure
from tetris.game.rules.rule import BadModeError
from tetris.game.versus import contests
from tetris.game.versus.battle import BattleRound
from tetris.game.versus.battle_level import BattleLevel, Handicaps
from tetris.game.versus.contests import LONGEST_ROUND, Contest, RankKey, Teams
from tetris.game.versus.standings import Standings

_MOST_LEAD = 4
"""The automatic handicap stops growing at a lead of this many rounds."""


def why_no_battle(mode: Mode) -> str | None:
    """Return the reason why a mode cannot be a round of a battle, or None if it can."""
    if not isinstance(mode, BlockMode) or mode.layout is Layout.WELL_WITH_TOOLS:
        return tr("{title} cannot be played as a match.", title=mode.title)
    return None


class RoundGame(NamedTuple):
    """A round game is a mode with its options, as every player of one round plays it."""

    mode: BlockMode
    options: Options
    """These are the options that differ from the mode's defaults."""
    seconds: int = 0
    """If this is above 0, the round is cut short after this long."""
    is_plain_race: bool = False
    """This is true for the race that a battle names in its option `game`, and not in `games`."""

    def entry(self) -> dict[str, Any]:
        """Return the game as a replay or a room carries it, with every value of its mode's file."""
        definition = {key: value for key, value in (self.mode.definition or {}).items() if key != "help"}
        return {
            "mode": self.mode.name,
            "definition": definition,
            "options": dict(self.options),
            "seconds": self.seconds,
        }

    @property
    def blueprint(self) -> Blueprint:
        return self.mode.blueprint_for({**self.mode.defaults, **self.options})

    @property
    def boss(self) -> int | None:
        """Return the strength of the bot whose name and face the game's boss has, if it has a boss."""
        return next((each.opponent for each in self.blueprint.mechanics if isinstance(each, Boss)), None)

    @property
    def has_boss(self) -> bool:
        return self.boss is not None

    def contest(self, teams: Teams) -> Contest:
        """Choose the contest that suits the mode."""
        blueprint, ranking = self.blueprint, self.mode.ranking
        if self.has_boss:
            return contests.AgainstTheBoss(teams)
        if any(type(mechanic) is Attacks for mechanic in blueprint.mechanics) and not blueprint.goals:
            return contests.LastStanding(teams)
        if type(ranking) is LongestTime and not blueprint.goals:
            return contests.Outlasting(teams)
        if ranking.less_is_better and ranking.measure is Measure.TICKS:
            return contests.PlainRace(teams) if self.is_plain_race else contests.FirstToFinish(teams)
        return contests.BestResult(teams, self._order)

    def _order(self, result: Result) -> RankKey:
        ranking = self.mode.ranking
        if not ranking.has_value(result):
            return False, result.lines, result.score
        value, *tie_breaks = (-figure for figure in ranking.order(result))
        return True, value, *((True, *tie_breaks) if result.won else ())  # To lose sooner is no merit.

    def check(self) -> None:
        """Raise ValueError now if the round cannot be built, and not when its turn comes."""
        self._timed(self.blueprint, self.contest(()))

    def open(self, seed: int, players: list[Player], standings: Standings) -> BattleRound:
        """Start each player's level with the default handling, which their first input replaces."""
        contest = self.contest(standings.series.teams)
        blueprint = self._timed(self.blueprint, contest)
        if self.has_boss:  # It has as much health for each player as it has for one.
            blueprint = _with_goal(blueprint, Measure.DAMAGE, lambda health: health * len(players))
        levels = []
        for seat, player in enumerate(players):
            paced, speed = _at_speed(blueprint, player.speed)
            own = _for_player(paced, contest, seat, player)
            level = open_level(BattleLevel, own, self.mode.opening, seed, Handling())
            lines = player.handicap if _lengthens_race(contest, blueprint) else 0
            rows = _bury(level, seed, player.handicap - lines)
            attack = player.attack if isinstance(contest, contests.LastStanding) else 100
            level.handicaps = Handicaps(rows, lines, attack, speed)
            level.round_index = standings.rounds
            levels.append(level)
        return BattleRound(tuple(levels), contest)

    def _timed(self, blueprint: Blueprint, contest: Contest) -> Blueprint:
        """Give the game the room's tick rate, and a time limit if the round or the contest needs one."""
        if blueprint.rules.tick_rate != TICKS_PER_SECOND:
            blueprint = replace(blueprint, rules=replace(blueprint.rules, tick_rate=TICKS_PER_SECOND))
        ticks = self.seconds * TICKS_PER_SECOND or LONGEST_ROUND
        if not self.seconds and not isinstance(contest, contests.BestResult):
            return blueprint
        if len(blueprint.goals) == 1 and blueprint.goal_for(Measure.TICKS):
            return _with_goal(blueprint, Measure.TICKS, lambda goal: min(goal, ticks))
        own = blueprint.limit_for(Measure.TICKS)
        limits = [limit for each in blueprint.mechanics for limit in each.limits if limit is not own]
        limits.append(Goal(Measure.TICKS, min(ticks, own.target) if own else ticks))
        others = [each for each in blueprint.mechanics if not isinstance(each, Limits)]
        goals = tuple(
            Goal(goal.measure, min(goal.target, ticks)) if goal.measure is Measure.TICKS else goal
            for goal in blueprint.goals
        )
        return replace(blueprint, goals=goals, mechanics=(*others, Limits(tuple(limits))))


def _with_goal(blueprint: Blueprint, measure: Measure, change: Callable[[int], int]) -> Blueprint:
    """Change a goal's target, but never beyond the mode's limit, which would make the mode invalid."""
    limit = blueprint.limit_for(measure)

    def changed(goal: Goal) -> Goal:
        target = change(goal.target)
        return Goal(measure, min(target, limit.target) if limit else target)

    goals = (changed(goal) if goal.measure is measure else goal for goal in blueprint.goals)
    return replace(blueprint, goals=tuple(goals))


def _lengthens_race(contest: Contest, blueprint: Blueprint) -> bool:
    """Say whether a handicap is more lines to clear. In other games, it is rows of garbage to start on."""
    return isinstance(contest, contests.FirstToFinish) and blueprint.goal_for(Measure.LINES) is not None


def _at_speed(blueprint: Blueprint, speed: int) -> tuple[Blueprint, int]:
    """Return the blueprint and the speed in force. A game that sets its own speed takes no such handicap."""
    try:
        return at_pace(blueprint, GamePace(gravity=speed)), speed
    except BadModeError:
        return blueprint, 100


def _for_player(blueprint: Blueprint, contest: Contest, seat: int, player: Player) -> Blueprint:
    if player.handicap and _lengthens_race(contest, blueprint):
        blueprint = _with_goal(blueprint, Measure.LINES, lambda lines: lines + player.handicap)
    if isinstance(contest, contests.LastStanding) and len(contest.teams) > 2:
        rivals = tuple(other for other, team in enumerate(contest.teams) if team != contest.teams[seat])
        blueprint = replace(blueprint, mechanics=(*blueprint.mechanics, TargetPicker(rivals)))
    return blueprint


def _bury(level: BattleLevel, seed: int, handicap: int) -> int:
    """Raise the handicap's rows, as far as three fifths of the well, and return how many rose.

    None rise if they would count for a goal, could not be cleared, or would lose the game at once.
    """
    board, holes = level.board, Rng(seed + 1, Stream.GARBAGE)
    rows = min(handicap, level.rules.field.well_height * 3 // 5 - len(board.rows))
    is_unsuited = level.blueprint.goal_for(Measure.GARBAGE) or level.find(PerfectRun)
    if rows < 1 or is_unsuited or level.rules.clearing.measure is not Measure.LINES:
        return 0
    board.raise_garbage([holes.below(board.width) for _ in range(rows)])
    return rows


def balanced(players: list[Player], standings: Standings) -> list[Player]:
    """Add the automatic handicap: each round of lead over the last side costs attack, speed and rows."""
    a_round = standings.series.points_for(1) if standings.series.party_rounds else 1
    leads = [min(_MOST_LEAD, (score - min(standings.scores)) // a_round) for score in standings.scores]
    return [
        player._replace(
            attack=player.attack * (100 - 15 * lead) // 100,
            speed=player.speed * (100 + 50 * lead) // 100,
            handicap=player.handicap + 2 * lead,
        )
        for player, lead in zip(players, leads, strict=True)
    ]
