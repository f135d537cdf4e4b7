"""The kind of mode that the Journey is made of: it has difficulties, assists and stars."""

from dataclasses import dataclass, replace

from tetris.engine.text.words import tr, tr_as
from tetris.game.attachment import MechanicHooks
from tetris.game.blueprint import Blueprint
from tetris.game.controls.modern import ModernControls
from tetris.game.mechanics.finesse import Finesse
from tetris.game.mechanics.hovering import Hovering
from tetris.game.modes.mode import BlockMode, Layout, Options
from tetris.game.modes.pace import GamePace, at_pace
from tetris.game.modes.stars import Star
from tetris.game.rules.options import Option, switch
from tetris.game.rules.progress import Measure

# Replays depend on these figures, so a change to one needs a new version of the rules.
_DIFFICULTIES = {
    "easy": GamePace(levels=55, gravity=75, lock_delay=200, waits=220),
    "normal": GamePace(),
    "hard": GamePace(extra_levels=3, waits=65),
}
_SLOWER = GamePace(gravity=35, lock_delay=200)
_TITLES = {
    "easy": tr_as("difficulty", "Relaxed"),
    "normal": tr_as("difficulty", "Normal"),
    "hard": tr_as("difficulty", "Expert"),
}

DIFFICULTY = Option("difficulty", tr("Difficulty"), tuple(_DIFFICULTIES), "normal", _TITLES.__getitem__)
POINTER = switch(
    "pointer", tr("Play with the mouse"), False, tr("Point at a place, and click. Pieces wait for you.")
)
ASSISTS = (
    switch("slower", tr("Slower falling"), False, tr("Pieces fall at a third of the speed, and lock later.")),
    switch("suggest", tr("Suggested placement"), False, tr("An outline shows a good place for each piece.")),
    POINTER,
)
"""Each assist is a ranked option, so that a game with one has a score table of its own."""


@dataclass(frozen=True, kw_only=True, eq=False)
class StageMode(BlockMode):
    """A stage mode starts a one-player game with a goal. Winning it earns the first of three stars."""

    layouts = (Layout.STAGE,)

    stars: tuple[Star, ...] = ()
    """These are the conditions for the second and the third star."""
    lesson: str = ""
    """The lesson of this name teaches a skill that the stage needs."""

    @classmethod
    def own_options(cls, blueprint: Blueprint) -> tuple[Option, ...]:
        return DIFFICULTY, *ASSISTS

    def incompatibility(self, blueprint: Blueprint) -> tuple[str, str] | None:
        if not blueprint.goals:
            return "goal", tr("is a stage, which needs a goal")
        if blueprint.controls.name != ModernControls.name:
            return "controls", tr("is a stage, whose assists need the modern controls")
        reasons = (blueprint.why_not_counted(star.measure) for star in self.stars)
        return next((("stars", reason) for reason in reasons if reason), None)

    def adapted(self, blueprint: Blueprint, options: Options) -> Blueprint:
        blueprint = at_pace(blueprint, _DIFFICULTIES[options["difficulty"]])
        if options["slower"]:
            blueprint = at_pace(blueprint, _SLOWER)
        if options[POINTER.name]:
            controls = replace(blueprint.controls, ghost=False)  # The pointer's placement is shown instead.
            blueprint = replace(
                blueprint, controls=controls, mechanics=(*_for_pointer(blueprint), Hovering())
            )
        return blueprint


def _for_pointer(blueprint: Blueprint) -> tuple[MechanicHooks, ...]:
    """Leave out the count of finesse faults, since the game presses the keys. A limit on them needs it."""
    if blueprint.limit_for(Measure.FAULTS):
        return blueprint.mechanics
    return tuple(each for each in blueprint.mechanics if not isinstance(each, Finesse))
