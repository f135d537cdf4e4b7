"""A stand-in for the engine, with which a whole game is reviewed in a moment."""

from unittest.mock import patch

from tetris.bot.api import resting_places
from tetris.training.review.aims import Aim, MoveVerdict
from tetris.training.review.judging import Judge, step_of
from tetris.training.review.report import Fault, Judgement

VERDICTS = {
    "T": MoveVerdict.BLUNDER,
    "S": MoveVerdict.MISTAKE,
    "Z": MoveVerdict.INACCURACY,
    "O": MoveVerdict.GOOD,
}


def _standing(judge):
    return 60.0 if judge.aim is Aim.WIN else 10.0


def _judge(judge, move, last_threat=0):
    """The verdict follows from the piece, and the better move is the lowest other place for it."""
    verdict, situation = VERDICTS.get(move.name, MoveVerdict.BEST), judge.situation
    if not verdict.is_error:
        return Judgement(verdict, 0, _standing(judge))
    places = set(resting_places(situation.board, move.name, situation.rules)) - {move.cells}
    better = step_of(move._replace(cells=min(places, default=move.cells)))
    loss = getattr(judge.aim.thresholds, verdict.value)
    return Judgement(verdict, loss, _standing(judge), Fault.NOT_CANCELLED, 3, (better,))


def quick_judge():
    return patch.multiple(Judge, judge=_judge, standing=_standing)


def reviewed(driver, replay=None):
    """Finish the review that is opening, or open this replay's first."""
    with quick_judge():
        if replay:
            driver.app.flow.review(lambda: replay)
        driver.wait_for(lambda: driver.at == "ReviewScene" and driver.scene.review.done)
    return driver.scene
