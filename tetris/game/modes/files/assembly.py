"""Turning a definition into a mode, with its blueprint, options, ranking and readouts."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from zlib import crc32

from tetris.engine.buttons import Button
from tetris.engine.clears import TETRIS_LINES
from tetris.engine.text.words import joined, tr
from tetris.game.blueprint import SPINS, Blueprint
from tetris.game.formats.notation import read_board, read_queue
from tetris.game.level import Level
from tetris.game.mechanics.sections import SectionLevel
from tetris.game.modes.files.building import BlueprintBuilder
from tetris.game.modes.files.definition import BadKeyError, Definition
from tetris.game.modes.files.keys import MOST_READOUTS
from tetris.game.modes.files.mode_options import choices_to_try, options_in, with_options
from tetris.game.modes.files.modifiers import MODIFIERS
from tetris.game.modes.files.parts import READOUTS
from tetris.game.modes.league import presets_for
from tetris.game.modes.mode import BlockMode, Layout, Options
from tetris.game.modes.opening import Opening, open_level
from tetris.game.modes.practice import SandboxMode
from tetris.game.modes.rankings import Ranking
from tetris.game.modes.readouts import Stopwatch, TimeLeft
from tetris.game.modes.stage import StageMode
from tetris.game.modes.stars import STAR_MEASURES, Star
from tetris.game.modes.versus import MatchMode
from tetris.game.modes.worlds import STAGE_NAMES
from tetris.game.readout import Readout
from tetris.game.rules.dealing import NoDealing
from tetris.game.rules.handling import Handling
from tetris.game.rules.options import shorten
from tetris.game.rules.progress import Measure
from tetris.game.rules.rule import BadModeError
from tetris.game.rules.shapes import Shape
from tetris.game.rules.spins import AllSpins

_KINDS: dict[str, type[BlockMode]] = {
    "solo": BlockMode,
    "versus": MatchMode,
    "practice": SandboxMode,
    "stage": StageMode,
}
_LOOKS = {"modern": Layout.WELL, "console": Layout.CONSOLE, "arcade": Layout.ARCADE}
_MOUSE_BUTTONS = (Button.LEFT, Button.RIGHT, Button.HARD_DROP)
_KEYS_OF_RULES = {"field": "width", "attack": "attack_table"}


def name_from(title: str) -> str:
    """Turn a title into a name that is safe in a file name and on a command line."""
    letters = unicodedata.normalize("NFKD", title).lower()
    words = re.findall(r"[a-z0-9]+", letters.encode("ascii", "ignore").decode())
    if not words or any(each.isalpha() and not each.isascii() for each in letters):  # It is not Latin.
        words.append(f"{crc32(letters.encode(errors='replace')):08x}")
    return "-".join(words)[-40:].lstrip("-")


def assembled(definition: Definition) -> BlockMode:
    """Build the mode that a complete definition describes. Raises BadKeyError."""
    if "name" not in definition:
        raise BadKeyError("name", tr('it needs a name, such as name = "My mode"'))
    try:
        return _assemble(definition)
    except BadModeError as error:
        raise BadKeyError(_KEYS_OF_RULES.get(error.key, error.key), error.reason) from None


def check_every_option(mode: BlockMode) -> None:
    """Make the extra checks that a mode file needs and a stored game skips. Raises BadKeyError."""
    if isinstance(mode, StageMode) and mode.name in STAGE_NAMES and not mode.modifiers:
        # Its games would count as those of the Journey.
        raise BadKeyError("name", tr("a stage of the Journey has this name; give yours another"))
    _check_pieces(mode)
    for option in mode.options:
        for choice in choices_to_try(option):
            try:
                mode.blueprint_for({**mode.defaults, option.name: choice})
            except ValueError as error:
                reason = getattr(error, "reason", error)
                raise BadKeyError(
                    f"options.{option.name}",
                    tr("with {name} at {choice}, {reason}", name=option.name, choice=choice, reason=reason),
                ) from None


def _check_pieces(mode: BlockMode) -> None:
    """Refuse a goal, a star or a ranking that needs a piece which is never dealt."""
    blueprint, opening = mode.blueprint_for(mode.defaults), mode.opening
    shapes: Sequence[Shape] = blueprint.rules.dealing.shapes
    if isinstance(blueprint.rules.dealing, NoDealing):
        shapes = read_queue(opening.queue + opening.held, blueprint.rules)
    can_spin = isinstance(blueprint.rules.spins, AllSpins) or any(shape.name == "T" for shape in shapes)
    can_fill_four = blueprint.rules.clearing.chains or any(
        form.height >= TETRIS_LINES for shape in shapes for form in shape.forms
    )
    goals = [("goal", goal.measure) for goal in blueprint.goals]
    stars = [("stars", star.measure) for star in mode.stars] if isinstance(mode, StageMode) else []
    for key, measure in [*goals, *stars, ("ranking", blueprint.ranked_by)]:
        if measure in SPINS and not can_spin:
            raise BadKeyError(key, tr("{key} counts T-spins, but no T is dealt", key=key))
        if measure is Measure.TETRISES and not can_fill_four:
            raise BadKeyError(key, tr("{key} counts Tetrises, but no piece is four cells long", key=key))


def _assemble(definition: Definition) -> BlockMode:
    values, name = BlueprintBuilder(definition), name_from(definition["name"])
    kind, blueprint, ranking = _KINDS[values["kind"]], values.blueprint(name), values.ranking()
    options = (*kind.own_options(blueprint), *options_in(definition, kind.own_options(blueprint)))
    readouts = _readouts(values, blueprint, ranking)
    titles = [MODIFIERS[each].title for each in values["modifiers"]]
    return kind(
        name=name,
        title=joined(" · ", [values["name"], *titles]) if titles else values["name"],
        modifiers=tuple(values["modifiers"]),
        tagline=values["about"],
        help=tuple(values["help"]),
        definition=definition,
        blueprint=partial(_blueprint, name, definition),
        opening=_opening(values),
        layout=_LOOKS[values["look"]] if _LOOKS[values["look"]] in kind.layouts else kind.layouts[0],
        options=options,
        presets=presets_for(options),
        ranking=ranking,
        medals=_medals(values["medals"], ranking),
        readouts=_readouts_named(readouts, values, blueprint),
        figures=_readouts_named(_figures(values, blueprint, readouts, ranking), values, blueprint),
        emblem=values["emblem"],
        place=values["theme"],
        mouse_buttons=tuple(each for each in _MOUSE_BUTTONS if values["mouse"] and each in blueprint.buttons),
        **_stage_fields(values, blueprint),
    )


def _stage_fields(values: BlueprintBuilder, blueprint: Blueprint) -> dict[str, Any]:
    """Return the fields that only a stage has."""
    if _KINDS[values["kind"]] is not StageMode:
        if values["stars"]:
            raise BadKeyError("stars", tr("only a stage has stars"))
        return {}
    stars = [Star.read(each, blueprint.rules.tick_rate) for each in values["stars"]]
    if None in stars:
        wrong, known = shorten(values["stars"][stars.index(None)]), ", ".join(STAR_MEASURES)
        problem = tr("a star must be one of {names} and then a number, not {given}", names=known, given=wrong)
        raise BadKeyError("stars", problem)
    return {"stars": tuple(stars), "lesson": values["lesson"]}


def _opening(values: BlueprintBuilder) -> Opening:
    return Opening(values["board"] or None, values["queue"], None, values["held"])


def _blueprint(name: str, definition: Definition, options: Options) -> Blueprint:
    """Build the blueprint, and check the starting position, since an option may change the well or shapes."""
    values = BlueprintBuilder(with_options(definition, options))
    blueprint = values.blueprint(name)
    readers: dict[str, Callable[..., object]] = {"board": read_board, "queue": read_queue, "held": read_queue}
    for key, read in readers.items():
        try:
            read(values[key], blueprint.rules)
        except ValueError as error:
            raise BadKeyError(key, re.sub("^queue", key, str(error))) from None
    if isinstance(blueprint.rules.dealing, NoDealing) and not values["queue"]:
        raise BadKeyError("dealing", tr("with no dealing, it needs a queue"))
    if values["held"] and not values["hold"]:
        raise BadKeyError("held", tr("held needs the hold"))
    if values["board"] and open_level(Level, blueprint, _opening(values), 0, Handling()).over:
        raise BadKeyError("board", tr("the board leaves no room for the first piece"))
    return blueprint


def _medals(given: list[object], ranking: Ranking) -> tuple[float, ...]:
    targets = [ranking.read_target(str(each)) for each in given]
    if None in targets:
        example, wrong = repr(ranking.example), shorten(given[targets.index(None)])
        problem = tr("medals must be like {example}, not {given}", example=example, given=wrong)
        raise BadKeyError("medals", problem)
    values = tuple(target for target in targets if target is not None)
    if list(values) != sorted(set(values), reverse=ranking.less_is_better):
        raise BadKeyError("medals", tr("medals must go from the easiest to the hardest"))
    return values


def _name_of(measure: Measure) -> str:
    return "time" if measure is Measure.TICKS else measure.key


def _can_show(name: str, blueprint: Blueprint) -> bool:
    return READOUTS[name].measure in (None, *blueprint.measures)


def _readouts(values: BlueprintBuilder, blueprint: Blueprint, ranking: Ranking) -> list[str]:
    """Choose the readouts beside the well. The ranking, goals and limits are always among them."""
    limits = [limit for limit in values.targets("limit") if limit.target > 1]
    ranked = [_name_of(ranking.measure)] if ranking.has_table else []
    needed = ranked + [_name_of(each.measure) for each in (*blueprint.goals, *limits)]
    listed = [name for name in values["readouts"] if _can_show(name, blueprint)]
    missing = [name for name in needed if name not in listed]
    names = list(dict.fromkeys(ranked + missing + listed))
    spare = [name for name in names if name not in needed]
    too_many = spare[max(0, MOST_READOUTS - len(set(needed))) :]
    return [name for name in names if name not in too_many][:MOST_READOUTS]


def _figures(
    values: BlueprintBuilder, blueprint: Blueprint, readouts: list[str], ranking: Ranking
) -> list[str]:
    """Choose the figures for the results, which show the first few and put the rest on a second tab."""
    is_race = ranking.measure is Measure.TICKS and ranking.less_is_better
    first = ["pace", "keys_a_piece", "faults"] if is_race else []
    own = [name for name in readouts if READOUTS[name].is_in_results and name not in ("pieces", "pace")]
    names = [*first, "score", "time", "lines", *own, "pieces", "pace", "keys_a_piece", *values["figures"]]
    return [name for name in dict.fromkeys([*names, "combo", "faults"]) if _can_show(name, blueprint)][:13]


def _readouts_named(names: list[str], values: BlueprintBuilder, blueprint: Blueprint) -> tuple[Readout, ...]:
    special: dict[str, Readout] = {"level": SectionLevel()} if values["mechanics.sections"] else {}
    if blueprint.goal_for(Measure.TICKS) or blueprint.limit_for(Measure.TICKS):
        special["time"] = TimeLeft()
    elif values.ranking().measure is Measure.TICKS:
        special["time"] = Stopwatch()
    return tuple(special.get(name, READOUTS[name]) for name in names)
