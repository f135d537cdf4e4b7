"""Reading .po files, ours and the player's."""

import re
from collections.abc import Iterable
from contextlib import suppress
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
_CHARSET = re.compile(rb"Content-Type:[^\n]*charset=([\w-]+)")
_WHOLE_LINE = re.compile(r'\s*(#.*|(msg\w+(\[[0-9]\])?\s+)?"(?:[^"\\]|\\.)*"\s*)?')


def _text_of(data: bytes) -> str:
    """Editors save as UTF-8 without changing the header, so its charset counts only if the file is not."""
    if declared := _CHARSET.search(data):
        try:
            data.decode("utf-8")
        except UnicodeDecodeError:
            with suppress(LookupError, ValueError):
                data = data.decode(declared[1].decode()).encode()
    return decode(data)


def _unreadable(path: Path, line: int) -> GameError:
    return GameError(tr("{name}: line {line} cannot be read", name=path.name, line=line))


def read_catalog(path: Path) -> polib.POFile:
    """Raises GameError."""
    text = _text_of(read_limited(path, LARGEST_FILE))
    for number, each in enumerate(text.split("\n"), 1):
        if not _WHOLE_LINE.fullmatch(each):  # polib would take a letter for the missing quote.
            raise _unreadable(path, number)
    try:
        # With a line break, it cannot be taken for a path.
        catalog = polib.pofile(f"\n{text}\n", encoding="utf-8")
    except (OSError, ValueError, IndexError) as error:
        line = re.search(r"line ([0-9]+)", str(error))
        raise _unreadable(path, int(line[1]) - 1 if line else 1) from None
    if not catalog:
        raise GameError(tr("{name}: it has no messages", name=path.name))
    if not _are_sound(catalog.metadata.get("Plural-Forms", _ENGLISH_PLURALS)):
        raise GameError(tr("{name}: its Plural-Forms cannot be worked out", name=path.name))
    return catalog


def _are_sound(plural_forms: str) -> bool:
    found = re.fullmatch(r"nplurals *= *([1-6]) *; *plural *=([^;]+);? *", plural_forms)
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


def _forms_in(entry: polib.POEntry) -> int:
    """0 if it is no plural."""
    return len(entry.msgstr_plural) if entry.msgid_plural else 0


def take_out_faults(own: polib.POFile, ours: polib.POFile | None) -> list[str]:
    """From the player's catalog, which may be a correction of ours. Returns what was wrong."""
    forms = {(entry.msgctxt, entry.msgid): _forms_in(entry) for entry in ours or ()}
    faults = {}
    for entry in own.translated_entries():
        fault = fault_in(entry)
        if forms.get((entry.msgctxt, entry.msgid), _forms_in(entry)) != _forms_in(entry):
            fault = tr(
                "the text for {message} has the wrong number of plural forms", message=shorten(entry.msgid)
            )
        if fault:
            faults[id(entry)] = fault
    own[:] = [entry for entry in own if id(entry) not in faults]
    return list(faults.values())


def compiled(catalogs: Iterable[polib.POFile]) -> bytes:
    """As a .mo file. A later catalog corrects an earlier one."""
    whole, plurals = polib.POFile(), _ENGLISH_PLURALS
    entries: dict[tuple[str | None, str], polib.POEntry] = {}
    for number, catalog in enumerate(catalogs):
        plurals = plurals if number else catalog.metadata.get("Plural-Forms", plurals)
        entries |= {(entry.msgctxt, entry.msgid): entry for entry in catalog.translated_entries()}
    whole.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": re.sub(" *= *", "=", plurals, count=2),
    }
    whole.extend(entries.values())
    return whole.to_binary()
