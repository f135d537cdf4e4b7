from datetime import date, datetime

import msgspec
import pytest

from tests.support import GOLDEN
from tetris.profile.games.replay_files import load_replay
from tetris.training.puzzles.origin import PuzzleOrigin


@pytest.mark.parametrize(
    ("name", "title", "round_number"), [("sprint", "Sprint", 0), ("versus", "Versus", 2)]
)
def test_an_origin_names_the_mode_the_day_and_the_round_of_a_match(name, title, round_number):
    replay = load_replay(GOLDEN / f"{name}.replay")
    origin = msgspec.json.decode(msgspec.json.encode(PuzzleOrigin.of(replay, 2)), type=PuzzleOrigin)
    day = datetime.fromisoformat(replay.closing.date).astimezone().date()
    assert (origin.title, origin.day, origin.round) == (title, day, round_number)


def test_a_players_own_mode_is_named_by_its_title():
    assert PuzzleOrigin("My mode", date(2027, 1, 2)).title == "My mode"
