"""The jobs of a review. Each runs in another process, and takes and returns only plain data."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tetris.bot.api import full_rows
from tetris.game.formats.replay import Replay
from tetris.training.review.aims import Aim, MoveVerdict
from tetris.training.review.book import match_opener
from tetris.training.review.defeats import LostRound, RoundWinner, defeat_of
from tetris.training.review.judging import Judge, step_of
from tetris.training.review.placements import Placement, PlayedSide, RoundOutcome, TrackedRound
from tetris.training.review.race_time import race_time_of, stalls_of
from tetris.training.review.report import JudgedMove, Judgement, PlayerReview, RoundReview
from tetris.training.review.tracking import rounds_in

_LEAST_WEIGHT = 0.1


class Question(NamedTuple):
    """A question is one placement that waits to be judged."""

    seat: int
    placement: Placement
    is_book: bool


class Outline(NamedTuple):
    """An outline holds what is known of a round before the engine has seen it."""

    played: TrackedRound
    review: RoundReview
    questions: list[Question]
    """These are in the order of play."""


def outline_rounds(replay: Replay, aim: Aim) -> list[Outline]:
    return [_outline(played, aim) for played in rounds_in(replay)]


def _outline(played: TrackedRound, aim: Aim) -> Outline:
    players, questions = [], []
    for side in played.sides:
        opener, race_time = match_opener(side.placements), race_time_of(side) if aim is Aim.PIECES else None
        won = side.outcome is RoundOutcome.WON
        title = opener.title[:]  # A slice of a `Phrase` is a plain string, which msgspec can store.
        players.append(PlayerReview(side.seat, won, side.totals, title, stalls_of(side), race_time))
        questions += [
            Question(side.seat, each, index in opener.book_moves)
            for index, each in enumerate(side.without_surrender())
            if not full_rows(each.situation.board)  # Rows have sunk in Focus, which the engine does not know.
        ]
    questions.sort(key=lambda each: each.placement.moment)
    return Outline(played, RoundReview(played.number, played.start, played.end, tuple(players)), questions)


def judge_moves(aim: Aim, questions: Sequence[Question]) -> list[JudgedMove]:
    return [_judged(aim, each.placement, each.is_book) for each in questions]


def _judged(aim: Aim, placement: Placement, is_book: bool) -> JudgedMove:
    judge = Judge(aim, placement.situation, placement.gravity)
    if is_book:
        judgement = Judgement(MoveVerdict.BOOK, 0, judge.standing())
    else:
        judgement = judge.judge(placement.move, placement.last_threat)
    return JudgedMove(placement.moment, placement.number, step_of(placement.move), judgement)


def accuracy_of(aim: Aim, moves: Sequence[JudgedMove]) -> float:
    """Average the moves' accuracies. In a match, a move counts for less once the round is all but decided."""
    total = weights = 0.0
    for each in moves:
        chance = each.judgement.standing / 100
        weight = max(_LEAST_WEIGHT, 4 * chance * (1 - chance)) if aim is Aim.WIN else 1
        total, weights = total + weight * aim.accuracy(each.judgement.loss), weights + weight
    return round(total / weights, 1) if moves else 100.0


def conclude(aim: Aim, played: TrackedRound, review: RoundReview) -> RoundReview:
    """Add the accuracies and the defeats to a round whose moves are all judged."""
    accuracies = {each.seat: accuracy_of(aim, each.moves) for each in review.players}
    winner = next((seat for seat, totals in enumerate(played.totals) if totals.wins), None)
    rival = None if winner is None else RoundWinner(played.totals[winner], accuracies.get(winner))

    def concluded(player: PlayerReview, side: PlayedSide) -> PlayerReview:
        accuracy = accuracies[player.seat]
        defeat = None if player.won else defeat_of(LostRound(aim, side, player.moves, accuracy, rival))
        return replace(player, accuracy=accuracy, defeat=defeat)

    return replace(review, players=tuple(map(concluded, review.players, played.sides)))
