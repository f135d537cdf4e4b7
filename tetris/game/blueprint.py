"""The description of a falling-block game, from which a `Level` is built."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from tetris.engine.buttons import Button
from tetris.engine.game import LARGEST_COUNT
from tetris.engine.text.words import tr
from tetris.game.attachment import ControlsHooks, MechanicHooks
from tetris.game.rules.compatibility import conflicts
from tetris.game.rules.progress import Goal, Measure, RisingLevels
from tetris.game.rules.rule import BadModeError
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.spins import NoSpins

_HIGHEST_TICK_RATE = 240
_ALWAYS_COUNTED = (Measure.TICKS, Measure.SCORE, Measure.PIECES, Measure.LEVEL, Measure.KEYS)
SPINS = (
    Measure.SPINS,
    Measure.MINI_SPINS,
    Measure.T_SPIN_SINGLES,
    Measure.T_SPIN_DOUBLES,
    Measure.T_SPIN_TRIPLES,
)


@dataclass(frozen=True)
class Blueprint:
    """A blueprint lists the rules, controls, mechanics and goals from which a `Level` is built.

    If the parts cannot work together, creating the blueprint raises BadModeError with the reason.
    """

    name: str
    controls: ControlsHooks
    rules: Ruleset = Ruleset()
    mechanics: tuple[MechanicHooks, ...] = ()
    goals: tuple[Goal, ...] = ()
    """The game is won when all of these are reached."""
    ranked_by: Measure | None = None
    """The game's result carries this count, as `Result.tally`."""
    ceiling: int = LARGEST_COUNT
    """The score and the level stop here. They can feed each other, and would otherwise grow without end."""

    def __post_init__(self) -> None:
        for key, part, incompatibility in self._incompatibilities():
            if incompatibility:
                raise BadModeError(self.name, part, incompatibility, key)

    @cached_property
    def is_won_by_locks(self) -> bool:
        """Say whether the goals must be checked after every lock, as all but a goal of time must."""
        return any(goal.measure is not Measure.TICKS for goal in self.goals)

    def limit_for(self, measure: Measure) -> Goal | None:
        limits = (limit for each in self.mechanics for limit in each.limits)
        return next((limit for limit in limits if limit.measure is measure), None)

    def goal_for(self, measure: Measure) -> Goal | None:
        return next((goal for goal in self.goals if goal.measure is measure), None)

    @property
    def buttons(self) -> tuple[Button, ...]:
        extra = (button for mechanic in self.mechanics for button in mechanic.buttons)
        return (*self.controls.buttons, *extra)

    @property
    def measures(self) -> set[Measure]:
        """Return every measure that this game can count."""
        rules, counted = self.rules, {*_ALWAYS_COUNTED, self.rules.clearing.measure}
        for measures, applies in (
            ((Measure.TETRISES,), rules.clearing.measure is Measure.LINES),
            ((Measure.CHAIN,), rules.clearing.chains),
            ((Measure.ATTACK, Measure.COMBO), rules.scoring.has_bonuses),
            ((Measure.PERFECT_CLEARS,), rules.scoring.has_perfect_clears),
            (SPINS, not isinstance(rules.spins, NoSpins)),
        ):
            counted.update(measures if applies else ())
        return counted.union(*(mechanic.measures for mechanic in self.mechanics))

    def why_not_counted(self, measure: Measure) -> str | None:
        """Return the incompatibility of a part that needs this measure, or None if the game counts it."""
        if measure in self.measures:
            return None
        return tr("depends on {key}, which nothing in it counts", key=measure.key)

    def _incompatibilities(self) -> Iterator[tuple[str, str, str | None]]:
        """Yield, for each part, its key in a mode file, its description, and its incompatibility or None."""
        rules, conflict = self.rules, dict(conflicts(self.rules))
        for kind, rule in rules.by_kind().items():
            if incompatibility := conflict.get(kind) or rule.problem():
                named = tr("its {kind} rule ({name})", kind=kind, name=rule.name)
                yield kind, tr("its well") if kind == "field" else named, incompatibility
        named = tr("its scheme of controls ({name})", name=self.controls.name)
        yield "controls", named, self.controls.incompatibility(self)
        kinds = [type(mechanic) for mechanic in self.mechanics]
        for mechanic in self.mechanics:
            named = tr("its mechanic {name}", name=mechanic.name)
            twice = tr("is attached twice") if kinds.count(type(mechanic)) > 1 else None
            yield mechanic.key(), named, twice or mechanic.incompatibility(self)
        if not 1 <= rules.tick_rate <= _HIGHEST_TICK_RATE:
            limits = tr("must be 1 to {fastest_ticks}", fastest_ticks=_HIGHEST_TICK_RATE)
            yield "tick_rate", tr("its tick rate"), limits
        if sum(mechanic.starting_rows(rules.field) for mechanic in self.mechanics) >= rules.field.well_height:
            yield "mechanics", tr("its mechanics"), tr("fill the well before the first piece")
        yield "levels", tr("its level"), self.why_not_counted(rules.levels.measure)
        for goal in self.goals:
            yield "goal", tr("its goal"), self.why_not_counted(goal.measure) or self._out_of_reach(goal)
        yield "ranking", tr("its ranking"), self.ranked_by and self.why_not_counted(self.ranked_by)

    def _out_of_reach(self, goal: Goal) -> str | None:
        start = self.rules.levels.start if goal.measure is Measure.LEVEL else 0
        limit = self.limit_for(goal.measure)
        if goal.target <= start:
            return tr("needs a target of at least {start}", start=start + 1)
        if limit and limit.target < goal.target:
            return tr("lies beyond its limit on {key}", key=goal.measure.key)
        if goal.measure is Measure.LEVEL and not isinstance(self.rules.levels, RisingLevels):
            highest = max((mechanic.highest_level for mechanic in self.mechanics), default=0)
            if goal.target > highest:
                return tr("is a level that is never reached; make the levels rise")
        return None
