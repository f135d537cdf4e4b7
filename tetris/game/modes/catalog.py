"""The built-in modes by family, and finding a mode by its name, its file or its definition."""

import json
import os
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TypeVar, cast

from tetris.engine.resources import resource_path
from tetris.engine.text.toml_reader import read_toml
from tetris.engine.text.words import tr, tr_as
from tetris.game.formats.replay import compact
from tetris.game.modes.battle import battle_mode
from tetris.game.modes.coop import COOP
from tetris.game.modes.files.assembly import assembled, check_every_option
from tetris.game.modes.files.definition import BadKeyError, Definition, checked, checked_value, without
from tetris.game.modes.files.keys import KEYS
from tetris.game.modes.files.modifiers import with_modifiers
from tetris.game.modes.files.reading import is_mode_file, load_mode, mode_from
from tetris.game.modes.files.value_kinds import nearest
from tetris.game.modes.imported import IMPORTED_MODES
from tetris.game.modes.maze import MAZE
from tetris.game.modes.mode import Mode
from tetris.game.modes.stage import StageMode
from tetris.game.modes.worlds import STAGE_NAMES
from tetris.game.rules.options import shorten

FAMILIES = {
    tr("Essentials"): ["marathon", "sprint", "ultra", "zen", "versus", "practice"],
    tr("Digging"): ["dig", "fewest-pieces", "checkers", "survival", "backfire", "siege", "sparring"],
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
OWN_FAMILY, JOURNEY_FAMILY = tr("Yours"), "journey"
AnyMode = TypeVar("AnyMode", bound=Mode)


def _load_built_in(name: str, folder: str) -> Mode:
    if name == MAZE.name:
        return MAZE
    own = checked(read_toml(resource_path(folder, f"{name}.toml").read_text("utf-8")))
    texts = {key: tr(text) for key, text in own.items() if key == "about" or key.endswith(".title")}
    texts |= {"name": tr_as("mode", own["name"])}
    return mode_from(own | texts | ({"help": list(map(tr, own["help"]))} if "help" in own else {}), MODES)


class _ModeFolder(Mapping[str, AnyMode]):
    """This maps names to the modes in a folder of resources. Each is read when it is first needed."""

    def __init__(self, folder: str, names: Iterable[str]) -> None:
        self._folder, self._names = folder, dict.fromkeys(names)
        self._loaded: dict[str, AnyMode] = {}

    def __getitem__(self, name: str) -> AnyMode:
        if name not in self._loaded and name in self._names:
            # If two threads read a mode at once, both must get the same object.
            self._loaded.setdefault(name, cast(AnyMode, _load_built_in(name, self._folder)))
        return self._loaded[name]

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


MODES = _ModeFolder[Mode]("modes", (name for names in FAMILIES.values() for name in names))
"""The built-in modes are listed by name, in menu order."""
STAGES = _ModeFolder[StageMode]("journey", STAGE_NAMES)
BUILT_IN: Mapping[str, Mode] = ChainMap(cast(dict[str, Mode], MODES), cast(dict[str, Mode], STAGES))
"""This holds every mode and every stage that can be opened by name."""


def is_built_in(mode: Mode) -> bool:
    return BUILT_IN.get(mode.name) == mode


def find_mode(mode: object) -> Mode:
    """Find a built-in mode by its name, or load a mode file by its path. Raises ValueError."""
    if isinstance(mode, str) and mode in BUILT_IN:
        return BUILT_IN[mode]
    # Unlike Path.is_file, os.path.isfile never raises.
    if isinstance(mode, Path) or (isinstance(mode, str) and (is_mode_file(mode) or os.path.isfile(mode))):  # noqa: PTH113
        return load_mode(Path(mode), BUILT_IN)
    hint = nearest(mode, list(BUILT_IN)) or tr("; ours are {names}", names=", ".join(MODES))
    raise ValueError(
        tr(
            "mode must be one of ours or the path of a mode file, not {given}{hint}",
            given=shorten(mode),
            hint=hint,
        )
    )


def modified(mode: Mode, modifiers: Sequence[str]) -> Mode:
    """Return the mode with these modifiers. It has its own score table, and no medals. Raises ValueError."""
    option = KEYS["modifiers"]
    names = checked_value("modifiers", option, list(modifiers) if type(modifiers) is tuple else modifiers)
    if not names:
        return mode
    if mode.definition is None:
        raise ValueError(tr("{title} has no falling pieces, so it takes no modifiers", title=mode.title))
    try:
        definition = with_modifiers(without(mode.definition, "medals", "stars", "lesson"), names)
        check_every_option(result := assembled(checked(definition) | _words_of(mode)))
    except BadKeyError as error:
        raise ValueError(
            tr("{title} cannot take these modifiers ({reason})", title=mode.title, reason=error)
        ) from None
    return result


def _words_of(mode: Mode) -> Definition:
    """Return a mode's texts, which are translatable if it is built in."""
    return {key: text for key, text in (mode.definition or {}).items() if key in ("name", "about", "help")}


def definition_text(mode: Mode) -> str | None:
    return None if mode.definition is None else compact(mode.definition)


@lru_cache(maxsize=256)
def stored_mode(name: str, definition: str | None) -> Mode:
    """Rebuild the mode that a replay or the index holds, without reading any file. Raises ValueError."""
    ours = _WITH_ROSTERS[name] if name in _WITH_ROSTERS and definition is None else BUILT_IN.get(name)
    if ours and definition in (None, definition_text(ours)):
        return ours
    if definition is None:
        raise ValueError(tr("there is no mode called {given}", given=shorten(name)))
    if not isinstance(values := json.loads(definition), dict):
        raise ValueError(tr("the definition of its mode is damaged"))
    values = checked(values)
    is_ours_modified = ours and values.get("modifiers") and values.get("name") == ours.title
    mode = assembled(values | _words_of(ours) if ours and is_ours_modified else values)
    if mode.name != name:
        raise ValueError(
            tr("the definition of its mode is for {name}, not {given}", name=mode.name, given=shorten(name))
        )
    return ours if ours and ours == mode else mode


BATTLE = battle_mode(stored_mode)
_WITH_ROSTERS: dict[str, Mode] = {BATTLE.name: BATTLE, COOP.name: COOP, **IMPORTED_MODES}
BUILT_IN_NAMES = (*MODES, *_WITH_ROSTERS)
"""A stored game of one of these modes does not need to carry a definition."""
