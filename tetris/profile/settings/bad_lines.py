"""Setting aside the lines of a settings file that cannot be repaired, so that they spoil no others."""

import re
from itertools import islice
from typing import NamedTuple

from tetris.engine.text.toml_repair import is_toml, join_statement, repair_line
from tetris.engine.text.words import tr

_LONGEST_VALUE = 40
"""In lines."""
_CLOSERS = {"[": "]", '"""': '"""', "'''": "'''"}
_MOST_ENDS_TRIED = 3
_SET_ASIDE = "#set aside#"
_AGAIN = "again"


class RepairedText(NamedTuple):
    text: str
    problems: list[str]
    """One for each line that had to be set aside."""


def mend(text: str, most_problems: int) -> RepairedText:
    """Give up after so many problems.

    A section that is faulty, or comes a second time, gets a name of its own until the file is written.
    """
    lines, problems = text.split("\n"), list[str]()
    seen: set[str] = set()
    sections: set[str] = set()
    number = 0
    while number < len(lines) and len(problems) <= most_problems:
        line, length = lines[number], _statement_length(lines, number)
        if line.lstrip().startswith("["):
            lines[number], seen, name = repair_line(line) or line, set(), _section_name(line)
            if not is_toml(lines[number]):
                problems.append(
                    tr(
                        "line {number} is no section's name, so the lines under it are skipped.",
                        number=number + 1,
                    )
                )
            if name in sections or not is_toml(lines[number]):
                lines[number] = f'["{_AGAIN} {number} {name}"] {_SET_ASIDE}{line}'
            sections.add(name)
        elif line.strip() and not line.lstrip().startswith("#"):
            joined = None if length else join_statement(lines, number)
            if joined and repair_line(joined[0]):
                lines[number : number + len(joined)], line = joined, joined[0]
            mended = line if length else repair_line(line)
            key = (mended or "").partition("=")[0].strip()
            if not mended or key in seen:
                cause = tr("gives {key} a second time", key=key) if mended else tr("cannot be read")
                problems.append(tr("line {number} {cause}, and is skipped.", number=number + 1, cause=cause))
                lines[number : number + max(1, length)] = [
                    _SET_ASIDE + each for each in lines[number : number + max(1, length)]
                ]
            else:
                lines[number] = mended
                seen.add(key)
        number += max(1, length)
    return RepairedText("\n".join(lines), problems)


def with_bad_lines_back(text: str) -> str:
    return re.sub(rf'(?m)^(\["{_AGAIN} [^"]*"\] )?{_SET_ASIDE}', "", text)


def repeats_a_section(text: str) -> bool:
    """In any letter case, which TOML would allow."""
    names = [_section_name(line) for line in text.split("\n") if line.lstrip().startswith("[")]
    return len(set(names)) < len(names)


def is_repeat_of(section: str, key: str) -> bool:
    return key.startswith(f"{_AGAIN} ") and key.endswith(f" {section}")


def _section_name(line: str) -> str:
    return re.sub(r"[^\w.]", "", line.partition("]")[0].lower().replace("-", "_"))


def _statement_length(lines: list[str], first: int) -> int:
    """How many lines make valid TOML from here; 0 if none do."""
    value = lines[first].partition("=")[2].lstrip()
    closer = next((closer for opener, closer in _CLOSERS.items() if value.startswith(opener)), None)
    later = enumerate(lines[first + 1 : first + _LONGEST_VALUE - 1], 2) if closer else ()
    lengths = [1, *islice((length for length, line in later if closer and closer in line), _MOST_ENDS_TRIED)]
    return next((length for length in lengths if is_toml("\n".join(lines[first : first + length]))), 0)
