"""A falling-block game before it starts: its rules, controls, mechanics and goal."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tetris.components.controls.controls import Controls
from tetris.components.controls.modern import ModernControls
from tetris.components.mechanics.mechanic import Mechanic
from tetris.engine.buttons import Button
from tetris.rules.progress import Goal, Measure
from tetris.rules.rule import BadModeError
from tetris.rules.ruleset import Ruleset

_FASTEST_TICKS = 240


@dataclass(frozen=True)
class Blueprint:
    """Any combination either works, or raises BadModeError here with the reason."""

    name: str
    rules: Ruleset = Ruleset()
    mechanics: tuple[Mechanic, ...] = ()
    goal: Goal | None = None
    controls: Controls = field(default_factory=ModernControls)

    def __post_init__(self) -> None:
        for part, objection in self._objections():
            if objection:
                raise BadModeError(self.name, part, objection)

    @property
    def buttons(self) -> tuple[Button, ...]:
        extra = (button for mechanic in self.mechanics for button in mechanic.buttons)
        return (*self.controls.buttons, *extra)

    @property
    def measures(self) -> set[Measure]:
        """What can ever be counted in this game."""
        by_mechanics = (measure for mechanic in self.mechanics for measure in mechanic.measures)
        return {Measure.TICKS, Measure.SCORE, Measure.PIECES, self.rules.clearing.measure, *by_mechanics}

    def _objections(self) -> Iterator[tuple[str, str | None]]:
        for kind, rule in self.rules.by_kind().items():
            yield f"its {kind} rule ({rule.name})", rule.objection(self.rules)
        yield f"its scheme of controls ({self.controls.name})", self.controls.objection(self)
        kinds = [type(mechanic) for mechanic in self.mechanics]
        for mechanic in self.mechanics:
            twice = "is attached twice" if kinds.count(type(mechanic)) > 1 else None
            yield f"its mechanic {mechanic.name}", twice or mechanic.objection(self)
        yield (
            "its tick rate",
            None if 1 <= self.rules.tick_rate <= _FASTEST_TICKS else f"must be 1 to {_FASTEST_TICKS}",
        )
        if (
            sum(mechanic.starting_rows(self.rules.field) for mechanic in self.mechanics)
            >= self.rules.field.well_height
        ):
            yield "its mechanics", "fill the well before the first piece"
        yield "its level", self._never_counted(self.rules.levels.measure)
        if self.goal:
            too_low = "needs a target of at least 1" if self.goal.target < 1 else None
            yield "its goal", too_low or self._never_counted(self.goal.measure)

    def _never_counted(self, measure: Measure) -> str | None:
        return None if measure in self.measures else f"depends on {measure.value}, which nothing in it counts"
