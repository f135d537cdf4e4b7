import pytest

from tests.game.mechanics.positions import IN_WELL, game_of
from tests.support import WELL, Recorder, only, run, tap
from tetris import Button
from tetris.engine.events import BossHurt, Cue, PhaseBegan
from tetris.game.mechanics.boss import Boss
from tetris.game.mechanics.boss_moves import BOSS_MOVES

STEPS = ["X.........", "XX........", "XXX.......", "XXXXXXXXX."]


def fight(text="", board=(), queue="O" * 9, moves="seeds"):
    own = f"mechanics.boss = {{ gap = 60, wait_ticks = 0, moves = '{moves}' }}"
    game = game_of(f"goal.damage = 24\nlocking = 'by hand'\n{own}\n{text}", board, queue)
    return game, game.find(Boss)


def test_a_clear_deals_its_lines_and_its_attack_and_each_third_begins_a_phase():
    game, boss = fight(board=["X........."] + [WELL] * 4, queue="I")
    events = tap(game, *IN_WELL)
    assert (only(BossHurt, events), only(PhaseBegan, events)) == ([BossHurt(8)], [PhaseBegan(2)])
    assert boss.hurt(7) == [BossHurt(7)]
    assert game.state()["boss"] == {"health": 9, "phase": 2}
    assert boss.hurt(9) == [BossHurt(9)]  # A beaten boss begins no phase.
    game.update()
    assert game.won


def test_a_strike_waits_for_its_time_and_then_for_a_lock():
    game, boss = fight()
    run(game, 59)
    assert Cue.BOSS_STRUCK not in tap(game, Button.HARD_DROP)
    assert Cue.BOSS_STRUCK not in run(game, 30)
    (marked,) = boss.columns
    assert Cue.BOSS_STRUCK in tap(game, Button.HARD_DROP)
    assert [x for x, _, letter in game.board.tiles() if letter == "S"] == [marked]
    assert game.state()["incoming"] == 0


def test_in_the_last_phase_strikes_are_sooner_wider_and_bring_garbage():
    game, boss = fight()
    boss.hurt(16)
    run(game, 60)
    tap(game, Button.HARD_DROP)
    assert (len(boss.columns), game.state()["incoming"]) == (3, 2)
    run(game, 40)
    assert boss.readiness == 1
    tap(game, Button.HARD_DROP)
    assert game.board.garbage_rows == 2


def test_the_marked_column_is_drawn_before_a_strike():
    game, boss = fight()
    run(game, 30)
    boss.draw_behind(canvas := Recorder())
    assert {round(x) for _, what, x, _ in canvas.calls if what == "danger"} >= set(boss.columns)


def test_a_strike_does_not_cut_a_cascade_short():
    board = ["........O.", "XXXXXXXXX.", "XXXXXXXX.X"]
    game, _ = fight("clearing = 'cascade'\nscoring = 'guideline'", board, "IO", "reflection")
    run(game, 60)
    tap(game, *IN_WELL)
    run(game, 60)
    assert game.tally.lines == 2


def test_a_strike_never_washes_a_tower_onto_the_next_piece():
    game, _ = fight(board=["...X......"] * 22, moves="current")
    run(game, 60)
    tap(game, Button.HARD_DROP)
    assert not game.over


def test_a_copy_is_struck_in_the_same_places():
    game, _ = fight(moves="all")
    twin = game.copy()
    for each in (game, twin):
        for _ in range(5):
            run(each, 60)
            tap(each, Button.HARD_DROP)
    assert twin.state() == game.state()


@pytest.mark.parametrize(
    ("moves", "columns", "after"),
    [
        ("seeds", [1, 9], ["XS........", *STEPS[1:]]),  # A seed would fill the lowest row.
        ("rockfall", [2], ["X.L.......", "XXL.......", *STEPS[2:]]),
        ("current", [0, 5], ["..X.......", "..XX......", "..XXX.....", "X.XXXXXXXX"]),
        ("reflection", [0], [row[::-1] for row in STEPS]),
        ("meteors", [0, 4], [".X........", ".XX.......", "XXXX.XXXX."]),
    ],
)
def test_each_move(moves, columns, after):
    game, _ = fight(board=STEPS)
    BOSS_MOVES[moves][0].strike(game.board, columns)
    assert game.state()["board"] == after


def test_nothing_is_planted_where_pieces_appear():
    game, _ = fight(board=["X........."] * 17)
    BOSS_MOVES["rockfall"][0].strike(game.board, [0])
    assert len(game.board.rows) == 18
