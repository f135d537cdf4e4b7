"""The folder `puzzles`, with the player's results and the puzzles that were made for them.

Each line of results.jsonl, and the whole of stock.json, is a JSON object with a `version`, its `data`, and a
`check`, which is the CRC-32 of the data's bytes. Results are only appended, so two windows keep each other's.
Ratings and repeats are worked out from the results, in the file's order.
"""

from pathlib import Path
from typing import TypeVar
from zlib import crc32

import msgspec

from tetris.profile.disk_writer import DiskWriter
from tetris.profile.json_files import CacheFile, decoded, read_json
from tetris.profile.line_file import LineFile
from tetris.profile.progress import streaks
from tetris.training.puzzles.history import PuzzleHistory, PuzzleResult, RushResult
from tetris.training.puzzles.stock import MadePuzzles, PuzzleStock

PUZZLES_VERSION = 1
RESULTS_FILE, STOCK_FILE = "results.jsonl", "stock.json"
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


def _contents(record: _CheckedRecord | None, decoder: "msgspec.json.Decoder[T]") -> T | None:
    """Return None for a record that is damaged or from a later version."""
    if record and (record.version, record.check) == (PUZZLES_VERSION, crc32(record.data)):
        return decoded(record.data, decoder)
    return None


def open_stock(folder: Path, writer: DiskWriter) -> PuzzleStock:
    """Read a player's results and stock. Whatever is added to them is then written back."""
    file = LineFile(folder / RESULTS_FILE, writer)
    results = filter(None, (_contents(decoded(line, _RECORD), _RESULT) for line in file.read()))
    history = PuzzleHistory(results, lambda result: file.append(_encoded(result)), streaks.today)
    made = _contents(read_json(folder / STOCK_FILE, _RECORD), _STOCK) or MadePuzzles()
    stock_file = CacheFile(folder / STOCK_FILE, writer)
    return PuzzleStock(history, made, lambda changed: stock_file.keep(_encoded(changed)))
