"""The keys for Focus, Change target and Sonic drop, which older settings files do not name."""

import pytest

from tests.support import GOLDEN, bottom, left, rerun
from tetris.game.modes.catalog import STAGES
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup
from tetris.profile.games.replay_files import load_replay
from tetris.profile.settings.keymaps import BLOCK_CONTEXTS, conflicting_actions

WASD = '[keys.blocks]\nleft = ["a"]\nright = ["{d}"]\ndown = ["s"]\nrotate_cw = ["w"]\nrotate_180 = ["e"]\n'


@pytest.fixture
def start_with(home, new_driver):
    def start(text):
        home.mkdir(exist_ok=True)
        (home / "settings.toml").write_text(text, encoding="utf-8")
        return new_driver()

    return start


def focus_keys(driver):
    return [driver.app.keys.keymap(context)["focus"] for context in BLOCK_CONTEXTS]


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_file_gains_keys_for_focus_that_do_nothing_else(start_with, version):
    driver = start_with((GOLDEN / f"settings-{version}.toml").read_text("utf-8"))
    keymaps = driver.app.keys.keymaps()
    for context, keys in zip(BLOCK_CONTEXTS, focus_keys(driver), strict=True):
        assert [conflicting_actions(keymaps, context, "focus", key) for key in keys] == [[], []]


@pytest.mark.parametrize(("version", "d"), [(1, "d"), (2, "d"), (2, "at_d")])
def test_a_wasd_player_keeps_d_and_focus_takes_a_spare(start_with, version, d):
    driver = start_with(f"version = {version}\n" + WASD.format(d=d))
    assert focus_keys(driver) == [["t", "pad_x"], ["e", "pad_x"], ["k", "pad_x"]]
    game = driver.play(Setup.checked(STAGES["still-air"], 1))
    before = left(game)
    driver.keys("d")
    assert (left(game), game.state()["focus"]["ticks_left"]) == (before + 1, 0)
    driver.keys("t")
    assert game.state()["focus"]["ticks_left"] > 0


def test_a_rebound_gamepad_keeps_x_and_the_spare_stays_put(start_with, new_driver):
    driver = start_with(
        'version = 2\n[keys.blocks]\nhold = ["c", "pad_x"]\n[keys.system]\nmute = ["pad_rs"]\n'
    )
    assert focus_keys(driver) == [["d", "pad_ls"], ["e", "pad_x"], ["k", "pad_x"]]
    driver.app.settings.set("keys.blocks", "hold", ["c"])
    driver.app.close()
    assert focus_keys(new_driver())[0] == ["d", "pad_ls"]


def test_change_target_takes_no_key_from_the_player_or_from_focus(start_with):
    driver = start_with('version = 2\n[keys.left_player]\nhold = ["e", "pad_rs"]\n')
    keymaps = driver.app.keys.keymaps()
    assert keymaps["left_player"]["focus"] == ["t", "pad_x"]
    targets = [keymaps[context]["target"] for context in BLOCK_CONTEXTS]
    assert targets == [["v", "pad_rs"], ["c", "pad_ls"], ["o", "pad_rs"]]


def test_a_player_who_has_unbound_focus_is_not_given_a_key(start_with):
    assert focus_keys(start_with("version = 2\n[keys.blocks]\nfocus = []\n"))[0] == []


@pytest.mark.parametrize(
    ("mode", "keys", "listed"),
    [("marathon", [], set()), (STAGES["still-air"], [], {"Focus"}), ("marathon", ["s"], {"Sonic drop"})],
)
def test_cards_and_help_list_only_what_the_player_can_use(driver, mode, keys, listed):
    driver.app.settings.set("keys.blocks", "sonic_drop", keys)
    scene = driver.app.flow.play(Setup.checked(mode, 1))
    driver.app.scenes.settle()
    assert {title for title, _ in scene.seats.key_cards()[0]} & {"Focus", "Sonic drop"} == listed
    driver.keys("f1")
    assert set(driver.texts()) & {"Focus", "Sonic drop"} == listed


def test_help_lists_sonic_drop_if_only_one_of_two_players_has_bound_it(driver):
    driver.app.settings.set("keys.right_player", "sonic_drop", ["j"])
    driver.play(Setup.checked("versus", 1, {"opponent": "human"}))
    driver.keys("f1")
    assert {"Sonic drop", "j"} <= set(driver.texts())


def test_sonic_drop_lands_without_locking_and_replays_exactly(driver):
    driver.app.settings.set("keys.blocks", "sonic_drop", ["s"])
    game = driver.play(Setup.checked("marathon", 1, opening=Opening(["XXXX......", "XX........"], "O", None)))
    driver.wait(0.11, fps=100)
    rows = bottom(game)
    driver.keys("s", "s")
    assert (bottom(game), game.tally.pieces, game.state()["score"]) == (0, 0, rows)
    driver.keys("right")
    assert left(game) == 5
    driver.wait(0.6)
    assert game.tally.pieces == 1
    recording = driver.scene.recording
    driver.app.scenes.pop_to_root()
    driver.settle()
    assert rerun(load_replay(recording.path)).game.state() == game.state()
