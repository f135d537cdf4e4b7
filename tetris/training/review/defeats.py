"""Find the moment that decided a lost round, and its cause."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.bot.api import analyse, height
from tetris.game.totals import Totals
from tetris.training.review.aims import Aim, MoveVerdict
from tetris.training.review.judging import QUICK, with_threat
from tetris.training.review.placements import Placement, PlayedSide, RoundOutcome
from tetris.training.review.report import Cause, Defeat, JudgedMove, Judgement

_LEVEL_CHANCE = 50
"""The round was decided after the last move at which the player's chance was at least this."""
_LOW_STACK = 8
"""In a solo game, it was decided after the stack was last this low."""
_WORTH_PLAYING_ON = 20
_FASTER, _FAR_FASTER = 1.2, 1.6
_THROWN_AWAY, _LAST_MOVES = 25, 3
"""A move that loses this much among the last few is blamed, even if the chance seemed to come back."""
_ERRORS_IN_A_RUN, _LOSS_IN_A_RUN = 3, 3
"""A run has at least this many errors, which together cost this many times the smallest mistake."""


class RoundWinner(NamedTuple):
    """A rival is the player who did best in the round. One who was not reviewed has no accuracy."""

    totals: Totals
    accuracy: float | None


class LostRound(NamedTuple):
    """A lost round holds one player's side of it, with their moves judged."""

    aim: Aim
    side: PlayedSide
    moves: Sequence[JudgedMove]
    accuracy: float
    rival: RoundWinner | None


def defeat_of(lost: LostRound) -> Defeat | None:
    """Explain a round that was lost by a top-out or to a rival. This runs the engine."""
    side, moves = lost.side, lost.moves
    if not side.placements or (side.outcome is not RoundOutcome.TOPPED_OUT and not lost.rival):
        return None
    last = side.placements[-1]
    if side.outcome is not RoundOutcome.TOPPED_OUT:
        if lost.aim is Aim.WIN:
            return Defeat(Cause.LEFT, last.moment, last.number)
        return _outpaced(lost, last, _FASTER) or Defeat(Cause.BEATEN, last.moment, last.number)
    played = side.without_surrender()
    if len(played) < len(side.placements) and (not moves or _had_a_chance(lost.aim, moves[-1])):
        return Defeat(Cause.GAVE_UP, side.placements[len(played)].moment, len(played) + 1)
    if not moves:
        return None
    decline = _decline(lost.aim, moves)
    return _by_own_play(lost, decline) or _by_attacks(lost, decline[0], played)


def _had_a_chance(aim: Aim, last: JudgedMove) -> bool:
    return aim is not Aim.WIN or last.judgement.standing - last.judgement.loss >= _WORTH_PLAYING_ON


def _decline(aim: Aim, moves: Sequence[JudgedMove]) -> Sequence[JudgedMove]:
    """Return the moves from the last one at which all was still well."""
    if aim is Aim.WIN:
        level = (at for at, each in enumerate(moves) if each.judgement.standing >= _LEVEL_CHANCE)
    else:
        level = (at for at, each in enumerate(moves) if min(y for _, y in each.step.cells) <= _LOW_STACK)
    return moves[max(level, default=0) :]


def _lasting_error(aim: Aim, decline: Sequence[JudgedMove]) -> JudgedMove | None:
    """Return the costliest mistake. In a match, it must have spoiled a real chance, which never came back."""

    def is_lasting(index: int, judgement: Judgement) -> bool:
        later = max((each.judgement.standing for each in decline[index + 1 :]), default=0)
        if judgement.loss >= _THROWN_AWAY and len(decline) - index <= _LAST_MOVES:
            return True
        return judgement.standing >= _WORTH_PLAYING_ON and later <= judgement.standing - judgement.loss / 4

    errors = [
        each
        for index, each in enumerate(decline)
        if each.judgement.loss >= aim.thresholds.mistake
        and (aim is not Aim.WIN or is_lasting(index, each.judgement))
    ]
    return max(errors, key=lambda each: each.judgement.loss, default=None)


def _by_own_play(lost: LostRound, decline: Sequence[JudgedMove]) -> Defeat | None:
    """Blame one blunder, the pace, a run of errors or one mistake, in that order.

    The pace comes first for a player who placed as well as the winner, unless a move threw the round away.
    """
    worst, rival = _lasting_error(lost.aim, decline), lost.rival
    placed_as_well = rival and rival.accuracy is not None and lost.accuracy >= rival.accuracy
    slow = _outpaced(lost, decline[0], _FASTER if placed_as_well else _FAR_FASTER)
    if slow and not (worst and worst.judgement.loss >= _THROWN_AWAY):
        return slow
    if worst and worst.judgement.verdict is MoveVerdict.BLUNDER:
        return _by_one_move(worst)
    errors = [each for each in decline if each.judgement.verdict.is_error]
    loss = sum(each.judgement.loss for each in errors)
    if len(errors) >= _ERRORS_IN_A_RUN and loss >= _LOSS_IN_A_RUN * lost.aim.thresholds.mistake:
        pieces = errors[-1].number - errors[0].number + 1
        return Defeat(Cause.ERRORS, errors[0].moment, errors[0].number, (len(errors), pieces))
    return _by_one_move(worst) if worst else None


def _by_one_move(move: JudgedMove) -> Defeat:
    before, loss = move.judgement.standing, move.judgement.loss
    return Defeat(Cause.MOVE, move.moment, move.number, (before, round(max(0, before - loss), 1)))


def _outpaced(lost: LostRound, at: JudgedMove | Placement, factor: float) -> Defeat | None:
    own, others = lost.side.totals.pieces_a_second, lost.rival.totals.pieces_a_second if lost.rival else 0
    paces = round(own, 2), round(others, 2)
    return Defeat(Cause.OUTPACED, at.moment, at.number, paces) if others > factor * own else None


def _by_attacks(lost: LostRound, first: JudgedMove, played: Sequence[Placement]) -> Defeat:
    if hopeless := _first_hopeless(played):
        amounts = hopeless.last_threat, height(hopeless.situation.board)
        return Defeat(Cause.UNSAVABLE, hopeless.moment, hopeless.number, amounts)
    if slow := _outpaced(lost, first, _FASTER):
        return slow
    since = [each for each in played if each.moment >= first.moment]
    arrived = (each.rows for each in lost.side.received if each.tick > first.moment.tick)
    amounts = since[0].situation.threat + sum(arrived), sum(each.attack for each in since)
    return Defeat(Cause.OUTGUNNED, first.moment, first.number, amounts)


def _first_hopeless(played: Sequence[Placement]) -> Placement | None:
    """Return the first of the last placements at which every line of the engine tops out."""
    found = None
    for each in reversed(played):
        situation = each.situation
        if each.last_threat > situation.threat:
            situation = with_threat(situation, each.last_threat)
        if each.risen > situation.threat - next(iter(situation.not_due), 0):  # The rows were due after all.
            situation = situation._replace(not_due=())
        if not all(line.tops_out for line in analyse(situation, 1, effort=QUICK).best):
            break
        found = each
    return found
