"""Games to review, and blunders to plant in them."""

from itertools import islice

from tetris import new_game
from tetris.bot.advisers import run_now
from tetris.bot.api import (
    HANDLING,
    STRENGTHS,
    BotPlayer,
    Move,
    Situation,
    StackShape,
    resting_places,
    to_cells,
)
from tetris.bot.bitboard import BELOW, HEIGHT, STRIDE, fill_down, full_rows
from tetris.game.modes.league import RULE_SETS
from tetris.game.modes.setup import Setup
from tetris.play.bot_game import bot_session, play_pieces
from tetris.play.controllers import BotController
from tetris.play.header import header_for, setup_from
from tetris.play.session import Session
from tetris.play.transcript import Transcript
from tetris.training.review.aims import aim_of
from tetris.training.review.review import RunningReview


def bot_match(strengths, seed, rules="guideline", pieces=200, paces=(0, 0), rounds=1):
    """Return the replay of two bots' match. It stops once the first has placed `pieces` in a round."""
    options = HANDLING | RULE_SETS[rules].values | {"strength": strengths[1], "rounds": rounds}
    setup = Setup.checked("versus", seed, options)
    match = setup.start()
    bots = [BotPlayer(STRENGTHS[strengths[seat]], 2 * seed + seat, pace=paces[seat]) for seat in (0, 1)]
    seats = [BotController(seat, match, bot) for seat, bot in enumerate(bots)]
    session = Session(setup, match, seats, Transcript(header_for(setup, rankable=False)))
    session.start()
    while not match.over and match.levels[0].tally.pieces < pieces:
        session.step()
    session.transcript.add_check(match)
    return session.transcript.replay


def bot_game(mode, strength, seed, pieces=None):
    session = bot_session(Setup.checked(mode, seed, HANDLING), STRENGTHS[strength])
    list(islice(play_pieces(session, pieces), 1000))
    return session.transcript.replay


def sealed_cells(board):
    """Count the empty cells that no path of empty cells joins to the open air."""
    empty = BELOW[HEIGHT] & ~board
    air, before = BELOW[HEIGHT] & ~fill_down(board), 0
    while air != before:
        before, air = air, (air | air << 1 | air >> 1 | air >> STRIDE | air << STRIDE) & empty
    return (empty & ~air).bit_count()


def _idle_moves(situation):
    board, name = situation.board, situation.queue[0]
    places = resting_places(board, name, situation.rules).items()
    return [Move(False, name, cells, spin) for cells, spin in places if not full_rows(board | cells)]


def sealing_moves(situation):
    """List the moves that clear nothing, and seal in two or more empty cells."""
    before = sealed_cells(situation.board)
    return [
        each for each in _idle_moves(situation) if sealed_cells(situation.board | each.cells) >= before + 2
    ]


def blunders_for(situation):
    """List the moves that clear nothing and cover the most empty cells, if that is four or more.

    No engine is asked. Cells in the well do not count, since good players often cover it for a moment.
    """
    board, well = situation.board, StackShape.of(situation.board).well
    covered = {
        each: (fill_down(board | each.cells) & ~(fill_down(board) | each.cells | well)).bit_count()
        for each in _idle_moves(situation)
    }
    return [each for each, cells in covered.items() if cells == max(4, *covered.values())]


def report_on(replay):
    review = RunningReview(replay, aim_of(setup_from(replay.header)), [run_now], lambda report: None)
    while not review.done:
        review.update()
    assert not review.failure
    return review.report


def position(board, queue, **changes):
    """The rows of the board come top first."""
    level = new_game("practice", board=board, queue=queue)
    return Situation.of(level)._replace(**changes)


def drop(situation, *columns, uses_hold=False):
    """Return the highest move whose cells lie in these columns, one for each cell."""
    name = (situation.hold + situation.queue[1:])[0] if uses_hold else situation.queue[0]
    places = resting_places(situation.board, name, situation.rules)
    cells = max(each for each in places if sorted(x for x, _ in to_cells(each)) == list(columns))
    return Move(uses_hold, name, cells, places[cells])
