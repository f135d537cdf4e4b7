import pytest

from tests.support import run, tap
from tetris import Button
from tetris.engine.commands import Incoming, Retire
from tetris.game.modes.catalog import MODES
from tetris.game.rules.handling import Handling
from tetris.game.versus.battle_level import BattleLevel
from tetris.game.versus.contests import FirstToFinish


def level_of(name):
    return BattleLevel(MODES[name].blueprint_for(MODES[name].defaults), 1, Handling())


@pytest.mark.parametrize(("ticks", "credited"), [(600, 2), (601, None)])
def test_credit_for_a_knock_out_expires_ten_seconds_after_the_attack(ticks, credited):
    level = level_of("versus")
    run(level, 100)
    level.apply(Incoming(1, sender=2))
    run(level, ticks)
    assert level.knocked_out_by is None
    tap(level, *[Button.HARD_DROP] * 25)
    assert (level.over, level.knocked_out_by) == (True, credited)


def test_in_a_race_a_player_who_left_ranks_below_one_who_topped_out():
    left, topped_out = level_of("sprint"), level_of("sprint")
    left.apply(Retire("left"))
    tap(topped_out, *[Button.HARD_DROP] * 25)
    assert FirstToFinish((1, 2)).places([left, topped_out], last=0) == [2, 1]
