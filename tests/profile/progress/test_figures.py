"""Medals, the ladder, trends and the next step."""

import pytest

from tests.profile.progress.history import game
from tests.support import tapped, top_out
from tetris import Button
from tetris.engine.game import Ending, Statistics
from tetris.game.modes.catalog import MODES
from tetris.game.modes.setup import Setup
from tetris.profile.games.record import Table
from tetris.profile.games.records import Records
from tetris.profile.progress.ladder import next_opponent
from tetris.profile.progress.medals import best_standing, nearest_medal, standing_of
from tetris.profile.progress.next_step import next_step
from tetris.profile.progress.trends import rolling_averages, trend, trends_of
from tetris.ui.widgets.chart import fitted_axis

NARROW = Ending.NARROWLY_LOST


def test_every_ranked_mode_has_four_targets():
    assert all(len(mode.medals) == 4 * mode.ranking.has_table for mode in MODES.values())


@pytest.mark.parametrize(
    ("mode", "result", "medal", "aim"),
    [
        ("sprint", {"ticks": 240 * 60 + 1}, 0, "Bronze at 4:00 · 0.02 s to go"),
        ("sprint", {"ticks": 240 * 60}, 1, "Silver at 2:00 · 120.00 s to go"),
        ("sprint", {"ticks": 35 * 60}, 4, "Every medal is yours"),
        ("sprint", {"ticks": 60, "ranked": False}, 0, "Bronze at 4:00"),
        ("sprint", {"ticks": 60, "options": {"lines": 20}}, 0, "Bronze at 4:00"),
        ("marathon", {"score": 100_000}, 2, "Gold at 250,000 · 150,000 to go"),
        ("fewest-pieces", {"tally": 31}, 2, "Gold at 30 pieces · 1 to go"),
        ("master", {"tally": 8}, 2, "Gold at S5 · 5 grades to go"),
    ],
)
def test_a_result_has_its_medal_and_the_way_to_the_next(mode, result, medal, aim):
    standing = standing_of(game(mode, **result))
    assert (standing.medal, standing.aim) == (medal, aim)


def test_the_title_names_the_medal_that_is_nearest():
    assert nearest_medal(Records()).mode.name == "marathon"
    records = Records([game("marathon", 0, score=20_000), game("sprint", 1, ticks=125 * 60)])
    assert nearest_medal(records) == best_standing(records, MODES["sprint"])
    assert best_standing(records, MODES["sprint"]).share == pytest.approx(115 / 120)


@pytest.mark.parametrize(
    ("matches", "suggested"),
    [
        ([], 1),
        ([(1, True), (4, True), (9, False)], 5),
        ([(4, True), (5, False), (5, False)], 5),
        ([(4, True), (5, False), (5, False), (5, False)], 4),
        ([(4, True), (5, False), (5, False), (5, False), (4, True)], 5),
        ([(10, True), (10, False), (10, False)], 10),
        ([(7, NARROW)], 6),
        ([(7, False)], 5),
        ([(7, NARROW), (6, True)], 7),
        ([(1, True), (7, NARROW)], 6),
        ([(4, True), (5, False), (5, False), (5, Ending.DRAWN)], 5),
    ],
)
def test_the_ladder_suggests_whom_to_play(matches, suggested):
    endings = [(bot, {True: Ending.WON, False: Ending.LOST}.get(how, how)) for bot, how in matches]
    games = [
        game("versus", n, opponent=f"bot {bot}", ending=ending, won=ending is Ending.WON)
        for n, (bot, ending) in enumerate(endings)
    ]
    assert next_opponent(Records(games)) == suggested


def test_a_loss_is_narrow_if_the_player_won_a_round(driver):
    match = driver.play(Setup.checked("versus", 1, {"strength": 7, "rounds": 2}))
    while not match.levels[1].over:
        driver.scene.session.perform(tapped(Button.HARD_DROP, player=1))
    top_out(driver)
    assert (match.totals(0).wins, next_opponent(driver.app.archive.records)) == (1, 6)
    assert "Next: Gale" in driver.texts()


def test_trends_leave_out_what_says_nothing():
    games = [game(ticks=6000), game(number=1, ticks=30, pieces=2, ranked=False), game(number=2, ticks=3000)]
    records, table = Records(games), Table.of(MODES["sprint"], {})
    assert trend(records, table, "result")[1:3] == ([100, 50], [100, 75])
    assert trend(records, table, "pieces_a_second").values == [1, 2]
    assert rolling_averages([3, 6, 9, 0], 3) == [3, 4.5, 6, 5]
    assert trends_of(Table.of(MODES["maze"], {})) == ["result"]
    assert "attack_a_minute" not in trends_of(Table.of(MODES["classic"], {}))


@pytest.mark.parametrize(("name", "value"), [("attack_a_minute", 15), ("keys_a_piece", 6), ("faults", 14)])
def test_each_trend_is_in_the_unit_of_its_title(name, value):
    two_minutes = game(ticks=7200, pieces=50, statistics=Statistics(keys=300, faults=7, attack=30))
    assert trend(Records([two_minutes]), two_minutes.table, name).values == [value]


@pytest.mark.parametrize(
    ("values", "axis"), [([61, 78], [60, 65, 70, 75, 80]), ([0], [0, 1]), ([50], [49, 50, 51]), ([], [0, 1])]
)
def test_an_axis_fits_its_values(values, axis):
    assert fitted_axis(values, 1) == axis


@pytest.mark.parametrize(
    ("played", "result", "advice"),
    [
        ({}, {"pieces": 0}, "Begin with the keys"),
        ({}, {"lines": 5}, "tops out"),
        (
            {"fault_places": {"J 0": 6, "L 0": 5, "T 9": 4}},
            {},
            "Most of your faults are with the J and L pieces at the left wall.",
        ),
        (
            {"fault_places": {"I 4": 9, "O 0": 5, "T 9": 5}},
            {},
            "Your commonest faults are with the I piece in the middle.",
        ),
        ({"clears": {"1": 40}}, {}, "small clears"),
        ({"clears": {"4": 10}}, {}, "T-spins"),
        ({"clears": {"4": 5, "2 full T": 10}}, {}, "first bag"),
    ],
)
def test_the_next_step_follows_from_the_games_and_opens_its_drill(driver, played, result, advice):
    driver.app.archive.records = records = Records([game(statistics=Statistics(**played), **result)])
    driver.app.archive.refresh = lambda: None
    assert advice in next_step(records).reason
    driver.click("Records")
    driver.click("Statistics")
    driver.click(next_step(records).action)
    driver.wait(0.2)
    assert driver.at == "ExerciseScene"


def test_a_top_ten_keeps_the_ten_best():
    records = Records(game("marathon", number, score=number) for number in range(12))
    top = records.top(Table.of(MODES["marathon"], {}))
    assert [record.closing.score for record in top] == list(range(11, 1, -1))


def test_games_with_the_mouse_are_left_out_of_the_charts_of_keys_and_faults():
    records, played = Records(), game("first-light", options={"pointer": True})
    records.add(played)
    charted = [name for name in trends_of(played.table) if trend(records, played.table, name).values]
    assert "pieces_a_second" in charted
    assert not {"keys_a_piece", "faults"} & set(charted)
