import shutil
from pathlib import Path

from tests.support import GOLDEN, Recorder, play_a_little, play_tidily, rerun, top_out
from tetris.engine.buttons import Button
from tetris.engine.input import FileDropped
from tetris.engine.text.numbers import clock
from tetris.game.formats import fumen
from tetris.game.modes.setup import Setup
from tetris.profile.games.replay_files import load_replay
from tetris.ui.hud.key_lights import KeyLights
from tetris.ui.widgets.timeline import BAR


def drop(driver, path):
    driver.app.handle(FileDropped(path))
    driver.wait_for(lambda: driver.at != "LoadingScene")
    return driver.scene


def test_speeds_steps_and_the_timeline(driver, tmp_path):
    path = Path(shutil.copy(GOLDEN / "marathon.replay", tmp_path))
    viewer = drop(driver, path)
    driver.keys("down", "down", "down")
    driver.wait(2)
    assert viewer.playback.game.tick == 30
    driver.keys("space", "right", "right", "left")
    assert viewer.playback.game.tick == 31
    driver.click_at(*BAR.center)
    assert viewer.playback.game.tick == round(viewer.playback.length / 2)
    driver.keys("space", *["up"] * 9)
    driver.host.sounds.clear()
    driver.wait_for(lambda: viewer.paused)
    assert driver.host.sounds == []  # A fast replay is silent.
    assert (viewer.speed, viewer.playback.game.tally.score) == (10, viewer.playback.replay.closing.score)
    assert path.read_bytes() == (GOLDEN / "marathon.replay").read_bytes()


def test_play_from_here_is_a_new_unranked_game(driver):
    viewer = drop(driver, GOLDEN / "marathon.replay")
    viewer.seek(500)
    state = viewer.playback.game.state()
    driver.click("Pause")
    driver.click("Play from here")
    game, path = driver.scene.game, driver.scene.session.transcript.path
    assert game.state() == state
    top_out(driver)
    replay = load_replay(path)
    assert (replay.closing.ranked, rerun(replay).game.state()) == (False, game.state())


def test_play_from_here_is_not_offered_for_a_match_in_a_room(driver):
    viewer = drop(driver, GOLDEN / "modes" / "battle.replay")
    driver.click("Pause")
    assert viewer.paused and "Play from here" not in driver.texts()


def test_dropping_a_bad_file_during_play_pauses_and_says_why(driver):
    play_a_little(driver)
    drop(driver, Path(__file__))
    assert (driver.at, list(driver.app.notices.waiting)) == (
        "PauseScene",
        ["test_viewer.py: not a replay of this game"],
    )


def test_a_score_and_a_past_game_open_their_replays(driver):
    game = play_a_little(driver)
    top_out(driver)
    driver.keys("escape")
    for way in (("Records", "High scores"), ("Records",)):
        driver.app.scenes.pop_to_root()
        driver.settle()
        for label in way:
            driver.click(label)
        driver.click(f"{game.tally.score:,}")
        driver.wait_for(lambda: driver.at == "ViewerScene")
        assert driver.scene.playback.length == game.tick


def test_sprint_shows_splits_against_the_best_and_celebrates_a_new_one(driver):
    for ticks_between in (20, 10):
        game = driver.play(Setup.checked("sprint", 1))
        play_tidily(game, 200, ticks_between)
        driver.wait(0.1)
        texts = driver.texts()
        driver.wait(2)
    assert "New Best" in texts
    assert len([text for text in texts if text.startswith("-")]) == 3
    assert "New personal best" in driver.texts()
    driver.app.scenes.pop_to_root()
    driver.settle()
    driver.keys("enter")
    assert f"Best {clock(game.tick / 60, 2)}" in driver.texts()


def test_stepping_by_piece(driver):
    viewer = drop(driver, GOLDEN / "marathon.replay")
    driver.keys("enter")
    counts = []
    for key in ("down", "down", "down", "up", "up", "up", "up"):
        driver.keys(key)
        counts.append((viewer.playback.game.tally.pieces, viewer.playback.game.piece.active))
    assert counts == [(pieces, True) for pieces in (1, 2, 3, 2, 1, 0, 0)]


def test_a_moment_goes_to_the_clipboard_to_a_gif_and_to_practice_and_back(driver):
    viewer = drop(driver, GOLDEN / "marathon.replay")
    driver.keys("enter", *["down"] * 12)
    moment = viewer.playback.game.state()
    for label in (
        "More",
        "Copy as a fumen",
        "More",
        "Save 10 s around here as a GIF",
        "More",
        "Open in Practice",
    ):
        driver.click(label)
    driver.wait(3)
    page, (start, end, path) = fumen.decode(driver.host.copied)[0], driver.host.gif
    assert (page.board, page.quiz.queue) == (
        moment["board"],
        moment["piece"]["name"] + "".join(moment["next"]),
    )
    assert (end - start, start <= moment["tick"] <= end) == (600, True)
    assert f"The GIF is saved as {path}" in driver.app.notices.waiting
    for _ in ("opened", "restarted"):
        state = driver.scene.game.state()
        assert [state[key] for key in ("mode", "board", "hold", "next")] == [
            "practice",
            *(moment[key] for key in ("board", "hold", "next")),
        ]
        driver.keys("c", "space")
        assert (
            rerun(driver.scene.recording.replay).game.state()["board"] == driver.scene.game.state()["board"]
        )
        driver.keys("escape")
        driver.click("Restart")
        driver.wait(3)


def test_the_key_lights_of_ones_own_seat_are_on_the_left():
    canvas, lit = Recorder(), []
    canvas.rectangle = lambda x, y, width, height, color, *_, **__: lit.extend([x] * (color == "accent"))
    KeyLights("blocks", own_seat=1).draw(canvas, Setup.checked("versus", 1).start(), {(1, Button.HARD_DROP)})
    assert lit == [28]
