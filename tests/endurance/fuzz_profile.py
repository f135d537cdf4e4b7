"""The fuzzer of a whole profile. One file is damaged, and the game must still open every page."""

import os
import shutil
import tempfile
from functools import cache
from io import BytesIO
from pathlib import Path
from unittest.mock import patch
from zipfile import ZipFile

from tests.endurance.damage import damaged, damaged_bytes
from tests.profile.imports.downloads import drop, match, save
from tests.scenes.records.across_games import open_across_games
from tests.scenes.records.review.quick_judge import quick_judge
from tests.support import GOLDEN, Driver, play_a_little, top_out

_GOLDEN_FILES = {
    "pruned.jsonl": "folder-4/pruned.jsonl",
    "training.jsonl": "training-2.jsonl",
    "repertoire.jsonl": "repertoire-1.jsonl",
    "custom-game.toml": "modes/own.toml",
}


def _visit_everything(driver):
    flow = driver.app.flow
    for open_scene in (flow.records, flow.learn, flow.custom_game, flow.play_menu, flow.who_is_playing):
        open_scene()
        driver.settle()
        for tab in range(len(getattr(driver.scene, "pages", ()))):
            driver.scene.tabs.open(tab)
            driver.scene.enter_page()
            driver.wait(0.15)
            driver.screen()
        driver.screen()
        driver.app.scenes.pop_to_root()
        driver.settle()
    driver.keys("enter")  # This continues the saved game.
    driver.wait(0.1)
    driver.screen()


@cache
def _sound_files():
    """Play a little of everything, and return the content of each file that is then stored."""
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, TETRIS_HOME=folder):
        for name, source in _GOLDEN_FILES.items():
            shutil.copy(GOLDEN / source, Path(folder, name))
        driver = Driver()
        driver.app.profiles.create("Ben")
        drop(driver, download := save(Path(folder, "a.ttrm"), match()))
        download.unlink()
        driver.click("Ada")
        driver.app.scenes.pop_to_root()
        play_a_little(driver, "sprint")
        top_out(driver)
        open_across_games(driver)
        driver.wait_for((driver.app.paths.reviews / "summaries.json").exists, seconds=600)
        driver.app.scenes.pop_to_root()
        play_a_little(driver)
        driver.app.scenes.pop_to_root()
        _visit_everything(driver)
        driver.app.close()
        found = sorted(path for path in Path(folder).rglob("*") if path.is_file())
        return {path.relative_to(folder): path.read_bytes() for path in found}


def _damaged_text(data, dice):
    return damaged(text := data.decode(), [text], dice).encode()


def _damaged_file(path, data, dice):
    if path.suffix == ".sqlite3" or dice.random() < 0.2:
        return damaged_bytes(data, dice)
    if path.suffix != ".zip":
        return _damaged_text(data, dice)
    with ZipFile(BytesIO(data)) as sound, ZipFile(packed := BytesIO(), "w") as spoilt:
        chosen = dice.choice(sound.namelist())
        for name in sound.namelist():
            spoilt.writestr(
                name, _damaged_text(sound.read(name), dice) if name == chosen else sound.read(name)
            )
    return packed.getvalue()


def profile(dice):
    """Say whether the game had nothing to report."""
    with quick_judge(), tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, TETRIS_HOME=folder):
        chosen = dice.choice(list(_sound_files()))
        for path, data in _sound_files().items():
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_bytes(_damaged_file(path, data, dice) if path == chosen else data)
        driver = Driver()
        try:
            _visit_everything(driver)
        finally:
            driver.app.close()
        assert not driver.app.paths.crash_log.exists(), driver.app.paths.crash_log.read_text()
    return not driver.app.notices.waiting
