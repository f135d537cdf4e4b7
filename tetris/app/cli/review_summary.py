"""A review in words and tables, as `tetris review` prints it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tetris.game.modes.setup import Setup
from tetris.training.review.aims import Aim, MoveVerdict
from tetris.training.review.report import JudgedMove, PlayerReview, RaceTime, Report, RoundReview, TimeCost
from tetris.training.review.sentences import VERDICT_TITLES, defeat_sentence, fault_sentence, loss_text

_COST_TITLES = ("Stalls", "Extra keys", "Soft drops", "Extra pieces")
_MOST_STALLS_SHOWN = 10
_COLUMN = 16


def summary_lines(report: Report, setup: Setup, names: Sequence[str], best: RaceTime | None) -> Iterator[str]:
    """`best` is the player's best other race, if this is a race and there is one."""
    yield setup.mode.title_for(setup.options)
    if len(report.rounds) > 1:
        for seat, name in enumerate(names):
            if (accuracy := report.accuracy(seat)) is not None:
                wins = sum(each.won for each in report.rounds_of(seat))
                yield f"{name}: accuracy {accuracy:.1f}, won {wins} of {len(report.rounds)} rounds"
    for each in report.rounds:
        yield ""
        if len(names) > 1:
            winners = ", ".join(names[player.seat] for player in each.players if player.won)
            yield f"Round {each.number}, won by {winners}" if winners else f"Round {each.number}"
        yield from _counts(each, names)
        yield from _findings(report.aim, each, names)
        for player in each.players:
            if player.race_time:
                yield ""
                title = names[player.seat] if len(names) > 1 else "Where the time went"
                yield from _race(title, player.race_time, best if player.seat == setup.own_seat else None)


def _counts(review: RoundReview, names: Sequence[str]) -> Iterator[str]:
    """A name comes last, since its width is unknown."""
    yield "  ".join(["  Accuracy", *(VERDICT_TITLES[each] for each in MoveVerdict), "Name"])
    for player in review.players:
        counts = Counter(each.judgement.verdict for each in player.moves)
        cells = (str(counts[each]).rjust(len(VERDICT_TITLES[each])) for each in MoveVerdict)
        yield "  ".join([f"{player.accuracy:10.1f}", *cells, names[player.seat]])


def _findings(aim: Aim, review: RoundReview, names: Sequence[str]) -> Iterator[str]:
    def label(title: str, seat: int) -> str:
        return f"  {title}, {names[seat]}" if len(names) > 1 else f"  {title}"

    for player in review.players:
        if player.opener:
            yield f"{label('Opener', player.seat)}: {player.opener}"
        if player.stalls:
            yield f"{label('Stalls', player.seat)}: {_stalls(player)}"
    for seat, move in review.turning_points():
        if move.judgement.verdict.is_error:  # A deciding moment that was no error is explained below.
            yield f"{label('Turning point', seat)}, {_error(aim, move)}"
    for player in review.players:
        if player.defeat:
            yield (
                f"{label('Why it was lost', player.seat)}, piece {player.defeat.number}: "
                + defeat_sentence(player)
            )


def _stalls(player: PlayerReview) -> str:
    longest = sorted(player.stalls, key=lambda each: -each.seconds)[:_MOST_STALLS_SHOWN]
    shown = ", ".join(f"{each.number} ({each.seconds:.1f} s)" for each in player.stalls if each in longest)
    rest = len(player.stalls) - len(longest)
    return f"{'pieces' if len(longest) > 1 else 'piece'} {shown}" + (f", and {rest} more" if rest else "")


def _error(aim: Aim, move: JudgedMove) -> str:
    judgement = move.judgement
    verdict = f"{VERDICT_TITLES[judgement.verdict]}, {loss_text(aim, judgement.loss)}"
    return f"piece {move.number} ({move.step.piece}): {verdict}. {fault_sentence(judgement)}"


def _race(title: str, race: RaceTime, best: RaceTime | None) -> Iterator[str]:
    yield f"  {title}"
    races = [race, best] if best else [race]
    rows = [
        *((name, [_cost(each.costs[at]) for each in races]) for at, name in enumerate(_COST_TITLES)),
        ("Steady pace", [f"{each.steady_seconds:.2f} s" for each in races]),
        ("Total", [f"{each.seconds:.2f} s" for each in races]),
    ]
    for name, cells in [("", ["This race", "Your best other"]), *rows] if best else rows:
        yield f"  {name:<12}" + "".join(f"  {cell:>{_COLUMN}}" for cell in cells)


def _cost(cost: TimeCost | None) -> str:
    return f"({cost.count}) {cost.seconds:.2f} s" if cost else "not known"
