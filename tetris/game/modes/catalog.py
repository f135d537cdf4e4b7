"""The built-in modes by family, and finding a mode by its name, its file or its definition."""

import json
import os
from functools import lru_cache
from pathlib import Path

from tetris.engine.resources import resource_path
from tetris.engine.text.toml_reader import read_toml
from tetris.engine.text.words import tr, tr_as
from tetris.game.formats.replay import compact
from tetris.game.modes.battle import battle_mode
from tetris.game.modes.files.assembly import assembled
from tetris.game.modes.files.definition import checked
from tetris.game.modes.files.reading import is_mode_file, load_mode, mode_from
from tetris.game.modes.files.value_kinds import nearest
from tetris.game.modes.maze import MAZE
from tetris.game.modes.mode import Mode
from tetris.game.rules.options import shorten

FAMILIES = {
    tr("Essentials"): ["marathon", "sprint", "ultra", "zen", "versus", "practice"],
    tr("Digging"): ["dig", "fewest-pieces", "checkers", "survival", "backfire", "siege"],
    tr("Technique"): [
        "faultless",
        "tetrises",
        "t-spin-doubles",
        "all-spin",
        "four-wide",
        "perfect-clears",
        "hundred",
    ],
    tr("Pressure"): ["classic", "master", "20g", "blind", "fading", "invisible"],
    tr("Twists"): ["big", "pentominoes", "cascade", "drought", "no-turns", "glide"],
    tr("Other games"): ["panels", "chains", "maze"],
}
OWN_FAMILY = tr("Yours")
MODES: dict[str, Mode] = {}
"""The built-in modes are listed by name, in menu order."""


def _load_built_in(name: str) -> Mode:
    if name == MAZE.name:
        return MAZE
    own = checked(read_toml(resource_path("modes", f"{name}.toml").read_text("utf-8")))
    texts = {key: tr(text) for key, text in own.items() if key == "about" or key.endswith(".title")}
    texts |= {"name": tr_as("mode", own["name"])}
    return mode_from(own | texts | ({"help": list(map(tr, own["help"]))} if "help" in own else {}), MODES)


MODES.update((name, _load_built_in(name)) for names in FAMILIES.values() for name in names)

BATTLE = battle_mode(MODES["versus"], MODES["sprint"])
BUILT_IN_NAMES = (*MODES, BATTLE.name)
"""A stored game of one of these modes does not need to carry a definition."""


def is_built_in(mode: Mode) -> bool:
    return MODES.get(mode.name) == mode


def find_mode(mode: object) -> Mode:
    """Find a built-in mode by its name, or load a mode file by its path. Raises ValueError."""
    if isinstance(mode, str) and mode in MODES:
        return MODES[mode]
    # Unlike Path.is_file, os.path.isfile never raises.
    if isinstance(mode, Path) or (isinstance(mode, str) and (is_mode_file(mode) or os.path.isfile(mode))):  # noqa: PTH113
        return load_mode(Path(mode), MODES)
    hint = nearest(mode, list(MODES)) or tr("; ours are {names}", names=", ".join(MODES))
    raise ValueError(
        tr(
            "mode must be one of ours or the path of a mode file, not {given}{hint}",
            given=shorten(mode),
            hint=hint,
        )
    )


def definition_text(mode: Mode) -> str | None:
    return None if mode.definition is None else compact(mode.definition)


@lru_cache(maxsize=256)
def stored_mode(name: str, definition: str | None) -> Mode:
    """Rebuild the mode that a replay or the index holds, without reading any file. Raises ValueError."""
    ours = BATTLE if name == BATTLE.name and definition is None else MODES.get(name)
    if ours and definition in (None, definition_text(ours)):
        return ours
    if definition is None:
        raise ValueError(tr("there is no mode called {given}", given=shorten(name)))
    if not isinstance(values := json.loads(definition), dict):
        raise ValueError(tr("the definition of its mode is damaged"))
    mode = assembled(checked(values))
    if mode.name != name:
        raise ValueError(
            tr("the definition of its mode is for {name}, not {given}", name=mode.name, given=shorten(name))
        )
    return ours if ours and ours == mode else mode
