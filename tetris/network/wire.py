"""Messages as JSON text. Decoding checks each field's type and limits, so other code can trust them.

msgspec does the checking, but `json` reads and writes the text. The protocol escapes everything outside
ASCII and allows lone surrogates in a name, and msgspec's own JSON does neither.
"""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec

from tetris.game.formats.replay import RULES_VERSION, compact
from tetris.network.messages import PROTOCOL_VERSION, NetworkMessage

LARGEST_MESSAGE = 32 * 1024
_M = TypeVar("_M", bound=NetworkMessage)


class BadMessageError(ValueError):
    """A message is refused, and `why` is the reason to send back."""

    def __init__(self, why: str = "nonsense") -> None:
        super().__init__(why)
        self.why = why


def encode(message: NetworkMessage) -> str:
    # A translatable name is a subclass of str, which msgspec takes only after the hook has made it plain.
    return compact(msgspec.to_builtins(message, enc_hook=str.__str__))


def decode(text: str | bytes, kinds: Sequence[type[_M]]) -> _M:
    """Read a message of one of these kinds, or raise BadMessageError."""
    try:
        record = json.loads(text) if isinstance(text, str) and len(text) <= LARGEST_MESSAGE else None
    except (ValueError, RecursionError):
        raise BadMessageError from None
    name = record.get("type") if isinstance(record, dict) else None
    if name == "hello":
        _check_versions(record)
    try:
        return msgspec.convert(record, next(kind for kind in kinds if kind.__struct_config__.tag == name))
    except (StopIteration, ValueError):
        raise BadMessageError from None


def _check_versions(hello: Any) -> None:
    """Check the versions before the other fields, which may differ in another version."""
    theirs, ours = (hello.get("protocol"), hello.get("rules")), (PROTOCOL_VERSION, RULES_VERSION)
    if any(type(version) is not int for version in theirs):
        raise BadMessageError
    if theirs != ours:
        raise BadMessageError("newer" if theirs > ours else "older")
