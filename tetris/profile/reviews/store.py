"""The folder `reviews`, which keeps each finished review so that its marks never move.

Each file is a JSON object with a `version`, the `report`, and a `check`, which is the SHA-256 of the file's
name followed by the report's bytes. Other programs should read `tetris review --json`, which is stable.
"""

from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path

import msgspec

from tetris.engine.background_task import Submit
from tetris.game.formats.replay import Replay
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.json_files import CacheFile, decoded, read_json
from tetris.profile.review_files import review_name
from tetris.training.review.aims import Aim
from tetris.training.review.report import Report
from tetris.training.review.review import FinishedReview, Review, RunningReview

REVIEW_VERSION = 1


class _ReviewFile(msgspec.Struct):
    """A review file holds one report, as JSON."""

    version: int
    check: str
    report: msgspec.Raw


_FILE, _REPORT = msgspec.json.Decoder(_ReviewFile), msgspec.json.Decoder(Report)


def _check_value(name: str, report: bytes) -> str:
    """A report points into its replay in many ways, so one that was edited or renamed is never used."""
    return sha256(name.encode() + report).hexdigest()


def encode_review(name: str, report: Report) -> bytes:
    data = msgspec.json.encode(report)
    return msgspec.json.encode(_ReviewFile(REVIEW_VERSION, _check_value(name, data), msgspec.Raw(data)))


def read_review(path: Path) -> Report | None:
    """Return None if the file is missing, damaged or from a later version. The game is then reviewed anew."""
    file = read_json(path, _FILE)
    if file and (file.version, file.check) == (REVIEW_VERSION, _check_value(path.name, bytes(file.report))):
        return decoded(file.report, _REPORT)
    return None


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
        CacheFile(path, self._writer).keep(encode_review(path.name, report))
