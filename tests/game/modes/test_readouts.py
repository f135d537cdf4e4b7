import pytest

from tests.support import WELL, run, tap
from tetris import Button, new_game
from tetris.game.mechanics.rising_garbage import NextRow
from tetris.game.modes import readouts
from tetris.game.rules.progress import Measure

DROP_IN_WELL = (Button.ROTATE_CW, *[Button.RIGHT] * 4, Button.HARD_DROP)


def after_13_lines(mode):
    """Three tetrises in a row, an O that clears nothing, and a single: 25 keys in 2.5 seconds."""
    game = new_game(mode, board=[WELL] * 13, queue="IIIOI")
    for buttons in (*[DROP_IN_WELL] * 3, [Button.HARD_DROP], DROP_IN_WELL):
        tap(game, *buttons)
        run(game, 30)
    return game


@pytest.mark.parametrize(
    ("mode", "readout", "value", "progress"),
    [
        ("ultra", readouts.Count(Measure.LINES), "13", None),
        ("sprint", readouts.Count(Measure.LINES), "13/40", 13 / 40),
        ("marathon", readouts.Count(Measure.LINES), "13/150", None),
        ("marathon", readouts.LevelNumber(), "2", 0.3),
        ("sprint", readouts.LevelNumber(), "1", None),
        ("sprint", readouts.Count(Measure.PIECES), "5", None),
        ("sprint", readouts.Time(), "0:02", None),
        ("sprint", readouts.Stopwatch(), "0:02.50", None),
        ("ultra", readouts.TimeLeft(), "1:57.5", 117.5 / 120),
        ("sprint", readouts.PiecesPerSecond(), "2.00", None),
        ("sprint", readouts.KeysAPiece(), "5.00", None),
        ("sprint", readouts.Count(Measure.COMBO), "2", None),
        ("sprint", readouts.TetrisRate(), "92%", None),
        ("survival", NextRow(), "5.5 s", None),
    ],
    ids=lambda each: type(each).__name__ if hasattr(each, "read") else None,
)
def test_readings(mode, readout, value, progress):
    reading = readout.read(after_13_lines(mode))
    assert (reading.value, reading.progress) == (value, pytest.approx(progress))


def test_the_results_show_the_time_played_to_the_hundredth():
    assert readouts.TimeLeft().read_final(after_13_lines("ultra")).value == "0:02.50"


def test_the_level_meter_starts_afresh_at_each_level():
    game, shares = new_game("marathon", board=[WELL] * 20, queue="I" * 5), []
    for _ in range(5):
        tap(game, *DROP_IN_WELL)
        run(game, 18)
        shares.append(readouts.LevelNumber().read(game).progress)
    assert shares == pytest.approx([0.4, 0.8, 0.2, 0.6, 0])
