"""Whatever a writer can write, its reader reads: with odd clocks, names and paths."""

import os
import sys
import tempfile
from contextlib import contextmanager
from datetime import datetime, timezone
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from tests.profile.helpers import resume, scores, suspend_one, told
from tests.support import Driver
from tetris.engine.game import Amount, Ending, FinalPlace, Statistics
from tetris.engine.text.files import escaped
from tetris.game.formats.replay import LAST_TICK, ReplayResult, clean_name
from tetris.game.modes.catalog import MODES
from tetris.game.modes.setup import Setup
from tetris.play import transcript
from tetris.profile.games import archive
from tetris.profile.games.database import Database
from tetris.profile.games.pruned_log import log_pruned, read_pruned
from tetris.profile.games.record import Record, Role, Table
from tetris.profile.settings.schema import schema
from tetris.profile.settings.settings_file import read_values, template, with_changes
from tetris.ui.text.record_text import date_text

CLOCKS = st.datetimes(timezones=st.just(timezone.utc))
NAMES = st.text(
    st.characters() | st.sampled_from(" \u3000\u00a0\u2028\u200c\u200d\"'\\{}#%\ud83d"), max_size=30
)
if sys.platform == "linux":
    FILE_NAMES = (st.binary(min_size=1, max_size=20) | st.text(min_size=1, max_size=20).map(str.encode)).map(
        lambda name: os.fsdecode(b"a" + name.replace(b"/", b"?").replace(b"\0", b"#"))
    )
else:
    FILE_NAMES = st.text("aé日🙂 #%'[]&", max_size=20).map("a{}z".format)
COUNTS = st.integers(0, 10**15 - 1)
CLEARS = st.dictionaries(st.sampled_from(["1", "4"]), COUNTS)
RECORDS = st.builds(
    Record,
    FILE_NAMES,
    st.sampled_from([Table.of(mode, {}) for mode in MODES.values()]),
    st.builds(
        ReplayResult,
        NAMES.map(clean_name),
        CLOCKS.map(datetime.isoformat),
        *[st.booleans()] * 2,
        st.integers(0, LAST_TICK),
        *[COUNTS] * 4,
        st.lists(COUNTS, max_size=4).map(tuple),
    ),
    st.booleans(),
    st.none()
    | st.builds(
        Statistics, **dict.fromkeys(Statistics._fields, COUNTS) | {"clears": CLEARS, "fault_places": CLEARS}
    ),
    st.sampled_from([None, "human", "bot 3"]),
    role=st.sampled_from(Role),
    owner=st.sampled_from(["", "bot", "0123456789abcdef"]),
    ending=st.sampled_from(Ending),
    seed=st.none() | st.integers(1 - 2**63, 2**63 - 1),
    retried_after=st.none() | st.builds(Amount, COUNTS, COUNTS, COUNTS),
    final_place=st.sampled_from([None, FinalPlace(3, 4)]),
    day=st.none() | st.dates(),
    chosen_seed=st.booleans(),
)
SETTINGS = [(section, option) for section, options in schema().items() for option in options.values()]
slow = settings(max_examples=3, suppress_health_check=list(HealthCheck))


@contextmanager
def sitting_at(clock, folder):
    stopped = mock.Mock(now=lambda zone=None: clock)
    with (
        tempfile.TemporaryDirectory() as root,
        mock.patch.dict(os.environ, TETRIS_HOME=str(Path(root, folder))),
        mock.patch.object(transcript, "datetime", stopped),
        mock.patch.object(archive, "datetime", stopped),
    ):
        yield Path(root, folder)


@slow
@given(CLOCKS, NAMES, FILE_NAMES)
@example(datetime(1970, 1, 1, tzinfo=timezone.utc), "", "home")
@example(datetime.min.replace(tzinfo=timezone.utc), " end {", "a%3Fmode=ro#")
@example(datetime.max.replace(tzinfo=timezone.utc), "\ud83d", "[a] & b")
def test_a_replay_and_its_row(clock, name, folder):
    with sitting_at(clock, folder) as home:
        driver = Driver()
        game = driver.play(Setup.checked("marathon", 1))
        driver.keys("space")
        played = driver.scene
        played.end()
        written = driver.app.archive.rename(played.recording, game, name)
        assert driver.app.close() == []
        for _ in ("from the database", "from the replay"):
            later = Driver()
            later.click("Records")
            assert (told(later), scores(later)) == ("", [game.tally.score])
            assert later.app.archive.records.by_file[written.file].closing == written.closing
            assert date_text(written) in later.texts()
            later.app.close()
            (home / "scores.sqlite3").unlink()


@slow
@given(
    CLOCKS, FILE_NAMES, st.sampled_from([0, 2**31, 2**33]), st.sampled_from(["marathon", "classic", "maze"])
)
def test_a_suspended_game(clock, folder, file_time, mode):
    with sitting_at(clock, folder):
        driver = Driver()
        state, path = suspend_one(driver, mode=mode, pieces=1)
        driver.app.close()
        os.utime(path, (file_time, file_time))
        later = Driver()
        later.click("Records")
        assert "Suspended" in later.texts()
        later.keys("escape")
        assert (resume(later).state(), later.app.close()) == (state, [])


@slow
@given(st.lists(RECORDS, min_size=1, max_size=4, unique_by=lambda record: record.file), FILE_NAMES)
def test_the_database_and_the_pruned_totals(records, name):
    with tempfile.TemporaryDirectory() as root:
        Database(Path(root, name, "scores")).store(records)
        log_pruned(Path(root, name, "pruned"), records)
        assert Database(Path(root, name, "scores")).read() == records
        assert read_pruned(Path(root, name, "pruned"), pytest.fail) == [
            each for each in records if not each.kept
        ]


@slow
@given(st.data(), FILE_NAMES)
def test_the_settings(data, track):
    keys = st.lists(
        st.sampled_from(["at_z", "z", "1", "key_47", "num_0", "left_ctrl", "pad_a"]), unique=True, max_size=3
    )
    changes = {("sound", "track"): escaped(f"{track}.mp3").lower()}
    for section, option in data.draw(st.lists(st.sampled_from(SETTINGS), max_size=12)):
        if section.startswith("keys."):
            changes[section, option.name] = data.draw(keys)
        elif option.choices:
            changes[section, option.name] = data.draw(st.sampled_from(option.choices))
    values, problems = read_values(with_changes(template(), changes).encode().decode())
    assert ({key: values[key] for key in changes}, problems) == (changes, [])
