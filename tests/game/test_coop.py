"""Two players in one well, and what happens when their pieces meet."""

import random

import pytest

from tests.support import Recorder, rerun, run, tap
from tetris import Button
from tetris.bot.api import STRENGTHS, BotPlayer
from tetris.bot.partner import Partner
from tetris.engine.commands import SetHandling
from tetris.engine.events import Locked
from tetris.game.coop.coop_level import GUARD_TICKS, Lifted
from tetris.game.modes.coop import COOP
from tetris.game.modes.opening import Opening
from tetris.game.modes.roster import Player
from tetris.game.modes.setup import Setup
from tetris.game.rules.locking import LockDelay
from tetris.game.versus.match import PlayerEvents
from tetris.play.controllers import BotController
from tetris.play.header import header_for
from tetris.play.session import Session
from tetris.profile.games.record import Table

DROP = Button.HARD_DROP
GAP_OF_TWO = "XX..XXXXXXXXXXXX"


def coop(board=None, queue="OOOO", seed=1, **options):
    return Setup.checked(COOP, seed, options, Opening(board, queue)).start()


def put(game, player, x, y):
    """Move a player's piece, with the corner of its cells at (x, y)."""
    piece = game.levels[player].piece
    form = piece.shape.forms[0]
    piece.place(piece.shape, 0, x - form.left, y - form.bottom)


def corner(game, player):
    return min(game.levels[player].piece.cells)


def pieces(game):
    return [level.tally.pieces for level in game.levels]


def heard(kind, player, events):
    own = (each.events for each in events if isinstance(each, PlayerEvents) and each.player == player)
    return sum(isinstance(event, kind) for each in own for event in each)


def test_each_player_has_their_own_side_queue_hold_handling_and_speed():
    game = coop(players=[Player("a").entry(), Player("b", speed=200).entry()])
    left, right = game.levels
    assert [corner(game, 0), corner(game, 1)] == [(3, 19), (11, 19)]
    run(game, 120)
    assert [corner(game, 0), corner(game, 1)] == [(3, 17), (11, 15)]
    tap(game, Button.HOLD, player=1)
    game.apply(SetHandling({"das_ms": 50}, player=1))
    assert (left.hold.shape, right.hold.shape.name, corner(game, 1)) == (None, "O", (11, 19))
    assert left.handling.das_ms != right.handling.das_ms == 50
    assert len({level.generator.queue for level in coop(queue="").levels}) == 2


def test_falling_pieces_pass_through_each_other():
    game = coop()
    tap(game, *[Button.RIGHT] * 8)
    assert corner(game, 0) == corner(game, 1)
    tap(game, *[Button.RIGHT] * 3)
    assert [corner(game, 0), corner(game, 1)] == [(14, 19), (11, 19)]


@pytest.mark.parametrize("first", [0, 1])
def test_of_two_pieces_due_to_lock_in_one_place_one_is_lifted_with_a_whole_lock_delay(first):
    game = coop()
    put(game, first, 5, 0)
    run(game, first)  # On a tie, the left player locks first.
    put(game, 1 - first, 5, 0)
    events = [event for _ in range(LockDelay.ticks - first) for event in game.update()]
    assert (pieces(game)[first], corner(game, 1 - first), heard(Lifted, 1 - first, events)) == (1, (5, 2), 1)
    run(game, LockDelay.ticks - 2)
    assert sum(pieces(game)) == 1
    run(game, 2)
    assert pieces(game) == [1, 1]


def test_a_lifted_piece_skips_a_gap_that_it_could_not_leave():
    game = coop(["XXXX............", *["................"] * 4, "...............X"])
    put(game, 0, 0, 0)
    put(game, 1, 0, 1)
    tap(game, DROP)
    assert corner(game, 1) == (0, 6)


@pytest.mark.parametrize(("column", "is_ignored"), [(4, True), (5, False)])
def test_a_hard_drop_is_briefly_ignored_only_if_the_partner_took_its_place(column, is_ignored):
    game = coop()
    put(game, 1, column, 10)
    tap(game, DROP)
    run(game, GUARD_TICKS - 1)
    tap(game, DROP, player=1)
    assert pieces(game) == [1, 0 if is_ignored else 1]
    run(game, 1)
    tap(game, DROP, player=1)
    assert pieces(game) == [1, 1 if is_ignored else 2]


def test_a_piece_stays_in_its_gap_when_the_partner_clears_the_rows_below():
    game = coop(["........XXXX....", *["..........XX...."] * 2, GAP_OF_TWO, GAP_OF_TWO])
    put(game, 1, 8, 2)
    run(game, LockDelay.ticks - 1)
    put(game, 0, 2, 10)
    tap(game, DROP)
    run(game, LockDelay.ticks - 1)
    assert (corner(game, 1), pieces(game), game.levels[1].is_guarded) == ((8, 0), [1, 0], False)


def test_the_score_lines_level_and_goal_are_shared_but_a_combo_is_not():
    game = coop([GAP_OF_TWO] * 12)
    left, right = game.levels
    for _ in range(5):
        put(game, 0, 2, 15)
        left.spawn(right.piece.shape)
        tap(game, Button.LEFT, DROP)
    assert (right.tally.lines, right.tally.level, right.piece.gravity) == (10, 2, left.piece.gravity)
    earned = left.tally.score
    run(game, GUARD_TICKS)
    tap(game, DROP, player=1)
    assert (left.tally.combo, right.tally.combo) == (5, 0)
    assert earned < left.tally.score == right.tally.score == game.result().score

    for goal in (50, 0):
        game = coop([GAP_OF_TWO] * 2, goal=goal)
        game.levels[1].tally.lines = 48
        put(game, 1, 2, 10)
        tap(game, DROP, player=1)
        assert [game.over, game.won, game.levels[0].won] == [goal == 50] * 3


def test_the_game_is_lost_only_when_the_whole_top_is_blocked():
    game = coop(["XXXXXXXXXXXXXXX."] * 20)
    put(game, 0, 11, 20)
    tap(game, DROP)
    assert corner(game, 1) == (11, 22)
    run(game, GUARD_TICKS)
    tap(game, DROP, player=1)
    assert (game.over, corner(game, 1)) == (False, (9, 20))
    for _ in range(20):
        tap(game, DROP)
    assert (game.over, game.won, game.levels[1].over) == (True, False, True)
    assert "." * 4 not in game.board.rows[20]


@pytest.mark.parametrize("seed", range(8))
def test_under_random_input_no_piece_is_lost_or_overlaps_and_a_copy_plays_alike(seed):
    chance = random.Random(seed)
    game = coop(["XXXXXXX..XXXXXXX"] * 10, "OOOOOOOO", seed, level=chance.choice([1, 9, 15]))
    filled, twin, lifts = len(game.board.tiles()), game.copy(), 0
    for step in range(500):
        player, button, what = chance.randrange(2), chance.choice(game.buttons), chance.random()
        before, was_over = pieces(game), game.over
        for each in (twin, game):
            if what < 0.25 and not each.over:  # Random keys alone would seldom make the pieces meet.
                own, other = each.levels[player].piece, each.levels[1 - player].piece
                x = min(other.x + other.form.left, 12)
                put(each, player, x, 0)
                put(each, player, x, each.board.landing(own.form, own.x, 40) + own.form.bottom)
            act = each.press if what < 0.55 else each.release
            events = act(button, player) if what < 0.8 else each.update()
        lifts += heard(Lifted, 0, events) + heard(Lifted, 1, events)
        if what < 0.8:
            assert pieces(game)[1 - player] == before[1 - player]
        for seat, level in enumerate(game.levels):
            assert level.tally.pieces - before[seat] == heard(Locked, seat, events)
            assert game.over or (
                level.piece.active and not game.board.collides(level.piece, level.piece.position)
            )
        assert len(game.board.tiles()) == filled + 4 * sum(pieces(game)) - 16 * game.result().lines
        if step % 25 == 0 or game.over != was_over:
            assert (twin.state(), twin.hidden_state()) == (game.state(), game.hidden_state())
            twin = game.copy()
    assert lifts


def test_a_bot_keeps_to_its_side_and_is_not_stalled_by_a_quick_partner():
    setup = Setup.checked(COOP, 1, {"players": [Player("a").entry(), Player("b", bot=1).entry()]})
    game = setup.start()
    session = Session(setup, game, [BotController(1, game, BotPlayer(STRENGTHS[1], 1))])
    session.start()
    while pieces(game)[1] < 3:
        session.step()
        if game.tick % 10 == 0:  # The stack changes more often than the bot would think.
            game.board.paint([(0, 0)], "X" if game.tick % 20 else ".")
    locks = game.levels[1].tally.locks()
    assert min(x for lock in locks for x, _ in lock.cells) >= 8
    assert locks[0].tick < 600


def test_the_game_draws_the_stack_once_and_both_players():
    game, canvas = coop(["X..............."]), Recorder()
    game.draw(canvas)
    assert len(canvas.drawn("sprite")) == 1 + 2 * 4 * (2 + 5)


def test_a_roster_must_be_a_pair():
    with pytest.raises(ValueError, match="a list of 2,"):
        coop(players=[Player("a").entry()] * 3)


def test_a_partner_spreads_its_plan_over_a_few_ticks():
    game = coop(queue="TTTT")
    partner = Partner(0, 0, game.levels[0])
    buttons = [partner.choose(game.levels[1]) for _ in range(10)]
    assert buttons[0] is None and any(buttons)


@pytest.mark.parametrize(
    ("partner", "is_ranked"),
    [({}, True), ({"bot": 8}, False), ({"speed": 50}, False), ({"speed": 200}, False)],
)
def test_only_two_people_at_the_usual_speed_are_ranked(partner, is_ranked):
    setup = Setup.checked(COOP, 1, {"players": [Player("Ada").entry(), Player("Bo", **partner).entry()]})
    assert header_for(setup, True)["rankable"] is is_ranked


def test_a_game_with_a_bot_is_saved_continued_and_watched(driver):
    players = [Player("Ada", here=True).entry(), Player("Bo", bot=8).entry()]
    game = driver.play(Setup.checked(COOP, 1, {"players": players, "level": 5}))
    driver.keys("left", "space")
    driver.wait(1)
    assert min(pieces(game)) >= 1
    assert {"Ada", "Bo", "0/100"} <= set(driver.texts())
    path, state = driver.scene.recording.path, game.state()
    driver.app.scenes.pop_to_root()
    driver.settle()
    driver.app.flow.continue_game(path)
    driver.wait_for(lambda: driver.at == "PauseScene")
    driver.keys("escape")
    driver.wait_for(lambda: driver.at == "PlayScene")
    scene = driver.scene
    assert scene.game.state() == state
    scene.skip_countdown()
    while not scene.game.over:
        driver.keys("space")
    driver.wait_for(lambda: driver.at == "ResultsScene")
    driver.wait(1.2, fps=5)
    (best,) = driver.app.archive.records.games_in(Table.of(COOP, {}))
    assert not best.closing.ranked and "The top ten is for two people" in " ".join(driver.texts())
    assert f"{best.closing.score:,}" == f"{scene.game.result().score:,}" in driver.texts()
    assert rerun(scene.recording.replay).game.state() == scene.game.state()
    driver.click("Watch replay")
    driver.wait_for(lambda: driver.at == "ViewerScene")
    assert {"Ada", "Bo"} <= set(driver.texts())
