import pytest

from tests.support import tapped, tidy_move
from tetris import Button
from tetris.game.modes.setup import Setup
from tetris.play.header import header_for
from tetris.play.session import Session
from tetris.play.transcript import Transcript
from tetris.training.review.aims import Aim
from tetris.training.review.jobs import outline_rounds


def reviewed_sprint(extra_ticks, fumbled=()):
    """Each of twenty pieces takes 20 ticks, and any extra ones. A fumbled piece takes two more keys."""
    setup = Setup.checked("sprint", 1)
    game = setup.start()
    session = Session(setup, game, [], Transcript(header_for(setup, rankable=False)))
    session.start()
    for number in range(1, 21):
        for _ in range(20 + extra_ticks.get(number, 0)):
            session.step()
        fumble = [Button.LEFT, Button.RIGHT] if number in fumbled else []
        for button in (*fumble, *tidy_move(game), Button.HARD_DROP):
            session.perform(tapped(button))
    return outline_rounds(session.transcript.replay, Aim.PIECES)[0].review.players[0]


def test_stalls_are_listed_with_the_seconds_that_they_cost():
    player = reviewed_sprint({5: 90, 6: 60, 12: 15, 17: 120})
    assert [(each.number, each.seconds) for each in player.stalls] == [(5, 1.5), (6, 1), (17, 2)]
    assert (player.race_time.stalls.count, player.race_time.stalls.seconds) == (3, 4.5)


def test_an_even_race_has_no_stalls_and_extra_keys_cost_time():
    even, fumbled = reviewed_sprint({}), reviewed_sprint({}, fumbled=(3, 9))
    assert not even.stalls and even.race_time.seconds == pytest.approx(20 / 3, abs=0.02)
    assert fumbled.race_time.extra_keys.count >= even.race_time.extra_keys.count + 4
    assert fumbled.race_time.extra_keys.seconds > even.race_time.extra_keys.seconds
