from tests.support import left, play_a_little, rerun
from tetris.storage.games.replay_files import load_replay
from tetris.storage.settings.keymaps import DEFAULT_KEYS, rivals


def open_page(driver, title):
    driver.click("Settings")
    driver.click(title)


def test_a_change_from_pause_applies_on_resuming_and_is_recorded(driver):
    game = play_a_little(driver)
    path = driver.scene.session.transcript.path
    driver.keys("escape")
    open_page(driver, "Handling")
    driver.keys("down", *["left"] * 40, "down", "down", "down", "down", "left")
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
    assert (driver.at, "Back" in driver.texts()) == ("SettingsScreen", True)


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
    assert driver.at == "PauseScreen"


def test_music_ducks_on_pause_and_has_its_own_volume(driver):
    driver.app.settings.set("sound", "effects", 0)
    play_a_little(driver)
    track, volume = driver.app.music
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
            if rivals(DEFAULT_KEYS, context, action, key)
        ] == []
