"""Where the player's files live."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import PlatformDirs

from tetris.engine.errors import GameError

_SYSTEM_FILES = ("desktop.ini", "thumbs.db")


@dataclass(frozen=True)
class Paths:
    config: Path
    data: Path
    cache: Path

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
    def shapes(self) -> Path:
        return self.data / "shapes"

    @property
    def modes(self) -> Path:
        return self.data / "modes"

    @property
    def themes(self) -> Path:
        return self.data / "themes"

    @property
    def languages(self) -> Path:
        return self.data / "languages"

    @property
    def custom_game(self) -> Path:
        return self.data / "custom-game.toml"

    @property
    def training(self) -> Path:
        return self.data / "training.jsonl"

    @property
    def animations(self) -> Path:
        return self.data / "gifs"

    @property
    def settings(self) -> Path:
        return self.config / "settings.toml"

    @property
    def music(self) -> Path:
        return self.data / "music"

    @property
    def scores(self) -> Path:
        return self.data / "scores.sqlite3"

    @property
    def has_scores(self) -> bool:
        return os.path.exists(self.scores)  # noqa: PTH110  # Path.exists raises in an unreadable folder.

    @property
    def mark(self) -> Path:
        return self.data / "mark.txt"

    @property
    def replays(self) -> Path:
        return self.data / "replays"

    @property
    def crash_log(self) -> Path:
        return self.data / "crash.log"

    @property
    def pruned(self) -> Path:
        return self.data / "pruned.jsonl"

    @property
    def markers(self) -> Path:
        return self.data / "suspended"

    def marker(self, replay_name: str) -> Path:
        return self.markers / f"{replay_name}.lock"

    def is_marked(self, replay_name: str) -> bool:
        return os.path.exists(self.marker(replay_name))  # noqa: PTH110  # Path.exists raises at a long name.


def is_hidden(name: str) -> bool:
    """Put there by the system, or by us, and not by the player."""
    return name.startswith(".") or name.lower() in _SYSTEM_FILES


def files_in(folder: Path) -> list[Path]:
    """By name, without hidden files. A folder that is missing or unreadable has none."""
    try:
        files = (path for path in folder.iterdir() if path.is_file() and not is_hidden(path.name))
        return sorted(files, key=str)  # Paths themselves sort another way on Windows.
    except OSError:
        return []
