"""The inputs of the benchmark `growth` that other games wrote, or that grow as a player trains."""

import json
import tempfile
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import msgspec
from msgspec import structs

from tests.play.imports import files
from tests.support import GOLDEN
from tests.ui.music.test_midi_files import midi_file
from tetris.play.imports.convert import replay_of
from tetris.play.imports.reading import read_import
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.games.pruned_log import read_pruned
from tetris.profile.imports.entry import Entry
from tetris.profile.imports.store import list_folder, store
from tetris.profile.notice_queue import NoticeQueue
from tetris.profile.puzzles.files import RESULTS_FILE, open_stock
from tetris.profile.repertoire.records import OpenerSaved, StoredBag
from tetris.profile.repertoire.repertoire import Repertoire
from tetris.profile.reviews.store import encode_review, read_review
from tetris.profile.reviews.survey import SUMMARIES_FILE, Summaries, read_summaries
from tetris.profile.training_log import TrainingLog
from tetris.training.habits.habits import Habit, HabitCost, ReviewSummary
from tetris.ui.languages.catalogs import compiled, read_catalog
from tetris.ui.music.midi import read_song

_SCRATCH = tempfile.TemporaryDirectory()
_WRITER = DiskWriter(NoticeQueue())
_DAY = date(2026, 1, 1)


def _new_folder():
    return Path(tempfile.mkdtemp(dir=_SCRATCH.name))


def _saved(data, name="file"):
    (path := _new_folder() / name).write_bytes(data)
    return path


def tetrio(times):
    text = json.dumps(files.match(rounds=6 * times))
    return text, lambda: replay_of(game := read_import(text), None) and len(game.played) == 6 * times


def jstris(times):
    """The player shifts the first piece to and fro, many times."""
    made = files.jstris("< > " * 500 * times + files.CHEESE, 0x30001)
    text = files.packed(json.dumps(made, separators=(",", ":")))
    return made["d"], lambda: read_import(text).played


def imported_games(times):
    folder, text = _new_folder(), json.dumps(files.solo())
    entry, numbers = Entry.of(read_import(text)), range(100 * times)
    for number in numbers:
        store(folder, replace(entry, key=f"{number:024x}"), text)
    return numbers, lambda: len(list_folder(folder).entries) == len(numbers)


def review(times):
    report = read_review(min(GOLDEN.glob("reviews-1/*.json")))
    data = encode_review("file", structs.replace(report, rounds=report.rounds * 5 * times))
    path = _saved(data)
    return data, lambda: read_review(path)


def summaries(times):
    summary = ReviewSummary(80.0, 200, 3, tuple(HabitCost(habit, 2, 9.5) for habit in Habit))
    data = msgspec.json.encode(Summaries(by_key={f"{number:024x}": summary for number in range(100 * times)}))
    folder = _saved(data, SUMMARIES_FILE).parent
    return data, lambda: len(read_summaries(folder).by_key) == 100 * times


def puzzle_results(times):
    """One puzzle in three is missed."""
    folder = _new_folder()
    with closing(DiskWriter(NoticeQueue())) as writer:
        stock = open_stock(folder, writer)
        puzzle = next(iter(stock.general.values()))
        for number in range(300 * times):
            queue = "".join("IJLOSTZ"[number // 7**place % 7] for place in range(5))
            stock.history.record(structs.replace(puzzle, queue=queue), number % 3 > 0)
    data = (folder / RESULTS_FILE).read_bytes()
    return data, lambda: len(open_stock(folder, _WRITER).history.seen) == 300 * times


def _training_file(keys):
    records = (
        {"key": key, "success": at % 4 > 0, "day": str(_DAY + timedelta(at // 50))}
        for at, key in enumerate(keys)
    )
    return _saved("\n".join(map(json.dumps, records)).encode())


def training_log(times):
    path = _training_file([f"lessons/first/{1 + at % 5}" for at in range(2000 * times)])
    return path.read_bytes(), lambda: len(TrainingLog(path, _WRITER).outcomes) == 2000 * times


def repertoire(times):
    """Each of the player's openers has been drilled 100 times. Their needs are worked out too."""
    names, bags = [f"fumen-{number:08x}" for number in range(20 * times)], (StoredBag(("iiii......",)),)
    data = b"\n".join(msgspec.json.encode(OpenerSaved(name, name, bags)) for name in names)
    path, log = _saved(data), _training_file([f"openers/{name}" for name in names] * 100)
    return (
        data,
        lambda: len(Repertoire(path, _WRITER, TrainingLog(log, _WRITER)).needs(date.max)) > len(names),
    )


def pruned_games(times):
    record = json.loads((GOLDEN / "folder-4" / "pruned.jsonl").read_text().strip().splitlines()[0])
    text = "\n".join(json.dumps(record | {"file": f"{number}.replay"}) for number in range(200 * times))
    path = _saved(text.encode())
    return text, lambda: len(read_pruned(path, print)) == 200 * times


def language(times):
    text = "".join(f'msgid "Text {number}"\nmsgstr "Teksto {number}"\n\n' for number in range(500 * times))
    path = _saved(text.encode(), "eo.po")
    return text, lambda: compiled([read_catalog(path)])


def midi(times):
    data = midi_file(*["00903c64", "10803c00"] * 500 * times)
    path = _saved(data)
    return data, lambda: read_song(path)


STORES = (
    *(tetrio, jstris, imported_games, review, summaries, puzzle_results),
    *(training_log, repertoire, pruned_games, language, midi),
)
