"""The `doctor` command, which prints the versions, paths and devices that a bug report needs."""

import platform
import sqlite3
import sys
from argparse import Namespace
from collections.abc import Mapping
from importlib.metadata import PackageNotFoundError, version

from tetris.app.desktop.report import devices
from tetris.engine.text.files import escaped
from tetris.profile.paths import Paths

LIBRARIES = (
    "arcade",
    "pyglet",
    "pillow",
    "numpy",
    "soundfile",
    "polib",
    "websockets",
    "zeroconf",
    "truststore",
    "charset-normalizer",
)
_PLACES = (
    "settings",
    "scores",
    "replays",
    "reviews",
    "puzzles",
    "repertoire",
    "suggestion",
    "modes",
    "shapes",
    "music",
    "cache",
    "crash_log",
)


def _version_of(library: str) -> str:
    try:
        return version(library)
    except PackageNotFoundError:
        return "missing"


def _show(rows: Mapping[str, object]) -> None:
    for name, value in rows.items():
        print(escaped(f"{name.replace('_', ' '):<10} {value}"), flush=True)


def doctor(arguments: Namespace) -> None:
    """Print the devices last, because querying them may fail."""
    _show(
        {
            "tetris": _version_of("tetris-arcade") + (", bundled" if hasattr(sys, "frozen") else ""),
            "system": platform.platform(),
            "python": f"{platform.python_version()}, {platform.machine()}",
            **{library: _version_of(library) for library in LIBRARIES},
            "sqlite": sqlite3.sqlite_version,
        }
    )
    paths = Paths.find()
    _show({name: getattr(paths, name) for name in _PLACES})
    _show(devices())
