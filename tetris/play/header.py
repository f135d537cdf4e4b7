"""Convert between a replay's header and the setup of its game."""

from dataclasses import replace
from datetime import date
from typing import Any

from tetris.engine.errors import GameError
from tetris.engine.game import LARGEST_COUNT, Amount
from tetris.engine.text.files import escaped
from tetris.engine.text.words import tr
from tetris.game.formats.replay import compact
from tetris.game.modes.catalog import stored_mode
from tetris.game.modes.daily import Daily
from tetris.game.modes.game import Game
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup

BOT_MARK = "bot"
"""This is the `owner` of a replay that the bot played from the command line."""


def header_for(setup: Setup, rankable: bool) -> dict[str, Any]:
    opening = {key: value for key, value in vars(setup.opening).items() if value}
    rankable = rankable and not opening and setup.mode.ranking.has_table
    rankable = rankable and not setup.mode.why_unranked(setup.options)
    header: dict[str, Any] = {"rules": setup.rules_version, "mode": setup.mode.name, "seed": setup.seed}
    header |= {"options": dict(setup.options), "rankable": rankable} | opening
    return header | ({"definition": setup.mode.definition} if setup.mode.definition else {})


def setup_from(header: dict[str, Any]) -> Setup:
    if header.get("seed") is None or not isinstance(header.get("options"), dict):
        raise GameError(tr("the header lacks its seed or options"))
    opening = Opening(**{name: header[name] for name in vars(Opening()) if name in header})
    try:
        definition = header.get("definition")
        mode = stored_mode(str(header.get("mode")), None if definition is None else compact(definition))
        setup = Setup.checked(mode, header["seed"], header["options"], opening)
        return replace(setup, rules_version=header["rules"])
    except (ValueError, RecursionError) as error:
        raise GameError(tr("the header is wrong: {error}", error=error)) from None


def day_of(header: dict[str, Any], setup: Setup) -> date | None:
    """Return the date if this game is the first try at that day's daily game, and otherwise None."""
    try:
        day = date.fromisoformat(header.get("day", ""))
    except (TypeError, ValueError):
        return None
    return day if Daily(day).is_played_by(setup) and setup.opening == Opening() else None


def owner_in(header: dict[str, Any]) -> str:
    """Return the id of the installation that recorded the replay, or "" if an earlier release did."""
    return escaped(str(header.get("owner", ""))[:64])


def retried_after(header: dict[str, Any]) -> Amount | None:
    """If the game was taken over from a replay, return how much had been played by then."""
    counts = header.get("retried_after")
    if counts is None:
        return None
    if not isinstance(counts, list) or len(counts) != len(Amount._fields) or set(map(type, counts)) != {int}:
        raise GameError(tr("the header is damaged"))
    return Amount(*(min(max(count, 0), LARGEST_COUNT) for count in counts))


def amount_played(game: Game) -> Amount:
    result = game.result()
    return Amount(game.statistics().ticks_in_play, result.lines, result.pieces)
