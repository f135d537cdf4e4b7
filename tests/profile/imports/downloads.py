"""A folder of made-up replays, as a player would have after downloading them."""

import json
from functools import cache

from tests.play.imports import files
from tetris.engine.input import FileDropped


@cache
def _match():
    return json.dumps(files.match())


def match(winner="Ada", loser="Ben", day=1, ids=None):
    """Make a match of two rounds, as a dictionary. The ids follow from the names, unless they are given."""
    made = json.loads(_match()) | {"ts": f"2026-05-{day:02}T12:00:00.000Z"}
    ids = ids or (f"id of {winner}", f"id of {loser}")
    for entrants in made["replay"]["rounds"]:
        for entrant in entrants:
            seat = 0 if entrant["alive"] else 1
            entrant |= {"username": (winner, loser)[seat], "id": ids[seat]}
    return made


def with_a_wrong_round(made):
    made["replay"]["rounds"][1][0]["replay"]["results"]["stats"]["lines"] += 1
    return made


def save(path, made):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(made))
    return path


def downloads(folder):
    """Ada wins one match and loses one, and a third is between two others. One file is of Quick Play."""
    save(folder / "a.ttrm", match("Ben", "Ada", day=1))
    save(folder / "b.ttrm", match("Ada", "Zed", day=2))
    save(folder / "older" / "c.ttrm", match("Zoë", "Comet", day=3))
    save(folder / "quick.ttrm", match() | {"gamemode": "zenith"})
    save(folder / "unrelated.json", {"colour": "red"})
    return folder


def wait(driver):
    driver.app.update(0)
    driver.wait_for(lambda: driver.at not in ("ImportingScene", "LoadingScene"))


def drop(driver, path, *others):
    driver.app.handle(FileDropped(path, others))
    wait(driver)
