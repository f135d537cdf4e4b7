import pytest

from tests.game.mechanics.positions import IN_WELL, game_of
from tests.journey_bots import PERSONAS, play
from tests.support import GOLDEN, WELL, tap
from tetris import Button
from tetris.bot.api import STRENGTHS, Effort, Situation, full_rows
from tetris.bot.focusing import wants_focus
from tetris.bot.search import expand
from tetris.bot.weights import ATTACKING
from tetris.game.mechanics.focus import Focus
from tetris.profile.games.replay_files import load_replay
from tetris.training.review.aims import Aim
from tetris.training.review.jobs import outline_rounds

FULL = "mechanics.focus = { starts_full = true }\n"


def with_sunk_rows():
    """Four rows have sunk, and two more wait for the I in play."""
    level = game_of(FULL, ["X........."] + [WELL] * 6, "II")
    tap(level, Button.FOCUS, *IN_WELL)
    return level


def test_the_search_credits_a_move_only_with_the_rows_that_it_fills():
    situation = Situation.of(with_sunk_rows())
    nodes = list(expand(situation, ATTACKING))
    assert {(node.sent, node.situation.combo) for node in nodes} == {(0, 0), (1, 1)}
    assert all(situation.after(node.first) == node.situation for node in nodes)


@pytest.mark.parametrize("strength", [1, 5, 8])
def test_every_style_finds_a_move_above_the_sunk_rows(strength):
    situation = Situation.of(with_sunk_rows())
    move = STRENGTHS[strength].style.advise(situation, Effort(200, 2)).moves[0]
    assert not move.cells & situation.board


@pytest.mark.parametrize(
    ("text", "rows", "charge", "wanted"),
    [
        ("", 0, 16, True),
        ("", 11, 4, False),
        ("", 12, 4, True),
        ("goal.focus = 7", 6, 16, False),
        ("goal.focus = 7", 7, 16, True),
    ],
)
def test_it_uses_focus_when_full_or_in_danger_and_builds_up_for_a_goal(text, rows, charge, wanted):
    level = game_of(FULL + text, [WELL] * rows)
    level.find(Focus).charge = charge
    assert wants_focus(level) == wanted


def test_it_keeps_no_well_when_no_i_is_dealt():
    assert all(play("long-wait", PERSONAS["casual"].strength, seed).won for seed in range(3))


def test_a_review_of_a_game_with_focus_blames_no_move_made_above_sunk_rows():
    replay = load_replay(GOLDEN / "modes" / "boss-stage.replay")
    (outline,) = outline_rounds(replay, Aim.ROWS)
    assert any(full_rows(each.situation.board) for each in outline.played.sides[0].placements)
    assert outline.questions
    assert not any(full_rows(each.placement.situation.board) for each in outline.questions)
