"""What the profiles keep of a match of several people."""

import pytest

from tests.game.battles import battle_setup, players_in
from tetris.engine.commands import Retire
from tetris.game.modes.catalog import BATTLE
from tetris.network.messages import Begin, Card
from tetris.network.setups import set_up
from tetris.play.header import header_for, setup_from
from tetris.play.session import Session
from tetris.scenes.services.local_player import LocalPlayer
from tetris.scenes.together.local_seats import LocalSeats


@pytest.mark.parametrize(
    ("teams", "seat", "result"),
    [
        ((0, 0, 0, 0), 1, "3rd of 4"),
        ((1, 1, 2, 3), 2, "2nd of 3"),
        ((0, 0, 0), 2, "Won"),
        ((0, 0), 0, "Lost"),
    ],
)
def test_records_shows_the_players_own_place(driver, new_driver, teams, seat, result):
    setup, archive = battle_setup(players_in(*teams, here=True), seat=seat), driver.app.archive
    game, recording = setup.start(), archive.begin(header_for(setup, rankable=False))
    session = Session(setup, game, [], recording)
    session.start()
    for loser in range(len(teams) - 1):
        session.step()
        session.perform([Retire("behind", player=loser)])
    while not game.over:
        session.step()
    archive.finish(recording, game)
    archive.wait()
    later = new_driver()
    later.click("Records")
    assert [row.cells[1] for row in later.scene.games.menu.items] == [result]


def test_a_rooms_battle_cannot_be_continued_even_if_all_its_players_shared_one_computer():
    begin = Begin(1, "guideline", 1, [Card(1, "Ada"), Card(2, "Bo", beside=1)])
    options = setup_from(header_for(set_up(begin, [0, 1], 0)[0], rankable=False)).options
    assert not BATTLE.can_continue(options)
    assert BATTLE.can_continue({**options, "room": False})


def test_a_change_in_the_lobby_that_the_room_was_not_told_of_does_not_take_a_seat(driver):
    profiles = driver.app.profiles
    person, seats = LocalPlayer(profile=profiles.create("Ada")), LocalSeats(driver.app.keys, profiles.current)
    seats.seat([person])
    person.profile = profiles.create("Bo")
    assert [each.profile.name for each in seats.people] == ["Ada"]
