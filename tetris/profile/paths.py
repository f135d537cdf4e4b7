"""Where the player's files live."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

from tetris.engine.errors import GameError

_SYSTEM_FILES = ("desktop.ini", "thumbs.db")


class Paths:
    """This class names each file and folder of one profile, and those that all profiles share."""

    def __init__(self, config: Path, data: Path, cache: Path, folder: str = "") -> None:
        """`folder` is a further profile's name within `profiles`. The first profile has none."""
        self.config, self.data, self.cache, self.folder = config, data, cache, folder
        self.profiles = data / "profiles"
        self.last_profile = self.profiles / "last.txt"
        self.profile_locks = cache / "open"
        self.shapes = data / "shapes"
        self.modes = data / "modes"
        self.themes = data / "themes"
        self.languages = data / "languages"
        self.music = data / "music"
        self.animations = data / "gifs"
        self.custom_game = data / "custom-game.toml"
        self.crash_log = data / "crash.log"

        self.own = own = self.profiles / folder if folder else data
        self.settings = (own if folder else config) / "settings.toml"
        self.name_tag = own / "profile.json"
        self.training = own / "training.jsonl"
        self.repertoire = own / "repertoire.jsonl"
        self.suggestion = own / "suggestion.json"
        self.scores = own / "scores.sqlite3"
        self.mark = own / "mark.txt"
        self.replays = own / "replays"
        self.imports = own / "imports"
        self.imported_name = self.imports / "me.json"
        self.reviews = own / "reviews"
        self.puzzles = own / "puzzles"
        self.pruned = own / "pruned.jsonl"
        self.markers = own / "suspended"

    def of_profile(self, folder: str) -> "Paths":
        return Paths(self.config, self.data, self.cache, folder)

    @classmethod
    def find(cls) -> "Paths":
        if chosen := os.environ.get("TETRIS_HOME"):
            try:
                home = Path(chosen).expanduser().absolute()
            except RuntimeError:
                raise GameError(f"TETRIS_HOME is {chosen}, and there is no such home folder") from None
            return cls(home, home, home / "cache")
        system = PlatformDirs("tetris-arcade", appauthor=False)
        return cls(system.user_config_path, system.user_data_path, system.user_cache_path)

    @property
    def has_scores(self) -> bool:
        return os.path.exists(self.scores)  # noqa: PTH110  # Path.exists raises in an unreadable folder.

    def marker(self, replay_name: str) -> Path:
        return self.markers / f"{replay_name}.lock"

    def has_marker(self, replay_name: str) -> bool:
        return os.path.exists(self.marker(replay_name))  # noqa: PTH110  # Path.exists raises at a long name.


def is_hidden(name: str) -> bool:
    """Return whether the system or the game made this file, rather than the player."""
    return name.startswith(".") or name.lower() in _SYSTEM_FILES


def files_in(folder: Path) -> list[Path]:
    """List the visible files, sorted by name. A missing or unreadable folder has none."""
    try:
        files = (path for path in folder.iterdir() if path.is_file() and not is_hidden(path.name))
        return sorted(files, key=str)  # Paths themselves sort another way on Windows.
    except OSError:
        return []
