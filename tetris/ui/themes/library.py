"""The built-in themes, and those in the player's folder."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from tetris.engine.errors import GameError
from tetris.engine.resources import resource_path
from tetris.engine.text.files import escaped
from tetris.engine.text.words import tr
from tetris.game.modes.files.reading import is_mode_file
from tetris.game.modes.mode import LEVEL_THEMES
from tetris.profile.paths import files_in
from tetris.ui.themes.reading import load_theme
from tetris.ui.themes.theme import Theme

BUILT_IN_THEMES = (*LEVEL_THEMES, "console", "title", "plain")
MOST_FILES = 50


@cache
def built_in_theme(name: str) -> Theme:
    """Load a built-in theme. For an unknown name, raise KeyError with the known names."""
    if name not in BUILT_IN_THEMES:
        raise KeyError(*BUILT_IN_THEMES)
    theme = load_theme(resource_path("themes", f"{name}.toml"), built_in_theme)
    return replace(theme, name=tr(theme.name), about=tr(theme.about))


def theme_after(start: str, steps: int) -> str:
    """Return the theme that comes `steps` later in the journey. A theme outside the journey never changes."""
    return (
        LEVEL_THEMES[(LEVEL_THEMES.index(start) + steps) % len(LEVEL_THEMES)]
        if start in LEVEL_THEMES
        else start
    )


class ThemeLibrary:
    """The theme library finds a theme by name, among the built-in ones and the player's files."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: dict[str, str] = {}
        """These are keyed by the name of each theme that could not be loaded."""
        self._own: dict[str, Theme] | None = None

    def scan(self) -> dict[str, Theme]:
        self._own, self.problems = {}, {}
        paths = [path for path in files_in(self.folder) if is_mode_file(path.name)]
        for path in paths[:MOST_FILES]:
            name = escaped(path.name.lower().partition(".toml")[0])
            name = f"my-{name}" if name in (*BUILT_IN_THEMES, "journey") else name
            try:
                self._own[name] = load_theme(path, built_in_theme)
            except GameError as error:
                self.problems[name] = str(error)
        for path in paths[MOST_FILES : MOST_FILES + 1]:
            self.problems[""] = escaped(
                tr(
                    "{name} and what follows it are skipped: the limit is {most_files}",
                    name=path.name,
                    most_files=MOST_FILES,
                )
            )
        return self._own

    @property
    def names(self) -> list[str]:
        return [*BUILT_IN_THEMES, *self._scanned()]

    def find(self, name: str) -> Theme | None:
        return built_in_theme(name) if name in BUILT_IN_THEMES else self._scanned().get(name)

    def _scanned(self) -> dict[str, Theme]:
        return self.scan() if self._own is None else self._own
