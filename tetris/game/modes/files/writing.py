"""Writing a definition as TOML, laid out as a person would write it."""

import json
from typing import Any

from tetris.game.modes.files.definition import Definition
from tetris.game.modes.files.keys import KEYS, SECTIONS
from tetris.game.modes.files.parts import RULES

_ORDER = {key: place for place, key in enumerate(KEYS)}


def mode_text(definition: Definition) -> str:
    parts = dict.fromkeys(
        ".".join(key.split(".")[: 2 if key.startswith(SECTIONS) else 1]) for key in definition
    )
    in_order = sorted(parts, key=lambda part: _ORDER.get(part, len(_ORDER)))
    lines = [f"{part} = {_part(definition, part)}" for part in in_order if "." not in part]
    for section in SECTIONS:
        if inside := [part for part in in_order if part.startswith(f"{section}.")]:
            lines += ["", f"[{section}]"]
            lines += [f"{part.partition('.')[2]} = {_part(definition, part)}" for part in inside]
    return "\n".join([*lines, ""])


def _part(definition: Definition, part: str) -> str:
    settings = {
        key[len(part) + 1 :]: value for key, value in definition.items() if key.startswith(f"{part}.")
    }
    if not settings:
        return _value(definition[part], one_a_line=part in ("board", "help"))
    rule = {"rule": definition[part]} if part in RULES and part in definition else {}
    return "{ " + ", ".join(f"{name} = {_value(value)}" for name, value in (rule | settings).items()) + " }"


def _value(value: Any, one_a_line: bool = False) -> str:
    """Write a checked value as JSON, which for these values is also valid TOML."""
    if one_a_line and value and isinstance(value, list):
        return "[\n" + "".join(f"    {_value(each)},\n" for each in value) + "]"
    return json.dumps(value, ensure_ascii=False)
