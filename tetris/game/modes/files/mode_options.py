"""The options that a mode file offers to the player, and what choosing them does."""

from dataclasses import replace
from itertools import product

from tetris.engine.text.words import tr
from tetris.game.modes.files.building import BlueprintBuilder
from tetris.game.modes.files.definition import (
    BadKeyError,
    Definition,
    checked_value,
    keys_set_by,
    option_names,
    without,
)
from tetris.game.modes.files.keys import KEYS
from tetris.game.modes.files.value_kinds import Name, Number, Outlines, nearest
from tetris.game.modes.mode import Options
from tetris.game.rules.handling import HANDLING_OPTIONS
from tetris.game.rules.options import Option, plain_label, shorten

MOST_OPTIONS = 12
_RESERVED_NAMES = {"mode", "seed", "board", "queue", "piece", "fumen", "page"} | {
    o.name for o in HANDLING_OPTIONS
}
_NOT_SETTABLE = ("kind", "look", "theme", "mouse", "emblem", "page", "ranking")
_SETTABLE = [
    path
    for path, key in KEYS.items()
    if (type(key) in (Option, Name) or isinstance(key, Number) or path == "shapes")
    and path not in _NOT_SETTABLE
    and not path.startswith("options")
]


def options_in(definition: Definition, taken: tuple[Option, ...]) -> tuple[Option, ...]:
    """Build the options that a definition offers. They cannot share a name with those in `taken`."""
    names = option_names(definition)
    for count, name in enumerate(names, 1):
        path = f"options.{name}"
        if name in _RESERVED_NAMES or name.startswith("p2_") or any(name == each.name for each in taken):
            raise BadKeyError(path, tr("the name {name} is taken; give the option another", name=name))
        if count > MOST_OPTIONS:
            raise BadKeyError(
                path, tr("a mode can have up to {most_options} options", most_options=MOST_OPTIONS)
            )
    return tuple(_option(definition, name) for name in names)


def with_options(definition: Definition, chosen: Options) -> Definition:
    for name in option_names(definition):
        keys = keys_set_by(definition, name)
        if f"options.{name}.removes" not in definition:
            definition = definition | dict.fromkeys(keys, chosen[name])
        elif chosen[name]:
            definition = without(definition, *keys)
    return definition


def _option(definition: Definition, name: str) -> Option:
    path = f"options.{name}"
    given = {key.rpartition(".")[2]: value for key, value in definition.items() if key.startswith(f"{path}.")}
    ranked = given.get("ranked", True)
    if "removes" in given:
        return Option(name, given.get("title", plain_label(name)), (False, True), False, ranked=ranked)
    targets = keys_set_by(definition, name)
    for target in targets:
        if target not in _SETTABLE:
            hint = nearest(target, _SETTABLE)
            problem = tr("{path} cannot set {given}{hint}", path=path, given=shorten(target), hint=hint)
            raise BadKeyError(path, problem)
    key, default = KEYS[targets[0]], BlueprintBuilder(definition)[targets[0]]
    option = replace(key, name=name, title=given.get("title", key.title), default=default, ranked=ranked)
    if default is None:
        raise BadKeyError(
            path,
            tr("{path} sets {name}, so the mode needs a value of its own for that", path=path, name=key.name),
        )
    if given.keys() & {"from", "to", "step"} and not isinstance(key.choices, range):
        problem = tr(
            "{path} sets {name}, which is no number, so it takes choices and no range",
            path=path,
            name=key.name,
        )
        raise BadKeyError(path, problem)
    if targets == ["shapes"] and "choices" not in given:
        option = Outlines(name, option.title, (), default, lambda shapes: str(len(shapes)), ranked)
    elif "choices" in given:
        option = replace(
            option, choices=tuple(checked_value(path, key, each) for each in given["choices"]), step=1
        )
    elif isinstance(key.choices, range):
        low, high = given.get("from", key.choices[0]), given.get("to", key.choices[-1])
        option = replace(
            option, choices=range(low, high + 1, key.choices.step), step=given.get("step", key.step)
        )
    if not option.allows(default) or (option.choices and default not in option.choices):
        raise BadKeyError(
            path,
            tr(
                "{path} must offer the mode's own value of {name}, {given}",
                path=path,
                name=key.name,
                given=shorten(default),
            ),
        )
    for target, choice in product(targets, choices_to_try(option)):
        if not KEYS[target].allows(choice):
            raise BadKeyError(
                path,
                tr(
                    "{path} offers {given}, and {target} must be {limits}",
                    path=path,
                    given=shorten(choice),
                    target=target,
                    limits=KEYS[target].limits,
                ),
            )
    return replace(option, default=option.check(default)) if type(option) is Outlines else option


def choices_to_try(option: Option) -> list[object]:
    """Return every listed choice, or only the first and last of a range."""
    choices = option.choices
    return [choices[0], choices[-1]] if isinstance(choices, range) else list(choices)
