"""Find the openings of real games in which an opener of the repertoire was broken, or was not used."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.bot.api import Hand, Opener, openers_and_mirrors
from tetris.training.repertoire.builds import Build, PlayedOpening, builds_after, first_builds, without
from tetris.training.repertoire.dealing import Deal

_PIECES_TO_BEGIN = 4  # Fewer than this agree with some opener by chance.


class Miss(NamedTuple):
    """A miss is a deal from a real game that could have built an opener."""

    key: str
    """The training log stores the tries at it under this key."""
    deal: Deal
    broken: str = ""
    """This names the opener that was begun, and is "" if none was."""
    piece: int = 0
    """This is the number of the piece that broke it."""


def _follow(openers: Sequence[Opener], opening: PlayedOpening) -> list[list[Build]]:
    """List the builds that agree with the game at its start, and after each move for as long as any do."""
    history = [first_builds(openers, opening.held)]
    for _, name, cells, spin in opening.moves:
        if not (builds := builds_after(history[-1], name, cells, spin)):
            break
        history.append(builds)
    return history


def _hand_after(opening: PlayedOpening, pieces: int) -> Hand:
    return Hand(without(opening.held + opening.queue, (move.name for move in opening.moves[:pieces])))


def miss_in(key: str, opening: PlayedOpening, openers: Sequence[Opener], is_race: bool) -> Miss | None:
    """Judge one opening. It is no miss to give way to garbage, or to use no opener in a race."""
    history, deal = _follow(openers, opening), Deal(opening.queue, opening.held)
    for placed in reversed(range(len(history))):
        hand = _hand_after(opening, placed)
        if build := next((each for each in history[placed] if each.is_possible(hand)), None):
            break
    else:
        return None  # The bag built none of them.
    if placed == len(opening.moves) or opening.is_threatened[placed]:
        return None
    if len(build.target.pieces) == 1 and any(
        builds_after([build], *move[1:]) for move in opening.moves[placed:]
    ):
        return None  # The last piece only waited in the hold.
    known = _follow(openers_and_mirrors(), opening)
    if any(each.has_first_bag for builds in known[placed + 1 :] for each in builds):
        return None  # The player chose another opener.
    if complete := [each for each in history[placed] if each.is_complete]:
        later = (each for built in complete for each in built.continuations() if each.is_possible(hand))
        if not (build := next(later, None)):
            return None
    elif any(each.is_complete and not each.stage.then for builds in history for each in builds):
        return None
    elif placed < _PIECES_TO_BEGIN:
        return None if is_race else Miss(key, deal)
    return Miss(key, deal, build.opener.name, placed + 1)
