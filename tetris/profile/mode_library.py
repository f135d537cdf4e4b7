"""The modes in the player's folder."""

from pathlib import Path

from tetris.engine.text.files import escaped
from tetris.engine.text.words import tr
from tetris.game.modes.catalog import BUILT_IN, MODES
from tetris.game.modes.files.assembly import name_from
from tetris.game.modes.files.reading import ModeFileError, is_mode_file, load_mode
from tetris.game.modes.mode import Mode
from tetris.profile import disk
from tetris.profile.games.replay_files import FileStamp, stamp_if_any
from tetris.profile.paths import files_in

MOST_FILES = 200


class ModeLibrary:
    """A mode library loads and saves the mode files in the player's folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.modes: dict[Path, Mode] = {}
        self.problems: list[str] = []
        """There is one message for each file that could not be loaded."""
        self._read: dict[tuple[Path, FileStamp | None], Mode | str] = {}

    def scan(self) -> None:
        """Load the folder, reading only the files that are new or have changed."""
        paths = files_in(self.folder)
        versions = [(path, stamp_if_any(path)) for path in paths[:MOST_FILES]]
        self._read = {each: self._read.get(each) or _mode_or_problem(each[0]) for each in versions}
        self.modes = {path: found for (path, _), found in self._read.items() if isinstance(found, Mode)}
        self.problems = [found for found in self._read.values() if isinstance(found, str)]
        if paths[MOST_FILES:]:
            name = escaped(paths[MOST_FILES].name)
            self.problems.append(
                tr(
                    "{name} and what follows it are skipped: the limit is {most_files} files",
                    name=name,
                    most_files=MOST_FILES,
                )
            )

    def find(self, name: str) -> Mode | None:
        """Find a built-in mode by its name, or one of the player's by its file name."""
        return MODES.get(name) or self.modes.get(self.folder / name)

    def name_of(self, mode: Mode) -> str | None:
        """Return the name by which `find` finds this mode."""
        in_folder = (path.name for path, each in self.modes.items() if each is mode)
        return mode.name if MODES.get(mode.name) is mode else next(in_folder, None)

    def path_for(self, title: str) -> Path:
        return self.folder / f"{name_from(title)}.toml"

    def save(self, path: Path, text: str) -> None:
        """Raises OSError."""
        disk.write_atomically(path, text.encode())
        self.scan()


def _mode_or_problem(path: Path) -> Mode | str:
    if not is_mode_file(path.name):
        return escaped(tr("{name} is skipped: only files that end in .toml are read", name=path.name))
    try:
        return load_mode(path, BUILT_IN)
    except ModeFileError as error:
        return str(error)
