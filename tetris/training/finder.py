"""Search a practice position for a perfect clear and its chance, or for a goal that it can reach."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from tetris.bot.api import (
    SHAPES,
    BagDraw,
    BuildStep,
    ChanceProblem,
    ClearChance,
    ClearProblem,
    Hand,
    SolverStatus,
    Stacker,
    chance_slice,
    count_queues,
    from_masks,
    problems_for,
    rest_of_bag,
    solve_slice,
)
from tetris.engine.background_task import TaskSteps
from tetris.engine.commands import SetHandling
from tetris.engine.text.words import joined, number, tr, tr_count
from tetris.game.level import Level
from tetris.game.rules.dealing import Uniform
from tetris.game.rules.shapes import TETROMINOES

MOST_SLICES = 300
_MOST_PIECES, _MOST_PIECES_BY_CHANCE = 15, 10
_MOST_QUEUES = 50_000
_USUAL_LINES = 4
_SEARCH_IDS = count()  # Each search gets its own id, so that it never continues an earlier one.


class SearchResult(NamedTuple):
    """A search result tells the player whether there is a perfect clear, or how likely one is."""

    headline: str
    detail: str
    steps: list[BuildStep] | None = None
    """These steps are sure to make a perfect clear."""
    move: BuildStep | None = None
    """If none is sure, this placement keeps the chance highest."""
    progress: float | None = None
    """While the search goes on, this runs from 0 to 1."""


_GAVE_UP = SearchResult(tr("Gave up"), tr("The search was too long. There may still be a perfect clear."))


def find_perfect_clear(level: Level, report: Callable[[SearchResult], None]) -> TaskSteps[SearchResult]:
    """Search for a perfect clear with the pieces that the player knows of, or else work out its chance.

    `report` is given each provisional result.
    """
    hand = Hand.of(level)
    problems, known = problems_for(from_masks(level.board.masks), hand, level.rules.rotation), len(hand.queue)
    if not problems:
        return SearchResult(tr("No perfect clear"), tr("No number of pieces fills these rows exactly."))
    chance_problem = _chance_problem(level, problems)
    within_sight = [each for each in problems if (each.pieces or 0) <= min(known, _MOST_PIECES)]
    gave_up = any(_MOST_PIECES < (each.pieces or 0) <= known for each in problems)
    for problem in within_sight:
        answer = yield from _solve(problem)
        if isinstance(answer, list):
            return SearchResult(
                tr("Perfect clear"),
                tr("In {count}: {pieces}", count=len(answer), pieces=" ".join(step.name for step in answer)),
                answer,
            )
        gave_up |= answer is SolverStatus.NOT_YET
    if gave_up:
        return _GAVE_UP
    if chance_problem:
        return (yield from _work_out_chance(chance_problem, report))
    if not within_sight:
        pieces = problems[0].pieces
        detail = tr(
            "The nearest takes {pieces} pieces, and {known} are in sight.", pieces=pieces, known=known
        )
        return SearchResult(tr("Too far to see"), detail)
    detail = tr_count(
        "There is none with the {count} piece in sight.",
        "There is none with the {count} pieces in sight.",
        known,
    )
    return SearchResult(tr("No perfect clear"), detail)


def _solve(problem: ClearProblem) -> TaskSteps[list[BuildStep] | SolverStatus]:
    search_id = next(_SEARCH_IDS)
    for _ in range(MOST_SLICES):
        answer: list[BuildStep] | SolverStatus = yield partial(solve_slice, problem, search_id)
        if answer is not SolverStatus.NOT_YET:
            return answer
    return SolverStatus.NOT_YET


def _chance_problem(level: Level, problems: Sequence[ClearProblem]) -> ChanceProblem | None:
    """Ask about the clears of up to four lines or, if those are all in sight, the lowest one that is not.

    Return None if no chance can be given.
    """
    usual = [each for each in problems if each.lines <= _USUAL_LINES]
    if not any(map(_unseen_pieces, usual)):
        usual = [each for each in problems if _unseen_pieces(each)][:1]
    if not usual or (usual[-1].pieces or 0) > _MOST_PIECES_BY_CHANCE:
        return None
    if not (draws := _draws(level, _unseen_pieces(usual[-1]))):
        return None
    board, hand, _, rotation = usual[-1]
    heights = tuple(each.lines for each in usual)
    return (
        ChanceProblem(board, hand, draws, heights, rotation) if count_queues(draws) <= _MOST_QUEUES else None
    )


def _unseen_pieces(problem: ClearProblem) -> int:
    """Count the pieces beyond the known ones that this clear could use."""
    hand, pieces = problem.hand, problem.pieces or 0
    return max(0, (pieces + 1 if hand.has_hold else pieces) - len(hand.queue))


def _draws(level: Level, unseen: int) -> tuple[BagDraw, ...]:
    """Describe the pieces that follow the known ones, as a player who counts the bags could."""
    generator, every_piece = level.generator, "".join(sorted(SHAPES))
    if isinstance(generator.dealing, Uniform) and generator.dealing.shapes == TETROMINOES:
        return (BagDraw(every_piece, 1),) * unseen
    draws, bag = [], rest_of_bag(level)
    if bag and len(generator.known) > generator.shown:  # A new bag follows a queue that the player has set.
        bag = every_piece
    while bag and unseen > 0:
        draws.append(BagDraw(bag, min(len(bag), unseen)))
        bag, unseen = every_piece, unseen - len(bag)
    return tuple(draws)


def _work_out_chance(
    problem: ChanceProblem, report: Callable[[SearchResult], None]
) -> TaskSteps[SearchResult]:
    search_id = next(_SEARCH_IDS)
    while not (chance := (yield partial(chance_slice, problem, search_id))).is_final:
        headline = _headline(chance) if chance.solvable else tr("Searching...")
        report(SearchResult(headline, tr("The search goes on."), progress=chance.progress))
    return _describe(chance, problem.heights[-1])


def _describe(chance: ClearChance, lines: int) -> SearchResult:
    if not chance.move:
        detail = tr("No possible queue has one up to row {row}.", row=lines)
        return SearchResult(tr("No perfect clear"), detail) if chance.is_exact else _GAVE_UP
    kept = _percent(chance.kept, chance.queues)
    if chance.is_exact:
        found = tr(
            "Queues with a perfect clear: {solvable} of {queues}.",
            solvable=chance.solvable,
            queues=chance.queues,
        )
    else:
        found = tr("The search was too long to finish.")
    if chance.is_best:
        advice = tr("The outlined placement is best, and keeps {percent}%.", percent=kept)
    else:
        advice = tr("The outlined placement keeps at least {percent}%. Another may be better.", percent=kept)
    move = BuildStep(chance.move.name, chance.move.cells, chance.move.cells)
    return SearchResult(_headline(chance), joined(" ", [found, advice]), move=move)


def _headline(chance: ClearChance) -> str:
    percent = _percent(chance.solvable, chance.queues)
    if chance.is_exact:
        return tr("Chance: {percent}%", percent=percent)
    return tr("At least {percent}%", percent=percent)


def _percent(part: int, whole: int) -> str:
    """Round to a tenth, but never to 0 or 100 unless that is exact."""
    if part in (0, whole):
        return number(100 * part / whole)
    return number(min(max(100 * part / whole, 0.1), 99.9), 1)


def reachable_goal(level: Level) -> dict[str, int]:
    """Let a simple bot play the level's queue, and return what it achieved as a mode file's goal."""
    level.apply(SetHandling({"soft_drop": "instant"}))
    stacker = Stacker(0, 0)
    while not level.over and level.tally.pieces < _MOST_PIECES:
        if button := stacker.choose(level):
            level.press(button)
            level.release(button)
        level.update()
    tally = level.tally
    return {"goal.lines": tally.lines} if tally.lines else {"goal.pieces": max(1, tally.pieces)}
