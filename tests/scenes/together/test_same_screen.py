"""The lobby, and the games that it starts, with four virtual gamepads."""

from dataclasses import replace
from itertools import count

import pytest

from tests.app.desktop.test_gamepads import FakeController
from tests.support import left, rerun
from tetris.app.desktop.gamepads import Gamepads
from tetris.engine.buttons import Button
from tetris.engine.commands import Retire
from tetris.engine.input import KeyDown, KeyUp
from tetris.game.mechanics.aim import TargetPicker
from tetris.game.modes.catalog import BATTLE
from tetris.profile.games.replay_files import load_replay
from tetris.profile.progress.achievement_rules import is_with_friend
from tetris.scenes.services.local_player import Device, LocalPlayer
from tetris.scenes.together.local_seats import LocalSeats

_DPAD = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


class Pad(FakeController):
    def press(self, *names):
        for name in names:
            if name in _DPAD:
                self.dpad(*_DPAD[name])
                self.dpad(0, 0)
            else:
                self.button(name, True)
                self.button(name, False)


def plug_in(driver, number=4):
    """The clock moves on whenever it is read, so that no press counts as a bounce."""
    ports = Gamepads(driver.app.keys.pads, driver.app.handle, lambda: 0.5, count().__next__)
    pads = [Pad(f"model {each}") for each in range(number)]
    for pad in pads:
        ports.on_connect(pad)
    return ports, pads


def open_lobby(driver):
    driver.app.flow.same_screen()
    driver.app.update(0)
    return driver.scene.lobby


def click(driver, *labels):
    for label in labels:
        driver.click(label)


def start_four(driver, *choices):
    ports, pads = plug_in(driver)
    open_lobby(driver)
    for pad in pads * 2:  # Each joins, and then each is ready.
        pad.press("a")
    pads[2].press(*choices, "start")
    return ports, pads


def pieces(driver):
    return [level.tally.pieces for level in driver.scene.game.levels]


def test_two_at_one_keyboard_reach_the_game_with_one_key_each(driver):
    open_lobby(driver)
    driver.keys("enter", "enter", "enter")  # The first is impatient, and gets nowhere alone.
    assert driver.at == "JoinScene"
    driver.keys("space", "space", "space", "enter", "space")
    assert {"Press space", "Press enter"} <= set(driver.texts())
    driver.keys("enter", "space")
    driver.wait(2.5, fps=10)
    driver.keys("space", "enter", "enter")
    assert pieces(driver) == [1, 2]
    assert driver.scene.session.setup.opponent == "human"  # An achievement looks for this.
    driver.keys("f1")
    assert "Keys: left player, right player" in driver.texts()


def test_a_lone_keyboard_player_has_the_whole_keyboard_against_a_bot(driver):
    open_lobby(driver)
    driver.keys("enter", "right", "enter", "right", "enter", "enter", "enter")
    assert [seat.bot for seat in driver.scene.session.setup.seats] == [None, 3]
    assert Button.TARGET not in driver.scene.game.buttons
    driver.scene.skip_countdown()
    driver.keys("enter", "space")
    assert pieces(driver) == [1, 0]


def test_each_gamepad_sets_up_its_own_seat_and_plays_with_its_profile(driver):
    ada = driver.app.profiles.create("Ada")
    ada.settings.set("keys.blocks", "hard_drop", ["pad_x"])
    ada.settings.set("handling", "das_ms", 77)
    _, pads = plug_in(driver)
    lobby = open_lobby(driver)
    for pad in pads:
        pad.press("a")
    pads[1].press(*["up"] * 5, "right")
    pads[2].press(*["up"] * 4, "right")
    pads[3].press(*["up"] * 3, "a", "down", "right", "down", "left", "down", "right", "b")
    pads[0].press("start", "down", "down", "right", "start")
    players = driver.scene.session.setup.options["players"]
    assert [(each["name"], each["color"], each["team"]) for each in players] == [
        ("Blue", 0, 1),
        ("Ada", 1, 1),
        ("Purple", 4, 2),
        ("Pink", 3, 2),
    ]
    assert (players[3]["attack"], players[3]["speed"], players[3]["handicap"]) == (125, 75, 1)
    assert driver.texts().count("Change target") == driver.texts().count("Press any button") == 4
    for pad in pads:
        pad.press("a")
    driver.wait(2.5, fps=10)
    pads[1].press("up", "x")
    pads[3].press("up", "up")
    driver.keys("space")
    levels = driver.scene.game.levels
    assert pieces(driver) == [0, 1, 0, 2]
    assert [level.handling.das_ms == 77 for level in levels] == [False, True, False, False]
    pads[2].press("start")
    click(driver, "Save and quit")
    assert open_lobby(driver) is lobby
    assert "Ada" in driver.texts()


@pytest.mark.parametrize("way_back", ["same number", "new number", "another pad"])
def test_a_gamepad_that_drops_out_pauses_the_game_and_gets_its_seat_back(driver, way_back):
    ports, pads = start_four(driver)
    play, spare = driver.scene, Pad("spare")
    if way_back == "another pad":
        ports.on_connect(spare)
    play.skip_countdown()
    driver.wait(0.1)
    ports.on_disconnect(pads[1])
    pads[0].press("a", "b", "a")  # A seated pad cannot take the seat, nor resume without it.
    assert "Orange’s gamepad is unplugged" in driver.texts()
    assert not play.session.running
    if way_back == "another pad":
        spare.press("a")
    else:
        ports.on_connect(spare := Pad("model 1" if way_back == "same number" else "unknown"))
    driver.wait(0.1)
    assert (driver.at, 2 in driver.app.keys.pads) == ("PauseScene", way_back == "same number")
    assert "Gamepad unplugged" not in driver.app.notices.waiting
    spare.press("a")
    play.skip_countdown()
    spare.press("up")
    assert pieces(driver) == [0, 1, 0, 0]


def test_two_gamepads_that_return_in_the_other_order_keep_their_seats(driver):
    ports, pads = start_four(driver)
    play = driver.scene
    for pad in pads[:2]:
        ports.on_disconnect(pad)
    for pad in reversed(pads[:2]):
        ports.on_connect(pad)
    driver.wait(0.1)
    pads[1].press("a")
    play.skip_countdown()
    pads[1].press("up")
    assert pieces(driver) == [0, 1, 0, 0]


def test_a_saved_game_goes_on_once_the_seats_are_claimed_and_reaches_each_profile(driver, new_driver):
    driver.app.profiles.create("Ada")
    open_lobby(driver)
    driver.keys("space", "enter", *["up"] * 5, "right")
    click(driver, "Skip the wait", "Start")
    driver.scene.skip_countdown()
    driver.keys("enter")
    driver.wait(0.2)
    path = driver.scene.recording.path
    driver.app.close()

    driver = new_driver()
    _, [pad] = plug_in(driver, 1)
    driver.app.flow.continue_game(path)
    driver.wait_for(lambda: driver.at == "SeatClaimScene")
    driver.keys("space", "w")
    assert "Ada, take your seat" in driver.texts()
    pad.press("a")
    driver.wait(0.1)
    pad.press("a")
    play = driver.scene
    play.skip_countdown()
    before = left(play.game.levels[0])
    driver.keys("left")
    assert (left(play.game.levels[0]), pieces(driver)) == (before - 1, [0, 1])
    while driver.scene is play:
        driver.keys("space")
        driver.wait(0.1, fps=10)
    driver.app.profiles.save()
    driver.settle()
    assert rerun(load_replay(path)).game.state() == play.game.state()
    ada = driver.app.profiles.named("Ada").archive
    ada.wait()
    results = [
        [each.closing.pieces for each in archive.records.by_file.values()]
        for archive in (driver.app.archive, ada)
    ]
    assert results == [[play.game.totals(seat).pieces] for seat in (0, 1)]


def test_a_rematch_of_a_party_draws_new_rounds_for_the_same_gamepads(driver, monkeypatch):
    monkeypatch.setattr("tetris.scenes.together.same_screen.match_choice.fresh_seed", lambda: 1)
    monkeypatch.setattr("tetris.app.launcher.fresh_seed", lambda: 2)
    _, pads = start_four(driver, "right", "down", "left")
    first = driver.scene.session.setup.options["games"]
    driver.scene.play_again()
    driver.app.update(0)
    second = driver.scene.session.setup.options["games"]
    assert len(first) == len(second) == 4
    assert first != second
    driver.scene.skip_countdown()
    pads[3].press("up")
    assert pieces(driver) == [0, 0, 0, 1]


def test_co_op_takes_two_and_a_boss_takes_everyone(driver):
    start_four(driver, "right", "right")
    assert driver.at == "MatchSetupScene"
    assert {"Start", "Change players"} & set(driver.texts()) == {"Change players"}
    click(driver, "Boss", "Sprout", "Normal", "Start")
    [game] = BATTLE.games(driver.scene.session.setup.options)
    assert (game.has_boss, game.options, driver.scene.game.series.sides) == (True, {"difficulty": "hard"}, 1)
    driver.app.scenes.pop_to_root()
    open_lobby(driver)
    click(driver, "Leave", "Leave", "Skip the wait", "Co-op", "Start")
    assert (driver.scene.mode.name, list(driver.scene.seats.joined)) == ("coop", [0, 1])


def test_the_mouse_alone_sets_up_an_own_mode_with_a_modifier(driver):
    driver.app.paths.modes.mkdir(parents=True, exist_ok=True)
    (driver.app.paths.modes / "mine.toml").write_text('name = "Mine"\nbased_on = "sprint"\n')
    open_lobby(driver)
    click(driver, "Keyboard, right", "New profile", "A", "Done", "Add a bot", "Ready")
    click(
        driver, "Any mode", "Mode", "Your modes", "Mine", "Modifiers", "Big", "Done", "Even it out", "Start"
    )
    setup = driver.scene.session.setup
    [game] = BATTLE.games(setup.options)
    assert (game.mode.definition["name"], game.mode.modifiers, setup.options["balance"]) == (
        "Mine",
        ("big",),
        True,
    )
    assert (setup.seats[0].name, setup.mode.is_watched(setup.options)) == ("A", True)


def test_a_battle_against_the_cpu_takes_teams_and_modifiers(driver):
    driver.app.settings.set("cpu", "match", "battle")
    driver.app.settings.set("rooms", "bots", 3)
    driver.app.flow.vs_cpu()
    driver.app.update(0)
    click(driver, "More options", "None", "Modifiers", "Fading", "Done", "Back", "Start")
    [game] = BATTLE.games(driver.scene.session.setup.options)
    assert (driver.scene.game.series.teams, game.mode.modifiers) == ((1, 1, 2, 2), ("fading",))


def test_co_op_is_ranked_and_earns_elbow_room_only_for_the_profiles_that_play(driver):
    ada = driver.app.profiles.create("Ada")
    lobby = open_lobby(driver)
    driver.keys("space", "enter")
    lobby.people[0].profile, lobby.people[1].profile = driver.app.profiles.guest(), ada
    driver.keys("space", "enter")
    click(driver, "Co-op", "Start")
    driver.scene.skip_countdown()
    driver.wait(0.1)
    while not driver.scene.game.over:
        driver.keys("space", "enter")
        driver.wait(0.3, fps=10)
    driver.wait_for(lambda: driver.at == "ResultsScene")
    ada.archive.wait_for_shared()
    ada.archive.wait()
    own, (record,) = driver.app.archive.records, ada.archive.records.results.values()
    assert (own.totals["games"], own.tables(), ada.archive.records.place(record)) == (0, [], 1)
    assert is_with_friend(record._replace(closing=replace(record.closing, lines=1)))


def test_the_target_key_passes_over_rivals_who_are_out(driver):
    start_four(driver)
    scene, chosen = driver.scene, []
    scene.skip_countdown()
    driver.wait(0.1)
    scene.session.perform([Retire("left", player=1)])
    for _ in range(3):
        driver.app.handle(KeyDown("pad_rs", device=1))
        driver.app.handle(KeyUp("pad_rs", device=1))
        chosen.append(scene.game.levels[0].find(TargetPicker).chosen)
    assert chosen == [2, 3, None]
    assert sum("target" in line and "+" in line for line in scene.recording.lines) == 4


def test_in_a_room_a_gamepad_that_drops_out_is_named_and_gets_its_seat_back(driver):
    ports, pads = plug_in(driver, 2)
    people = [LocalPlayer(profile=driver.app.profiles.guest(), device=Device(pad)) for pad in (1, 2)]
    seats = LocalSeats(driver.app.keys, driver.app.profiles.current)
    seats.seat(people)
    for returning in (pads[1], Pad("another model")):
        ports.on_disconnect(pads[1])
        assert (seats.follow_pads(), seats.follow_pads()) == (["Player 2’s gamepad is unplugged"], [])
        ports.on_connect(returning)
        assert seats.follow_pads() == ["Player 2’s gamepad is back"]
        assert seats.people[1].is_connected(driver.app.keys)


def test_a_guest_who_rejoins_has_the_same_name_and_handicap(driver):
    _, pads = plug_in(driver)
    lobby = open_lobby(driver)
    for pad in pads[:3]:
        pad.press("a")
    lobby.people[1].handicap = 3
    pads[1].press("b")
    pads[3].press("a")
    pads[1].press("a")
    players = [(each.name, each.handicap) for each in lobby.roster()]
    assert players == [("Blue", 0), ("Green", 0), ("Pink", 0), ("Orange", 3)]


def test_a_new_profile_hears_only_its_own_gamepad_and_keeps_its_colour(driver):
    _, pads = plug_in(driver, 2)
    lobby = open_lobby(driver)
    pads[0].press("a")
    pads[1].press("a", "up", "up", "a")
    assert "New profile for Orange" in driver.texts()
    pads[0].press("left", "b")
    pads[1].press("up", "a", "down", "right", "right", "right")
    driver.click("Done")
    lobby.choose_color(lobby.people[1], 6)
    assert driver.app.profiles.all[1].color == 6


def test_the_delete_key_asks_about_the_focused_profile(driver):
    driver.app.profiles.create("Ada").archive.wait()
    driver.app.flow.who_is_playing()
    driver.app.update(0)
    driver.keys("right", "delete")
    assert "Delete Ada?" in driver.texts()
    driver.keys("down", "enter")
    assert "Ada was deleted." in driver.app.notices.waiting


def test_co_op_that_is_ended_at_once_is_no_best_and_asks_for_no_name(driver):
    open_lobby(driver)
    driver.keys("space", "enter", "space", "enter")
    click(driver, "Co-op", "Start")
    driver.scene.skip_countdown()
    driver.keys("space", "enter")
    driver.wait(0.2)
    driver.scene.end()
    driver.wait(2, fps=5)
    assert {"Play again", "New personal best", "Enter name"} & set(driver.texts()) == {"Play again"}
