"""The record against each bot, and whom to play next."""

from tetris.modes.opponents import OPPONENTS
from tetris.storage.games.records import Record, Records

_LOSSES_TO_STEP_DOWN = 3


def matches_against(records: Records, strength: int) -> list[bool]:
    """Whether each was won, oldest first. One that was given up is lost."""
    return records.matches.get(f"bot {strength}", [])


def next_opponent(records: Records) -> int:
    """The one above the strongest that was beaten. After every three losses to it, a match a rung lower."""
    beaten = max((each for each in OPPONENTS if any(matches_against(records, each))), default=0)
    rung = min(beaten + 1, max(OPPONENTS))
    losses = len(matches_against(records, rung)) * (rung > beaten)
    latest = next((each for each in records.latest(50) if each.opponent), None)
    needs_a_rest = (
        losses and not losses % _LOSSES_TO_STEP_DOWN and latest and latest.opponent == f"bot {rung}"
    )
    return max(1, rung - 1) if needs_a_rest else rung


def next_rung(records: Records, played: Record) -> int | None:
    """After a match against a bot, another one to offer."""
    rung = next_opponent(records)
    on_ladder = played.table.mode.name == "versus" and (played.opponent or "").startswith("bot")
    return rung if on_ladder and played.opponent != f"bot {rung}" else None
