"""How the Journey's stages, and Focus in any mode, look and sound."""

from itertools import combinations

import pytest

from tests.support import Recorder, run, tap
from tetris.engine.box import Box
from tetris.engine.buttons import Button
from tetris.engine.canvas import Decor
from tetris.engine.events import Cue
from tetris.engine.stage import fit_stage
from tetris.game.mechanics.boss import Boss
from tetris.game.mechanics.flood import Flood
from tetris.game.mechanics.focus import Focus
from tetris.game.mechanics.tempo import Tempo
from tetris.game.modes.setup import Setup
from tetris.game.modes.worlds import STAGE_NAMES, WORLDS
from tetris.ui.music.keys import semitones_from_c
from tetris.ui.views.catalog import view_for
from tetris.ui.views.goal_panel import goal_progress

RACE_PANEL = Box(1040, 450, 190, 68)


def stage(name):
    """Return a level, its view, and the list of the sounds that the view plays."""
    setup, sounds = Setup.checked(name, 1), []
    level = setup.start()
    return level, view_for(level, setup, lambda name, pan=0: sounds.append(name)), sounds


def screen(view, effects=1):
    canvas = Recorder()
    canvas.decor = Decor(effects=effects)
    view.draw(canvas)
    return canvas


def sink(level, view, rows):
    """Begin Focus, and make this many rows sink."""
    focus = level.find(Focus)
    focus.charge = focus.lines
    level.board.load(["J" * 10] * rows + ["T........."])
    view.listen(tap(level, Button.FOCUS, Button.HARD_DROP))


def backdrop(driver):
    return driver.screen().drawn("backdrop")[0]


def overlap(one, other):
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


@pytest.mark.parametrize("window", [(1280, 720), (1024, 768), (800, 800), (720, 1280)])
def test_the_panels_of_every_stage_are_in_the_window_and_apart(window):
    for name in STAGE_NAMES:
        _, view, _ = stage(name)
        view.arrange(Box(0, 0, *window))
        area = fit_stage(window, (view.needed_width, 720)).area.inset(-1)
        boxes = [view.goal_box, view.stars_box, view.box, view.spare_box(), view.focus_meter_box()]
        boxes = [box for box in boxes if box]
        for box in boxes:
            assert area.x <= box.x < box.right <= area.right, name
            assert area.y <= box.y < box.bottom <= area.bottom, name
        assert not any(overlap(*pair) for pair in combinations([*boxes, RACE_PANEL], 2)), name


def test_a_tall_window_is_filled_by_the_well(driver):
    driver.play(Setup.checked("first-light", 1))
    driver.app.resize((720, 1280))
    assert driver.app.needed_size[0] < 700


def test_the_scenery_and_the_music_build_in_the_stages_own_theme(driver):
    level = driver.play(Setup.checked("lift-off", 1))
    seen = []
    for share in (0, 0.5, 0.9):
        level.tally.lines = int(share * level.blueprint.goals[0].target)
        driver.wait(1.2, 20)
        before = backdrop(driver)
        driver.wait(0.2, 20)
        seen.append((driver.app.music.build, before.brightness, backdrop(driver).rush - before.rush))
        assert driver.app.style.theme.name == "Orbit"
    assert level.tally.level > 6
    assert (seen[0][0], seen[-1][0]) == (0, 1)
    assert all(first < second < third for first, second, third in zip(*seen, strict=True))


def test_the_bar_is_not_full_until_every_goal_is_met():
    level, _, _ = stage("four-at-once")
    level.tally.lines = 999
    assert 0.8 < goal_progress(level) < 1


def test_a_star_rings_once_when_its_condition_is_met():
    level, view, sounds = stage("lift-off")
    view.update(0.1)
    assert not sounds
    level.tally.add_points(10**6)
    view.update(0.1)
    view.update(0.1)
    assert sounds == ["star"]


def test_focus_shows_its_key_stills_the_scenery_and_quietens_the_music(driver):
    level = driver.play(Setup.checked("still-air", 1))
    driver.wait(0.1)
    box, volume = driver.scene.view.focus_meter_box(), driver.app.music.volume
    texts = [each for each in driver.screen().calls if each[0] == "text"]
    assert [text for _, text, x, y in texts if overlap(box, Box(x, y))] == ["d", "Focus"]
    driver.keys("d")
    driver.wait(2, 20)
    before = backdrop(driver)
    driver.wait(1, 20)
    assert level.find(Focus).is_on and before.stillness > 0.99
    assert backdrop(driver).seconds - before.seconds < 0.01
    assert driver.app.music.volume < volume / 2


def test_the_release_grows_with_the_lines():
    drawn = []
    for rows, release in ((7, "release1"), (8, "release2"), (12, "release3")):
        level, view, sounds = stage("overdrive")
        sink(level, view, rows)
        assert sounds[0] == "focus_begin" and f"sink{min(rows, 10)}" in sounds
        assert str(rows) in screen(view).drawn("text")
        view.listen(tap(level, Button.FOCUS))
        view.update(0.9)
        assert release in sounds and "focus_end" not in sounds
        drawn.append(len(screen(view).calls))
        calm = screen(view, effects=0)
        assert (f"{rows} lines" in calm.drawn("text")) == (rows >= 8)
        assert len(calm.drawn("line")) < 10
    assert drawn == sorted(set(drawn))


def test_sunk_rows_are_no_danger_but_high_water_is():
    level, view, _ = stage("high-tide")
    sink(level, view, 14)
    assert len(level.board.rows) >= 16 and not view.mood.in_danger
    level, view, _ = stage("high-tide")
    level.piece.set_falling(False)
    while level.find(Flood).depth < 17:
        run(level, 60)
    assert view.mood.in_danger


def test_each_change_of_tempo_is_announced():
    level, view, sounds = stage("rush-hour")
    level.piece.set_falling(False)
    for word in ("Rush", "Calm"):
        view.listen(run(level, level.find(Tempo).ticks_left))
        assert word in screen(view).drawn("text") and sounds[-1] == word.lower()


def test_a_boss_shows_its_damage_and_its_phase():
    level, view, sounds = stage("flints-tower")
    boss = level.find(Boss)
    damage = boss.full_health // 2
    view.listen(boss.hurt(damage))
    view.update(0.1)
    shown = screen(view)
    expected = {"Flint", f"-{damage}", f"{boss.health}/{boss.full_health}", "Phase", "Next: Rockfall"}
    assert expected <= set(shown.drawn("text"))
    assert "faces/5-danger" in shown.drawn("picture") and sounds == ["boss_hurt", "boss_phase"]


@pytest.mark.parametrize("name", [world.stages[-1] for world in WORLDS])
def test_a_strike_marks_the_cells_that_it_changed(name):
    level, view, _ = stage(name)
    boss = level.find(Boss)
    move = boss.next_move
    level.board.load(["JJJJ.JJJJJ"] * 2)
    level.piece.set_falling(False)
    run(level, boss.gap)
    spared = level.copy()
    spared.find(Boss)._ticks_left = 99
    tap(spared, Button.HARD_DROP)
    events = tap(level, Button.HARD_DROP)
    view.listen(events)
    before, after = ({tile[:2] for tile in each.board.tiles()} for each in (spared, level))
    assert Cue.BOSS_STRUCK in events and before != after
    assert move.title in screen(view, effects=0).drawn("text")
    starts, ends = (set(cells) for cells in zip(*view.strikes.paths, strict=True))
    if move.is_aimed:
        assert ends == before ^ after
    else:
        assert (starts, ends) == (before, after)


def test_nothing_covers_a_picture_once_it_is_uncovered():
    level, view, _ = stage("the-kite")
    level.board.load(["JJJJ.JJJJJ"])
    view.listen(level.finish(won=True))
    view.update(1.5)
    shown = screen(view)
    assert "hidden/kite" in shown.drawn("picture") and "Finish" not in shown.drawn("text")
    assert not any(kind == "sprite" and y > 600 for kind, _, _, y in shown.calls)


def test_effects_sound_in_the_key_of_each_world(driver):
    keys = []
    for world in WORLDS:
        level = driver.play(Setup.checked(world.stages[-1], 1))
        driver.wait(0.1)
        driver.keys("left")
        sink(level, driver.scene.view, 3)
        keys.append(semitones_from_c(driver.app.music.track))
        assert {driver.host.last_played[name][1] for name in ("move", "focus_begin", "sink3")} == {keys[-1]}
    assert len(set(keys)) == len(WORLDS)
