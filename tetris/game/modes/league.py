"""The sets of rules that leagues play by."""

from collections.abc import Mapping, Sequence
from typing import Any

from tetris.engine.text.words import tr
from tetris.game.rules.options import Option, Preset

_GUIDELINE = {
    "rotation": "srs",
    "spins": "t",
    "attack_table": "guideline",
    "combos": "usual",
    "messiness": 100,
    "messiness_within": 0,
    "holes_repeat": True,
}
BATTLE_PRESETS = (
    Preset(tr("Guideline"), _GUIDELINE),
    Preset(tr("League"), _GUIDELINE | {"rotation": "srs+", "spins": "all-mini+", "attack_table": "charging"}),
    Preset(tr("League season 1"), _GUIDELINE | {"rotation": "srs+", "attack_table": "chaining"}),
)
RULE_SETS = {"guideline": BATTLE_PRESETS[0], "league": BATTLE_PRESETS[1]}
"""A setting, a room or a command chooses between these presets by name."""
CUSTOM = "custom"
"""This is the name of any rules that are not in RULE_SETS."""


def rule_set_name(values: Mapping[str, Any]) -> str:
    return next((name for name, each in RULE_SETS.items() if each.matches(values)), CUSTOM)


def presets_for(options: Sequence[Option]) -> tuple[Preset, ...]:
    """Return the presets if these options can take all of their values, and otherwise none."""
    offered = {option.name: option for option in options}
    values = [pair for preset in BATTLE_PRESETS for pair in preset.values.items()]
    return BATTLE_PRESETS if all(name in offered and offered[name].allows(v) for name, v in values) else ()
