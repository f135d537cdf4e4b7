"""`tetris import`, and what it stores."""

import json
import os
import sys
import unicodedata
import zipfile

import pytest

from tests.profile.faulty_disk import FaultyDisk
from tests.profile.imports.downloads import downloads, match, save, with_a_wrong_round
from tetris.app.cli.main import main
from tetris.profile.imports import sources
from tetris.profile.imports.identity import Identity
from tetris.profile.imports.store import list_folder


@pytest.fixture
def tetris(capsys):
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())


def own_names(home):
    """For each game, oldest first, give the player's name in it, or None."""
    identity = Identity.read((home / "imports" / "me.json").read_text())
    entries = sorted(list_folder(home / "imports").entries.values(), key=lambda entry: entry.date)
    return [own and own.name for own in map(identity.player_in, entries)]


def test_a_folder_is_searched_and_a_refusal_fails_the_command_but_keeps_the_rest(tetris, tmp_path, home):
    status, out, errors = tetris("import", downloads(tmp_path / "in"))
    assert (status, out.splitlines()[0]) == (1, "3 added, 0 already there, 1 refused.")
    assert "The commonest is Ada." in out and "quick.ttrm: Quick Play" in errors
    assert tetris("import", tmp_path / "in" / "older", "--me", "ADA")[0] == 0
    assert own_names(home) == ["Ada", "Ada", None]


def test_a_copy_that_an_editor_saved_again_is_not_added_and_no_original_changes(tetris, tmp_path, home):
    first, second = save(tmp_path / "a.ttrm", match()), tmp_path / "renamed.txt"
    second.write_text(json.dumps(match(), indent=2, sort_keys=True), "utf-16", newline="\r\n")
    before = [(path.read_bytes(), path.stat().st_mtime_ns) for path in (first, second)]
    status, out, _ = tetris("import", first, second)
    assert (status, out.splitlines()[0]) == (0, "1 added, 1 already there, 0 refused.")
    assert len(list((home / "imports").iterdir())) == 1
    assert [(path.read_bytes(), path.stat().st_mtime_ns) for path in (first, second)] == before


def test_the_id_follows_a_renaming_and_not_whoever_takes_the_name(tetris, tmp_path, home):
    tetris("import", save(tmp_path / "a.ttrm", match("Ada", "Ben", 1, ("1", "2"))), "--me", "Ada")
    tetris("import", save(tmp_path / "b.ttrm", match("Ben", "Adele", 2, ("2", "1"))))
    tetris("import", save(tmp_path / "c.ttrm", match("Ada", "Ben", 3, ("3", "2"))))
    assert own_names(home) == ["Ada", "Adele", None]


def test_a_wrong_round_is_reported_and_the_match_is_kept(tetris, tmp_path):
    status, out, errors = tetris("import", save(tmp_path / "a.ttrm", with_a_wrong_round(match())))
    assert (status, out.startswith("1 added"), "a.ttrm: Round 2 is left out" in errors) == (0, True, True)


@pytest.mark.parametrize("call", ["open", "write", "fsync", "replace"])
def test_a_full_disk_loses_and_duplicates_nothing(tetris, tmp_path, home, monkeypatch, call):
    paths = [save(tmp_path / f"{day}.ttrm", match(day=day)) for day in (1, 2, 3)]
    disk = FaultyDisk(monkeypatch, home)
    disk.fail_for_good_from(("MainThread", call, 1))
    status, out, errors = tetris("import", *paths)
    assert (status, "2 not imported" in out, "No space left" in errors) == (1, True, True)
    assert len(list((home / "imports").iterdir())) == 1
    disk.free()
    assert tetris("import", *paths)[1].startswith("2 added, 1 already there")


def test_importing_again_repairs_a_torn_file_and_clears_the_draft_of_a_crash(tetris, tmp_path, home):
    tetris("import", path := save(tmp_path / "a.ttrm", match()))
    (stored,) = (home / "imports").iterdir()
    stored.write_bytes(stored.read_bytes()[:200])
    (draft := home / "imports" / f".tetris-1.{os.getpid() + 1}.draft").write_bytes(b"PK")
    os.utime(draft, (1e9, 1e9))
    assert list_folder(home / "imports") == ({}, [stored])
    assert tetris("import", path)[1].startswith("1 added")
    assert (list((home / "imports").iterdir()), list_folder(home / "imports").damaged) == ([stored], [])


def test_imported_games_are_in_no_scores_or_stats(tetris, tmp_path):
    commands = ["scores", "--json"], ["stats", "--all", "--csv"], ["stats"], ["profiles", "--json"]
    before = [tetris(*command) for command in commands]
    assert "3 added" in tetris("import", downloads(tmp_path / "in"), "--me", "Ada")[1]
    assert [tetris(*command) for command in commands] == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows allows no such file name")
def test_names_stay_text(tetris, tmp_path, home):
    odd = save(tmp_path / "a.ttrm", match("../\x1b[2J{name}", "=1+1"))
    _, out, errors = tetris("import", odd, save(tmp_path / "\x1b[2J.ttrm", {}))
    assert "../[2J{name}" in out and "\x1b" not in out + errors
    assert [path.stem.isalnum() for path in (home / "imports").iterdir()] == [True]


def test_a_missing_file_an_empty_folder_and_a_huge_one_each_say_so(tetris, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    monkeypatch.setattr(sources, "MOST_SEARCHED", 3)
    downloads(tmp_path / "huge")
    for name, words in (("gone.ttr", "gone.ttr: "), ("empty", "No replays"), ("huge", "more than 3 files")):
        status, _, errors = tetris("import", tmp_path / name)
        assert (status, words in errors) == (1, True)


def test_a_profile_has_its_own_imports_which_go_when_it_is_deleted(tetris, tmp_path, driver, home):
    profiles = driver.app.profiles
    first, second = profiles.current, profiles.create("Zed")
    driver.settle()
    tetris("import", path := save(tmp_path / "a.ttrm", match()), "--profile", "zed")
    assert (len(list_folder(second.paths.imports).entries), (home / "imports").exists()) == (1, False)
    assert tetris("import", path)[1].startswith("1 added")
    profiles.delete(first)
    assert not (home / "imports").exists()


def test_replay_hands_its_other_flags_the_converted_game_and_stores_nothing(
    tetris, tmp_path, home, monkeypatch
):
    drawn = []
    monkeypatch.setattr("tetris.app.cli.stored.export_gif", lambda playback, *_: drawn.append(playback))
    status, out, _ = tetris(
        "replay", save(tmp_path / "a.ttrm", match()), "--gif", tmp_path / "a.gif", "--check"
    )
    assert (status, len(json.loads(out)["rounds"]), drawn[0].setup.mode.name) == (0, 2, "tetrio-league")
    assert not (home / "imports").exists()


def test_a_name_is_the_same_with_its_accents_composed_or_not(tetris, tmp_path, home):
    name = "Zoë-Éléonore-Amédée"
    decomposed = unicodedata.normalize("NFD", name)
    tetris("import", save(tmp_path / "a.ttrm", match(decomposed, day=1, ids=("1", "2"))), "--me", name)
    assert own_names(home) == [name]
    tetris("import", save(tmp_path / "b.ttrm", match(name, day=2, ids=("1", "2"))), "--me", decomposed)
    assert own_names(home) == [name, name]


@pytest.mark.parametrize(
    ("method", "old", "new"),
    [
        (zipfile.ZIP_BZIP2, "", ""),
        (zipfile.ZIP_LZMA, "", ""),
        (zipfile.ZIP_DEFLATED, "Ada", "Ada" * 1000),
        (zipfile.ZIP_DEFLATED, '"refused_rounds":0}', '"refused_rounds":0}' + " " * 100_000),
    ],
    ids=["bzip2", "lzma", "long name", "long entry"],
)
def test_a_stored_zip_that_could_ask_for_any_amount_of_work_is_damaged(
    tetris, tmp_path, home, method, old, new
):
    tetris("import", save(tmp_path / "a.ttrm", match()))
    (stored,) = (home / "imports").iterdir()
    with zipfile.ZipFile(stored) as packed:
        members = {name: packed.read(name).decode() for name in packed.namelist()}
    with zipfile.ZipFile(stored, "w", method) as packed:
        for name, text in members.items():
            packed.writestr(name, text.replace(old, new))
    assert list_folder(home / "imports") == ({}, [stored])
