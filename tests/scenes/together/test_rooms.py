"""Rooms, through their screens."""

from itertools import count
from unittest import mock

import pytest

from tests.network.sockets import free_port, serving, until
from tests.support import Recorder, rerun, tapped
from tetris import Button
from tetris.engine.input import FocusLost
from tetris.game.modes.setup import Setup
from tetris.network.addresses import Invitation
from tetris.profile.games.replay_files import load_replay
from tetris.ui.views.side_by_side import SideBySideArena


def pump(*drivers):
    return lambda: [driver.app.update(0.01) for driver in drivers]


def test_one_hosts_and_another_sees_the_room_knocks_and_is_told_when_it_closes(new_driver):
    host, guest = new_driver(), new_driver()
    name, both = f"Host {free_port()}", pump(host, guest)
    host.app.settings.set("rooms", "name", name)
    for driver in (host, guest):
        driver.click("Together")
        driver.click("Nearby")
    host.click("Host a room")
    until(lambda: f"{name}’s room" in guest.texts(), both)
    guest.click(f"{name}’s room")
    until(lambda: "Let Player in" in host.texts() and guest.scene.guest.is_knocking, both)
    host.click("Let Player in")
    until(lambda: guest.scene.menu.items and "Let Player in" not in host.texts(), both)
    assert host.scene.menu.current.label == "Ready"
    assert "Copy the invitation" not in guest.texts()
    for driver in (host, guest):
        driver.keys("enter") if driver is guest else driver.click("Ready")
    for driver in (host, guest):
        until(lambda d=driver: d.at == "BattleScene" and d.scene.match.recorder.battle.tick > 10, both)
    assert any(text.endswith(" ms") for text in guest.texts())
    guest.app.settings.set("figures", "pieces_a_second", True)
    assert guest.texts().count("PPS now") == 2
    host.keys("escape")
    host.click("Leave the room")
    until(lambda: guest.at == "DisconnectedScene", both)
    guest.keys("space")
    assert "The host has left" in " ".join(guest.texts())
    assert [len(driver.app.archive.records.watchable) > 0 for driver in (host, guest)] == [True, True]


def test_a_room_on_a_server_by_its_invitation_with_a_bot_a_handicap_and_a_removal(new_driver):
    host, guest = new_driver(), new_driver()
    both = pump(host, guest)
    with serving() as server:
        host.app.settings.set("rooms", "server", f"127.0.0.1:{server.port}")
        host.click("Together")
        host.click("Online")
        host.click("Open a room on a server")
        host.keys("enter")
        until(lambda: "Copy the invitation" in host.texts(), both)
        host.click("Copy the invitation")
        host.click("Bots")
        guest.host.copied = f"Join me at {host.host.copied}!"
        for label in ("Together", "Online", "Paste an invitation"):
            guest.click(label)
        until(lambda: {"Ember", "Player 2"} <= set(guest.texts()), both)
        host.click("Teams and handicaps")
        until(lambda: "Player 2" in host.texts(), both)
        host.click("Player 2")
        host.click("Handicap")
        until(lambda: "Handicap 1" in guest.texts(), both)
        host.click("Remove Player 2")
        host.click("Remove")
        until(lambda: guest.at == "DisconnectedScene", both)
        assert "removed you" in " ".join(guest.texts())
    until(lambda: "The server has been stopped." in host.texts(), both)


@pytest.mark.parametrize("pasted", ["", "v115@vhAAgH is a fumen", "ws://127.0.0.1:1"])
def test_a_wrong_invitation_is_explained(driver, pasted):
    driver.host.copied = pasted
    for label in ("Together", "Online", "Paste an invitation"):
        driver.click(label)
    assert (driver.at, "invitation" in driver.app.notices.waiting[0]) == ("OnlineScene", True)


def join(driver, server, creates=False):
    driver.app.flow.rooms.join([Invitation.at("127.0.0.1", server.port, "ours")], creates)
    until(lambda: driver.at != "TitleScene" and driver.scene.menu.items, pump(driver))


def start_a_match(server, *drivers):
    for driver in drivers:
        join(driver, server, creates=True)
    for driver in drivers[2:]:
        driver.click("Spectate")
    for driver in drivers[:2]:
        driver.click("Ready")
    until(
        lambda: all(
            each.at == "BattleScene" and each.scene.match.recorder.battle.tick > 60 for each in drivers
        ),
        pump(*drivers),
    )


def listed(driver):
    """The result and the standing of the one stored game."""
    driver.app.scenes.pop_to_root()
    driver.settle()
    driver.click("Records")
    driver.settle()
    (row,) = driver.scene.menu.items
    return row.cells[1], row.cells[5], driver.app.archive.records.totals["games"]


@pytest.fixture
def new_player(new_driver, tmp_path, monkeypatch):
    """Starts a copy of the game with files of its own."""
    monkeypatch.setattr("tetris.network.room.referee.COUNTDOWN_SECONDS", 0.2)
    numbers = count()

    def start():
        monkeypatch.setenv("TETRIS_HOME", str(tmp_path / str(next(numbers))))
        return new_driver()

    return start


def test_a_battle_that_the_server_breaks_off_is_not_finished_and_a_spectator_has_not_played(new_player):
    drivers = [new_player() for _ in range(3)]
    with serving() as server:
        start_a_match(server, *drivers)
        for driver in drivers:  # It is on disk already.
            driver.app.writer.wait()
            assert rerun(load_replay(driver.scene.match.recorder.transcript.path)).game.tick >= 50
    until(lambda: all(each.at == "DisconnectedScene" for each in drivers), pump(*drivers))
    assert list(map(listed, drivers)) == [("Not finished", "", 1)] * 2 + [("-", "Watched", 0)]


def test_losing_focus_in_a_battle_lets_go_and_leaving_loses_it(new_player):
    drivers = host, guest = new_player(), new_player()
    with serving() as server:
        start_a_match(server, *drivers)
        session = guest.scene.match.own.session
        with mock.patch.object(session, "perform", wraps=session.perform) as perform:
            guest.down("left")
            guest.app.handle(FocusLost())
        assert [action for call in perform.call_args_list for action in call.args[0]] == tapped(Button.LEFT)
        guest.keys("escape")
        assert "Stop the match for everyone" not in guest.texts()
        guest.click("Leave the room")
        until(lambda: host.scene.match.places, pump(*drivers))
    assert list(map(listed, drivers)) == [("Won", "", 1), ("Lost", "", 1)]


def wells(arena):
    """The corner and the size of a cell of each well, from left to right."""
    return sorted(
        (cells.x, cells.y, cells.scale) for cells in (arena.cells(Recorder(), seat) for seat in (0, 1))
    )


def test_a_duel_has_the_two_large_wells_of_one_keyboard_and_ends_with_a_tally_and_a_rematch(new_player):
    drivers = host, guest = new_player(), new_player()
    both, local = pump(*drivers), new_player()
    local.play(Setup.checked("versus", 1, {"opponent": "human"}))
    with serving() as server:
        start_a_match(server, *drivers)
        first = guest.scene.match
        for driver in drivers:
            arena, seat = driver.scene.arena, driver.scene.match.seat
            assert isinstance(arena, SideBySideArena)
            assert wells(arena) == wells(local.scene.view.arena)
            assert arena.cells(Recorder(), seat).x == wells(arena)[0][0]  # One's own is on the left.
        until(lambda: first.levels[first.seat].over, lambda: (guest.keys("space"), both()))
        until(
            lambda: host.at == guest.at == "RoomEndingScene" and min(host.scene.age, guest.scene.age) > 0.6,
            both,
        )
        assert {"You win", "Player", "Player 2", "1", "0"} <= set(host.texts())
        assert {"Player wins", "Rematch", "Back to the room"} <= set(guest.texts())
        guest.keys("enter")
        until(lambda: "Wait, I am not ready" in guest.texts(), both)
        assert host.at == "RoomEndingScene"
        host.click("Rematch")
        until(lambda: host.at == guest.at == "BattleScene", both)
        assert guest.scene.match is not first


def test_the_host_stops_a_match_and_passes_the_role_on(new_player):
    drivers = host, guest = new_player(), new_player()
    with serving() as server:
        start_a_match(server, *drivers)
        host.keys("escape")
        host.click("Stop the match for everyone")
        until(lambda: host.at == guest.at == "RoomScene" and "Rematch" in host.texts(), pump(*drivers))
        assert "The match was stopped, and counts for nobody." in guest.texts()
        host.click("Teams and handicaps")
        host.click("Player 2")
        host.click("Make Player 2 the host")
        until(lambda: "Teams and handicaps" in guest.texts() and host.at == "RoomScene", pump(*drivers))
        server.rooms["ours"].host.last_active -= 60
        until(lambda: "Take over as the host" in host.texts(), pump(*drivers))
        host.click("Take over as the host")
        until(lambda: host.scene.guest.is_host, pump(*drivers))
    assert list(map(listed, drivers)) == [("Not finished", "", 1)] * 2


def test_a_mistyped_code_opens_no_room_unless_the_player_says_so(driver):
    with serving() as server:
        join(driver, server)
        assert ("There is no room with that code." in " ".join(driver.texts()), server.rooms) == (True, {})
        driver.click("Open a new room with this code")
        until(lambda: "Copy the invitation" in driver.texts(), pump(driver))
        assert list(server.rooms) == ["ours"]


def test_a_person_who_is_busy_in_the_settings_is_not_away(driver, monkeypatch):
    with serving() as server:
        join(driver, server, creates=True)
        guest, signs = driver.scene.guest, []
        driver.click("Settings")
        driver.wait(0.1)
        monkeypatch.setattr(guest, "note_input", lambda: signs.append(driver.at))
        driver.wait(0.1)
        assert not signs
        driver.keys("down")
        driver.wait(0.1)
        assert signs == ["SettingsScene"]


def test_a_guest_reads_the_hosts_own_mode_and_picks_a_team(new_player, home):
    drivers = host, guest = new_player(), new_player()
    both, folder = pump(*drivers), host.app.flow.profiles.current.paths.modes
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "narrow.toml").write_text('name = "Narrow"\nwidth = 6\ngoal.lines = 7')
    with serving() as server:
        for driver in drivers:
            join(driver, server, creates=True)
        host.click("Game")
        host.keys("left")
        both()
        for label in ("Mode", "Mode", "Your modes", "Narrow", "Done", "Done"):
            host.click(label)
        until(lambda: "Narrow" in guest.texts(), both)
        guest.click("Game")
        assert {"The host’s own", "Width", "6", "Goal · Lines", "7"} <= set(guest.texts())
        guest.keys("escape")
        for label in ("Team and colour", "Team"):
            guest.click(label)
        for label in ("Teams and handicaps", "Player", "Team"):
            host.click(label)
        host.keys("escape", "escape")
        until(lambda: any("on the same team" in text for text in host.texts()), both)


@pytest.mark.parametrize("owner_plays", [True, False])
def test_two_at_one_computer_have_their_own_keys_and_each_profile_gets_the_match(new_player, owner_plays):
    drivers = home, away = new_player(), new_player()
    both, profiles = pump(*drivers), home.app.flow.profiles
    friend = profiles.create("Bo")
    with serving() as server:
        for driver in drivers:
            join(driver, server, creates=True)
        home.click("Players here")
        home.keys("space", "enter")
        left, right = home.scene.lobby.people.values()
        left.profile, right.profile = friend, profiles.current if owner_plays else profiles.guest()
        both()
        home.keys("space", "enter")
        until(lambda: "Bo" in away.texts() and len(home.scene.guest.players) == 3, both)
        for driver in drivers:
            driver.click("Ready")
        until(
            lambda: all(each.at == "BattleScene" and each.scene.match.seconds > 0 for each in drivers), both
        )
        match = away.scene.match
        home.keys("space", "enter", "enter")
        until(lambda: [level.tally.pieces for level in match.levels] == [1, 2, 0], both)
        until(lambda: match.levels[2].over, lambda: (away.keys("space"), both()))
        until(
            lambda: home.at == "RoomEndingScene",
            lambda: (home.scene.match.levels[1].over or home.keys("enter"), both()),
        )
    for profile in (friend, profiles.current):
        profile.archive.wait_for_shared()
        profile.archive.wait()
    games = [profile.archive.records.totals["games"] for profile in (friend, profiles.current)]
    (record,) = friend.archive.records.by_file.values()
    assert (games, record.closing.won) == ([1, owner_plays], True)


def test_a_room_opens_with_the_rules_of_its_host_who_can_change_them(new_player):
    host = new_player()
    host.app.settings.set("rules", "preset", "league")
    with serving() as server:
        join(host, server, creates=True)
        guest = host.scene.guest
        until(lambda: guest.terms.choice.game == "league", pump(host))
        host.click("Game")
        host.click("Rules")
        until(lambda: guest.terms.choice.game == "guideline", pump(host))
    assert host.app.settings["rules"]["preset"] == "guideline"
