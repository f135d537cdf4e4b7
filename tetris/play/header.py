"""A replay's header, to and from the setup of its game."""

from dataclasses import replace
from datetime import date
from typing import Any

from tetris.engine.errors import GameError
from tetris.engine.words import tr
from tetris.formats.replay import compact
from tetris.modes.catalog import stored_mode
from tetris.modes.daily import Daily
from tetris.modes.opening import Opening
from tetris.modes.setup import Setup


def header_for(setup: Setup, rankable: bool) -> dict[str, Any]:
    opening = {key: value for key, value in vars(setup.opening).items() if value}
    rankable = rankable and not opening and setup.mode.ranking.has_table
    return (
        {
            "rules": setup.rules_version,
            "mode": setup.mode.name,
            "seed": setup.seed,
            "options": dict(setup.options),
            "rankable": rankable,
        }
        | opening
        | ({"definition": setup.mode.definition} if setup.mode.definition else {})
    )


def setup_from(header: dict[str, Any]) -> Setup:
    if header.get("seed") is None or not isinstance(header.get("options"), dict):
        raise GameError(tr("the header lacks its seed or options"))
    opening = Opening(
        header.get("board"), header.get("queue", ""), header.get("piece"), header.get("held", "")
    )
    try:
        definition = header.get("definition")
        mode = stored_mode(str(header.get("mode")), None if definition is None else compact(definition))
        setup = Setup.checked(mode, header["seed"], header["options"], opening)
        return replace(setup, rules_version=header["rules"])
    except (ValueError, RecursionError) as error:
        raise GameError(tr("the header is wrong: {error}", error=error)) from None


def day_of(header: dict[str, Any], setup: Setup) -> date | None:
    """If the game is the first try at that day's game."""
    try:
        day = date.fromisoformat(header.get("day", ""))
    except (TypeError, ValueError):
        return None
    return day if Daily(day).is_played_by(setup) and setup.opening == Opening() else None
