"""The choices of rules in the modern modes, and the sets of them that leagues play by."""

from dataclasses import replace

from tetris.modes.mode import Options
from tetris.rules.attack import ATTACK_TABLES, COMBO_RULES
from tetris.rules.options import Option, Preset
from tetris.rules.rotation import MODERN_ROTATIONS
from tetris.rules.ruleset import Ruleset
from tetris.rules.spins import SPIN_RULES

_CHANCES = range(0, 101, 5)
_SPIN_TITLES = {"t": "T only", "all": "All", "all-mini": "All-mini", "all-mini+": "All-mini+"}

ROTATION = Option("rotation", "Rotation", tuple(MODERN_ROTATIONS), "srs", str.upper, ranked=False)
BATTLE_OPTIONS = (
    ROTATION,
    Option("spins", "Spins", tuple(SPIN_RULES), "t", _SPIN_TITLES.__getitem__, ranked=False),
    Option("attack_table", "Attack table", tuple(ATTACK_TABLES), "guideline", ranked=False),
    Option("combos", "Combos", ("usual", *COMBO_RULES), "usual", ranked=False),
    Option("messiness", "Messiness between attacks", _CHANCES, 100, "{}%".format, ranked=False),
    Option("messiness_within", "Messiness within an attack", _CHANCES, 0, "{}%".format, ranked=False),
    Option("holes_repeat", "A new hole may be the same", (False, True), True, ranked=False),
)

_USUAL = {option.name: option.default for option in BATTLE_OPTIONS}
BATTLE_PRESETS = (
    Preset("Guideline", _USUAL),
    Preset("League", _USUAL | {"rotation": "srs+", "spins": "all-mini+", "attack_table": "charging"}),
    Preset("League season 1", _USUAL | {"rotation": "srs+", "attack_table": "chaining"}),
)


def with_rotation(rules: Ruleset, options: Options) -> Ruleset:
    chosen = MODERN_ROTATIONS[options["rotation"]]
    return rules if chosen.name == rules.rotation.name else replace(rules, rotation=chosen)


def with_battle_rules(rules: Ruleset, options: Options) -> Ruleset:
    attack = ATTACK_TABLES[options["attack_table"]]
    attack = replace(attack, combos=COMBO_RULES.get(options["combos"], attack.combos))
    return replace(with_rotation(rules, options), spins=SPIN_RULES[options["spins"]], attack=attack)


def messiness(options: Options) -> tuple[int, int, bool]:
    """The first settings of `Attacks`."""
    return options["messiness"], options["messiness_within"], options["holes_repeat"]
