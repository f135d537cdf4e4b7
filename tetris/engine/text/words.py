"""Translatable text. `tr` returns an English string that also knows how to translate itself.

Only a canvas asks for the translation. So files, logic and the command line see English, a change of language
shows at once, and a plain string, such as a player's name, is never translated. Joining with `+` or an
f-string gives a plain string: use placeholders, `filled` or `joined` instead.
"""

import re
from collections.abc import Iterable, Mapping
from itertools import chain
from typing import Protocol
from unicodedata import normalize

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Translator(Protocol):
    """A translator supplies one language's messages, number format and capitals."""

    def template(self, context: str, message: str, count: int | None) -> str | None:
        """Return the translation of a message, or None if the language has none."""

    def figure(self, english: str) -> str:
        """Rewrite a number with this language's marks for thousands and decimals."""

    def upper(self, text: str) -> str:
        """Write the text in this language's capitals."""


def in_capitals(text: str, language: str) -> str:
    """Convert to capitals by the language's own rules: Turkish dots its İ, and Greek drops its accents."""
    code = re.split("[-_@]", language.lower())[0]
    if code in ("tr", "az"):
        text = text.replace("i", "\u0130")
    if code == "el":
        text = normalize("NFC", normalize("NFD", text).replace("\u0301", ""))
    return text.upper()


class Phrase(str):
    """A phrase is an English string that can be translated later."""

    def translated_by(self, translator: Translator) -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return self  # This keeps it translatable when it is an exception's message.


def said(text: str, translator: Translator) -> str:
    """Translate a phrase. A plain string is returned as it is."""
    return text.translated_by(translator) if isinstance(text, Phrase) else text


class Figure(Phrase):
    """A figure is a number, time or score in English format, which translation converts."""

    def translated_by(self, translator: Translator) -> str:
        return translator.figure(self)


def _fill(template: str, values: Mapping[str, str]) -> str:
    """Fill in placeholders. Unlike `str.format`, this never fails: unknown ones stay as they are."""
    return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), template) if values else template


class Message(Phrase):
    """A message is a phrase that is looked up in a language's catalog, and then has its values filled in."""

    key: tuple[str, str, int | None]
    """The key holds the context, the singular form, and the count that chooses the plural form."""
    english: str
    values: Mapping[str, str]

    def translated_by(self, translator: Translator) -> str:
        values = {name: said(value, translator) for name, value in self.values.items()}
        return _fill(translator.template(*self.key) or self.english, values)


class _Joined(Phrase):
    """This phrase is made of parts, each of which is translated by itself."""

    parts: list[str]

    def translated_by(self, translator: Translator) -> str:
        return "".join(said(part, translator) for part in self.parts)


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
    """Mark a message for translation. `values` fill its {placeholders}."""
    return _message(message, ("", message, None), values)


def tr_as(context: str, message: str, /, **values: object) -> str:
    """Mark a message that has several meanings for translation. `context` tells them apart."""
    return _message(message, (context, message, None), values)


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """Mark a message that has a singular and a plural for translation."""
    return _message(one if count == 1 else many, ("", one, count), {"count": count, **values})


def with_values(text: str, values: Mapping[str, object]) -> str:
    """Fill the placeholders that were left open."""
    if isinstance(text, Message):
        return _message(text.english, text.key, {**values, **text.values})
    return _fill(text, {name: _text(value) for name, value in values.items()})


def joined(separator: str, texts: Iterable[str]) -> str:
    """Join texts so that they can still be translated. Empty ones are left out."""
    parts = [part for text in texts if text for part in (separator, text)][1:]
    whole = _Joined("".join(parts))
    whole.parts = parts
    return whole


def filled(pattern: str, *values: object) -> str:
    """Fill a pattern that has no words of its own, such as "{}: {}". The values can still be translated."""
    pairs = zip(pattern.split("{}"), [*map(_text, values), ""], strict=True)
    return joined("", chain.from_iterable(pairs))


class _Capitalised(Phrase):
    """This phrase starts with a capital letter in every language."""

    text: str

    def translated_by(self, translator: Translator) -> str:
        text = said(self.text, translator)
        return translator.upper(text[:1]) + text[1:]


def capitalised(text: str) -> str:
    whole = _Capitalised(text[:1].upper() + text[1:])
    whole.text = text
    return whole
