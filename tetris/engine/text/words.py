"""Text for people. It is an English string that can also say itself in another language.

Only a canvas asks it to, so files, logic and the command line see English, a change of language shows at
once, and a plain string, such as a player's name, is never translated. Joining with `+` or an f-string gives
a plain string: use placeholders, `filled` or `joined`.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Protocol
from unicodedata import normalize

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Wording(Protocol):
    def template(self, context: str, message: str, count: int | None) -> str | None:
        """None if the language has none for it."""

    def figure(self, english: str) -> str:
        """With this language's marks for thousands and decimals."""

    def upper(self, text: str) -> str:
        """Write the text in this language's capitals."""


def in_capitals(text: str, language: str) -> str:
    """Follow the language where `str.upper` does not. Turkish dots its İ, and Greek drops its accents."""
    code = re.split("[-_@]", language.lower())[0]
    if code in ("tr", "az"):
        text = text.replace("i", "\u0130")
    if code == "el":
        text = normalize("NFC", normalize("NFD", text).replace("\u0301", ""))
    return text.upper()


class Phrase(str):
    def said_in(self, wording: Wording) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self  # So that it outlives being an exception's message.


def said(text: str, wording: Wording) -> str:
    return text.said_in(wording) if isinstance(text, Phrase) else text


class Figure(Phrase):
    """A number, time or score, as English writes it."""

    def said_in(self, wording: Wording) -> str:
        return wording.figure(self)


def _fill(template: str, values: Mapping[str, str]) -> str:
    """Unlike `str.format`, it takes any template: what is no known placeholder stays as it is."""
    return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), template) if values else template


class Message(Phrase):
    key: tuple[str, str, int | None]
    """Its context, its singular, and the count that chooses its plural."""
    english: str
    values: Mapping[str, str]

    def said_in(self, wording: Wording) -> str:
        values = {name: said(value, wording) for name, value in self.values.items()}
        return _fill(wording.template(*self.key) or self.english, values)


class _Joined(Phrase):
    parts: list[str]

    def said_in(self, wording: Wording) -> str:
        return "".join(said(part, wording) for part in self.parts)


def number(value: float, decimals: int = 0) -> str:
    return Figure(f"{value:,.{decimals}f}")


def _text(value: object) -> str:
    return number(value) if type(value) is int else str(value)


def _message(english: str, key: tuple[str, str, int | None], values: Mapping[str, object]) -> str:
    texts = {name: _text(value) for name, value in values.items()}
    message = Message(_fill(english, texts))
    message.key, message.english, message.values = key, english, texts
    return message


def tr(message: str, /, **values: object) -> str:
    """To be translated. `values` fill its {placeholders}."""
    return _message(message, ("", message, None), values)


def tr_as(context: str, message: str, /, **values: object) -> str:
    """For a word with several meanings."""
    return _message(message, (context, message, None), values)


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    return _message(one if count == 1 else many, ("", one, count), {"count": count, **values})


def with_values(text: str, values: Mapping[str, object]) -> str:
    """Fills the placeholders that were left open."""
    if isinstance(text, Message):
        return _message(text.english, text.key, {**values, **text.values})
    return _fill(text, {name: _text(value) for name, value in values.items()})


def joined(separator: str, texts: Iterable[str]) -> str:
    """Empty texts are left out."""
    parts = [part for text in texts if text for part in (separator, text)][1:]
    whole = _Joined("".join(parts))
    whole.parts = parts
    return whole


def filled(pattern: str, *values: object) -> str:
    """For a pattern with no words of its own, such as "{}: {}"."""
    between = pattern.split("{}")
    return joined(
        "", [part for pair in zip(between, [*map(_text, values), ""], strict=True) for part in pair]
    )


class _Capitalised(Phrase):
    text: str

    def said_in(self, wording: Wording) -> str:
        text = said(self.text, wording)
        return wording.upper(text[:1]) + text[1:]


def capitalised(text: str) -> str:
    whole = _Capitalised(text[:1].upper() + text[1:])
    whole.text = text
    return whole
