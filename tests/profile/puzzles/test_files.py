"""What is stored of puzzles and training, across releases and windows."""

import json
import shutil
from datetime import date

from tests.profile.imports.downloads import downloads, drop
from tests.support import GOLDEN
from tetris.play.header import setup_from
from tetris.profile.progress import streaks
from tetris.profile.puzzles.latest_games import LatestGames
from tetris.training.exercises.progress import TrainingResult
from tetris.training.puzzles.puzzle import PuzzleTheme


def stock_of(driver):
    return driver.app.flow.puzzle_launcher.supply.stock


def test_a_training_log_without_days_opens_whole_and_is_only_added_to(new_driver, home):
    home.mkdir()
    path = shutil.copy(GOLDEN / "training-2.jsonl", home / "training.jsonl")
    before = path.read_bytes()
    driver = new_driver()
    log = driver.app.profiles.current.training
    assert log.outcomes == [TrainingResult(**json.loads(line)) for line in before.split(b"\n") if line]
    for label in ("Learn", "Puzzles", "Puzzle course"):
        driver.click(label)
    assert "70 of 70 solved" in driver.texts()
    log.add(TrainingResult("clears/2", True))
    driver.app.close()
    assert path.read_bytes().startswith(before)
    assert new_driver().app.profiles.current.training.outcomes[-1] == ("clears/2", True, streaks.today())


def test_the_sample_puzzle_files_open_and_an_edited_line_spoils_no_other(new_driver, home, monkeypatch):
    monkeypatch.setattr(streaks, "today", lambda: date(2027, 1, 9))
    results = shutil.copytree(GOLDEN / "puzzles-1", home / "puzzles") / "results.jsonl"
    text = results.read_text()
    edited = text.split("\n")[-1].replace('"score":7', '"score":99')
    results.write_text(f'\n{edited}\n{{"version":1,"che{text}')
    stock = stock_of(new_driver())
    history = stock.history
    assert (history.overall.values, history.best_rush) == ([1685, 1544, 1636], 7)
    assert [each.theme for each in history.due()] == [PuzzleTheme.DIG]
    assert [each.move_number for each in stock.from_own_games()] == [12]


def test_two_windows_keep_each_others_results_and_rate_a_shared_puzzle_once(new_driver):
    windows = [new_driver(), new_driver()]
    stocks = list(map(stock_of, windows))
    shared = stocks[0].next_puzzle(PuzzleTheme.COMBO)
    for window, stock, theme in zip(windows, stocks, PuzzleTheme, strict=False):
        stock.history.record(shared, solved=window is windows[1])
        stock.history.record(stock.next_puzzle(theme), solved=True)
        window.app.writer.wait()
    for window in windows:
        window.app.close()
    overall = stock_of(new_driver()).history.overall
    assert (overall.played, overall.solved) == (3, 2)


def test_puzzles_go_with_their_profile(driver, home):
    stock, profiles = stock_of(driver), driver.app.profiles
    stock.history.record(stock.next_puzzle(None), solved=True)
    driver.app.writer.wait()
    assert (home / "puzzles").exists()
    profiles.create("Ann")
    profiles.delete(profiles.current)
    assert not (home / "puzzles").exists() and not stock_of(driver).history.count


def test_the_players_own_side_of_each_import_is_a_source_of_puzzles(driver, tmp_path, monkeypatch):
    monkeypatch.setattr("tetris.profile.puzzles.latest_games._FEWEST_PIECES", 1)
    drop(driver, downloads(tmp_path / "downloads"))
    driver.app.flow.collection.choose_name("Ada")
    driver.app.writer.wait()
    games = LatestGames(driver.app.archive, driver.app.flow.collection)
    assert games.update()
    setups = [setup_from(load().header) for load in games.latest().values()]
    assert [setup.seats[setup.own_seat].name for setup in setups] == ["Ada", "Ada"]
