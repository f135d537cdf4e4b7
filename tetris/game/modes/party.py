"""Drawing the rounds of a party."""

from types import MappingProxyType
from typing import NamedTuple

from tetris.engine.rng import Rng, Stream
from tetris.engine.text.words import tr
from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.modes.catalog import MODES, modified
from tetris.game.modes.mode import BlockMode, Options
from tetris.game.rules.options import Option

PARTY_ROUNDS = Option("party_rounds", tr("Rounds"), range(3, 11), 5)


class _PartyGame(NamedTuple):
    """An event is a short game that a party may draw, with the modifiers that suit it."""

    mode: str
    seconds: int
    modifiers: tuple[str, ...]
    options: Options = MappingProxyType({})


_FINALE = _PartyGame("versus", 120, ())
_BIG_RACE = _PartyGame("sprint", 75, ("big",), {"lines": 40})
"""Without its modifier this race would be too long, so it never opens a party."""
_UNUSUAL_MODES = ("four-wide", "chains")
_EVENTS = (
    _PartyGame("sprint", 90, ("fading", "blind", "drought", "cascade"), {"lines": 20}),
    _BIG_RACE,
    _PartyGame("ultra", 60, ("big", "cascade", "pentominoes", "no-turns", "blind")),
    _PartyGame("ultra", 45, ("fading", "drought", "big")),
    _PartyGame("dig", 90, ("blind", "cascade"), {"rows": 10}),
    _PartyGame("versus", 90, ("big", "fading", "blind", "drought")),
    _PartyGame("survival", 120, ("big", "pentominoes", "no-turns")),
    _PartyGame("four-wide", 45, ()),
    _PartyGame("chains", 60, ()),
)


def party_games(seed: int, rounds: int) -> list[RoundGame]:
    """Draw a party's rounds. The first is an ordinary game with no modifier, and the last is plain Versus."""
    rng, games = Rng(seed, Stream.PARTY), []
    events = rng.shuffled(_EVENTS)
    opener = next(each for each in events if each is not _BIG_RACE and each.mode not in _UNUSUAL_MODES)
    events = [opener, *(each for each in events if each is not opener)]
    for number, event in enumerate([*events[: rounds - 1], _FINALE]):
        twists = rng.shuffled(event.modifiers)[:1] if number else []
        mode = modified(MODES[event.mode], twists)
        assert isinstance(mode, BlockMode)
        games.append(RoundGame(mode, event.options, event.seconds))
    return games
