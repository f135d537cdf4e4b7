"""The record against each bot, and whom to play next."""

from tetris.engine.game import Ending
from tetris.game.modes.opponents import OPPONENTS
from tetris.profile.games.record import Record, Role
from tetris.profile.games.records import Records

_LOSSES_TO_STEP_DOWN = 3
_STRENGTHS = {f"bot {strength}": strength for strength in OPPONENTS}
_DECIDED = (Ending.WON, Ending.LOST, Ending.NARROWLY_LOST)


def matches_against(records: Records, strength: int) -> list[bool]:
    """List whether each match was won, oldest first. Giving up is a loss, and draws are left out."""
    matches = records.matches.get(f"bot {strength}", [])
    return [ending is Ending.WON for ending in matches if ending in _DECIDED]


def next_opponent(records: Records) -> int:
    """Suggest the bot above the strongest that was beaten, unless the latest match shows a better one."""
    beaten = max((each for each in OPPONENTS if any(matches_against(records, each))), default=0)
    suggested, latest = min(beaten + 1, max(OPPONENTS)), records.latest_match
    if not latest or latest.ending not in (Ending.LOST, Ending.NARROWLY_LOST):
        return suggested
    last_strength = _STRENGTHS.get(latest.opponent or "", suggested)
    if last_strength == suggested and suggested > beaten:
        steps_down = len(matches_against(records, suggested)) % _LOSSES_TO_STEP_DOWN == 0
        return max(1, suggested - 1) if steps_down else suggested
    if latest.ending is Ending.NARROWLY_LOST:
        return max(suggested, last_strength - 1)
    return (
        suggested if beaten else max(suggested, last_strength - 2)
    )  # With no win to go by, the player's own choice counts.


def next_bot_to_offer(records: Records, played: Record) -> int | None:
    """After a match against a bot, return a different strength to offer, or None."""
    if played.role is not Role.PLAYED or not played.is_on_ladder:
        return None
    suggested = next_opponent(records)
    return suggested if played.opponent != f"bot {suggested}" else None
