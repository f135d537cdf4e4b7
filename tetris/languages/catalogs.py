"""Reading .po files, ours and the player's."""

import re
from collections.abc import Iterable
from gettext import c2py
from pathlib import Path

import polib

from tetris.engine.errors import GameError
from tetris.engine.words import PLACEHOLDER, tr
from tetris.formats.text import decode, escaped, read_limited
from tetris.rules.options import shorten

LARGEST_FILE = 2 * 1024**2
_LONGEST_TEXT = 2000
_ENGLISH_PLURALS = "nplurals=2; plural=(n != 1);"
_COUNTS_TRIED = range(200)


def read_catalog(path: Path) -> polib.POFile:
    """Raises GameError."""
    text = decode(read_limited(path, LARGEST_FILE))
    try:
        catalog = polib.pofile(
            f"\n{text}\n", encoding="utf-8"
        )  # With a line break, it cannot be taken for a path.
    except (OSError, ValueError, IndexError) as error:
        line = re.search(r"line ([0-9]+)", str(error))
        raise GameError(
            tr("{name}: line {line} cannot be read", name=path.name, line=int(line[1]) - 1 if line else 1)
        ) from None
    if not catalog:
        raise GameError(tr("{name}: it has no messages", name=path.name))
    if not _are_sound(catalog.metadata.get("Plural-Forms", _ENGLISH_PLURALS)):
        raise GameError(tr("{name}: its Plural-Forms cannot be worked out", name=path.name))
    return catalog


def _are_sound(plural_forms: str) -> bool:
    found = re.fullmatch(r"nplurals *= *([1-6]) *; *plural=([^;]+);? *", plural_forms)
    try:
        return found is not None and set(map(c2py(found[2]), _COUNTS_TRIED)) <= set(range(int(found[1])))
    except (ValueError, ArithmeticError, SyntaxError):
        return False


def fault_in(entry: polib.POEntry) -> str | None:
    """A form of a plural may leave its number out."""
    wanted = set(PLACEHOLDER.findall(entry.msgid + entry.msgid_plural))
    needed = wanted - {"count"} if entry.msgid_plural else wanted
    for text in entry.msgstr_plural.values() if entry.msgid_plural else [entry.msgstr]:
        if len(text) > _LONGEST_TEXT or escaped(text) != text:
            return tr("the text for {message} is too long, or not one line", message=shorten(entry.msgid))
        if not needed <= set(PLACEHOLDER.findall(text)) <= wanted:
            return tr(
                "the text for {message} has other placeholders than its English", message=shorten(entry.msgid)
            )
    return None


def compiled(catalogs: Iterable[polib.POFile]) -> bytes:
    """As a .mo file. A later catalog corrects an earlier one."""
    whole, plurals = polib.POFile(), _ENGLISH_PLURALS
    entries: dict[tuple[str | None, str], polib.POEntry] = {}
    for number, catalog in enumerate(catalogs):
        plurals = plurals if number else catalog.metadata.get("Plural-Forms", plurals)
        entries |= {(entry.msgctxt, entry.msgid): entry for entry in catalog.translated_entries()}
    whole.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": plurals}
    whole.extend(entries.values())
    return whole.to_binary()
