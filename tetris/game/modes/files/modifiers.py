"""Modifiers: twists that combine with any mode that can take them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tetris.engine.text.words import filled, tr, tr_as
from tetris.game.modes.files.building import BlueprintBuilder
from tetris.game.modes.files.definition import NOT_INHERITED, BadKeyError, Definition, merged
from tetris.game.modes.files.keys import MODIFIER_NAMES

_WAIT_TICKS = 12


class Modifier(NamedTuple):
    """A modifier changes some keys of a mode's definition."""

    title: str
    about: str
    changes: Callable[[BlueprintBuilder], Definition]
    """This takes the mode's values, and raises ValueError with the reason if it cannot change them."""


def _require(condition: object, reason: str) -> None:
    if not condition:
        raise ValueError(reason)


def _fade(after: int, over: int, glimpse: int) -> Callable[[BlueprintBuilder], Definition]:
    def changes(mode: BlueprintBuilder) -> Definition:
        _require(not mode["mechanics.fading"], tr("the stack already fades"))
        settings = {"after": after, "over": over, "glimpse": glimpse}
        return {"ghost": False, "mechanics.fading": True} | {
            f"mechanics.fading.{name}": ticks for name, ticks in settings.items()
        }

    return changes


def _resized(mode: BlueprintBuilder, width: int) -> Definition:
    _require(not mode["board"], tr("the mode starts from a board of its own width"))
    return {"width": width}


def _big(mode: BlueprintBuilder) -> Definition:
    _require("big" not in mode["modifiers"], tr("the pieces are already other ones"))
    return _resized(mode, mode["width"] // 2) | {"height": mode["height"] // 2}


def _instant_gravity(mode: BlueprintBuilder) -> Definition:
    _require(mode["gravity"] != "instant", tr("pieces already land at once"))
    _require(mode["locking"] != "failed fall", tr("a piece would lock before it could be moved"))
    changes: Definition = {"gravity": "instant", "ghost": False, "mechanics.finesse": False}
    if mode["spawning"] == "above":
        changes["spawning"] = "landed"
    if mode["kind"] != "practice":  # The waits give the player time to start a move.
        changes |= {key: _WAIT_TICKS for key in ("entry.ticks", "clearing.ticks") if mode[key] == 0}
    return changes


def _with_dealing(mode: BlueprintBuilder, changes: Definition) -> Definition:
    _require(mode["dealing"] != "none" and not mode["queue"], tr("the mode has a fixed queue"))
    return changes


def _blind(mode: BlueprintBuilder) -> Definition:
    _require(mode["previews"], tr("the mode has no previews to hide"))
    return _with_dealing(mode, {"dealing": "uniform", "previews": 0, "hold": False, "held": ""})


def _with_shapes(mode: BlueprintBuilder, shapes: str) -> Definition:
    _require(mode["shapes"] in ("tetrominoes", "console", "arcade"), tr("the pieces are already other ones"))
    return _with_dealing(mode, {"shapes": shapes})


def _no_turns(mode: BlueprintBuilder) -> Definition:
    rules = {"turns": False, "rotation": "console", "spins": "none", "mechanics.finesse": False}
    return _with_shapes(mode, "fixed") | rules


def _pentominoes(mode: BlueprintBuilder) -> Definition:
    rules = {"rotation": "srs", "spins": "none", "mechanics.finesse": False}
    return _with_shapes(mode, "pentominoes") | _resized(mode, mode["width"] + 2) | rules


def _cascade(mode: BlueprintBuilder) -> Definition:
    _require(mode["clearing"] == "full rows", tr("loose tiles already fall"))
    return {"clearing": "cascade", "scoring": mode["scoring"]}


MODIFIERS = {
    "invisible": Modifier(
        tr_as("mode", "Invisible"), tr("Each piece vanishes as it lands."), _fade(0, 12, 0)
    ),
    "fading": Modifier(
        tr_as("mode", "Fading"), tr("The stack fades. A clear shows it again."), _fade(300, 60, 75)
    ),
    "blind": Modifier(tr_as("mode", "Blind"), tr("You cannot see or hold what comes next."), _blind),
    "drought": Modifier(
        tr_as("mode", "Drought"), tr("The I piece never comes."), lambda mode: _with_shapes(mode, "JLOSSTZZ")
    ),
    "no-turns": Modifier(
        tr_as("mode", "No turns"), tr("Each piece stays the way up that it comes."), _no_turns
    ),
    "pentominoes": Modifier(tr_as("mode", "Pentominoes"), tr("Eighteen shapes of five cells."), _pentominoes),
    "big": Modifier(tr_as("mode", "Big"), tr("Pieces twice the size, in the same well."), _big),
    "cascade": Modifier(
        tr_as("mode", "Cascade"), tr("After a clear, loose pieces fall and chain."), _cascade
    ),
    "20g": Modifier(tr_as("mode", "20G"), tr("Pieces land the moment that they appear."), _instant_gravity),
}


def with_modifiers(definition: Definition, names: Sequence[str]) -> Definition:
    """Apply modifiers to a complete definition, which then lists them. Raises BadKeyError.

    The result holds every changed value, so a replay does not depend on what a modifier means today.
    """
    words = {key: definition[key] for key in NOT_INHERITED if key in definition}
    for name in (each for each in MODIFIER_NAMES if each in names):
        try:
            definition = merged(definition, MODIFIERS[name].changes(BlueprintBuilder(definition)))
        except ValueError as error:
            raise BadKeyError("modifiers", filled("{}: {}", MODIFIERS[name].title, error)) from None
    applied = [each for each in MODIFIER_NAMES if each in (*names, *definition.get("modifiers", ()))]
    return words | definition | {"modifiers": applied} if names else definition
