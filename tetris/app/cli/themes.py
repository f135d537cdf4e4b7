"""Listing the themes, and finding the one that a command names."""

import os
from argparse import Namespace
from pathlib import Path

from tetris.app.cli.terminal import print_error
from tetris.engine.errors import GameError
from tetris.game.modes.files.value_kinds import nearest
from tetris.game.rules.options import shorten
from tetris.profile.paths import Paths
from tetris.profile.settings.schema import AUTOMATIC_THEME
from tetris.ui.themes.library import ThemeLibrary, built_in_theme
from tetris.ui.themes.reading import load_theme
from tetris.ui.themes.theme import Theme


def theme_named(text: str) -> Theme | None:
    """Find a theme by its name or its file. None means that the mode chooses the theme."""
    library, name = ThemeLibrary(Paths.find().themes), text.lower()
    if (theme := library.find(name)) or name == AUTOMATIC_THEME:
        return theme
    if os.path.isfile(text):  # noqa: PTH113  # It never raises.
        return load_theme(Path(text), built_in_theme)
    unknown = f"no theme is called {shorten(text)}{nearest(text, library.names)} (tetris themes lists them)"
    raise GameError(library.problems.get(name) or unknown)


def themes(arguments: Namespace) -> None:
    library = ThemeLibrary(Paths.find().themes)
    print(*library.names, sep="\n")
    for problem in library.problems.values():
        print_error(problem)
