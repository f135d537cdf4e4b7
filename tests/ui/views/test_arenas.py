"""What the layouts of a battle show."""

import pytest

from tests.game.battles import NAMES, battle_setup, game_of, players_in
from tests.support import GOLDEN, Recorder, run, tap
from tetris import Button
from tetris.engine.box import Box
from tetris.game.mechanics.boss import Boss
from tetris.game.modes.roster import Player
from tetris.ui.views.catalog import view_for
from tetris.ui.views.podium import draw_placings


def viewed(players, *games, **options):
    setup = battle_setup(players, *games, **options)
    battle = setup.start()
    return battle, view_for(battle, setup, lambda name, pan=0: None)


def screen(view, seconds=0.0):
    view.update(seconds)
    view.draw(canvas := Recorder())
    return canvas


def texts(view, seconds=0.0):
    return screen(view, seconds).drawn("text")


def ending(view):
    summary = view.summary()
    draw_placings(canvas := Recorder(), Box(0, 0, 1200, 450), summary.placings, 2, summary.boss)
    return summary.headline, canvas.drawn("text")


@pytest.mark.parametrize(
    ("seats", "people", "large"), [(3, 1, 3), (4, 4, 4), (8, 2, 2), (8, 4, 4), (5, 1, 1)]
)
def test_wells_stay_apart_and_on_the_stage_as_the_game_changes(seats, people, large):
    games = [game_of(name, 1) for name in ("versus", "big", "pentominoes", "four-wide", "chains")]
    battle, view = viewed([Player(NAMES[at], here=at < people) for at in range(seats)], *games)
    for _ in games:
        assert texts(view).count("Next") == large
        field, wells = battle.levels[0].rules.field, [view.well(Recorder(), at) for at in range(large)]
        edges = [edge for well in wells for edge in (well.x, well.x + field.width * well.scale + 78)]
        assert edges == sorted(edges) and edges[0] > 0 and edges[-1] <= 1280
        assert all(300 <= field.well_height * well.scale < well.y - 60 for well in wells)
        view.listen(run(battle, 60 + battle.series.break_ticks))


def test_a_plate_shows_the_team_the_target_the_attackers_and_the_handicaps():
    players = [Player("Ada", 2, team=1, attack=50), *players_in(1, 1, 2, 2)[1:]]
    battle, view = viewed(players, game_of("versus", 90))
    assert {"Team 1", "Team 2", "→ Cleo", "Attack 50% · Garbage +2", "1:30"} <= set(texts(view))
    assert texts(view).count("Target of") == 4
    tap(battle, Button.TARGET, Button.TARGET)
    assert "Locked on Dmitri" in texts(view) and texts(view).count("Target of") == 3


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_a_party_announces_each_round_shows_the_standings_and_ends_on_points(seats):
    players = players_in(*[0] * seats)
    battle, view = viewed(players, game_of("ultra", 1), game_of("sprint", 1, "big", lines=20))
    assert {"Round 1 of 2", "Ultra", "The highest score wins."} <= set(texts(view))
    battle.levels[1].tally.score = 1234
    view.listen(run(battle, 60))
    assert {"1,234", "Winner", f"+{seats} points"} <= set(texts(view, 1))
    texts(view, 1)
    shown = texts(view, 4)
    assert {"Standings", f"+{seats}", "Round 2 of 2", "Be the first to finish: 20 lines."} <= set(shown)
    assert "Big: Pieces twice the size, in the same well." in shown and "Next" not in shown
    view.listen(run(battle, battle.break_left + 60))
    headline, podium = ending(view)
    assert (headline, f"{seats} points" in podium) == ("Bo wins", True)
    assert [points[1] for points in view.summary().round_points] == [seats, 0]  # All tied in the race.


def test_a_boss_has_one_bar_that_outlives_a_player_and_the_win_is_shared():
    battle, view = viewed(players_in(1, 2, 2), game_of("sprouts-garden"))
    battle.levels[0].finish(won=False)
    boss = battle.levels[1].find(Boss)
    boss.hurt(7)
    shown = texts(view)
    assert shown.count(f"{boss.health}/{boss.full_health}") == 1 and "Team 2" not in shown
    assert f"faces/{boss.opponent}-calm" in screen(view).drawn("picture")
    boss.hurt(boss.health)
    run(battle, 2)
    assert ending(view) == ("You beat Sprout together", ["Ada", "Bo", "Cleo", "Sprout"])


def test_the_viewer_and_the_records_name_a_party_of_teams(driver):
    driver.app.paths.replays.mkdir(parents=True, exist_ok=True)
    (driver.app.paths.replays / "party.replay").write_bytes((GOLDEN / "modes/party.replay").read_bytes())
    driver.app.read_stored_games()
    driver.settle()
    driver.click("Records")
    driver.wait(0.5)
    driver.scene.tabs.open(driver.scene.tabs.titles.index("Replays"))
    driver.wait(0.5)
    driver.click("Party")
    driver.wait_for(lambda: driver.at == "ViewerScene")
    driver.scene.seek(driver.scene.playback.length)
    assert {"Replay · Party", "Team 1", "Winner"} <= set(driver.texts()) and "Review" not in driver.texts()
    assert ending(driver.scene._view)[0] in ("Team 1 wins", "Team 2 wins")
