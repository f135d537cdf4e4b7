"""The one setting that decides the rules of every match, as menus show it."""

from tetris.engine.text.words import tr
from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.modes.catalog import MODES
from tetris.game.modes.league import BATTLE_PRESETS, RULE_SETS
from tetris.game.modes.mode import BlockMode
from tetris.profile.settings.settings import Settings
from tetris.ui.widgets.items import Item, PresetChoice

RULES_TIP = tr("For every match, and for Practice. League is SRS+, all-mini+ spins and charging.")


def rules_row(settings: Settings) -> Item:
    row = PresetChoice(
        tr("Rules"), tuple(RULE_SETS.values()), lambda: settings.match_rules, settings.choose_match_rule
    )
    return row.described(RULES_TIP)


def rules_title(settings: Settings) -> str:
    rules = settings.match_rules
    return next((each.title for each in BATTLE_PRESETS if each.values == rules), tr("Custom"))


def versus_game(settings: Settings) -> RoundGame:
    """Return Versus by the chosen rules, as the game of a battle."""
    versus = MODES["versus"]
    assert isinstance(versus, BlockMode)
    return RoundGame(versus, settings.match_rules)
