import pytest

from tests.game.mechanics.positions import IN_WELL, game_of, mode_of
from tests.support import WELL, Recorder, bottom, cells, only, run, tap
from tetris import Button
from tetris.engine.clears import FocusClear
from tetris.engine.commands import AddGarbage, Redo, SetGravity, Undo
from tetris.engine.events import Cleared, Cue
from tetris.game.mechanics.attacks import Attacks
from tetris.game.mechanics.boss import Boss
from tetris.game.mechanics.fading import Fading
from tetris.game.mechanics.focus import Focus
from tetris.game.mechanics.rising_garbage import RisingGarbage

FOCUS, DROP = Button.FOCUS, Button.HARD_DROP
FULL = "mechanics.focus = { starts_full = true }\n"
FLAT, LEFTOVER = "XXX....XXX", "X........."


def focused(text="", board=(), queue="IIIIII"):
    game = game_of(FULL + text, board, queue)
    tap(game, FOCUS)
    return game


def release(game):
    return only(Cleared, tap(game, FOCUS))[0]


def test_a_quarter_of_the_meter_buys_a_quarter_of_the_time():
    game = game_of("mechanics.focus = { lines = 8, ticks = 400 }", [FLAT] * 3, "IIII")
    assert Cue.FOCUS_READY not in tap(game, DROP)
    assert tap(game, FOCUS) == []
    assert Cue.FOCUS_READY in tap(game, DROP)
    assert tap(game, FOCUS) == [Cue.FOCUS_BEGAN]
    assert game.state()["focus"] == {"charge": 0, "ticks_left": 100, "rows": 0}
    before = cells(game)
    assert Cue.FOCUS_ENDED not in run(game, 99)
    assert cells(game) == before
    assert run(game, 1) == [Cue.FOCUS_ENDED]
    run(game, 61)
    assert cells(game) != before


def test_full_rows_sink_and_then_clear_together():
    game = focused(board=[FLAT, FLAT, "XXXXX.XXXX"])
    assert Cue.ROWS_SANK in tap(game, DROP, DROP)
    assert game.state()["board"] == ["XXXXX.XXXX", "XXXIIIIXXX", "XXXIIIIXXX"]
    assert game.state()["lines"] == 0
    assert release(game).kind == FocusClear(2)
    state = game.state()
    assert (state["board"], state["lines"], state["focus"]["charge"]) == (["XXXXX.XXXX"], 2, 0)


def test_a_double_tap_does_not_waste_the_meter():
    game = focused()
    assert tap(game, FOCUS) == []
    assert game.find(Focus).is_on


@pytest.mark.parametrize(("drops", "points", "attack"), [(1, 800, 4), (2, 2400, 8), (3, 5600, 12)])
def test_each_line_beyond_four_adds_points_and_attack(drops, points, attack):
    game = focused(board=[LEFTOVER] + [WELL] * 4 * drops)
    tap(game, *IN_WELL * drops)
    clear = release(game)
    assert (clear.lines, clear.points, clear.attack) == (4 * drops, points, attack)
    assert (game.tally.attack, game.tally.best_focus, game.tally.tetrises) == (attack, 4 * drops, drops)


def test_a_rule_that_pays_nothing_for_clears_pays_no_bonus():
    game = focused("scoring = 'pieces'", [WELL] * 8)
    tap(game, *IN_WELL * 2)
    assert release(game).points == 0


def test_a_t_spin_in_focus_counts_and_wins_a_goal_at_once():
    game = focused("goal = { t_spin_doubles = 1 }", ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], "T")
    tap(game, Button.ROTATE_CW, Button.SONIC_DROP, Button.ROTATE_CW, DROP)
    assert (game.won, game.tally.lines) == (True, 2)


def test_only_garbage_rows_count_as_garbage():
    game = focused("mechanics.buried = true", [FLAT, "XXXXX.XXXX"], "IOOIII")
    tap(
        game, DROP
    )  # This fills a garbage row. The next pieces and two painted cells fill one that is not garbage.
    tap(game, *[Button.LEFT] * 4, DROP, *[Button.RIGHT] * 4, DROP, Button.LEFT, DROP)
    game.board.paint([(6, 2), (7, 2)], "X")
    tap(game, DROP)
    assert (release(game).lines, game.tally.garbage, game.board.garbage_rows) == (2, 1, 1)


def test_no_rows_to_dig_arrive_under_the_sunk_rows():
    game = focused("mechanics.dig = { rows = 18 }")
    game.board.load([*game.board.rows[:9], FLAT])
    tap(game, DROP)
    assert (len(game.board.rows), game.board.full_rows) == (10, [0])
    release(game)
    tap(game, DROP)
    assert (game.tally.garbage, game.board.garbage_rows) == (1, 10)


def test_the_clocks_of_rising_garbage_a_flood_and_a_boss_stop():
    game = focused(
        "goal.damage = 9\nmechanics.rising_garbage = true\nmechanics.boss = true\nmechanics.flood = true"
    )
    run(game, 800)
    clocks = game.find(RisingGarbage).progress, game.find(Boss).readiness, game.state()["water"]
    assert clocks == (0, 0, 6)


def test_a_boss_takes_the_damage_at_the_release():
    game = focused("goal.damage = 50\nmechanics.boss = true", [LEFTOVER] + [WELL] * 8)
    tap(game, *IN_WELL * 2)
    assert game.tally.damage == 0
    release(game)
    assert game.tally.damage == 16


@pytest.mark.parametrize("table", ["guideline", "chaining", "charging"])
def test_in_versus_garbage_waits_and_the_release_cancels_it(table):
    game = focused(f"based_on = 'versus'\nattack_table = '{table}'", [LEFTOVER] + [WELL] * 8, "IIOO")
    game.levels[0].find(Attacks).receive(3)
    run(game, 40)
    tap(game, *IN_WELL * 2, DROP)
    assert game.state()["players"][0]["incoming"] == 3
    tap(game, FOCUS)
    game.update()
    assert [player["incoming"] for player in game.state()["players"]] == [0, 5]


@pytest.mark.parametrize("spawning", ["above", "inside"])
def test_sunk_rows_clear_before_they_can_top_the_player_out(spawning):
    game = focused(f"spawning = '{spawning}'", [WELL] * 4, "I" + "O" * 12)
    events = tap(game, *IN_WELL)
    while not game.over and Cue.FOCUS_ENDED not in events:
        events = tap(game, DROP)
    assert (game.over, game.tally.lines) == (False, 4)


def test_a_sinking_stack_keeps_its_sunk_rows():
    game = focused("mechanics.sinking = { headroom = 15 }", [WELL] * 4, "IOO")
    tap(game, *IN_WELL, DROP)
    assert release(game).lines == 4


def test_a_tucked_piece_stays_under_its_ledge_at_the_release():
    game = focused(board=["XX........", "..........", *[WELL] * 4], queue="II")
    tap(game, *IN_WELL, Button.SONIC_DROP, *[Button.LEFT] * 3)
    release(game)
    assert cells(game) == [(x, 0) for x in range(4)]


def test_a_piece_above_the_stack_stays_where_it_is_at_the_release():
    game = focused(board=[WELL] * 4)
    tap(game, *IN_WELL)
    before = bottom(game)
    release(game)
    assert bottom(game) == before


def test_a_piece_that_rested_through_focus_gets_its_whole_lock_delay():
    game = focused()
    tap(game, Button.SONIC_DROP, *[Button.LEFT, Button.RIGHT] * 10)
    run(game, 900 + 29)
    assert game.tally.pieces == 0
    run(game, 1)
    assert game.tally.pieces == 1


@pytest.mark.parametrize(
    ("text", "won"),
    [
        ("goal.seconds = 1", True),
        ("goal.lines = 4\nlimit.seconds = 1", True),
        ("goal.lines = 5\nlimit.seconds = 1", False),
        ("goal.lines = 4\nlimit.pieces = 1", True),
        ("goal.lines = 4\ndealing = 'none'\nqueue = 'I'", True),
    ],
)
def test_the_end_of_the_game_does_not_cost_the_sunk_rows(text, won):
    game = focused(text, [WELL] * 4, "I")
    tap(game, *IN_WELL)
    run(game, 60)
    assert (game.over, game.won, game.tally.lines) == (True, won, 4)


def test_a_copy_has_its_own_focus():
    game = focused(board=[WELL] * 8)
    tap(game, *IN_WELL)
    twin = game.copy()
    tap(twin, *IN_WELL)
    assert (release(game).lines, release(twin).lines) == (4, 8)


def test_undo_and_redo_cross_the_start_of_focus_and_keep_the_choice_of_gravity():
    game = focused("based_on = 'practice'", [WELL] * 8)
    tap(game, *IN_WELL)
    game.apply(SetGravity(True))
    assert not game.piece.falls
    game.apply(Undo())
    assert (game.piece.falls, game.state()["focus"]["charge"]) == (True, 16)
    game.apply(Redo())
    assert not game.piece.falls
    assert release(game).lines == 4
    assert game.piece.falls


def test_garbage_added_in_practice_ends_up_above_the_sunk_rows():
    game = focused("based_on = 'practice'", [FLAT] * 2)
    tap(game, DROP)
    game.apply(AddGarbage(0))
    tap(game, DROP)
    assert (game.board.full_rows, game.tally.last_lock.lines) == ([0, 1], 1)
    assert (release(game).garbage, game.board.garbage_rows) == (0, 1)


def test_fading_tiles_follow_their_rows_down():
    game = focused("mechanics.fading = true", [FLAT, "XXXXX.XXXX"], "IO")
    tap(game, DROP)
    game.find(Fading).draw(canvas := Recorder())
    assert {y for _, what, _, y in canvas.calls if what == "tile.I"} == {-1}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("hard_drop = false", "hard drop"),
        ("clearing = 'cascade'", "cascade"),
        ("mechanics.only = true", "one kind"),
    ],
)
def test_rules_that_focus_cannot_work_with_are_refused(text, reason):
    with pytest.raises(ValueError, match=reason):
        mode_of(FULL + text)
