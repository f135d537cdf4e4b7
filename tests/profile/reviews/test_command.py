"""`tetris review`, and the best race that it compares with."""

import json
import shutil
from types import SimpleNamespace

import pytest

from tests.play.imports import files
from tests.profile.faulty_disk import FaultyDisk
from tests.profile.imports.downloads import match, save, with_a_wrong_round
from tests.profile.reviews.test_store import MATCH, RACE, golden_review
from tests.support import GOLDEN
from tests.training.review.games import run_now
from tetris.app.cli import review
from tetris.app.cli.main import main
from tetris.game.formats.replay import encoded, opening_lines
from tetris.profile.games.replay_files import load_replay


@pytest.fixture
def tetris(capsys):
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())


@pytest.fixture
def jobs(monkeypatch):
    """Run the jobs in this process, and list them."""
    jobs = []
    worker = SimpleNamespace(submit=lambda *job: jobs.append(job) or run_now(*job), close=lambda: None)
    monkeypatch.setattr(review, "Worker", lambda priority: worker)
    monkeypatch.setattr(review, "_POLL_SECONDS", 0)
    return jobs


@pytest.fixture
def kept(home):
    shutil.copytree(MATCH.parent, home / "reviews")


def test_an_imported_match_is_reviewed_in_other_processes_and_a_wrong_round_is_named(tetris, tmp_path):
    path = save(tmp_path / "a.ttrm", with_a_wrong_round(match()))
    status, out, errors = tetris("review", path, "--json")
    (players,) = json.loads(out)["rounds"]
    assert (status, "a.ttrm: Round 2 is left out" in errors) == (0, True)
    assert {each["name"]: each["won"] for each in players} == {"Ada": True, "Ben": False}
    player = max(players, key=lambda each: len(each["moves"]))
    assert set(player) == {"name", "won", "accuracy", "moves", "stalls"}
    assert set(player["moves"][0]) == {"number", "piece", "cells", "loss", "verdict"}


def test_a_review_is_kept_and_a_damaged_one_is_replaced(tetris, jobs, tmp_path, home):
    path = save(tmp_path / "a.ttrm", match())
    first = tetris("review", path, "--json")
    (stored,) = (home / "reviews").iterdir()
    sound = stored.read_text()
    jobs.clear()
    assert tetris("review", path.rename(tmp_path / "b.ttrm"), "--json") == first and not jobs
    stored.write_text(sound.replace('"seat":1', '"seat":7'))
    assert tetris("review", tmp_path / "b.ttrm", "--json") == first and stored.read_text() == sound


def test_a_review_that_cannot_be_kept_is_still_printed(tetris, jobs, tmp_path, home, monkeypatch):
    path = save(tmp_path / "a.ttrm", match())
    FaultyDisk(monkeypatch, home).fail_for_good_from(("writer", "write", 0))
    status, out, errors = tetris("review", path)
    assert (status, "Round 2" in out, "cannot be kept" in errors) == (0, True, True)


def test_the_summary_of_a_match_says_why_it_was_lost(tetris, kept):
    status, out, _ = tetris("review", MATCH)
    assert status == 0 and "Round 1, won by" in out
    assert "Turning point, You, piece" in out and "Why it was lost, You, piece" in out


def test_ctrl_c_ends_the_review_quietly_and_keeps_nothing(tetris, jobs, home, monkeypatch):
    def interrupt(seconds):
        raise KeyboardInterrupt

    monkeypatch.setattr(review, "time", SimpleNamespace(sleep=interrupt))
    assert tetris("review", RACE) == (130, "", "") and not (home / "reviews").exists()


@pytest.mark.parametrize("mode", ["classic", "maze"])
def test_a_game_that_the_engine_cannot_judge_is_refused(tetris, mode):
    status, out, errors = tetris("review", GOLDEN / f"{mode}.replay")
    assert (status, out) == (1, "") and "cannot be reviewed, since the engine knows only" in errors


def test_a_damaged_or_empty_game_is_refused_by_name(tetris, jobs, tmp_path):
    path = tmp_path / "a.replay"
    path.write_text(RACE.read_text().replace("left", "right"))
    status, _, errors = tetris("review", path)
    assert status == 1 and errors.startswith("tetris: a.replay: ") and "tick" in errors
    path.write_bytes(encoded(opening_lines(load_replay(RACE).header)))
    assert "no piece was placed" in tetris("review", path)[2]


def row(out, title):
    return next(line for line in out.splitlines() if line.startswith(f"  {title}")).split()[
        len(title.split()) :
    ]


def test_a_race_is_compared_with_the_best_other_and_never_with_itself(tetris, jobs, kept, home):
    assert golden_review(RACE).exists() and "Your best other" not in tetris("review", RACE)[1]
    (home / "replays").mkdir()
    best = shutil.copy(GOLDEN / "sprint.replay", home / "replays")
    assert (
        row(tetris("review", RACE)[1], "Total")[2]
        == f"{load_replay(GOLDEN / 'sprint.replay').last_tick / 60:.2f}"
    )
    paths = review.Paths.find()
    assert review._best_other_race(load_replay(home / best), paths, run_now) is None


def test_an_imported_race_is_compared_with_the_fastest_other_and_its_extra_keys_are_not_known(
    tetris, jobs, tmp_path
):
    races = {gap: files.cheese(gap=gap, gameStart=1777636800000 + 1000 * gap) for gap in (300, 200, 100)}
    slow, middle, fast = (save(tmp_path / f"{gap}.json", race) for gap, race in races.items())
    assert tetris("import", slow, middle, fast)[0] == 0
    (slow_time, _, best_time, _), out = row(tetris("review", slow)[1], "Total"), tetris("review", fast)[1]
    fast_time, _, next_time, _ = row(out, "Total")
    assert float(best_time) == float(fast_time) < float(next_time) < float(slow_time)
    assert row(out, "Extra keys") == ["not", "known"] * 2
