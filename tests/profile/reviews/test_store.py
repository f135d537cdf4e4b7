"""Keeping a review, refusing a damaged one, and removing one with its game."""

import json

import pytest

from tests.profile.helpers import finish_one
from tests.profile.imports.downloads import drop, match, save
from tests.support import GOLDEN
from tetris.play.imports.convert import replay_of
from tetris.play.imports.reading import read_import
from tetris.profile.games.replay_files import load_replay
from tetris.profile.profile_folders import files_of
from tetris.profile.review_files import review_name
from tetris.profile.reviews.store import REVIEW_VERSION, read_review
from tetris.training.review.aims import Aim, MoveVerdict
from tetris.training.review.report import Cause, Fault, Step, TimeCost

MATCH, RACE = (GOLDEN / "reviews-1" / f"{name}.game" for name in ("match", "race"))


def golden_review(game):
    return game.with_name(review_name(load_replay(game)))


def test_every_version_of_reviews_has_a_golden_file():
    versions = {json.loads(path.read_bytes())["version"] for path in GOLDEN.glob("reviews-*/*.json")}
    assert versions == set(range(1, REVIEW_VERSION + 1))


def test_reviews_of_version_1_are_found_and_open_whole():
    duel, race = read_review(golden_review(MATCH)), read_review(golden_review(RACE))
    loser, winner = duel.rounds[0].players
    assert (duel.aim, loser.won, winner.won, race.aim) == (Aim.WIN, False, True, Aim.PIECES)
    assert (loser.accuracy, loser.defeat.cause, loser.defeat.amounts) == (84.4, Cause.OUTPACED, (1, 2.44))
    assert (len(winner.moves), winner.totals.attack, winner.totals.seconds) == (22, 22, 9)
    error = loser.move(7).judgement
    assert (error.verdict, error.loss, error.fault, error.amount) == (
        MoveVerdict.MISTAKE,
        3.26,
        Fault.HOLE,
        2,
    )
    assert error.better[0] == Step("J", ((4, 8), (4, 9), (4, 10), (5, 10)))
    assert race.rounds[0].players[0].race_time.extra_keys == TimeCost(29, 14.28)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text.replace('"seat":0', '"seat":99'),
        lambda text: text.replace('"moment":[', '"moment":[-9'),
        lambda text: text.replace('"version":1', '"version":2'),
        lambda text: text.replace('"report":', '"report":' + "[" * 100_000),
        lambda text: text[:-50],
        lambda text: "null",
    ],
)
def test_a_damaged_or_newer_review_is_not_used(tmp_path, spoil):
    good = golden_review(RACE)
    (path := tmp_path / good.name).write_text(good.read_text())
    assert read_review(path)
    path.write_text(spoil(good.read_text()))
    assert read_review(path) is None


def test_one_games_review_is_not_used_under_anothers_name(tmp_path):
    (path := tmp_path / golden_review(MATCH).name).write_bytes(golden_review(RACE).read_bytes())
    assert read_review(path) is None


def put_review(home, replay):
    (home / "reviews").mkdir(exist_ok=True)
    (path := home / "reviews" / review_name(replay)).touch()
    return path


def test_deleting_games_removes_their_reviews_and_no_other(driver, home):
    for seed in (1, 2, 3):
        finish_one(driver, seed)
    driver.settle()
    archive = driver.app.archive
    first, second, _ = records = list(archive.records.by_file.values())
    reviews = [put_review(home, archive.replay_of(each)) for each in records]
    archive.delete(first.file, first.stamp)
    archive.delete_all([second])
    driver.settle()
    assert [each.exists() for each in reviews] == [False, False, True]


def test_deleting_an_imported_game_removes_its_review_whoever_watched_it(driver, home, tmp_path):
    path = save(tmp_path / "a.ttrm", match())
    drop(driver, path)
    review = put_review(home, replay_of(read_import(path.read_text()), "Ben"))
    driver.app.flow.collection.delete(*(home / "imports").glob("*.zip"))
    driver.settle()
    assert not review.exists()


def test_the_reviews_go_with_their_profile(driver, home):
    assert home / "reviews" in files_of(driver.app.paths)
