"""Make puzzles of the positions in which the player went wrong."""

from functools import partial

from msgspec.structs import replace

from tetris.bot.api import STRONGEST, Move
from tetris.engine.background_task import TaskSteps
from tetris.game.formats.replay import Replay
from tetris.play.header import setup_from
from tetris.training.puzzles.making.games import Snapshot
from tetris.training.puzzles.making.setting import PuzzleSetter, challenges
from tetris.training.puzzles.puzzle import Puzzle, PuzzleTheme
from tetris.training.puzzles.state import WIDTH
from tetris.training.review.aims import Aim, Verdict, aim_of
from tetris.training.review.jobs import Question, judge_moves, outline_rounds
from tetris.training.review.placements import Placement

_MOVES_PER_JOB = 10
_MOST_MOVES = 400
"""Only this many of a long game's last moves are looked at."""
_MOST_TRIES, _PIECES_APART = 40, 6
_NO_LOSS = (Verdict.BEST, Verdict.BOOK)
_THEMES_BY_INTEREST = (
    PuzzleTheme.PERFECT_CLEAR,
    PuzzleTheme.FINISH,
    PuzzleTheme.SPIN,
    PuzzleTheme.DIG,
    PuzzleTheme.SURVIVE,
    PuzzleTheme.COMBO,
)


def puzzles_from(replay: Replay, most: int = 3) -> TaskSteps[list[Puzzle]]:
    """Make puzzles of the moves that lost most, worst first. A game that cannot be reviewed gives none."""
    setup = setup_from(replay.header)
    if not (aim := aim_of(setup)):
        return []
    questions: list[Question] = yield partial(_own_questions, replay, aim, setup.own_seat)
    losses: list[tuple[float, int]] = []
    for first in range(0, len(questions), _MOVES_PER_JOB):
        moves = yield partial(judge_moves, aim, questions[first : first + _MOVES_PER_JOB])
        judgements = enumerate((move.judgement for move in moves), first)
        losses += [(each.loss, index) for index, each in judgements if each.verdict not in _NO_LOSS]
    found: dict[int, Puzzle] = {}
    for _, index in sorted(losses, reverse=True)[:_MOST_TRIES]:
        is_wanted = len(found) < most and all(abs(index - other) >= _PIECES_APART for other in found)
        if is_wanted and (puzzle := (yield partial(puzzle_at, questions[index].placement))):
            found[index] = puzzle
    return list(found.values())


def _own_questions(replay: Replay, aim: Aim, seat: int) -> list[Question]:
    questions = (each for outline in outline_rounds(replay, aim) for each in outline.questions)
    return [each for each in questions if each.seat == seat][-_MOST_MOVES:]


def puzzle_at(placement: Placement) -> Puzzle | None:
    """Find a goal that the player's move lost, and that the strongest bot's move keeps."""
    situation = placement.situation
    if not situation.may_hold or any(len(row) != WIDTH for row in placement.rows):
        return None
    snapshot = Snapshot(placement.rows[::-1], situation.queue, situation.hold)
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
