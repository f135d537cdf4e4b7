import errno

import pytest

from tests.support import left, play_a_little, rerun
from tetris.engine.input import Typed
from tetris.profile.games.replay_files import load_replay
from tetris.profile.settings.keymaps import DEFAULT_KEYS, conflicting_actions
from tetris.profile.settings.schema import HANDLING_SECTIONS

DAS = "Auto-shift delay (DAS)"


def open_page(driver, title):
    driver.click("Settings")
    driver.click(title)
    driver.keys("down")


def go_to(driver, label):
    """Press Down until the row with this label has the focus."""
    menu = driver.scene.menu
    driver.keys(*["down"] * ([row.label for row in menu.items].index(label) - menu.index))


def open_numbers(driver, label):
    open_page(driver, "Handling")
    driver.click("Fine-tune")
    go_to(driver, label)


def ticked(driver):
    return [row.label for row in driver.scene.page.menu.items[:3] if row.is_on()]


def test_there_are_five_pages_and_the_first_opens_on_volume_fullscreen_and_language(driver):
    driver.click("Settings")
    assert driver.scene.tabs.titles == ["General", "Controls", "Handling", "Graphics", "Game"]
    first_rows = ["Music volume", "Sound effects", "Fullscreen", "Language"]
    assert [row.label for row in driver.scene.menu.items[:4]] == first_rows
    assert {*first_rows, "System default"} <= set(driver.texts())


def test_left_turns_the_music_down_at_once_and_it_is_kept(driver, new_driver):
    before = driver.app.music[1]
    driver.keys("up", "enter", "left", "left")
    assert driver.app.music[1] < before
    driver.keys("escape")
    driver.settle()
    assert new_driver().app.settings["sound"]["music"] == 50


def test_the_arrows_alone_reach_every_page(driver):
    driver.click("Settings")
    for title in ("Controls", "Handling", "Graphics", "Game", "General"):
        driver.keys("up", "right", "down")
        scene = driver.scene
        assert (scene.page.tab.title, scene.menu, scene.menu.index) == (title, scene.page.menu, 0)


def test_handling_offers_three_presets_and_its_numbers_only_on_request(driver):
    open_page(driver, "Handling")
    assert [row.label for row in driver.scene.menu.items[:3]] == ["Relaxed", "Standard", "Fast"]
    assert ticked(driver) == ["Standard"]
    assert not [text for text in driver.texts() if "DAS" in text or "ARR" in text or " ms" in text]
    driver.keys("enter")
    assert (ticked(driver), driver.app.settings["handling"]["das_ms"]) == (["Relaxed"], 233)
    driver.click("Fine-tune")
    go_to(driver, DAS)
    assert "233 ms · 14.0 f" in driver.texts()


def test_handling_that_matches_no_preset_opens_with_its_numbers(driver):
    driver.app.settings.set("handling", "das_ms", 90)
    open_page(driver, "Handling")
    assert (ticked(driver), "90 ms · 5.4 f" in driver.texts()) == ([], True)


@pytest.mark.parametrize(
    ("way", "label", "folder"),
    [
        ("General", "Your own music", "music"),
        ("Graphics", "Your own themes", "themes"),
        ("Language", "Your own translations", "languages"),
    ],
)
def test_open_folder_opens_the_players_folder(driver, home, way, label, folder):
    open_page(driver, way)
    go_to(driver, label)
    driver.click("Open folder")
    assert driver.host.opened == home / folder


def test_a_folder_that_cannot_be_opened_is_named_with_the_reason(driver, home):
    def refuse(folder):
        raise PermissionError(errno.EACCES, "Permission denied")

    driver.host.open_folder = refuse
    open_page(driver, "General")
    go_to(driver, "Your own music")
    driver.keys("enter")
    assert list(driver.app.notices.waiting) == [f"{home / 'music'}: Permission denied"]


def test_a_change_from_pause_applies_on_resuming_and_is_recorded(driver):
    game = play_a_little(driver)
    path = driver.scene.session.transcript.path
    driver.keys("escape")
    open_numbers(driver, "Auto-shift repeat (ARR)")
    driver.keys(*["left"] * 40)
    go_to(driver, "Previews")
    driver.keys("left")
    assert game.handling.arr_ms == 33
    driver.keys("escape", "escape")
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
    open_page(driver, "Controls")
    driver.keys("down", "down", "enter", "m")
    assert "M is also bound to: Mute. Remove one of them." in driver.texts()
    assert not driver.app.settings["sound"]["muted"]
    driver.keys("left", "enter", "enter", "j", "escape", "f1")
    assert "j" in driver.texts()
    driver.keys("escape")
    game = play_a_little(driver, pieces=0)
    before = left(game)
    driver.keys("j", "escape")
    assert left(game) == before - 1
    open_page(driver, "Controls")
    driver.keys("up", "up", "enter")
    assert driver.app.settings.keys["blocks"]["left"] == ["left", "pad_left", "pad_stick_left"]


def test_menus_cannot_be_locked_out(driver):
    for action, keys in (("pause", []), ("mute", ["enter"]), ("fullscreen", ["escape", "down"])):
        driver.app.settings.set("keys.system", action, keys)
    driver.keys("enter", "enter", "enter", "escape")
    assert driver.at == "PauseScene"


def test_music_ducks_on_pause_and_has_its_own_volume(driver):
    driver.app.settings.set("sound", "effects", 0)
    play_a_little(driver)
    track, volume, *_ = driver.app.music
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
    open_page(driver, "Controls")
    driver.keys("down", "down", "enter")
    assert driver.scene.page.waiting_for == "left"
    driver.wait(5.1)
    driver.keys("m")
    assert driver.app.settings["sound"]["muted"]


@pytest.mark.parametrize(
    ("typed", "das", "label"),
    [("84", 84, "84 ms · 5.0 f"), ("5,5 F", 92, "92 ms · 5.5 f"), ("90ms", 90, "90 ms · 5.4 f")],
)
def test_a_time_can_be_typed_in_ms_or_frames(driver, typed, das, label):
    open_numbers(driver, DAS)
    driver.keys("enter")
    driver.app.handle(Typed(typed))
    driver.keys("enter")
    assert (driver.app.settings["handling"]["das_ms"], label in driver.texts(), ticked(driver)) == (
        das,
        True,
        [],
    )


def test_a_typed_value_out_of_range_is_refused_with_the_range(driver):
    open_numbers(driver, DAS)
    driver.keys("enter")
    driver.app.handle(Typed("61f"))
    driver.keys("enter")
    assert (driver.app.settings["handling"]["das_ms"], "0 to 1000" in driver.app.notices.waiting[0]) == (
        167,
        True,
    )


@pytest.mark.parametrize(("player", "section"), [(0, "handling"), (1, "second_player")])
def test_a_preset_reaches_the_trial_well(driver, player, section):
    open_page(driver, "Handling")
    go_to(driver, "For")
    driver.keys(*["right"] * player)
    driver.click("Fast")
    assert ticked(driver) == ["Fast"]
    assert [each for each in HANDLING_SECTIONS if driver.app.settings[each]["arr_ms"] == 0] == [section]
    driver.click("Try it")
    driver.down("left")
    driver.wait(0.15)  # This is less than the standard delay.
    assert left(driver.scene.page.well.session.game) == 0
