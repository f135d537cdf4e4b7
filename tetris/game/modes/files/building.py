"""Turning a definition into the blueprint of its games."""

from typing import Any

from tetris.engine.buttons import MOVES, Button
from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.controls.controls import Controls
from tetris.game.mechanics.grades import GRADES
from tetris.game.mechanics.lose_conditions import Limits
from tetris.game.mechanics.mechanic import Mechanic
from tetris.game.modes.files.definition import BadKeyError, Definition
from tetris.game.modes.files.keys import KEYS, settings_of
from tetris.game.modes.files.parts import MEASURES, MECHANICS, RULES, SHAPE_SETS
from tetris.game.modes.rankings import RANKINGS, Ranking, WonOrNot
from tetris.game.rules.attack import COMBO_RULES
from tetris.game.rules.dealing import MOST_PREVIEWS
from tetris.game.rules.field import Field
from tetris.game.rules.progress import Goal, Measure
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.shapes import Shape, shape_from_outline


class BlueprintBuilder:
    """A blueprint builder fills in a definition's defaults, and builds its rules and mechanics."""

    def __init__(self, definition: Definition) -> None:
        self._given = definition

    def __getitem__(self, key: str) -> Any:
        """Return the definition's value for a key, or else a default that suits its other values."""
        return self._given[key] if key in self._given else self._default(key)

    def _default(self, key: str) -> Any:
        part = key.rpartition(".")[0]
        if part in RULES or part in MECHANICS:
            return self.settings(part).get(key)
        match key:
            case "shapes":
                return self._tetrominoes
            case "previews":
                return MOST_PREVIEWS if self["controls"] == "modern" else 1
            case "scoring" if self._kind("clearing").chains:
                return "chains"
            case "spins" if not self._kind("scoring").has_bonuses:
                return "none"
            case "readouts":
                level = [] if self["levels"] == "fixed" else ["level"]
                return ["score", *level, "lines", "time"]
            case "ranking":
                return "fastest" if self.targets("goal") and "goal.seconds" not in self._given else "score"
        return KEYS[key].default

    @property
    def _tetrominoes(self) -> str:
        """Name the tetromino set, since the console and the arcade each have their own matrices."""
        return "tetrominoes" if self["controls"] == "modern" else str(self["controls"])

    def _kind(self, part: str) -> Any:
        return MECHANICS.get(part) or RULES[part][self[part]]

    def settings(self, part: str) -> dict[str, Any]:
        """Return the keys of a mechanic or of the chosen rule, with their defaults."""
        return settings_of(part, self._kind(part))

    def blueprint(self, name: str) -> Blueprint:
        """Build the blueprint, or raise BadKeyError or BadModeError."""
        ranked_by = self.ranking().tallied_measure
        return Blueprint(
            name, self._controls(), self._rules(), self._mechanics(), self.targets("goal"), ranked_by
        )

    def ranking(self) -> Ranking:
        return WonOrNot() if self["kind"] == "versus" else RANKINGS[self["ranking"]](self["tick_rate"])

    def targets(self, table: str) -> tuple[Goal, ...]:
        given = self.written_targets(table).items()
        return tuple(Goal(MEASURES[key], self._in_units(MEASURES[key], target)) for key, target in given)

    def written_targets(self, table: str) -> dict[str, Any]:
        return {key.partition(".")[2]: n for key, n in self._given.items() if key.startswith(f"{table}.")}

    def _in_units(self, measure: Measure, amount: Any) -> int:
        """Convert an amount to the unit that the game counts, such as seconds to ticks."""
        if measure is Measure.GRADE and isinstance(amount, str):
            return GRADES.index(amount)
        return int(round(amount * self["tick_rate"]) if measure is Measure.TICKS else amount)

    def _part(self, part: str, **fixed: Any) -> Any:
        kind, taken, values = self._kind(part), self.settings(part), {}
        for key, value in self._given.items():
            if key.startswith(f"{part}."):
                if key not in taken:
                    name = repr(kind.name)
                    raise BadKeyError(
                        key,
                        tr("{key} is not a setting of the {part} rule {name}", key=key, part=part, name=name),
                    )
                is_measure = key.endswith((".measure", ".clears"))
                values[key.rpartition(".")[2]] = MEASURES[value] if is_measure else value
        return kind(**values | fixed)

    def _rules(self) -> Ruleset:
        combos = {"combos": COMBO_RULES[self["combos"]]} if self["combos"] in COMBO_RULES else {}
        return Ruleset(
            field=Field(self["width"], self["height"] + self["rows_above"], self["height"]),
            dealing=self._part("dealing", shapes=self._shapes(), previews=self["previews"]),
            falling=self._part("falling", gravity=self._part("gravity")),
            attack=self._part("attack_table", **combos),
            levels=self._part("levels", start=self["level"], **self._level_step()),
            tick_rate=self["tick_rate"],
            **{part: self._part(part) for part in _PLAIN_RULES},
        )

    def _level_step(self) -> dict[str, int]:
        if self["levels.step"] is None:
            return {}
        return {"step": self._in_units(MEASURES[self["levels.measure"]], self["levels.step"])}

    def _shapes(self) -> tuple[Shape, ...]:
        shapes = self["shapes"]
        if not isinstance(shapes, str):
            return tuple(map(shape_from_outline, shapes))
        if shapes in SHAPE_SETS:
            return SHAPE_SETS[shapes]()
        return tuple(
            shape for letter in shapes for shape in SHAPE_SETS[self._tetrominoes]() if shape.name == letter
        )

    def _controls(self) -> Controls:
        offered = {
            Button.HARD_DROP: self["hard_drop"],
            Button.ROTATE_CW: self["turns"],
            Button.ROTATE_CCW: self["turns"],
            Button.ROTATE_180: self["turns"] and self["half_turn"],
            Button.HOLD: self["hold"],
        }
        buttons = (*MOVES, *(button for button, on in offered.items() if on))
        buttons += self._kind("controls").extra_buttons
        controls: Controls = self._part("controls", buttons=buttons, ghost=self["ghost"])
        return controls

    def _mechanics(self) -> tuple[Mechanic, ...]:
        limits = self.targets("limit")
        return *(self._part(key) for key in MECHANICS if self[key]), *([Limits(limits)] if limits else [])


_PLAIN_RULES = ("spawning", "rotation", "locking", "clearing", "entry", "top_out", "spins", "scoring")
