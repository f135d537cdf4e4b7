"""A mode as plain data: checked values by their dotted keys, and how one file changes another."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from tetris.engine.text.toml_repair import plain_key
from tetris.engine.text.words import tr
from tetris.game.formats import fumen
from tetris.game.modes.files.keys import KEYS, TARGET_TABLES
from tetris.game.modes.files.parts import MECHANICS, RULES
from tetris.game.modes.files.value_kinds import Name, Names, Shapes, nearest
from tetris.game.rules.options import Option, shorten

Definition = dict[str, Any]
"""`locking` is the name of that rule, and `locking.ticks` one of its settings."""

PLAIN: Definition = {
    "mechanics.finesse": True,
    "options.rotation": True,
    "options.rotation.choices": ["srs", "srs+"],
    "options.rotation.ranked": False,
}
"""What a file with no `based_on` starts from."""

_SECTIONS = ("mechanics", "options")
_NOT_INHERITED = ("name", "about", "help", "medals")
_OPTION_NAME = re.compile(r"(?<=^options\.)[a-z][a-z0-9_]{0,29}(?=\.|$)")


class KeyFaultError(ValueError):
    def __init__(self, key: str, problem: str) -> None:
        super().__init__(problem)
        self.key = key


def is_under(key: str, path: str) -> bool:
    return f"{key}.".startswith(f"{path}.")


def without(definition: Definition, *paths: str) -> Definition:
    return {key: value for key, value in definition.items() if not any(is_under(key, path) for path in paths)}


def checked(document: Mapping[str, Any]) -> Definition:
    """From nested tables, or from a definition that is not to be trusted. Raises KeyFaultError."""
    definition: Definition = {}
    for path, value in _entries(document):
        if path in definition:
            raise KeyFaultError(path, tr("{path} is given twice", path=path))
        definition[path] = checked_value(path, _key_for(path), value)
    return _with_fumen_unpacked(definition)


def _entries(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for written, value in table.items():
        path = prefix + ".".join(map(plain_key, written.split(".")))
        if not isinstance(value, Mapping):
            yield (prefix[:-1] if path == f"{prefix}rule" and prefix[:-1] in RULES else path), value
            continue
        if path not in (*RULES, *_SECTIONS):
            is_switch = path.startswith(_SECTIONS) and path.count(".") == 1
            yield path, False if path in TARGET_TABLES else is_switch or value
        yield from _entries(value, f"{path}.")


def _key_for(path: str) -> Option:
    if "*" not in path and (key := KEYS.get(_OPTION_NAME.sub("*", path))):
        return key
    section, _, last = path.rpartition(".")
    if path in _SECTIONS:
        raise KeyFaultError(path, tr("{path} must be a section, written [{path}]", path=path))
    if section and last in KEYS and not nearest(last, _names_under(section)):
        raise KeyFaultError(
            path,
            tr(
                "{last} belongs above the first [section], and not in [{section}]", last=last, section=section
            ),
        )
    elsewhere = [key for key in KEYS if key.endswith(f".{last}") and not key.startswith(("limit", "options"))]
    hint = (
        nearest(elsewhere[0], elsewhere)
        if elsewhere and not section
        else nearest(last, _names_under(section))
    )
    raise KeyFaultError(path, tr("{given} is not a key{hint}", given=shorten(path), hint=hint))


def _names_under(section: str) -> list[str]:
    section = _OPTION_NAME.sub("*", section)
    names = [last for parent, _, last in (key.rpartition(".") for key in KEYS) if parent == section]
    return [*names, *(["rule"] if section in RULES else () if section else _SECTIONS)]


def checked_value(path: str, key: Option, written: Any) -> Any:
    value = key.interpret(written)
    if key.allows(value):
        return value
    hint = ""
    if isinstance(key, Name | Shapes) and isinstance(written, str):
        hint = nearest(written, key.choices)
    elif isinstance(key, Names) and isinstance(value, list):
        hint = next((nearest(each, key.choices) for each in value if each not in key.choices), "")
    limits = key.limits.replace("False or True", "true or false")
    raise KeyFaultError(
        path,
        tr(
            "{path} must be {limits}, not {given}{hint}",
            path=path,
            limits=limits,
            given=shorten(written),
            hint=hint,
        ),
    )


def _with_fumen_unpacked(definition: Definition) -> Definition:
    """A quiz in its comment gives the queue and the hold, unless the file does."""
    if "fumen" not in definition:
        if "page" in definition:
            raise KeyFaultError("page", tr("page needs a fumen"))
        return definition
    if "board" in definition:
        raise KeyFaultError("fumen", tr("give a board or a fumen, not both"))
    try:
        pages = fumen.decode(definition["fumen"])
    except ValueError as error:
        raise KeyFaultError("fumen", str(error)) from None
    if (number := definition.get("page", 1)) > len(pages):
        raise KeyFaultError(
            "page", tr("page must be 1 to {count}, not {number}", count=len(pages), number=number)
        )
    page = pages[number - 1]
    quiz = {"queue": page.quiz.queue, "held": page.quiz.hold} if page.quiz else {}
    return quiz | without(definition, "fumen", "page") | {"board": page.board}


def option_names(definition: Definition) -> list[str]:
    return [key.split(".")[1] for key, on in definition.items() if on and re.fullmatch(r"options\.\w+", key)]


def keys_set_by(definition: Definition, option: str) -> list[str]:
    if removed := definition.get(f"options.{option}.removes"):
        return [removed]
    return [
        ".".join(map(plain_key, str(key).split(".")))
        for key in definition.get(f"options.{option}.sets", [option])
    ]


def merged(base: Definition, own: Definition) -> Definition:
    """A rule that changes starts afresh, and an option goes when the file fixes what it sets."""
    afresh = [
        key
        for key, value in own.items()
        if key in TARGET_TABLES
        or (key in RULES and value != base.get(key))
        or (key in MECHANICS and not value)
        or re.fullmatch(r"options\.\w+", key)
    ]
    fixed = [
        f"options.{option}"
        for option in option_names(base)
        for key in keys_set_by(base, option)
        if key in own or any(is_under(key, path) for path in afresh)
    ]
    inherited = without(base, *_NOT_INHERITED, *afresh, *fixed)
    return without(own | inherited | own, "based_on")  # In that order, the file's own options come first.
