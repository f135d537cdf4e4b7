"""The folder `reviews`, which keeps each finished review so that its marks never move."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import msgspec

from tetris.engine.background_task import Submit
from tetris.game.formats.replay import Replay
from tetris.profile import disk
from tetris.profile.disk_writer import DiskWriter, PendingWrite
from tetris.profile.reviews.names import review_name
from tetris.training.review.aims import Aim
from tetris.training.review.report import Report
from tetris.training.review.review import FinishedReview, Review, RunningReview

REVIEW_VERSION = 1


class _ReviewFile(msgspec.Struct):
    """A review file holds one report, as JSON."""

    version: int
    report: Report


def read_review(path: Path) -> Report | None:
    """Return None if the file is missing, damaged or from a later version. The game is then reviewed anew."""
    try:
        file = msgspec.json.decode(path.read_bytes(), type=_ReviewFile)
    except (OSError, msgspec.DecodeError):
        return None
    return file.report if file.version == REVIEW_VERSION else None


class ReviewStore:
    """A review store opens the kept review of a replay, or runs one and keeps it."""

    def __init__(self, folder: Path, writer: DiskWriter) -> None:
        self.folder, self._writer = folder, writer

    def review(self, replay: Replay, aim: Aim, lanes: Sequence[Submit]) -> Review:
        path = self.folder / review_name(replay)
        if report := read_review(path):
            return FinishedReview(report)
        return RunningReview(replay, aim, lanes, partial(self._keep, path))

    def _keep(self, path: Path, report: Report) -> None:
        data = msgspec.json.encode(_ReviewFile(REVIEW_VERSION, report))
        self._writer.keep_trying(
            PendingWrite(path.name, partial(disk.write_atomically, path, data), None, path)
        )
