"""Reading TOML as people type it, and finding the line of a key."""

import re
from typing import Any

from tetris.engine.text.toml_repair import INVISIBLE, join_statement, plain_key, repair_line, tomllib
from tetris.engine.text.words import tr, tr_as

MOST_LINES, MOST_VALUES = 2000, 5000
_MOST_REPAIRS = 100
_TOO_DEEP = re.compile(r"""(?:\.[ \t]{0,9}(?:[\w-]{1,80}|"[^"]{0,80}"|'[^']{0,80}')[ \t]{0,9}){100}""")
"""This matches a key of over a hundred parts, which would take quadratic time to parse."""
_TOO_WIDE = re.compile(r"\s{500}")
_PLACE = re.compile(r" \(at (?:line ([0-9]+), column [0-9]+|end of document)\)")
_STATEMENT = re.compile(r"\s*(?:\[+(?P<section>[^\]#]*)|(?P<key>[^=:#\[]+)[=:])")
_MARKDOWN_FENCE = re.compile(r"^ *```.*", re.MULTILINE)


class TomlError(ValueError):
    """This error gives the line at which a TOML text cannot be read, and the reason."""

    def __init__(self, line: int, problem: str) -> None:
        super().__init__(tr("line {line}: {problem}", line=line, problem=problem))


def check_limits(text: str) -> None:
    """Raise TomlError if the text would take too long to parse or repair, however small it is."""
    lines = text.split("\n", MOST_LINES)
    if len(lines) > MOST_LINES and lines[-1].strip():
        raise TomlError(
            MOST_LINES + 1, tr("longer than the limit of {most_lines} lines", most_lines=MOST_LINES)
        )
    marks = 0
    for number, line in enumerate(lines, 1):
        if not line.lstrip().startswith("#"):
            marks += sum(map(line.count, "=,[{"))
            if marks > MOST_VALUES:
                raise TomlError(number, tr("more than the limit of {count} values", count=MOST_VALUES))
            if _TOO_DEEP.search(line) or _TOO_WIDE.search(line):
                raise TomlError(number, tr("a value is too long, or nested too deeply"))


def read_toml(text: str) -> dict[str, Any]:
    """Parse TOML, repairing lines whose meaning is plain, such as `Hold: False`, or raise TomlError."""
    check_limits(text)
    lines, first_error = _MARKDOWN_FENCE.sub("", text.translate(INVISIBLE)).split("\n"), None
    for _ in range(_MOST_REPAIRS):
        try:
            return tomllib.loads("\n".join(lines), parse_float=_parse_float)
        except tomllib.TOMLDecodeError as error:
            place = _PLACE.search(str(error))
            number = min(len(lines), int(place[1])) if place and place[1] else _last_statement(lines)
            problem = _problem(_PLACE.sub("", str(error)), lines[number - 1])
        except (RecursionError, ValueError):
            raise TomlError(1, tr("a value is too long, or nested too deeply")) from None
        first_error = first_error if first_error and first_error[0] == number else (number, problem)
        if (repaired := _repaired_at(lines, number - 1)) == lines:
            break
        lines = repaired
    assert first_error
    raise TomlError(*first_error)


def _parse_float(text: str) -> Any:
    """Parse a float, but leave 10.000 as text to be refused later, since it may mean ten or ten thousand."""
    return text if re.fullmatch(r"[0-9]{1,3}\.[0-9]{3}", text) else float(text)


def _last_statement(lines: list[str]) -> int:
    """Return the line number of the last statement, which is the one left open if the text ends early."""
    return max((n for n, line in enumerate(lines, 1) if _STATEMENT.match(line)), default=1)


def _problem(message: str, line: str) -> str:
    statement = _STATEMENT.match(line)
    name = (statement["section"] or statement["key"] or "").strip()[:40] if statement else ""
    if message.startswith(("Cannot overwrite", "Cannot declare", "Cannot mutate", "Cannot redefine")):
        return tr("{name} is given twice", name=name or tr_as("in a file", "a key"))
    return tr(
        "{name} cannot be read ({reason})",
        name=name or tr("this line"),
        reason=message[:1].lower() + message[1:80],
    )


def _repaired_at(lines: list[str], index: int) -> list[str]:
    """Repair one line. A statement of several lines is joined, and padded to keep the later line numbers."""
    first = _last_statement(lines[: index + 1]) - 1
    while first and not re.search(r"[=:]\s*[\[{]\s*$", lines[first]) and lines[first][:1].isspace():
        first = _last_statement(lines[:first]) - 1
    if (joined := join_statement(lines, first)) and first + len(joined) > index:
        return [*lines[:first], *joined, *lines[first + len(joined) :]]
    return [*lines[:index], repair_line(lines[index]) or _with_plain_key(lines[index]), *lines[index + 1 :]]


def _with_plain_key(line: str) -> str:
    """Repair the key of a statement whose value goes on in later lines."""
    key, sign, rest = line.partition("=")
    return f"{plain_key(key)} ={rest}" if sign and re.fullmatch(r"\s*\w+( \w+)+\s*", key) else line


def line_of(text: str, path: str) -> int | None:
    """Find the line that sets this dotted key or, failing that, a key under it or above it."""
    section, lines = "", dict[str, int]()
    for number, line in enumerate(text.split("\n"), 1):
        if statement := _STATEMENT.match(line):
            name = ".".join(map(plain_key, (statement["section"] or statement["key"] or "").split(".")))
            section = name if statement["section"] else section
            lines.setdefault(f"{section}.{name}" if section and statement["key"] else name, number)
    related = [key for key in lines if f"{key}.".startswith(f"{path}.")] or sorted(
        (key for key in lines if path.startswith(f"{key}.")), key=len, reverse=True
    )
    return lines[related[0]] if related else None
