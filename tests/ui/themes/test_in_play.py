"""How scenery, moments and music follow a game."""

import pytest

from tests.support import UPRIGHT_I, WELL, Recorder, play_a_little, top_out
from tetris.engine.box import Box
from tetris.engine.scene import Mood
from tetris.game.maze.game import VIEW
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup
from tetris.scenes.services.detail_limiter import DetailLimiter
from tetris.ui.themes.library import LEVEL_THEMES
from tetris.ui.widgets.counter import count_up
from tetris.ui.widgets.portrait import Avatar, Portrait


def clear(driver, rows, mode="marathon", lines=0, spare=("X.........",), **options):
    game = driver.play(Setup.checked(mode, 1, options, Opening([*spare, *[WELL] * rows], "I", UPRIGHT_I)))
    game.tally.lines = lines
    driver.keys("space")
    return game


def backdrop_state(driver):
    return driver.screen().drawn("backdrop")[0]


def test_marathon_travels_and_each_place_has_its_music(driver):
    seen = [(driver.app.style.theme.name, driver.app.music.track.stem)]
    for level in range(1, 16):
        driver.play(Setup.checked("marathon", 1, {"level": level}))
        driver.wait(0.6)
        seen.append((driver.app.style.theme.name.lower(), driver.app.music.track.stem))
    assert [name for name, _ in seen] == ["Title", *(place for place in LEVEL_THEMES for _ in range(3))]
    assert len({track for _, track in seen}) == 6


def test_a_chosen_theme_stays_and_a_missing_one_is_told(new_driver, home):
    driver = new_driver()
    driver.click("Settings")
    driver.click("Graphics")
    driver.keys("down", "right", "right")
    driver.app.scenes.pop_to_root()
    driver.play(Setup.checked("classic", 1))
    driver.wait(1)
    assert (driver.app.style.theme.name, driver.app.music.track.stem) == ("Deep", "undertow")
    driver.app.settings.set("appearance", "theme", "gone")
    driver.app.close()
    assert "There is no theme called gone" in new_driver().app.notices.waiting[0]


def test_a_larger_clear_is_a_larger_moment(driver):
    sizes = []
    for rows in (1, 2, 4):
        driver.wait(3)
        clear(driver, rows)
        driver.wait(0.15)
        sizes.append((backdrop_state(driver).pulse, len(driver.screen().calls)))
    assert "+800" in driver.texts()
    assert all(0 < first < second < third for first, second, third in zip(*sizes, strict=True))


def test_the_falling_piece_is_drawn_over_every_effect(driver):
    game = clear(driver, 4, spare=())
    driver.wait(0.5)
    calls = [(kind, what) for kind, what, _, _ in driver.screen().calls]
    piece = ("sprite", f"tile.{game.piece.shape.letter}")
    assert calls[::-1].index(piece) < min(calls[::-1].index(("text", text)) for text in ("Clear", "+2,800"))


def test_winning_marathon_says_finish_and_no_sixteenth_level(driver):
    game = clear(driver, 4, lines=147, level=15)
    driver.wait(1)
    texts = driver.texts()
    assert game.won and {"Finish", "150/150", "15"} <= set(texts) and "16" not in texts
    assert "level_up" not in driver.host.sounds and driver.app.style.theme.name == "Orbit"


def test_danger_reddens_the_scenery_and_brings_in_the_layer(driver):
    game = driver.play(Setup.checked("marathon", 1, opening=Opening([WELL] * 16)))
    driver.wait(1)
    assert driver.app.music.tense and backdrop_state(driver).tension > 0.8
    game.board.clear()
    driver.wait(2)
    assert not driver.app.music.tense and backdrop_state(driver).tension < 0.01


def test_effects_pan_with_the_piece_and_take_the_key_of_the_music(driver):
    play_a_little(driver, pieces=0)
    driver.wait(0.1)
    for key, side in (("left", -1), ("right", 1)):
        driver.keys(*[key] * 5, "space")
        pan, semitones = driver.host.last_played["impact"]
        assert pan * side > 0.55 and semitones == 2
        driver.wait(0.3)


def test_the_plain_look_has_nothing_that_flies(driver):
    driver.app.settings.set("appearance", "theme", "plain")
    clear(driver, 4)
    driver.wait(0.1)
    screen = driver.screen()
    assert not screen.drawn("glow") and not screen.drawn("line") and "Tetris" in screen.drawn("text")
    assert driver.app.style.scenery() == (b"", b"", b"")


def test_results_count_up_and_compare_with_the_best(driver):
    scores = []
    for rows in (0, 6):
        game = play_a_little(driver, pieces=rows)
        top_out(driver)
        scores.append(game.tally.score)
        assert f"{scores[-1]:,}" not in driver.texts()
        driver.wait(1)
    assert {f"{scores[1]:,}", f"{scores[1] - scores[0]:,} better than your best of {scores[0]:,}"} <= set(
        driver.texts()
    )
    assert "Clears" not in driver.texts()
    driver.click("Details")
    assert "Clears" in driver.texts()


def test_counting():
    assert [count_up(text, 0.5) for text in ("12,000", "1:30.50", "20/40", "S4")] == [
        "6,000",
        "0:45.25",
        "10/40",
        "S4",
    ]


def test_detail_steps_down_while_frames_run_late_and_comes_back_ever_more_slowly():
    detail_limiter, details = DetailLimiter(), []
    for seconds, frame in (
        (10, 1 / 60),
        (0.5, 0.5),
        (5, 1 / 50),
        (4, 1 / 30),
        (4, 1 / 30),
        (50, 1 / 60),
        (80, 1 / 60),
    ):
        for _ in range(round(seconds / frame)):
            detail_limiter.note_frame(frame)
        details.append(detail_limiter.detail)
    assert details == [2, 2, 2, 0, 0, 0, 2]


def test_a_slight_stutter_stills_the_scenery_but_does_not_take_it_away():
    detail_limiter = DetailLimiter()
    for frame in range(3000):
        detail_limiter.note_frame(1 / 60 if frame % 12 else 1 / 30)
    assert detail_limiter.detail == 1


def test_the_slow_layers_wait_during_a_big_clear_and_the_fast_ones_do_not(driver):
    scenery, canvas = driver.scene.shell.scenery, Recorder()
    for pulse in (0, 1, 0):
        scenery.update(0.02, Mood(scenery.place, pulse=pulse))
        scenery.draw(canvas)
    before, during, after = canvas.drawn("backdrop")
    assert before.seconds == during.seconds < after.seconds
    assert during.rush - before.rush > 0.02


def test_a_portrait_preloads_every_expression_once():
    portrait, canvas, preloaded = Portrait(Avatar()), Recorder(), []
    canvas.preload_picture = lambda name, box: preloaded.append(name)
    for _ in range(2):
        portrait.draw(canvas, Box(0, 0, 80, 80))
    assert len(preloaded) == 10 and {"faces/player-attack", "bodies/danger"} <= set(preloaded)


def test_the_camera_does_not_jump_in_a_tunnel():
    maze = Setup.checked("maze", 1, {"level": 7}).start()
    assert maze.field.width > VIEW[0]
    lefts = []
    for x in (maze.field.width - 1, 0):
        maze.player.put_at((x, 9))
        lefts.append(maze.scroll(0)[0])
    assert lefts[1] - lefts[0] == pytest.approx(1)


def test_glide_shows_its_keys_and_multiplier(driver):
    driver.play(Setup.checked("glide", 1))
    driver.keys("f3", "f3", "space")
    driver.wait(0.5)
    assert {"Faster", "f3", "Slower", "f4", "200", "×2"} <= set(driver.texts())


def test_the_lowest_detail_keeps_a_picture_that_never_changes(driver):
    scenery = driver.scene.shell.scenery
    scenery.detail_limiter.detail, canvas = 0, Recorder()
    for in_danger in (False, True, True):
        scenery.update(0.02, Mood(scenery.place, 0.8, pulse=1, in_danger=in_danger))
        scenery.draw(canvas)
    (state,) = set(canvas.drawn("backdrop"))
    assert (state.brightness, [bool(part) for part in scenery.style.scenery()]) == (0.8, [True, True, False])
