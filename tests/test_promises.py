"""Each format has a golden file of its present version. The tests beside each format open the older ones."""

import json
import sqlite3
from contextlib import closing

from tests.support import GOLDEN
from tetris.engine.text.toml_reader import tomllib
from tetris.game.formats import replay
from tetris.network import messages
from tetris.network.wire import decode, encode
from tetris.profile.games.database import SCHEMA_VERSION
from tetris.profile.settings import settings_file
from tetris.profile.settings.schema import FINER_RULES


def versions_up_to(newest):
    return set(range(1, newest + 1))


def test_every_version_of_replays_and_rules_has_a_golden_file():
    heads = [path.read_text(encoding="utf-8").split("\n")[:2] for path in GOLDEN.rglob("*.replay")]
    assert {int(first.split()[1]) for first, _ in heads} == versions_up_to(replay.FORMAT_VERSION)
    assert {json.loads(second)["rules"] for _, second in heads} == versions_up_to(replay.RULES_VERSION)


def test_every_version_of_the_score_database_has_a_golden_file():
    def version_of(path):
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
            return database.execute("PRAGMA user_version").fetchone()[0]

    assert set(map(version_of, GOLDEN.rglob("*.sqlite3"))) == versions_up_to(SCHEMA_VERSION)


def test_every_version_of_the_settings_has_a_golden_file():
    texts = [path.read_text(encoding="utf-8") for path in GOLDEN.glob("settings-*.toml")]
    assert {tomllib.loads(text)["version"] for text in texts} == versions_up_to(settings_file.FORMAT_VERSION)


def test_settings_of_version_2_open_whole():
    text = (GOLDEN / "settings-2.toml").read_text(encoding="utf-8")
    values, problems = settings_file.read_values(text)
    tables = tomllib.loads(text)
    del tables["version"]
    for group in ("keys", "modes"):
        tables |= {f"{group}.{name}": table for name, table in tables.pop(group).items()}
    written = {(section, name): value for section, table in tables.items() for name, value in table.items()}
    assert problems == []

    def now_at(section, name):
        """The rules of Versus and Practice have become one setting."""
        return (
            "rules" if section in ("modes.versus", "modes.practice") and name in FINER_RULES else section
        ), name

    values = {("rules", name): option.default for name, option in FINER_RULES.items()} | values
    assert json.dumps([values[now_at(*key)] for key in written]) == json.dumps(list(written.values()))


def test_no_message_changes_without_a_new_version_of_the_protocol():
    kinds = (*messages.FROM_GUESTS, *messages.FROM_ROOMS)
    path = GOLDEN / f"protocol-{messages.PROTOCOL_VERSION}.jsonl"
    lines = path.read_text(encoding="utf-8").splitlines()
    lines[0] = json.dumps(json.loads(lines[0]) | {"rules": replay.RULES_VERSION}, separators=(",", ":"))
    read = [decode(line, kinds) for line in lines]
    assert (tuple(map(type, read)), list(map(encode, read))) == (kinds, lines)
