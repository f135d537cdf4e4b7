"""Skipping the lines of a settings file that cannot be repaired, so that the other lines still load."""

import re
from itertools import islice

from tetris.engine.text.toml_repair import is_toml, join_statement, repair_line
from tetris.engine.text.words import tr

_MOST_VALUE_LINES = 40
_CLOSERS = {"[": "]", '"""': '"""', "'''": "'''"}
_MOST_ENDS_TRIED = 3
_SKIPPED = "#set aside#"
_AGAIN = "again"


def repair_text(text: str, most_problems: int) -> tuple[str, list[str]]:
    """Return the text as valid TOML, and a problem for each skipped line. Stop after `most_problems`.

    Skipped lines are commented out, and a faulty or repeated section gets a temporary name.
    `restore_bad_lines` undoes both before the file is written.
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
                lines[number] = f'["{_AGAIN} {number} {name}"] {_SKIPPED}{line}'
            sections.add(name)
        elif line.strip() and not line.lstrip().startswith("#"):
            joined = None if length else join_statement(lines, number)
            if joined and repair_line(joined[0]):
                lines[number : number + len(joined)], line = joined, joined[0]
            repaired = line if length else repair_line(line)
            key = (repaired or "").partition("=")[0].strip()
            if not repaired or key in seen:
                cause = tr("gives {key} a second time", key=key) if repaired else tr("cannot be read")
                problems.append(tr("line {number} {cause}, and is skipped.", number=number + 1, cause=cause))
                for bad in range(number, number + max(1, length)):
                    lines[bad] = _SKIPPED + lines[bad]
            else:
                lines[number] = repaired
                seen.add(key)
        number += max(1, length)
    return "\n".join(lines), problems


def restore_bad_lines(text: str) -> str:
    return re.sub(rf'(?m)^(\["{_AGAIN} [^"]*"\] )?{_SKIPPED}', "", text)


def repeats_a_section(text: str) -> bool:
    """Tell whether a section comes twice, even in different letter case, which TOML would allow."""
    names = [_section_name(line) for line in text.split("\n") if line.lstrip().startswith("[")]
    return len(set(names)) < len(names)


def is_repeat_of(section: str, key: str) -> bool:
    return key.startswith(f"{_AGAIN} ") and key.endswith(f" {section}")


def _section_name(line: str) -> str:
    return re.sub(r"[^\w.]", "", line.partition("]")[0].lower().replace("-", "_"))


def _statement_length(lines: list[str], first: int) -> int:
    """Return how many lines from `first` make one valid TOML statement, or 0 if none do."""
    value = lines[first].partition("=")[2].lstrip()
    closer = next((closer for opener, closer in _CLOSERS.items() if value.startswith(opener)), None)
    later = enumerate(lines[first + 1 : first + _MOST_VALUE_LINES - 1], 2) if closer else ()
    lengths = [1, *islice((length for length, line in later if closer and closer in line), _MOST_ENDS_TRIED)]
    return next((length for length in lengths if is_toml("\n".join(lines[first : first + length]))), 0)
