"""Rooms, through their screens."""

import pytest

from tests.network.sockets import free_port, serving, until
from tests.support import rerun
from tetris import Button
from tetris.storage.games.replay_files import load_replay


def pump(*drivers):
    return lambda: [driver.app.update(0.01) for driver in drivers]


def battle(driver, bots=3):
    driver.app.settings.set("rooms", "bots", bots)
    driver.click("Play together")
    driver.click("Battle the bots")
    driver.wait(0.2)
    driver.keys("enter")
    driver.wait_for(lambda: driver.at == "BattleScene" and driver.scene.match.seconds > 0.1)
    return driver.scene.match


def lose(driver):
    match = driver.scene.match
    while not match.levels[match.seat].over:
        driver.keys("space")
        driver.wait(0.05)


def test_a_battle_of_eight_offline_with_its_replay_and_review(driver):
    driver.app.settings.set("handling", "das_ms", 50)
    match = battle(driver, 7)
    assert [level.handling.das_ms for level in match.levels[:2]] == [50, 167]
    assert {"Target", "Attacks you", "8/8", "Ember 7"} <= set(driver.texts())
    driver.wait(4)
    lose(driver)
    driver.keys("right")
    assert ("No. 8" in driver.texts(), driver.scene.arena.focus) == (True, 1)
    driver.scene._party.bring_bots(1, 3)
    driver.wait_for(lambda: driver.at == "RoomScreen")
    driver.settle()
    assert {"Rematch", "No. 8", "No. 1"} <= set(driver.texts())
    (record,) = driver.app.archive.records.by_file.values()
    state = rerun(load_replay(driver.app.archive.replay_path(record.file))).game.state()
    assert ([each["place"] for each in state["players"]], record.closing.won) == (match.places, False)
    driver.click("Review")
    driver.wait_for(lambda: driver.at == "ViewerScreen" and driver.scene.report)
    assert {mark.placement.player for mark in driver.scene.marks} == {0}
    driver.keys("t", "down", "e")
    driver.click("Open in Practice")
    assert driver.at == "PracticeScene"


def test_offline_a_pause_stops_the_bots_too(driver, new_driver):
    match = battle(driver)
    driver.down("left")
    driver.wait(2)
    driver.keys("escape")
    ticks = [level.tick for level in match.levels]
    driver.wait(60)
    assert ([level.tick for level in match.levels], match.levels[0].controls.is_down(Button.LEFT)) == (
        ticks,
        False,
    )
    driver.click("Leave the room")
    driver.settle()
    assert (driver.at, len(new_driver().app.archive.records.watchable)) == ("TogetherScreen", 1)


def test_one_hosts_and_another_sees_the_room_knocks_and_is_told_when_it_closes(new_driver):
    host, guest = new_driver(), new_driver()
    name, both = f"Host {free_port()}", pump(host, guest)
    host.app.settings.set("rooms", "name", name)
    for driver, door in ((host, "Host a room"), (guest, "Join a room")):
        driver.click("Play together")
        driver.click(door)
    until(lambda: f"{name}’s room" in guest.texts(), both)
    guest.click(f"{name}’s room")
    until(lambda: "Let Player in" in host.texts() and guest.scene.guest.is_knocking, both)
    host.click("Let Player in")
    until(lambda: guest.scene.menu.items and "Let Player in" not in host.texts(), both)
    assert host.scene.menu.current.label == "Ready"
    assert "Copy the invitation" not in guest.texts()
    for driver in (host, guest):
        driver.keys("enter") if driver is guest else driver.click("Ready")
    until(lambda: guest.at == "BattleScene" and guest.scene.match.chronicle.battle.tick > 10, both)
    assert any(text.endswith(" ms") for text in guest.texts())
    host.keys("escape")
    host.click("Leave the room")
    until(lambda: guest.at == "FarewellScreen", both)
    guest.keys("space")
    assert "The host has left" in " ".join(guest.texts())
    assert [len(driver.app.archive.records.watchable) > 0 for driver in (host, guest)] == [True, True]


def test_a_room_on_a_server_by_its_invitation_with_a_bot_a_handicap_and_a_removal(new_driver):
    host, guest = new_driver(), new_driver()
    both = pump(host, guest)
    with serving() as server:
        host.app.settings.set("rooms", "server", f"127.0.0.1:{server.port}")
        host.click("Play together")
        host.click("Open a room on a server")
        host.keys("enter")
        until(lambda: "Copy the invitation" in host.texts(), both)
        host.click("Copy the invitation")
        host.click("Bots")
        guest.host.copied = f"Join me at {host.host.copied}!"
        for label in ("Play together", "Join a room", "Paste an invitation"):
            guest.click(label)
        until(lambda: {"Ember", "Player 2"} <= set(guest.texts()), both)
        host.click("Handicaps and guests")
        until(lambda: "Handicap for Player 2" in host.texts(), both)
        host.click("Handicap for Player 2")
        until(lambda: any("handicap 1" in text for text in guest.texts()), both)
        host.click("Remove Player 2")
        host.click("Remove")
        until(lambda: guest.at == "FarewellScreen", both)
        assert "removed you" in " ".join(guest.texts())
    until(lambda: "The server has been stopped." in host.texts(), both)


@pytest.mark.parametrize("pasted", ["", "v115@vhAAgH is a fumen", "ws://127.0.0.1:1"])
def test_a_wrong_invitation_is_explained(driver, pasted):
    driver.host.copied = pasted
    for label in ("Play together", "Join a room", "Paste an invitation"):
        driver.click(label)
    assert (driver.at, "invitation" in driver.app.notices.waiting[0]) == ("JoinScreen", True)


def test_a_bot_can_leave_before_it_has_come_in(driver):
    for label in ("Play together", "Battle the bots"):
        driver.click(label)
    for count in (5, 2):
        driver.scene.party.bring_bots(count, 3)
    driver.wait(0.2)
    assert len(driver.scene.guest.lobby.members) == 3


def test_once_out_of_an_offline_battle_you_can_end_it_and_play_again(driver):
    first = battle(driver)
    lose(driver)
    driver.keys("escape")
    driver.click("End the battle")
    driver.wait_for(lambda: "Rematch" in driver.texts(), 6)
    driver.click("Rematch")
    driver.wait(1)
    assert (first.places[0], len(driver.scene.match.players), driver.scene.match is first) == (4, 4, False)
