"""What the readers refuse, and what they forgive."""

import json
import random
import re
import textwrap
from contextlib import suppress

import pytest

from tests.play.imports import files
from tetris.engine.errors import GameError
from tetris.engine.text.files import decode
from tetris.play.imports import limits
from tetris.play.imports.games import RefusedRound
from tetris.play.imports.reading import read_import
from tetris.play.imports.summary import summary_of

ODD_VALUES = (None, True, -1, 0, 0.5, 3, 41, 1000, 10**30, 1e308, 5e-324, "", "hold", "\0", [], [[]], {})


def read(file):
    return read_import(json.dumps(file))


def refusal(file):
    with pytest.raises(GameError) as caught:
        read_import(file if isinstance(file, str) else json.dumps(file))
    return str(caught.value)


def with_value(file, path, value):
    *parents, last = (int(part) if re.fullmatch(r"-?\d+", part) else part for part in path.split("."))
    place = file
    for part in parents:
        place = place[part]
    place[last] = value
    return file


@pytest.mark.parametrize(
    "total",
    ["piecesplaced", "lines", "score", "topcombo", "topbtb", "clears.singles"]
    + [f"garbage.{name}" for name in ("attack", "sent", "cleared")],
)
def test_a_game_that_differs_from_any_total_is_refused(total):
    cause = refusal(with_value(files.solo(), f"replay.results.stats.{total}", 99))
    assert f"{total} is " in cause and "99 in the file" in cause


def test_the_frame_of_death_must_match():
    late = with_value(files.solo(files.game(files.TOP_OUT, "topout")), "replay.events.-1.frame", 500)
    assert "end.frame is 130 here, but 500" in refusal(late)
    assert "topout is false" in refusal(with_value(files.solo(), "replay.results.gameoverreason", "topout"))


def test_the_final_board_and_hold_must_match():
    def ending(floor, held):
        board = [[None] * 10] * 39 + [[None] * 3 + floor + [None] * 3]
        well = {"game": {"board": board, "hold": {"piece": held}}}
        return with_value(files.solo(files.game("hold drop")), "replay.events.-1.data", well)

    assert read(ending(["i"] * 4, "j")).played[0].players[0].board == ("...IIII...",)
    assert "board[39]" in refusal(ending(["gb"] * 4, "j"))
    assert 'hold is "j"' in refusal(ending(["i"] * 4, None))


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("version", 2, "version = 2"),
        ("gamemode", "zenith", "Quick Play"),
        ("replay.options.version", 20, "options.version = 20"),
        ("replay.options.boardheight", 50, "boardheight = 50"),
        ("replay.options.kickset", "\x1b[2J", r'kickset = "\u001b[2J"'),
        ("replay.options.are", 6, "are = 6"),
        ("replay.options.g", "fast", "damaged"),
        ("replay.events.1.frame", 100, "frame 16 < 100"),
        ("replay.events", [], "no `end` event"),
        ("replay.events.-1.frame", 10**6, "frames for this much input"),
        ("extra", json.loads("[" * 32 + "]" * 32), "32 levels"),
        ("replay", {"rounds": [[]] * 101}, "100 rounds"),
        ("replay", {"rounds": [[{"id": name} for name in "abc"]]}, "two players"),
    ],
)
def test_a_refusal_names_its_cause(path, value, cause):
    assert cause in refusal(with_value(files.solo(), path, value))


def test_other_texts_are_refused():
    assert "mid-2024" in refusal({"ismulti": True, "data": []})
    assert refusal("hello") == refusal({"hello": 1}) == "not a replay of TETR.IO or Jstris"


def test_a_file_cannot_ask_for_unbounded_work(monkeypatch):
    assert "characters" in refusal("{" + " " * limits.LONGEST_TEXT)
    assert "characters" in refusal(files.packed('{"c":{' + "a" * 20_000))
    assert "levels" in refusal('{"a":' * 100_000)
    flood = [event for number in range(65) for event in files.attack(0, 1, number)]
    file = files.solo()
    file["replay"]["events"][:0] = flood
    assert "64 attacks" in refusal(file)
    monkeypatch.setattr(limits, "MOST_EVENTS", 20)
    assert "20 events" in refusal(files.match()) and "20 events" in refusal(files.cheese())


def test_a_match_keeps_the_rounds_that_can_be_run():
    game = read(with_value(files.match(3), "replay.rounds.1.0.replay.options.usebombs", True))
    assert [each.number for each in game.played] == [1, 3]
    assert game.rounds[1] == RefusedRound(2, "cannot run the setting usebombs = true", "ada")
    with pytest.raises(GameError, match=r"^round 2: cannot run"):
        summary_of(game)
    only = with_value(files.match(1), "replay.rounds.0.0.replay.results.stats.lines", 2)
    assert refusal(only).startswith("round 1: does not run as it was played: lines is 1 here, but 2")


def test_the_summary_lists_every_placement():
    summary = json.loads(json.dumps(summary_of(read(files.solo(files.game("hold drop"))))))
    placements = [{"piece": "I", "cells": [[3, 0], [4, 0], [5, 0], [6, 0]]}]
    totals = {"name": "ada", "pieces": 1, "lines": 0, "attack": 0}
    assert summary == {"rounds": [[totals | {"board": ["...IIII..."], "placements": placements}]]}


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("\x1b[2J\u202ea", "{x}" + "[" * 40), ("[2Ja", "{x}" + "[" * 17)),
        (("same", "same\0"), ("same 1", "same 2")),
        (("", 'b"\\'), ("Player", 'b"\\')),
    ],
)
def test_names_stay_text_and_differ(names, shown):
    assert read(files.match(1, names)).names == shown


@pytest.mark.parametrize("file", [files.match(1, ("ポチ", "zoë")), files.old_solo(), files.cheese()])
def test_a_file_that_an_editor_saved_again_reads_the_same(file):
    text = json.dumps(file, ensure_ascii=False)
    forms = [json.dumps(file, indent=2, sort_keys=True), "\n".join(re.findall(".{1,71}", text))]
    if "c" in file:
        forms.append(textwrap.indent(textwrap.fill(files.packed(text), 30, break_on_hyphens=False), "  "))
    for form in forms:
        for encoding in ("utf-8-sig", "utf-16"):
            saved = f"{form}\n".replace("\n", "\r\n").encode(encoding)
            assert read_import(decode(saved)) == read(file)


def places(value):
    """List each container in a file with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [place for key in keys for place in [(value, key), *places(value[key])]]


def damaged_texts(file, chance, count):
    text = json.dumps(file)
    text = files.packed(text) if "c" in file else text
    found = places(file)
    for _ in range(count):
        container, key = chance.choice(found)
        before, container[key] = container[key], chance.choice(ODD_VALUES)
        yield json.dumps(file)
        container[key] = before
        at = chance.randrange(len(text))
        yield (
            text[:at]
            + chance.choice('019Az+"{]\\\ud800')
            + text[at + chance.choice((0, 1, 1, 9, len(text))) :]
        )


@pytest.mark.parametrize("make", [files.solo, files.old_solo, lambda: files.match(1), files.cheese])
def test_a_damaged_file_is_read_or_refused_and_nothing_else(make):
    games = []
    for text in damaged_texts(make(), random.Random(1), 150):
        with suppress(GameError):
            games.append(read_import(text))
    assert 0 < len(games) < 300
