"""The folder `reviews`, which keeps each finished review so that its marks never move."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path

import msgspec

from tetris.engine.background_task import Submit
from tetris.engine.errors import GameError
from tetris.engine.text.files import read_limited
from tetris.game.formats.replay import Replay
from tetris.profile import disk
from tetris.profile.disk_writer import DiskWriter, PendingWrite
from tetris.profile.review_files import review_name
from tetris.training.review.aims import Aim
from tetris.training.review.report import Report
from tetris.training.review.review import FinishedReview, Review, RunningReview

REVIEW_VERSION = 1
_LARGEST_FILE = 64 * 1024**2


class _ReviewFile(msgspec.Struct):
    """A review file holds one report, as JSON."""

    version: int
    check: str
    report: msgspec.Raw


def _check_value(name: str, report: bytes) -> str:
    """A report points into its replay in many ways, so one that was edited or renamed is never used."""
    return sha256(name.encode() + report).hexdigest()


def encode_review(name: str, report: Report) -> bytes:
    data = msgspec.json.encode(report)
    return msgspec.json.encode(_ReviewFile(REVIEW_VERSION, _check_value(name, data), msgspec.Raw(data)))


def read_review(path: Path) -> Report | None:
    """Return None if the file is missing, damaged or from a later version. The game is then reviewed anew."""
    with suppress(GameError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        file = msgspec.json.decode(read_limited(path, _LARGEST_FILE), type=_ReviewFile)
        if (file.version, file.check) == (REVIEW_VERSION, _check_value(path.name, bytes(file.report))):
            return msgspec.json.decode(file.report, type=Report)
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
        data = encode_review(path.name, report)
        self._writer.keep_trying(
            PendingWrite(path.name, partial(disk.write_atomically, path, data), None, path)
        )
