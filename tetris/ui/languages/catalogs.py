"""Reading .po files, both the built-in ones and the player's."""

import re
from collections.abc import Iterable
from contextlib import suppress
from gettext import c2py
from pathlib import Path

import polib

from tetris.engine.errors import GameError
from tetris.engine.text.files import code_page_of, decode, escaped, read_limited
from tetris.engine.text.words import PLACEHOLDER, tr
from tetris.game.rules.options import shorten
from tetris.ui.languages.po_parser import PoSyntaxError, parse_entries

LARGEST_FILE = 2 * 1024**2
_LONGEST_TEXT = 2000
_ENGLISH_PLURALS = "nplurals=2; plural=(n != 1);"
_COUNTS_TRIED = range(200)
_CHARSET = re.compile(rb"charset=([\w-]{1,30})")
_PLURAL_COUNT, _PLURAL_RULE = re.compile(r"nplurals *= *([0-9]+)"), re.compile(r"plural *=([^;\n]+)")


def read_catalog(path: Path) -> polib.POFile:
    """Read a .po file in any encoding. Raises GameError."""
    data = read_limited(path, LARGEST_FILE)
    declared = _declared_encoding(data)
    names_no_code_page = declared.lower() in ("", "utf-8", "utf8", "ascii", "us-ascii")
    page = code_page_of(path.stem) if names_no_code_page else declared
    try:
        entries = list(parse_entries(decode(data, page), declared or "utf_8"))
    except PoSyntaxError as error:
        raise GameError(tr("{name}: line {line} cannot be read", name=path.name, line=error.line)) from None
    catalog = polib.POFile()
    catalog.extend(entry for entry in entries if entry.msgid)
    if not catalog:
        raise GameError(tr("{name}: it has no messages", name=path.name))
    header = next((entry.msgstr for entry in entries if not entry.msgid and not entry.msgctxt), "")
    # A header that still has the template's INTEGER and EXPRESSION counts as English, as in gettext.
    if (count := _PLURAL_COUNT.search(header)) and (rule := _PLURAL_RULE.search(header)):
        if not _is_valid_plural_rule(count[1], rule[1]):
            raise GameError(tr("{name}: its Plural-Forms cannot be worked out", name=path.name))
        catalog.metadata["Plural-Forms"] = f"nplurals={count[1]}; plural={rule[1]};"
    return catalog


def _declared_encoding(data: bytes) -> str:
    """Return the header's charset. Editors save as UTF-8 without changing it, so it is only a fallback."""
    if declared := _CHARSET.search(data):
        with suppress(LookupError, ValueError):
            if b"a".decode(name := declared[1].decode(), "replace") == "a":
                return name
    return ""


def _is_valid_plural_rule(count: str, rule: str) -> bool:
    try:
        return 1 <= int(count) <= 6 and set(map(c2py(rule), _COUNTS_TRIED)) <= set(range(int(count)))
    except (ValueError, ArithmeticError, SyntaxError):
        return False


def problem_in(entry: polib.POEntry) -> str | None:
    """Return what is wrong with a translation, or None. A plural form may leave out {count}."""
    wanted = set(PLACEHOLDER.findall(entry.msgid + entry.msgid_plural))
    needed = wanted - {"count"} if entry.msgid_plural else wanted
    # In a compiled catalog, control characters separate these three parts.
    english = (entry.msgctxt or "") + entry.msgid + entry.msgid_plural
    for text in entry.msgstr_plural.values() if entry.msgid_plural else [entry.msgstr]:
        if len(text) > _LONGEST_TEXT or escaped(english + text) != english + text:
            return tr("the text for {message} is too long, or not one line", message=shorten(entry.msgid))
        if not needed <= set(PLACEHOLDER.findall(text)) <= wanted:
            return tr(
                "the text for {message} has other placeholders than its English", message=shorten(entry.msgid)
            )
    return None


def _forms_in(entry: polib.POEntry) -> int:
    """Return the number of plural forms, or 0 if the entry has no plural."""
    return len(entry.msgstr_plural) if entry.msgid_plural else 0


def remove_bad_entries(own: polib.POFile, ours: polib.POFile | None) -> list[str]:
    """Remove the bad entries from the player's catalog, which may correct ours, and return the problems."""
    forms = {(entry.msgctxt, entry.msgid): _forms_in(entry) for entry in ours or ()}
    faults = {}
    for entry in own.translated_entries():
        fault = problem_in(entry)
        if forms.get((entry.msgctxt, entry.msgid), _forms_in(entry)) != _forms_in(entry):
            fault = tr(
                "the text for {message} has the wrong number of plural forms", message=shorten(entry.msgid)
            )
        if fault:
            faults[id(entry)] = fault
    own[:] = [entry for entry in own if id(entry) not in faults]
    return list(faults.values())


def compiled(catalogs: Iterable[polib.POFile]) -> bytes:
    """Compile the catalogs into one .mo file. A later catalog overrides an earlier one."""
    whole, plurals = polib.POFile(), _ENGLISH_PLURALS
    entries: dict[tuple[str | None, str], polib.POEntry] = {}
    for number, catalog in enumerate(catalogs):
        plurals = plurals if number else catalog.metadata.get("Plural-Forms", plurals)
        entries |= {(entry.msgctxt, entry.msgid): entry for entry in catalog.translated_entries()}
    whole.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": plurals}
    whole.extend(entries.values())
    return whole.to_binary()
