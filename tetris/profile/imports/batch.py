"""Importing many files, one job for each."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tetris.engine.background_task import TaskSteps
from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.profile import disk
from tetris.profile.imports.entry import Entry
from tetris.profile.imports.jobs import ImportOutcome, Status, file_text, take_in
from tetris.profile.imports.sources import find_sources


def _prepare(given: Sequence[Path], folder: Path) -> tuple[list[Path], str]:
    """Return the files to import, or else why there are none."""
    disk.remove_stale_drafts(folder)
    try:
        files = find_sources(given)
    except GameError as error:
        return [], str(error)
    return files, "" if files else tr("No replays of TETR.IO or Jstris were found there.")


class Batch:
    """A batch imports files and folders, and keeps the outcome of each file."""

    def __init__(self, given: Sequence[Path], folder: Path) -> None:
        self._given, self._folder = given, folder
        self.total = 0
        self.outcomes: dict[Path, ImportOutcome] = {}
        self.failure = ""
        self.is_stopped = False

    def steps(self) -> TaskSteps[None]:
        files, self.failure = yield partial(_prepare, self._given, self._folder)
        self.total = len(files)
        for path in files:
            if self.is_stopped:
                return
            outcome = self.outcomes[path] = yield partial(take_in, partial(file_text, path), self._folder)
            if outcome.status is Status.NOT_SAVED:  # The rest would fail in the same way.
                return

    def stop(self) -> None:
        """End after the file that is being read."""
        self.is_stopped = True

    @property
    def progress(self) -> float:
        return len(self.outcomes) / self.total if self.total else 0

    def count(self, status: Status) -> int:
        return sum(outcome.status is status for outcome in self.outcomes.values())

    @property
    def left(self) -> int:
        """Return how many files were not reached, or could not be saved."""
        return self.total - len(self.outcomes) + self.count(Status.NOT_SAVED)

    @property
    def entries(self) -> list[Entry]:
        kept = (Status.ADDED, Status.ALREADY_THERE)
        return [each.entry for each in self.outcomes.values() if each.entry and each.status in kept]

    @property
    def problems(self) -> list[tuple[Path, str]]:
        return [(path, problem) for path, outcome in self.outcomes.items() for problem in outcome.problems]
