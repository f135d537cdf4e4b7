"""Messages as JSON text. Reading checks every field against its type, so the rest can trust their shape."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from tetris.game.formats.replay import RULES_VERSION, compact
from tetris.network.messages import PROTOCOL_VERSION

LARGEST_MESSAGE = 32 * 1024
LONGEST_TEXT, LONGEST_LIST, LARGEST_NUMBER = 400, 100, 10**12

Message = Any
"""One of those in `messages`."""
_Reader = Callable[[Any], Any]


class BadMessageError(ValueError):
    def __init__(self, why: str = "nonsense") -> None:
        super().__init__(why)
        self.why = why


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return dict(zip(value._fields, map(_plain, value), strict=True))  # type: ignore[attr-defined]
    return list(map(_plain, value)) if type(value) is list and value and type(value[0]) is not str else value


def encode(message: Message) -> str:
    return compact({"type": type(message).__name__.lower(), **_plain(message)})


def decode(text: str | bytes, kinds: Sequence[type]) -> Message:
    """Raises BadMessageError."""
    try:
        record = json.loads(text) if isinstance(text, str) and len(text) <= LARGEST_MESSAGE else None
    except (ValueError, RecursionError):
        raise BadMessageError from None
    if type(record) is not dict or type(name := record.pop("type", None)) is not str:
        raise BadMessageError
    if name == "hello":
        _check_versions(record.get("protocol"), record.get("rules"))
    if not (kind := _by_name(kinds).get(name)):
        raise BadMessageError
    return _reader(kind)(record)


def _check_versions(protocol: object, rules: object) -> None:
    """Before all else, since another version may have other fields."""
    if type(protocol) is not int or type(rules) is not int:
        raise BadMessageError
    if (protocol, rules) != (PROTOCOL_VERSION, RULES_VERSION):
        raise BadMessageError("newer" if (protocol, rules) > (PROTOCOL_VERSION, RULES_VERSION) else "older")


@cache
def _by_name(kinds: Sequence[type]) -> dict[str, type]:
    return {kind.__name__.lower(): kind for kind in kinds}


_IS_VALID: dict[object, Callable[[Any], bool]] = {
    bool: lambda value: type(value) is bool,
    int: lambda value: type(value) is int and 0 <= value <= LARGEST_NUMBER,
    float: lambda value: type(value) in (int, float) and abs(value) <= LARGEST_NUMBER,
    str: lambda value: type(value) is str and len(value) <= LONGEST_TEXT,
}


def _need(holds: bool) -> None:
    if not holds:
        raise BadMessageError


@cache
def _reader(kind: Any) -> _Reader:
    if is_valid := _IS_VALID.get(kind):

        def read_value(value: Any) -> Any:
            _need(is_valid(value))
            return value

        return read_value
    return _list_reader(_reader(*get_args(kind))) if get_origin(kind) is list else _record_reader(kind)


def _list_reader(read_item: _Reader) -> _Reader:
    def read(value: Any) -> list[Any]:
        _need(type(value) is list and len(value) <= LONGEST_LIST)
        return list(map(read_item, value))

    return read


def _record_reader(kind: Any) -> _Reader:
    readers = {name: _reader(hint) for name, hint in get_type_hints(kind).items()}
    needed = readers.keys() - kind._field_defaults.keys()

    def read(value: Any) -> Any:
        _need(type(value) is dict and needed <= value.keys() <= readers.keys())
        return kind(**{name: readers[name](each) for name, each in value.items()})

    return read
