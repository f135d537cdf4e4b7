"""Whether a position in play still has a perfect clear, and a goal that a position can reach."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from tetris.bot.api import (
    ASKERS,
    MOST_LINES,
    Answer,
    BuildStep,
    Hand,
    Question,
    Stacker,
    from_masks,
    height,
    solve_a_little,
)
from tetris.engine.background_task import TaskSteps
from tetris.engine.commands import SetHandling
from tetris.engine.text.words import tr, tr_count
from tetris.game.level import Level

MOST_SLICES = 300
_MOST_PIECES = 15


class SearchResult(NamedTuple):
    headline: str
    detail: str
    steps: list[BuildStep] | None = None


def _questions(level: Level) -> Iterator[Question]:
    """For each number of rows that whole pieces could fill, the lowest first."""
    board, hand = from_masks(level.board.masks), Hand.of(level)
    for lines in range(max(1, height(board)), MOST_LINES + 1):
        question = Question(board, hand, lines, level.rules.rotation)
        if question.pieces:
            yield question


def find_perfect_clear(level: Level) -> TaskSteps[SearchResult]:
    """With the pieces that the player knows of."""
    questions, known = list(_questions(level)), len(Hand.of(level).queue)
    within_sight = [each for each in questions if (each.pieces or 0) <= min(known, _MOST_PIECES)]
    gave_up = any(_MOST_PIECES < (each.pieces or 0) <= known for each in questions)
    for question in within_sight:
        asker, answer = next(ASKERS), Answer.NOT_YET
        for _ in range(MOST_SLICES):
            answer = yield partial(solve_a_little, question, asker)
            if answer is not Answer.NOT_YET:
                break
        if isinstance(answer, list):
            return SearchResult(
                tr("Perfect clear"),
                tr("In {count}: {pieces}", count=len(answer), pieces=" ".join(step.name for step in answer)),
                answer,
            )
        gave_up |= answer is Answer.NOT_YET
    if gave_up:
        return SearchResult(tr("Gave up"), tr("The search was too long. There may still be a perfect clear."))
    if not questions:
        return SearchResult(tr("No perfect clear"), tr("No number of pieces fills these rows exactly."))
    if not within_sight:
        return SearchResult(
            tr("Too far to see"),
            tr(
                "The nearest takes {pieces} pieces, and {known} are in sight.",
                pieces=questions[0].pieces,
                known=known,
            ),
        )
    return SearchResult(
        tr("No perfect clear"),
        tr_count(
            "There is none with the {count} piece in sight.",
            "There is none with the {count} pieces in sight.",
            known,
        ),
    )


def reachable_goal(level: Level) -> dict[str, int]:
    """What a simple player does with the level's queue, as the keys of a mode file."""
    level.apply(SetHandling({"soft_drop": "instant"}))
    stacker = Stacker(0, 0)
    while not level.over and level.tally.pieces < _MOST_PIECES:
        if button := stacker.choose(level):
            level.press(button)
            level.release(button)
        level.update()
    return (
        {"goal.lines": level.tally.lines}
        if level.tally.lines
        else {"goal.pieces": max(1, level.tally.pieces)}
    )
