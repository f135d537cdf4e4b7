from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.modes.catalog import MODES
from tetris.game.modes.league import BATTLE_PRESETS
from tetris.network.messages import Choose
from tetris.network.terms import Terms, game_text
from tetris.scenes.together.terms_text import describe


def facts_of(rules):
    choice = Choose("guideline", 1, mode=game_text(RoundGame(MODES["versus"], rules)))
    return {fact.label: fact.value for fact in describe(Terms.checked(choice)).facts}


def test_a_preset_is_named_and_other_rules_are_listed():
    season_1 = dict(BATTLE_PRESETS[2].values)
    assert facts_of(season_1) == {"Rounds to win": "1", "Rules": "League season 1"}
    custom = facts_of(season_1 | {"messiness": 50})
    assert "Rules" not in custom and custom["Rotation"] == "SRS+"
