"""Reading a TOML table into a dataclass. The kind of each value is that of its default."""

import re
from collections.abc import Mapping
from dataclasses import Field, field, fields, replace
from typing import Any, TypeVar

from tetris.engine.text.toml_repair import plain_key
from tetris.engine.text.words import Figure, filled, tr
from tetris.game.modes.files.value_kinds import nearest
from tetris.game.rules.options import shorten
from tetris.ui.themes.mesh import Rgb

T = TypeVar("T")
_MOST_COLORS = 12


class BadValueError(ValueError):
    def __init__(self, key: str, problem: str) -> None:
        super().__init__(filled("{} {}", key, problem))
        self.key = key


def number(default: float, low: float, high: float) -> Any:
    """Only whole numbers, if the default is one."""
    return field(default=default, metadata={"range": (low, high)})


def word(*choices: str) -> Any:
    """The first is the default."""
    return field(default=choices[0], metadata={"choices": choices})


def with_values(start: T, table: Mapping[str, object]) -> T:
    """Raises BadValueError."""
    known: dict[str, Field[Any]] = {each.name: each for each in fields(start) if each.repr}  # type: ignore[arg-type]
    values = {}
    for key, value in table.items():
        name = plain_key(key).replace("colour", "color")
        if name not in known:
            raise BadValueError(key, tr("is not a key here{hint}", hint=nearest(name, list(known))))
        values[name] = _checked(known[name], key, value)
    return replace(start, **values)  # type: ignore[type-var]


def _checked(kind: "Field[Any]", key: str, value: object) -> object:
    if "range" in kind.metadata:
        return _number(key, value, isinstance(kind.default, int), *kind.metadata["range"])
    if choices := kind.metadata.get("choices"):
        if plain_key(str(value)) not in choices:
            raise BadValueError(
                key, tr("must be one of {names}, not {given}", names=", ".join(choices), given=shorten(value))
            )
        return plain_key(str(value))
    if not isinstance(kind.default, tuple):
        if isinstance(value, list | dict):
            raise BadValueError(key, tr("must be text in quotes"))
        return str(value).strip()
    if isinstance(kind.default[0], int):
        return _color(key, value)
    listed = value if isinstance(value, list) else str(value).replace(",", " ").split()
    if not 0 < len(listed) <= _MOST_COLORS:
        raise BadValueError(key, tr("must be 1 to {most_colors} colours", most_colors=_MOST_COLORS))
    return tuple(_color(key, each) for each in listed)


def _number(key: str, value: object, whole: bool, low: float, high: float) -> float:
    if isinstance(value, str) and re.fullmatch(r" *-?[0-9]{0,6}[.,]?[0-9]{1,6} *", value):
        value = float(value.replace(",", "."))
    if isinstance(value, int | float) and type(value) is not bool and low <= value <= high:
        if not whole:
            return float(value)
        if value == int(value):
            return int(value)
    noun = tr("a whole number") if whole else tr("a number")
    raise BadValueError(
        key,
        tr(
            "must be {noun} from {low} to {high}, not {given}",
            noun=noun,
            low=Figure(format(low, "g")),
            high=Figure(format(high, "g")),
            given=shorten(value),
        ),
    )


def _color(key: str, value: object) -> Rgb:
    written = re.fullmatch(r" *#?([0-9a-f]{6}|[0-9a-f]{3}) *", str(value).lower())
    if not written:
        raise BadValueError(key, tr('must be a colour such as "#60d6ff", not {given}', given=shorten(value)))
    red, green, blue = bytes.fromhex(
        written[1] if len(written[1]) == 6 else re.sub("(.)", r"\1\1", written[1])
    )
    return red, green, blue
