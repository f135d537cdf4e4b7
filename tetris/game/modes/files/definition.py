"""A mode as plain data: checked values under dotted keys, and merging a file with its base."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from tetris.engine.text.toml_repair import plain_key
from tetris.engine.text.words import tr
from tetris.game.formats import fumen
from tetris.game.modes.files.keys import KEYS, SECTIONS, TARGET_TABLES
from tetris.game.modes.files.parts import MECHANICS, RULES
from tetris.game.modes.files.value_kinds import nearest
from tetris.game.rules.options import Option, shorten

Definition = dict[str, Any]
"""For example, `locking` holds the name of that rule, and `locking.ticks` holds one of its settings."""

DEFAULT_BASE: Definition = {
    "mechanics.finesse": True,
    "options.rotation": True,
    "options.rotation.choices": ["srs", "srs+"],
    "options.rotation.ranked": False,
}
"""A file with no `based_on` starts from these values."""

NOT_INHERITED = ("name", "about", "help", "medals", "stars", "lesson")
_OPTION_NAME = re.compile(r"(?<=^options\.)[a-z][a-z0-9_]{0,29}(?=\.|$)")


class BadKeyError(ValueError):
    """A bad key error says what is wrong with one key of a mode or theme file."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(problem)
        self.key = key


def is_under(key: str, path: str) -> bool:
    return f"{key}.".startswith(f"{path}.")


def without(definition: Definition, *paths: str) -> Definition:
    return {key: value for key, value in definition.items() if not any(is_under(key, path) for path in paths)}


def checked(document: Mapping[str, Any]) -> Definition:
    """Check nested TOML tables, or an untrusted definition, and flatten them. Raises BadKeyError."""
    definition: Definition = {}
    for path, value in _entries(document):
        if path in definition:
            raise BadKeyError(path, tr("{path} is given twice", path=path))
        definition[path] = checked_value(path, _key_for(path), value)
    return _with_fumen_unpacked(definition)


def _entries(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for written, value in table.items():
        path = prefix + ".".join(map(plain_key, written.split(".")))
        if not isinstance(value, Mapping):
            yield (prefix[:-1] if path == f"{prefix}rule" and prefix[:-1] in RULES else path), value
            continue
        if path not in (*RULES, *SECTIONS):
            is_switch = path.startswith(SECTIONS) and path.count(".") == 1
            yield path, False if path in TARGET_TABLES else is_switch or value
        yield from _entries(value, f"{path}.")


def _key_for(path: str) -> Option:
    if "*" not in path and (key := KEYS.get(_OPTION_NAME.sub("*", path))):
        return key
    section, _, last = path.rpartition(".")
    if path in SECTIONS:
        raise BadKeyError(path, tr("{path} must be a section, written [{path}]", path=path))
    if section and last in KEYS and not nearest(last, _names_under(section)):
        raise BadKeyError(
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
    raise BadKeyError(path, tr("{given} is not a key{hint}", given=shorten(path), hint=hint))


def _names_under(section: str) -> list[str]:
    section = _OPTION_NAME.sub("*", section)
    names = [last for parent, _, last in (key.rpartition(".") for key in KEYS) if parent == section]
    return [*names, *(["rule"] if section in RULES else () if section else SECTIONS)]


def checked_value(path: str, key: Option, written: Any) -> Any:
    """Return what a file's value means, or raise BadKeyError. Modes, lessons and themes all use this."""
    value = key.interpret(written)
    if not key.allows(value):
        raise BadKeyError(path, key.error_message(path, written))
    return value


def _with_fumen_unpacked(definition: Definition) -> Definition:
    """Replace a fumen by its board. A quiz in its comment gives the default queue and held piece."""
    if "fumen" not in definition:
        if "page" in definition:
            raise BadKeyError("page", tr("page needs a fumen"))
        return definition
    if "board" in definition:
        raise BadKeyError("fumen", tr("give a board or a fumen, not both"))
    try:
        pages = fumen.decode(definition["fumen"])
    except ValueError as error:
        raise BadKeyError("fumen", str(error)) from None
    if (number := definition.get("page", 1)) > len(pages):
        raise BadKeyError(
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
    """Apply a file's own values to its base.

    A rule that the file changes loses the base's settings for it. An option of the base is dropped if the
    file gives a value to a key that the option sets.
    """
    replaced = [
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
        if key in own or any(is_under(key, path) for path in replaced)
    ]
    inherited = without(base, *NOT_INHERITED, *replaced, *fixed)
    # `own` comes first to list the file's own options first, and last to override the inherited values.
    return without(own | inherited | own, "based_on")
