"""Translating into one language."""

import re
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from tetris.engine.text.words import in_capitals, said, tr_as

OWN_NAME = tr_as("this language's name, in itself", "English")
_THOUSANDS, _DECIMALS = tr_as("between thousands", ","), tr_as("before decimals", ".")
_MARK = re.compile(r"(?<=[0-9])[,.](?=[0-9])")


class Language:
    """A language translates the game's phrases, and writes numbers with its own separators."""

    def __init__(self, code: str, compiled: bytes = b"") -> None:
        """`compiled` holds the bytes of a .mo file. Without it, all text stays in English."""
        self.code, self._compiled = code, compiled
        self._catalog = GNUTranslations(BytesIO(compiled)) if compiled else NullTranslations()
        self._marks = {",": said(_THOUSANDS, self), ".": said(_DECIMALS, self)}

    def __reduce__(self) -> tuple[object, ...]:
        return Language, (self.code, self._compiled)

    def say(self, text: str) -> str:
        return said(text, self) if self._compiled else text

    def template(self, context: str, message: str, count: int | None) -> str | None:
        catalog = self._catalog
        if count is not None:
            return catalog.ngettext(message, "", count) if catalog.ngettext(message, "", 2) else None
        return message and (catalog.pgettext(context, message) if context else catalog.gettext(message))

    def upper(self, text: str) -> str:
        return in_capitals(text, self.code)

    def figure(self, english: str) -> str:
        return _MARK.sub(lambda mark: self._marks[mark[0]], english)


ENGLISH = Language("en")
