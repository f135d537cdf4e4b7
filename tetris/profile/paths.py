"""Where the player's files live."""

import os
from pathlib import Path

from platformdirs import PlatformDirs

from tetris.engine.errors import GameError

_SYSTEM_FILES = ("desktop.ini", "thumbs.db")


class Paths:
    """This class names each of the player's files and folders."""

    def __init__(self, config: Path, data: Path, cache: Path) -> None:
        self.config, self.data, self.cache = config, data, cache
        self.settings = config / "settings.toml"
        self.shapes = data / "shapes"
        self.modes = data / "modes"
        self.themes = data / "themes"
        self.languages = data / "languages"
        self.music = data / "music"
        self.animations = data / "gifs"
        self.custom_game = data / "custom-game.toml"
        self.training = data / "training.jsonl"
        self.scores = data / "scores.sqlite3"
        self.mark = data / "mark.txt"
        self.replays = data / "replays"
        self.pruned = data / "pruned.jsonl"
        self.markers = data / "suspended"
        self.crash_log = data / "crash.log"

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
