"""The file training.jsonl, which has a line for each finished exercise."""

import json
from contextlib import suppress
from datetime import date
from functools import cached_property
from pathlib import Path

from tetris.profile.disk_writer import DiskWriter
from tetris.profile.line_file import LineFile
from tetris.profile.progress import streaks
from tetris.training.exercises.progress import TrainingResult


class TrainingLog:
    """A training log stores the result of every exercise."""

    def __init__(self, path: Path, writer: DiskWriter) -> None:
        self._file = LineFile(path, writer)

    @cached_property
    def outcomes(self) -> list[TrainingResult]:
        """Return the results, oldest first, skipping any line that cannot be read."""
        found = []
        for line in self._file.read():
            with suppress(ValueError, KeyError, TypeError, RecursionError):
                record = json.loads(line)
                found.append(TrainingResult(str(record["key"]), record["success"] is True, _day_in(record)))
        return found

    def add(self, outcome: TrainingResult) -> None:
        """A result that has no day gets today's."""
        day = outcome.day or streaks.today()
        self.outcomes.append(outcome._replace(day=day))
        record = {"key": outcome.key, "success": outcome.success, "day": day.isoformat()}
        self._file.append(json.dumps(record).encode())


def _day_in(record: dict[str, str]) -> date | None:
    """A result still counts if its day is missing or damaged."""
    try:
        return date.fromisoformat(record["day"])
    except (KeyError, TypeError, ValueError):
        return None
