"""The folder `puzzles`, with the player's results and the puzzles that were made for them."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar
from zlib import crc32

import msgspec

from tetris.engine.errors import GameError
from tetris.engine.text.files import read_limited
from tetris.profile import disk
from tetris.profile.disk_writer import DiskWriter, PendingWrite
from tetris.profile.line_file import LineFile
from tetris.profile.progress import streaks
from tetris.training.puzzles.history import PuzzleHistory, PuzzleResult, RushResult
from tetris.training.puzzles.stock import MadePuzzles, PuzzleStock

PUZZLES_VERSION = 1
RESULTS_FILE, STOCK_FILE = "results.jsonl", "stock.json"
_LARGEST_STOCK = 16 * 1024**2
T = TypeVar("T")


class _CheckedRecord(msgspec.Struct):
    """A checked record has a checksum, since a damaged puzzle could look sound and have no solution."""

    version: int
    check: int
    data: msgspec.Raw


_RECORD = msgspec.json.Decoder(_CheckedRecord)
_RESULT = msgspec.json.Decoder(PuzzleResult | RushResult)
_STOCK = msgspec.json.Decoder(MadePuzzles)


def _encoded(value: msgspec.Struct) -> bytes:
    data = msgspec.json.encode(value)
    return msgspec.json.encode(_CheckedRecord(PUZZLES_VERSION, crc32(data), msgspec.Raw(data)))


def _decoded(text: str | bytes, decoder: "msgspec.json.Decoder[T]") -> T | None:
    """Return None for a record that is damaged or from a later version."""
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        record = _RECORD.decode(text)
        if (record.version, record.check) == (PUZZLES_VERSION, crc32(record.data)):
            return decoder.decode(record.data)
    return None


def open_stock(folder: Path, writer: DiskWriter) -> PuzzleStock:
    """Read a player's results and stock. Whatever is added to them is then written back."""
    file = LineFile(folder / RESULTS_FILE, writer)
    results = filter(None, (_decoded(line, _RESULT) for line in file.read()))
    history = PuzzleHistory(results, lambda result: file.append(_encoded(result)), streaks.today)
    stock_file = _StockFile(folder / STOCK_FILE, writer)
    return PuzzleStock(history, stock_file.read(), stock_file.keep)


class _StockFile:
    """The stock file is replaced whole. If another window replaces it too, other puzzles are made."""

    def __init__(self, path: Path, writer: DiskWriter) -> None:
        self._path, self._writer = path, writer
        self._made = MadePuzzles()

    def read(self) -> MadePuzzles:
        with suppress(GameError):
            return _decoded(read_limited(self._path, _LARGEST_STOCK), _STOCK) or MadePuzzles()
        return MadePuzzles()

    def keep(self, made: MadePuzzles) -> None:
        self._made = made
        self._writer.keep_trying(PendingWrite(self._path.name, self._write, None, self._path))

    def _write(self) -> None:
        disk.write_atomically(self._path, _encoded(self._made))
