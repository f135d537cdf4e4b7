"""A falling-block game before it starts: its rules, controls, mechanics and goal."""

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

_FASTEST_TICKS = 240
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
    """Any combination either works, or raises BadModeError here with the reason."""

    name: str
    controls: ControlsHooks
    rules: Ruleset = Ruleset()
    mechanics: tuple[MechanicHooks, ...] = ()
    goals: tuple[Goal, ...] = ()
    """The game is won when all are reached."""
    ranked_by: Measure | None = None
    """A count for its result to carry."""
    ceiling: int = LARGEST_COUNT
    """The score and the level stop here. They can feed each other, and would otherwise grow without end."""

    def __post_init__(self) -> None:
        for key, part, incompatibility in self._incompatibilities():
            if incompatibility:
                raise BadModeError(self.name, part, incompatibility, key)

    @cached_property
    def is_won_by_locks(self) -> bool:
        """Only the end of a tick or a clear can run the clock out, but any lock may reach another goal."""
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
        """What can ever be counted in this game."""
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

    def never_counts(self, measure: Measure) -> str | None:
        """The objection of a part that depends on it."""
        return (
            None
            if measure in self.measures
            else tr("depends on {key}, which nothing in it counts", key=measure.key)
        )

    def _incompatibilities(self) -> Iterator[tuple[str, str, str | None]]:
        """Each with the key that sets the part in a mode file, and the part in words."""
        rules, conflict = self.rules, dict(conflicts(self.rules))
        for kind, rule in rules.by_kind().items():
            if incompatibility := conflict.get(kind) or rule.problem():
                named = tr("its {kind} rule ({name})", kind=kind, name=rule.name)
                yield kind, tr("its well") if kind == "field" else named, incompatibility
        yield (
            "controls",
            tr("its scheme of controls ({name})", name=self.controls.name),
            self.controls.incompatibility(self),
        )
        kinds = [type(mechanic) for mechanic in self.mechanics]
        for mechanic in self.mechanics:
            twice = tr("is attached twice") if kinds.count(type(mechanic)) > 1 else None
            yield (
                mechanic.key(),
                tr("its mechanic {name}", name=mechanic.name),
                twice or mechanic.incompatibility(self),
            )
        if not 1 <= rules.tick_rate <= _FASTEST_TICKS:
            yield (
                "tick_rate",
                tr("its tick rate"),
                tr("must be 1 to {fastest_ticks}", fastest_ticks=_FASTEST_TICKS),
            )
        if sum(mechanic.starting_rows(rules.field) for mechanic in self.mechanics) >= rules.field.well_height:
            yield "mechanics", tr("its mechanics"), tr("fill the well before the first piece")
        yield "levels", tr("its level"), self.never_counts(rules.levels.measure)
        for goal in self.goals:
            yield "goal", tr("its goal"), self.never_counts(goal.measure) or self._out_of_reach(goal)
        yield "ranking", tr("its ranking"), self.ranked_by and self.never_counts(self.ranked_by)

    def _out_of_reach(self, goal: Goal) -> str | None:
        start, limit = (
            self.rules.levels.start if goal.measure is Measure.LEVEL else 0,
            self.limit_for(goal.measure),
        )
        if goal.target <= start:
            return tr("needs a target of at least {start}", start=start + 1)
        if limit and limit.target < goal.target:
            return tr("lies beyond its limit on {key}", key=goal.measure.key)
        if goal.measure is Measure.LEVEL and not isinstance(self.rules.levels, RisingLevels):
            highest = max((mechanic.highest_level for mechanic in self.mechanics), default=0)
            return (
                tr("is a level that is never reached; make the levels rise")
                if goal.target > highest
                else None
            )
        return None
