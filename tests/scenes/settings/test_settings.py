import pytest

from tests.support import left, play_a_little, rerun
from tetris.engine.input import Typed
from tetris.profile.games.replay_files import load_replay
from tetris.profile.settings.keymaps import DEFAULT_KEYS, conflicting_actions


def open_page(driver, title):
    driver.click("Settings")
    driver.click(title)


def test_a_change_from_pause_applies_on_resuming_and_is_recorded(driver):
    game = play_a_little(driver)
    path = driver.scene.session.transcript.path
    driver.keys("escape")
    open_page(driver, "Handling")
    driver.keys("down", "down", *["left"] * 40, *["down"] * 8, "left")
    assert game.handling.arr_ms == 33
    driver.keys("escape", "escape", "escape")
    driver.wait(1.3)
    driver.down("left")
    driver.wait(0.2)
    assert (left(game), len(game.state()["next"])) == (0, 4)
    driver.app.close()
    assert rerun(load_replay(path)).game.state() == game.state()


def test_the_trial_well_takes_the_keys_until_escape(driver):
    open_page(driver, "Handling")
    driver.click("Try it")
    before = len(driver.screen().drawn("sprite"))
    driver.keys("space")
    driver.wait(1)
    assert len(driver.screen().drawn("sprite")) == before + 4
    driver.keys("escape")
    assert (driver.at, "Back" in driver.texts()) == ("SettingsScene", True)


def test_rebinding_shows_conflicts_reaches_help_and_resets(driver):
    open_page(driver, "Keyboard")
    driver.keys("down", "enter", "m")
    assert "M is also bound to: Mute. Remove one of them." in driver.texts()
    assert not driver.app.settings["sound"]["muted"]
    driver.keys("left", "enter", "enter", "j", "escape", "escape", "f1")
    assert "j" in driver.texts()
    driver.keys("escape")
    game = play_a_little(driver, pieces=0)
    before = left(game)
    driver.keys("j", "escape")
    assert left(game) == before - 1
    open_page(driver, "Keyboard")
    driver.keys("up", "enter")
    assert driver.app.settings.keys["blocks"]["left"] == ["left", "pad_left", "pad_stick_left"]


def test_menus_cannot_be_locked_out(driver):
    for action, keys in (("pause", []), ("mute", ["enter"]), ("fullscreen", ["escape", "down"])):
        driver.app.settings.set("keys.system", action, keys)
    driver.keys("enter", "enter", "enter", "escape")
    assert driver.at == "PauseScene"


def test_music_ducks_on_pause_and_has_its_own_volume(driver):
    driver.app.settings.set("sound", "effects", 0)
    play_a_little(driver)
    track, volume, _ = driver.app.music
    driver.keys("escape")
    assert (driver.host.sounds, track.suffix) == ([], ".mid")
    assert 0 < driver.app.music[1] < volume


def test_the_players_music_joins_the_list_and_a_bad_track_is_skipped(new_driver, home):
    (home / "music").mkdir(parents=True)
    (home / "music" / "Mine.WAV").write_text("no sound")
    app = new_driver().app
    app.settings.set("sound", "track", "mine.wav")
    assert app.music[0].name == "Mine.WAV"
    app.audio.skip_track(app.music[0], "Mine.WAV: not a WAV file")
    assert (app.music[0].suffix, len(app.notices.waiting)) == (".mid", 1)


def test_no_default_key_does_two_things():
    for context, keymap in DEFAULT_KEYS.items():
        assert [
            key
            for action, keys in keymap.items()
            for key in keys
            if conflicting_actions(DEFAULT_KEYS, context, action, key)
        ] == []


def test_mute_works_again_as_soon_as_key_capture_has_timed_out(driver):
    open_page(driver, "Keyboard")
    driver.keys("down", "enter")
    driver.wait(5.1)
    driver.keys("m")
    assert driver.app.settings["sound"]["muted"]


@pytest.mark.parametrize(
    ("typed", "das", "label"),
    [("84", 84, "84 ms · 5.0 f"), ("5,5 F", 92, "92 ms · 5.5 f"), ("90ms", 90, "90 ms · 5.4 f")],
)
def test_a_time_can_be_typed_in_ms_or_frames(driver, typed, das, label):
    open_page(driver, "Handling")
    driver.keys("down", "enter")
    driver.app.handle(Typed(typed))
    driver.keys("enter")
    assert (driver.app.settings["handling"]["das_ms"], {label, "Custom"} <= set(driver.texts())) == (
        das,
        True,
    )


def test_a_typed_value_out_of_range_is_refused_with_the_range(driver):
    open_page(driver, "Handling")
    driver.keys("down", "enter")
    driver.app.handle(Typed("61f"))
    driver.keys("enter")
    assert (driver.app.settings["handling"]["das_ms"], "0 to 1000" in driver.app.notices.waiting[0]) == (
        167,
        True,
    )


@pytest.mark.parametrize(("page", "section"), [("Handling", "handling"), ("Player 2", "second_player")])
def test_a_preset_reaches_the_trial_well(driver, page, section):
    open_page(driver, page)
    driver.keys("right", "right", "right")
    assert ("Expert" in driver.texts(), driver.app.settings[section]["arr_ms"]) == (True, 0)
    driver.click("Try it")
    driver.down("left")
    driver.wait(0.1)
    assert left(driver.scene._shown.well.session.game) == 0
