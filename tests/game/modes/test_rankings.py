import pytest

from tetris.engine.game import Result
from tetris.game.modes.rankings import (
    BestGrade,
    FastestTime,
    FewestOf,
    HighestScore,
    LongestTime,
    MostOf,
    Unranked,
    WonOrNot,
)
from tetris.game.rules.progress import Measure


def result(won=True, ticks=3915, score=12_345, pieces=50, tally=9):
    return Result(won, ticks, score, level=1, pieces=pieces, tally=tally)


@pytest.mark.parametrize(
    ("ranking", "better"),
    [
        (HighestScore(), {"score": 12_346}),
        (LongestTime(), {"ticks": 3916}),
        (FastestTime(), {"ticks": 3914}),
        (MostOf(Measure.LINES), {"tally": 10, "ticks": 9999}),
        (MostOf(Measure.LINES), {"ticks": 3914}),
        (FewestOf(Measure.PIECES), {"tally": 8}),
        (BestGrade(), {"tally": 10}),
    ],
)
def test_only_a_strictly_better_result_beats_another(ranking, better):
    assert ranking.is_beaten(result(), result(**better))
    assert not ranking.is_beaten(result(**better), result())
    assert not ranking.is_beaten(result(), result())


@pytest.mark.parametrize(
    ("ranking", "enough", "too_little"),
    [
        (HighestScore(), {"score": 1, "won": False}, {"score": 0}),
        (LongestTime(), {"pieces": 1, "won": False}, {"pieces": 0}),
        (FastestTime(), {"won": True}, {"won": False}),
    ],
)
def test_what_qualifies(ranking, enough, too_little):
    assert ranking.qualifies(result(**enough))
    assert not ranking.qualifies(result(**too_little))


def test_giving_up_early_does_not_beat_a_finished_race():
    assert not FastestTime().is_beaten(result(), result(won=False, ticks=1))


@pytest.mark.parametrize("ranking", [Unranked(), WonOrNot()])
def test_nothing_qualifies_without_a_table(ranking):
    assert (ranking.has_table, ranking.qualifies(result())) == (False, False)


@pytest.mark.parametrize(
    ("ranking", "won", "lost"),
    [
        (HighestScore(), "12,345", "12,345"),
        (LongestTime(), "1:05.25", "1:05.25"),
        (FastestTime(), "1:05.25", "-"),
        (FewestOf(Measure.PIECES), "9", "-"),
        (BestGrade(), "S1 · 1:05", "S1 · 1:05"),
    ],
)
def test_how_a_result_reads(ranking, won, lost):
    assert (ranking.text(result()), ranking.text(result(won=False))) == (won, lost)


def test_drawing_level_with_the_best_count_is_not_yet_beating_it():
    assert not MostOf(Measure.LINES).is_beaten(result(won=False), result(won=False, ticks=1))
