"""Finds the keys of settings.toml that are probably misspelt settings."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from tetris.engine.text.words import tr
from tetris.game.rules.options import shorten
from tetris.profile.settings.schema import ENGINES, FINER_RULES, OWN_MODES, Schema, schema

_MOST_TYPOS_TRIED = 100
MODES_THAT_HAD_RULES = ("modes.versus", "modes.practice")
_RETIRED = {"rooms.game", *(f"{mode}.{name}" for mode in MODES_THAT_HAD_RULES for name in FINER_RULES)}
"""The section "rules" replaces these keys. They stay in old files, and are no typos."""


def likely_typos(paths: Iterable[str], expected: Schema) -> list[str]:
    """Warn about unknown keys that resemble a setting. Other unknown keys are allowed."""
    allowed = {"version", *_RETIRED, *_paths_in(expected)}
    unknown = [
        path
        for path in paths
        if path not in allowed and not path.startswith((f"{ENGINES}.", f"{OWN_MODES}."))
    ]
    known = _paths_in(schema()) if unknown else []
    remarks = []
    for path in unknown[:_MOST_TYPOS_TRIED]:
        alike = [
            each
            for each in known
            if each.startswith(f"{path}_") or ("." not in path and each.endswith(f".{path}"))
        ]
        for meant in (alike or get_close_matches(path, known, cutoff=0.88))[:1]:
            remarks.append(
                tr("{given} is not a setting; did you mean {meant}?", given=shorten(path), meant=meant)
            )
    return remarks[:3]


def _paths_in(sections: Schema) -> list[str]:
    return [f"{section}.{name}" for section, options in sections.items() for name in options]


def key_paths(table: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    for key, value in table.items():
        path = prefix + key.lower().replace("-", "_")
        yield from key_paths(value, f"{path}.") if isinstance(value, Mapping) else [path]
