"""Search a practice position for a perfect clear, or for a goal that it can reach."""

from functools import partial
from itertools import count
from typing import NamedTuple

from tetris.bot.api import BuildStep, Hand, SolverStatus, Stacker, from_masks, problems_for, solve_slice
from tetris.engine.background_task import TaskSteps
from tetris.engine.commands import SetHandling
from tetris.engine.text.words import tr, tr_count
from tetris.game.level import Level

MOST_SLICES = 300
_MOST_PIECES = 15
_SEARCH_IDS = count()  # Each search gets its own id, so that it never continues an earlier one.


class SearchResult(NamedTuple):
    """A search result tells the player whether there is a perfect clear, and holds its steps."""

    headline: str
    detail: str
    steps: list[BuildStep] | None = None


def find_perfect_clear(level: Level) -> TaskSteps[SearchResult]:
    """Search for a perfect clear that uses only the pieces that the player knows of."""
    hand = Hand.of(level)
    problems, known = problems_for(from_masks(level.board.masks), hand, level.rules.rotation), len(hand.queue)
    within_sight = [each for each in problems if (each.pieces or 0) <= min(known, _MOST_PIECES)]
    gave_up = any(_MOST_PIECES < (each.pieces or 0) <= known for each in problems)
    for problem in within_sight:
        search_id, answer = next(_SEARCH_IDS), SolverStatus.NOT_YET
        for _ in range(MOST_SLICES):
            answer = yield partial(solve_slice, problem, search_id)
            if answer is not SolverStatus.NOT_YET:
                break
        if isinstance(answer, list):
            return SearchResult(
                tr("Perfect clear"),
                tr("In {count}: {pieces}", count=len(answer), pieces=" ".join(step.name for step in answer)),
                answer,
            )
        gave_up |= answer is SolverStatus.NOT_YET
    if gave_up:
        return SearchResult(tr("Gave up"), tr("The search was too long. There may still be a perfect clear."))
    if not problems:
        return SearchResult(tr("No perfect clear"), tr("No number of pieces fills these rows exactly."))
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
