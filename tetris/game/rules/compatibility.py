"""The rules that cannot be used together."""

from collections.abc import Iterator

from tetris.engine.text.words import tr
from tetris.game.rules.field import WIDEST, BlockOut
from tetris.game.rules.locking import FailedFall
from tetris.game.rules.progress import Measure
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.scoring import GuidelineScoring, LineScoring
from tetris.game.rules.spins import TSpins


def conflicts(rules: Ruleset) -> Iterator[tuple[str, str]]:
    """Yield each kind of rule that does not work beside the others, with the reason."""
    width, scoring = rules.field.width, rules.scoring
    widest_shape = max((shape.forms[0].width for shape in rules.dealing.shapes), default=1)
    if not widest_shape <= width <= WIDEST:
        values = {"widest_shape": widest_shape, "widest": WIDEST, "width": width}
        yield "field", tr("must be {widest_shape} to {widest} wide for these shapes, not {width}", **values)
    if rules.falling.gravity.at(rules.levels.start) < 1:
        yield "falling", tr("needs some gravity, which also sets the pace of the soft drop")
    if isinstance(rules.locking, FailedFall) and rules.falling.is_smooth:
        yield "locking", tr("would let a smoothly falling piece sink into the stack; use a lock delay")
    if isinstance(rules.top_out, BlockOut) and rules.spawning.row(rules.field) >= rules.field.height:
        yield "top_out", tr("would never end the game, since pieces appear above the field")
    if isinstance(rules.spins, TSpins) and not scoring.has_bonuses:
        yield "spins", tr("would earn nothing under {name} scoring", name=scoring.name)
    if isinstance(scoring, GuidelineScoring) and rules.levels.start < 1:
        yield "scoring", tr("would pay nothing at level 0")
    elif isinstance(scoring, LineScoring) and rules.clearing.measure is not Measure.LINES:
        yield "scoring", tr("pays for lines, and {name} clearing removes none", name=rules.clearing.name)
