"""Turning a statement that a person typed into the TOML that they meant.

Settings, modes, themes and lessons all come through here, so a line means the same in each.

No library does this: TOML parsers stop at the first error, and do not say on which line a key is.
"""

import json
import re
import sys
from collections.abc import Iterator

if sys.version_info >= (3, 11):
    import tomllib as tomllib
else:
    import tomli

    tomllib = tomli

INVISIBLE = str.maketrans({"\xa0": " ", "\u202f": " ", "\u3000": " ", "\u200b": "", "\ufeff": ""})
_CURLY_QUOTES = str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""' + "''")
_HEADER = re.compile(r"\s*\[\s*([\w .\"'-]+?)\s*\]?\s*(#.*)?")
_ASSIGNMENT = re.compile(r"(\s*)([\w.-]+(?: \w+)*)\s*[=:]\s*(\S.*?)\s*")
_BEFORE_A_COMMENT = re.compile(r"(.*?)(\s+#.*)?")
_BARE_WORDS = re.compile(r"(.*?)(\s+#(?![0-9]).*)?")
"""In words without quotes, a # before a digit is part of them, as in `Level #1`."""
_FILE_NAME = re.compile(r"[^.]*#.*\.(?:midi?|kar|rmi|wav|flac|ogg|opus|mp3|aiff?)", re.IGNORECASE)
_NEXT_PAIR = re.compile(r",(?=\s*(?:[A-Za-z][\w -]*[=:]|$))")


def plain_key(key: str) -> str:
    """Spell a key in lower case, with an underscore between its words."""
    return re.sub(r"[\s_-]+", "_", key.strip().strip("\"'").lower())


def is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except (RecursionError, ValueError):
        return False
    return True


def repair_line(line: str) -> str | None:
    """Give valid TOML for one line, or None if its meaning is not plain."""
    return next(filter(is_toml, _interpretations(line.translate(INVISIBLE))), None)


def _interpretations(line: str) -> Iterator[str]:
    """Yield what the line may mean, the likeliest first."""
    yield line
    if header := _HEADER.fullmatch(line):
        yield f"[{header[1]}] {header[2] or ''}".rstrip()
    if parts := _ASSIGNMENT.fullmatch(line):
        indent, key, rest = parts.groups()
        for value in _values(rest):
            yield f"{indent}{plain_key(key) if ' ' in key else key} = {value}"
    yield line.translate(_CURLY_QUOTES)


def _values(rest: str) -> Iterator[str]:
    """Yield the possible meanings of what follows the key, each with its comment."""
    yield rest
    yield rest.translate(_CURLY_QUOTES)
    value, comment = _split(_BEFORE_A_COMMENT, rest)
    straight = value.translate(_CURLY_QUOTES)
    if value.lower() in ("true", "false"):
        yield value.lower() + comment
    elif value.lower() in ("yes", "no", "on", "off"):
        yield _quoted(value) + comment
    elif table := re.fullmatch(r"\{([^{}]*)\}", value):
        pairs = [pair.strip() for pair in _NEXT_PAIR.split(table[1]) if pair.strip()]
        yield f"{{ {', '.join(repair_line(pair) or pair for pair in pairs)} }}{comment}"
    elif items := re.fullmatch(r"\[([^\[\]]*)\]", straight):
        yield _quoted([word.strip(" \"'") for word in items[1].split(",")]) + comment
    elif _FILE_NAME.fullmatch(rest):
        yield _quoted(rest)
    elif not straight.startswith(("[", "{", '"', "'")):
        words, comment = _split(_BARE_WORDS, rest)
        yield _quoted(words) + comment


def _split(pattern: re.Pattern[str], rest: str) -> tuple[str, str]:
    parts = pattern.fullmatch(rest)
    return (parts[1], parts[2] or "") if parts else (rest, "")


def _quoted(value: str | list[str]) -> str:
    return json.dumps(value, ensure_ascii=False)


def join_statement(lines: list[str], first: int) -> list[str] | None:
    """If this line opens a list or a table that a later one closes, move all of it onto this line.

    The result takes the place of as many lines, so that those after it keep their numbers.
    """
    if not (opener := re.search(r"[=:]\s*([\[{])\s*$", lines[first])):
        return None
    closer = {"[": "]", "{": "}"}[opener[1]]
    last = next((n for n in range(first + 1, len(lines)) if lines[n].rstrip().endswith(closer)), None)
    if last is None or re.fullmatch(r"\[+[\w.]+\]+", lines[last]):  # A header starts a new section.
        return None
    items = (line.strip().strip(",") for line in [*lines[first + 1 : last], lines[last].rstrip()[:-1]])
    return [f"{lines[first].rstrip()}{', '.join(filter(None, items))}{closer}", *[""] * (last - first)]
