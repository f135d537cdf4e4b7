"""Any combination of parts works, or is refused with a reason."""

import pickle
import random
from dataclasses import asdict

import pytest

from tests.support import Recorder, run, tap
from tetris import Button, Level
from tetris.game.blueprint import Blueprint
from tetris.game.controls.console import ConsoleControls
from tetris.game.controls.modern import ModernControls
from tetris.game.mechanics.attacks import Attacks, Siege
from tetris.game.mechanics.finesse import Finesse
from tetris.game.mechanics.garbage import GarbageToDig, Rubble
from tetris.game.mechanics.rising_garbage import RisingGarbage
from tetris.game.mechanics.splits import Splits
from tetris.game.mechanics.throttle import Throttle
from tetris.game.modes.catalog import MODES
from tetris.game.modes.files import parts
from tetris.game.rules.clearing import MatchRuns
from tetris.game.rules.dealing import Bags, ConsoleDraw
from tetris.game.rules.falling import ByPixels, SteadyGravity
from tetris.game.rules.field import Field
from tetris.game.rules.handling import Handling
from tetris.game.rules.locking import FailedFall
from tetris.game.rules.progress import Goal, Measure
from tetris.game.rules.rule import BadModeError
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.scoring import ConsoleScoring
from tetris.game.rules.shapes import CLASSIC_TETROMINOES, SINGLE_PANELS, shape_from_outline

MODERN = Ruleset()
SHIPPED = [blueprint for mode in MODES.values() if (blueprint := mode.blueprint_for(mode.defaults))]
MECHANICS = [*(kind() for kind in parts.MECHANICS.values()), RisingGarbage(40), Siege(gap=50)]
ODD = {
    "field": [Field(4), Field(12), Field(3, 6, 5), Field(1, 4, 4), Field(24, 60, 30)],
    "dealing": [Bags(tuple(map(shape_from_outline, ["X", "X/X/X/X", "XXXX/X..X", "X.X/.X./X.X"])), 0)],
}


def blueprint_of(rules=MODERN, mechanics=(), goals=(), controls=None, **others):
    return Blueprint("mix", controls or ModernControls(), rules, mechanics, goals, **others)


def random_blueprint(dice):
    """A shipped mode's rules, with some swapped for another's."""
    rules = dice.choice(SHIPPED).rules.by_kind()
    for kind in dice.sample(sorted(rules), dice.randint(1, 4)):
        rules[kind] = dice.choice([each.rules.by_kind()[kind] for each in SHIPPED] + ODD.get(kind, []) * 3)
    goal = dice.choice([(), (), (Goal(dice.choice(list(Measure)), 50),)])
    mechanics = tuple(dice.sample(MECHANICS, dice.randint(0, 4)))
    return blueprint_of(
        Ruleset(**rules), mechanics, goal, dice.choice(list(parts.RULES["controls"].values()))()
    )


def test_random_combinations_play_or_are_refused():
    played = 0
    for seed in range(240):
        dice = random.Random(seed)
        try:
            blueprint = random_blueprint(dice)
        except BadModeError:
            continue
        played += 1
        game = Level(blueprint, seed, Handling())
        twin = game.copy()
        for _ in range(120):
            button, held, ticks = dice.choice(game.buttons), dice.random() < 0.2, dice.randrange(8)
            for each in (game, twin):
                each.press(button) if held else tap(each, button)
                run(each, ticks)
            if game.piece.active and game.rules.top_out.at_blocked_spawn:
                assert not game.board.collides(game.piece, game.piece.position), seed
        game.draw(Recorder())
        assert (game.state(), game.tally.pieces > 0 or game.over) == (twin.state(), True), seed
    assert played > 60


@pytest.mark.parametrize(
    "rules",
    [Ruleset(Field(width=12)), Ruleset(dealing=Bags(CLASSIC_TETROMINOES))],
    ids=["wide", "classic shapes"],
)
def test_finesse_follows_the_field_and_the_shapes(rules):
    game = Level(blueprint_of(rules, (Finesse(),)), 1, Handling(), queue=rules.dealing.shapes[:1] * 2)
    tap(game, Button.RIGHT, Button.HARD_DROP)
    assert game.tally.faults == 0
    tap(game, Button.RIGHT, Button.LEFT, Button.HARD_DROP)
    assert game.tally.faults == 1


def test_console_controls_hold_if_they_have_the_button():
    game = Level(blueprint_of(controls=ConsoleControls()), 1, Handling())
    first = game.piece.shape
    tap(game, Button.HOLD)
    game.update()
    assert game.hold.shape == first != game.piece.shape


@pytest.mark.parametrize(
    ("mix", "reason"),
    [
        ({"rules": Ruleset(Field(width=3))}, "must be 4 to 24 wide"),
        ({"rules": Ruleset(dealing=ConsoleDraw(SINGLE_PANELS))}, "only the seven tetrominoes"),
        ({"rules": Ruleset(falling=ByPixels(), locking=FailedFall())}, "use a lock delay"),
        ({"rules": Ruleset(clearing=MatchRuns())}, "pays for lines"),
        ({"rules": Ruleset(scoring=ConsoleScoring())}, "spins rule .* would earn nothing"),
        ({"rules": Ruleset(falling=ByPixels()), "controls": ConsoleControls()}, "whole rows"),
        ({"controls": ModernControls((Button.FASTER,))}, "no use for the button faster"),
        ({"mechanics": (Splits(), Splits())}, "attached twice"),
        ({"mechanics": (Rubble(15), GarbageToDig(18))}, "fill the well"),
        ({"mechanics": (GarbageToDig(5),), "goals": (Goal(Measure.GARBAGE, 6),)}, "brings 5 rows"),
        ({"mechanics": (Throttle(),)}, "needs steady gravity"),
        ({"mechanics": (Attacks(most_at_once=0),)}, "at least one row"),
        ({"rules": Ruleset(falling=ByPixels(SteadyGravity(0)))}, "needs some gravity"),
        ({"rules": Ruleset(tick_rate=0)}, "tick rate must be"),
        ({"mechanics": (Rubble(20),)}, "0 to 19 rows"),
        ({"goals": (Goal(Measure.GARBAGE, 5),)}, "garbage, which nothing in it counts"),
    ],
)
def test_a_refusal_names_the_mode_and_the_reason(mix, reason):
    with pytest.raises(BadModeError, match=f"^mix cannot be built: .*{reason}"):
        blueprint_of(**mix)


@pytest.mark.parametrize("blueprint", SHIPPED, ids=lambda blueprint: blueprint.name)
def test_a_blueprint_is_data_that_can_be_stored_and_read_back(blueprint):
    assert pickle.loads(pickle.dumps(blueprint)) == blueprint
    assert asdict(blueprint)["rules"]["field"]["width"] == blueprint.rules.field.width


def test_rubble_lies_on_the_garbage_whichever_comes_first():
    game = Level(blueprint_of(mechanics=(GarbageToDig(5), Rubble(3))), 1, Handling())
    assert [row.count(".") == 1 for row in game.board.rows] == [True] * 5 + [False] * 3
