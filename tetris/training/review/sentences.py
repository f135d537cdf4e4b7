"""Put a review's findings into words, for the screen and the command line alike."""

from tetris.engine.text.words import number, tr, tr_as, tr_count
from tetris.training.review.aims import Aim, MoveVerdict
from tetris.training.review.report import Cause, Defeat, Fault, Judgement, PlayerReview

VERDICT_TITLES = {
    MoveVerdict.BEST: tr_as("verdict", "Best"),
    MoveVerdict.GOOD: tr_as("verdict", "Good"),
    MoveVerdict.BOOK: tr_as("verdict", "Book"),
    MoveVerdict.INACCURACY: tr_as("verdict", "Inaccuracy"),
    MoveVerdict.MISTAKE: tr_as("verdict", "Mistake"),
    MoveVerdict.BLUNDER: tr_as("verdict", "Blunder"),
}
_PLAIN_FAULTS = {
    Fault.TOPPED_OUT: tr("This move topped out, and another would not have."),
    Fault.MISDROP: tr("A misdrop: the piece belonged one column over."),
    Fault.COVERED_GARBAGE: tr("This move covered the hole in the garbage."),
    Fault.BURIED_GARBAGE: tr("This move buried the hole in the garbage deeper."),
    Fault.BLOCKED_WELL: tr("This move blocked the well."),
    Fault.BROKE_CHAIN: tr("This clear broke the back-to-back chain."),
    Fault.CLOSED_SLOT: tr("This move spoiled a T-slot."),
    Fault.UNEVEN: tr("This move left the stack uneven."),
    Fault.AWKWARD: tr("The next pieces fit worse after this move."),
}


def fault_sentence(judgement: Judgement) -> str:
    """Say what was wrong with a move, or return "" if nothing was."""
    amount = judgement.amount
    match judgement.fault:
        case None:
            return ""
        case Fault.NOT_CANCELLED:
            return tr_count(
                "This move took {count} row that could have been cancelled.",
                "This move took {count} rows that could have been cancelled.",
                amount,
            )
        case Fault.HOLE:
            return tr_count("This move made {count} hole.", "This move made {count} holes.", amount)
        case Fault.MISSED_CLEAR:
            return tr_count(
                "This move passed up a clear of {count} line.",
                "This move passed up a clear of {count} lines.",
                amount,
            )
        case Fault.MISSED_ATTACK:
            return tr_count(
                "The pieces in sight could have sent {count} more row.",
                "The pieces in sight could have sent {count} more rows.",
                amount,
            )
    return _PLAIN_FAULTS[judgement.fault]


def loss_text(aim: Aim, loss: float) -> str:
    """Give a loss with its unit, such as "-12% to win"."""
    if aim is Aim.WIN:
        return tr("-{points}% to win", points=number(loss, 1) if loss < 1 else number(int(loss)))
    if aim is Aim.PIECES:
        return tr("+{pieces} pieces", pieces=number(loss, 1))
    return tr("-{rows} rows of attack", rows=number(loss, 1))


def defeat_sentence(player: PlayerReview) -> str:
    """Say in one sentence why the player lost the round, or return "" if they did not."""
    defeat = player.defeat
    if defeat and defeat.cause is Cause.MOVE:
        move = next(each for each in player.moves if each.moment == defeat.moment)
        return fault_sentence(move.judgement)
    return _cause_sentence(defeat) if defeat else ""


def _cause_sentence(defeat: Defeat) -> str:
    first, second = defeat.amounts
    match defeat.cause:
        case Cause.ERRORS:
            return tr(
                "No one move lost it: from here, {errors} of the next {pieces} moves were errors.",
                errors=number(first),
                pieces=number(second),
            )
        case Cause.OUTPACED:
            return tr(
                "Outpaced: {own} pieces a second, against the winner’s {other}.",
                own=number(first, 2),
                other=number(second, 2),
            )
        case Cause.OUTGUNNED:
            return tr(
                "No one move lost it: from here, the garbage outweighed the attack, {incoming} to {attack}.",
                incoming=number(first),
                attack=number(second),
            )
        case Cause.UNSAVABLE:
            return tr(
                "No move could have saved it: the stack was {height} high, with {incoming} more incoming.",
                height=number(second),
                incoming=number(first),
            )
        case Cause.GAVE_UP:
            return tr("The round was given up here: the last pieces were dropped unmoved.")
        case Cause.LEFT:
            return tr("The round was left here, without a top-out.")
    return tr("Another player did better at the goal.")
