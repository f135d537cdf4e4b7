"""Make puzzles of the positions in which the player went wrong."""

from collections.abc import Callable
from functools import partial
from heapq import nlargest

from msgspec.structs import replace

from tetris.bot.api import STRONGEST, Move
from tetris.engine.background_task import TaskSteps
from tetris.game.formats.replay import Replay
from tetris.play.header import setup_from
from tetris.training.puzzles.making.games import BoardSnapshot
from tetris.training.puzzles.making.setting import PuzzleSetter, challenges
from tetris.training.puzzles.origin import PuzzleOrigin
from tetris.training.puzzles.puzzle import Puzzle, PuzzleTheme
from tetris.training.puzzles.state import WIDTH
from tetris.training.review.aims import Aim, MoveVerdict, aim_of
from tetris.training.review.jobs import Question, judge_moves, outline_rounds
from tetris.training.review.placements import Placement

_MOVES_PER_STRETCH, _TRIES_PER_STRETCH = 10, 3
_MOST_MOVES = 400
"""Only this many of a long game's last moves are looked at."""
_MOST_PER_GAME, _PIECES_APART = 5, 6
_NO_LOSS = (MoveVerdict.BEST, MoveVerdict.BOOK)
_THEMES_BY_INTEREST = (
    PuzzleTheme.PERFECT_CLEAR,
    PuzzleTheme.FINISH,
    PuzzleTheme.SPIN,
    PuzzleTheme.DIG,
    PuzzleTheme.SURVIVE,
    PuzzleTheme.COMBO,
)


def find_puzzles(replay: Replay, keep: Callable[[Puzzle], object]) -> TaskSteps[None]:
    """Go through a game in stretches, and hand each puzzle to `keep` as soon as it is found.

    A game that cannot be reviewed gives none.
    """
    setup = setup_from(replay.header)
    if not (aim := aim_of(setup)):
        return
    by_round: list[tuple[int, Question]] = yield partial(_own_questions, replay, aim, setup.own_seat)
    questions = [question for _, question in by_round]
    first = found = 0
    while first < len(questions) and found < _MOST_PER_GAME:
        stretch = questions[first : first + _MOVES_PER_STRETCH]
        for index in (yield partial(_worst_moves, aim, stretch)):
            if puzzle := (yield partial(puzzle_at, stretch[index].placement)):
                round_number, _ = by_round[first + index]
                keep(replace(puzzle, origin=PuzzleOrigin.of(replay, round_number)))
                found += 1
                first += max(0, index + _PIECES_APART - len(stretch))
                break
        first += len(stretch)


def _worst_moves(aim: Aim, questions: list[Question]) -> list[int]:
    """Return the indexes of the moves that lost most, worst first."""
    judgements = enumerate(move.judgement for move in judge_moves(aim, questions))
    losses = [(each.loss, index) for index, each in judgements if each.verdict not in _NO_LOSS]
    return [index for _, index in nlargest(_TRIES_PER_STRETCH, losses)]


def _own_questions(replay: Replay, aim: Aim, seat: int) -> list[tuple[int, Question]]:
    """List the player's last moves, each with the number of its round."""
    return [
        (outline.played.number, each)
        for outline in outline_rounds(replay, aim)
        for each in outline.questions
        if each.seat == seat
    ][-_MOST_MOVES:]


def puzzle_at(placement: Placement) -> Puzzle | None:
    """Find a goal that the player's move lost, and that the strongest bot's move keeps."""
    situation = placement.situation
    if not situation.may_hold or any(len(row) != WIDTH for row in placement.rows):
        return None
    snapshot = BoardSnapshot(placement.rows[::-1], situation.queue, situation.hold)
    for engine_move in STRONGEST.style.advise(situation, STRONGEST.effort).moves[:1]:
        for challenge in (each for theme in _THEMES_BY_INTEREST for each in challenges(snapshot, theme)):
            setter = PuzzleSetter(challenge)
            puzzle = setter.puzzle()
            winning = set(map(_place, setter.first_moves))
            if puzzle and _place(engine_move) in winning and _place(placement.move) not in winning:
                return replace(puzzle, move_number=placement.number)
    return None


def _place(move: Move) -> tuple[str, int]:
    return move.name, move.cells
