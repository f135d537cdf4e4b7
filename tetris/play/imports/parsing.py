"""Reading JSON from a stranger into typed records."""

from typing import TypeVar

import msgspec

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.play.imports.limits import DEEPEST_NESTING
from tetris.play.imports.refusals import damaged

T = TypeVar("T")

_TOO_DEEP = b"[" * (DEEPEST_NESTING + 1)
_BRACES_AS_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


def json_bytes(text: str) -> bytes:
    """Prepare a text for `parsed`. JSON never needs a line break, so any that an editor added are dropped."""
    data = text.encode(errors="replace").translate(None, b"\r\n")
    _check_nesting(data)
    return data


def parsed(data: bytes | msgspec.Raw, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise damaged(error) from None


def converted(value: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise damaged(error) from None


def _check_nesting(data: bytes) -> None:
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_BRACES_AS_BRACKETS, _NOT_STRUCTURE).replace(b'""', b"")
    brackets = b"".join(marks.split(b'"')[::2])  # Every second part is inside a string.
    for _ in range(DEEPEST_NESTING + 1):
        if _TOO_DEEP in brackets:
            break
        if b"[]" not in brackets:
            return
        brackets = brackets.replace(b"[]", b"")  # Each pass removes the innermost level.
    raise GameError(tr("nested deeper than the limit of {limit} levels", limit=DEEPEST_NESTING))
