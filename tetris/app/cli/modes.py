"""Listing the modes, and finding the one that a command names."""

import json
import os
from argparse import Namespace
from pathlib import Path

from tetris.app.cli.terminal import print_error
from tetris.engine.text.files import escaped
from tetris.game.modes.catalog import BUILT_IN, FAMILIES, JOURNEY_FAMILY, MODES, OWN_FAMILY, STAGES
from tetris.game.modes.files.reading import is_mode_file
from tetris.game.modes.files.value_kinds import nearest
from tetris.game.rules.options import shorten
from tetris.profile.mode_library import ModeLibrary
from tetris.profile.paths import Paths, files_in


def mode_argument(text: str) -> str | Path:
    """Find a built-in mode, a file, or a file in the player's folder of modes. Raises ValueError."""
    if text.lower() in BUILT_IN:
        return text.lower()
    own = (
        path
        for path in files_in(Paths.find().modes)
        if text.lower() in (path.name.lower(), path.stem.lower())
    )
    path = Path(text) if os.path.isfile(text) else next(own, None)  # noqa: PTH113  # It never raises.
    if not path and not is_mode_file(text):
        raise ValueError(f"no mode or file is called {shorten(text)}{nearest(text, list(BUILT_IN))}")
    return path or Path(text)


def modes(arguments: Namespace) -> None:
    library = ModeLibrary(Paths.find().modes)
    library.scan()
    listed = [(family, name, MODES[name]) for family, names in FAMILIES.items() for name in names]
    listed += [(JOURNEY_FAMILY, name, stage) for name, stage in STAGES.items()]
    listed += [(OWN_FAMILY, str(path), mode) for path, mode in library.modes.items()]
    for problem in library.problems:
        print_error(problem)
    if arguments.json:
        rows = [
            {"name": name, "family": family, "title": mode.title, "about": mode.tagline}
            for family, name, mode in listed
        ]
        print(json.dumps(rows))
        return
    for family in dict.fromkeys(family for family, _, _ in listed):
        print(family.capitalize())
        for _, name, mode in (each for each in listed if each[0] == family):
            print(escaped(f"  {Path(name).name:<17} {mode.tagline or mode.title}"))
