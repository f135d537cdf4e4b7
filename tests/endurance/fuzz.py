"""Gives each of our readers damaged input. It must refuse that with its own error, or make sound use of it.

A long run: uv run python -m tests.endurance.fuzz SECONDS [READER ...]
"""

import json
import random
import re
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing, suppress
from functools import cache
from io import BytesIO
from itertools import count
from pathlib import Path

from tests.endurance.damage import damaged
from tests.endurance.fuzz_outside import OUTSIDE_READERS
from tests.endurance.fuzz_profile import profile
from tests.network.simulation import World
from tests.support import GOLDEN, Recorder, rerun, tap
from tetris.bot.api import tree_of
from tetris.bot.tbp.server import serve
from tetris.engine.errors import GameError
from tetris.engine.resources import resource_path
from tetris.game.formats import fumen
from tetris.game.formats.quiz import Quiz
from tetris.game.formats.replay import parse_replay
from tetris.game.formats.shape_file import parse_shapes
from tetris.game.modes.catalog import MODES
from tetris.game.modes.files.keys import KEYS
from tetris.game.modes.files.reading import ModeFileError, read_mode
from tetris.game.modes.setup import Setup
from tetris.network import messages
from tetris.network.wire import BadMessageError
from tetris.profile.daily.plan_file import read_plan
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.notice_queue import NoticeQueue
from tetris.profile.puzzles.files import open_stock
from tetris.profile.repertoire.records import OpenerSaved, read_changes
from tetris.profile.reviews.store import read_review
from tetris.profile.settings.schema import schema
from tetris.profile.settings.settings_file import read_values, template, with_changes
from tetris.ui.effects.sounds import silence
from tetris.ui.style.style import Style, StyleOptions
from tetris.ui.themes.library import built_in_theme
from tetris.ui.themes.reading import load_theme
from tetris.ui.views.catalog import view_for


@cache
def _texts(folder, pattern):
    return [path.read_text(encoding="utf-8") for path in sorted(folder.rglob(pattern))]


def _one_damaged(samples, dice):
    return damaged(dice.choice(samples), samples, dice)


def _show(game, setup):
    view = view_for(game, setup, silence)
    view.draw(Recorder())
    assert view.summary() and json.dumps(game.state())


# Each takes the dice, and says whether what it made was read.


def replay(dice):
    samples = [text[: dice.choice([1500, 3000])] for text in _texts(GOLDEN, "*.replay")]
    text = _one_damaged(samples, dice)
    if dice.random() < 0.8:  # Else a changed game is refused at its first check value.
        text = re.sub(r"(?m)^[0-9]+ check .*\n", "", text)
    try:
        playback = rerun(parse_replay(text))
    except GameError:
        return False
    assert playback.game.tick == playback.length
    _show(playback.game, playback.setup)
    return True


def mode(dice):
    try:
        found, _ = read_mode(_one_damaged(_texts(resource_path("modes"), "*.toml"), dice), "a.toml", MODES)
    except ModeFileError as error:
        assert re.fullmatch(r"a\.toml, line [0-9]+: .+", str(error))
        return False
    setup = Setup.checked(found, dice.randrange(100))
    game = setup.start()
    for _ in range(60):
        tap(game, dice.choice(game.levels[0].buttons))
        for _ in range(dice.randrange(8)):
            game.update()
    _show(game, setup)
    return True


def theme(dice):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.toml")
        path.write_bytes(_one_damaged(_texts(resource_path("themes"), "*.toml"), dice).encode())
        try:
            style = Style(load_theme(path, built_in_theme), StyleOptions())
        except GameError as error:
            assert str(error).startswith("a.toml")
            return False
    assert len(style.scenery()) == 3 and style.look("tile.T")
    return True


def boards(dice):
    stack = fumen.encode(["T.........", "XXXXXX...."], Quiz("S", "TIO"))
    try:
        pages = fumen.decode(_one_damaged([stack, stack + "vhBRQYHAvItJEJmhCAAgH", "v110@7eBOqBvsB"], dice))
    except ValueError as error:
        assert str(error).startswith("fumen")
        return False
    assert pages and all(len(row) == 10 for page in pages for row in page.board)
    return True


def room_messages(dice):
    """One guest of three says, or hears, things that are spoilt. The other two must not be sent away."""
    world, said = World(dice.randrange(10**9)), []
    host, _, odd_one = (world.join() for _ in range(3))
    wire = world.wire_of(odd_one)

    def spoil(text):
        said.append(text)
        return damaged(text, said, dice) if dice.random() < 0.05 else text

    host.send(messages.Choose(dice.choice(["guideline", "league", "race"]), 1))
    for guest in world.guests:
        host.send(messages.Handicap(guest.member, 12))
    world.start()
    if dice.random() < 0.5:
        wire.tamper = spoil
    else:
        poll = wire.poll
        wire.poll = lambda: [spoil(each) if isinstance(each, str) else each for each in poll()]
    for _ in range(300):
        try:
            world.step(0.1)
        except BadMessageError:  # A spoilt greeting, which the server turns away.
            wire.cut(1, breaks=True)
        if odd_one.disconnect_reason or host.ended:
            break
    assert not any(guest.disconnect_reason for guest in world.guests[:2])
    return not odd_one.disconnect_reason


def bot_messages(dice):
    location = {"type": "T", "orientation": "north", "x": 4, "y": 0}
    start = {"type": "start", "hold": None, "queue": list("TIO"), "combo": 0, "back_to_back": False}
    talk = [
        start | {"board": [[None] * 10] * 40},
        {"type": "play", "move": {"location": location, "spin": "none"}},
        {"type": "new_piece", "piece": "L"},
    ]
    lines, complaints = list(map(json.dumps, talk)), []
    spoilt = dice.randrange(len(lines))
    lines[spoilt] = damaged(lines[spoilt], lines, dice)
    answers = list(serve(BytesIO("\n".join([*lines, '{"type":"suggest"}']).encode()), "1", complaints.append))
    assert answers[-1]["type"] == "suggestion"
    return not complaints


def settings(dice):
    try:
        text = _one_damaged([template(), *_texts(GOLDEN, "settings-*.toml")], dice)
        values, problems = read_values(text)
        again, _ = read_values(with_changes(text, {("sound", "music"): 7}))
    except GameError:
        return False
    assert again == values | {("sound", "music"): 7}
    known = schema()
    assert all(part == "engines" or known[part][name].allows(value) for (part, name), value in values.items())
    return not problems


def shapes(dice):
    outlines, problems = parse_shapes(_one_damaged(_texts(resource_path("shapes"), "*.txt"), dice))
    assert KEYS["shapes"].allows(outlines) if outlines else problems
    return not problems


def review(dice):
    """Whatever is read must be the report that was stored."""
    sound = dice.choice(sorted(GOLDEN.glob("reviews-*/*.json")))
    text = sound.read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, sound.name)
        path.write_bytes((damaged(text, [text], dice) if dice.random() < 0.9 else text).encode())
        report = read_review(path)
    assert report is None or report == read_review(sound)
    return report is not None


def repertoire(dice):
    """Whatever is read must make a tree, and its drawings must be built or refused."""
    text = (GOLDEN / "repertoire-1.jsonl").read_text(encoding="utf-8")
    changes = list(read_changes(damaged(text, [text], dice).splitlines()))
    for saved in (each for each in changes if isinstance(each, OpenerSaved)):
        with suppress(ValueError):
            assert all(stage.forms for stage in tree_of(saved.stages))
    return len(changes) == len(text.strip().splitlines())


def puzzles(dice):
    """Whatever is read must be what was stored."""
    with tempfile.TemporaryDirectory() as folder, closing(DiskWriter(NoticeQueue())) as writer:
        for path in sorted((GOLDEN / "puzzles-1").iterdir()):
            text = path.read_text(encoding="utf-8")
            Path(folder, path.name).write_bytes(
                (damaged(text, [text], dice) if dice.random() < 0.7 else text).encode()
            )
        stock, sound = open_stock(Path(folder), writer), open_stock(GOLDEN / "puzzles-1", writer)
    assert stock.history.seen <= sound.history.seen and stock.general.items() <= sound.general.items()
    assert all(puzzle.exercise() for puzzle in stock.history.due())
    return (stock.history.count, stock.searched_games) == (sound.history.count, sound.searched_games)


def suggestion(dice):
    """A plan that is read has a progress, and a time that is left."""
    text = (GOLDEN / "suggestion-1.json").read_text(encoding="utf-8")
    plan = read_plan(damaged(text, [text], dice))
    assert plan is None or (0 <= plan.progress <= 1 and plan.seconds_left >= 0)
    return plan is not None


READERS = {
    each.__name__: each
    for each in (
        replay,
        mode,
        theme,
        boards,
        room_messages,
        bot_messages,
        settings,
        shapes,
        review,
        puzzles,
        repertoire,
        suggestion,
        profile,
        *OUTSIDE_READERS,
    )
}


def main(seconds, *names):
    faults = Counter()
    for name in names or READERS:
        outcomes, slowest, end = Counter(), (0, 0), time.monotonic() + float(seconds)
        for seed in count(random.randrange(10**6) * 10**6):
            if (began := time.monotonic()) > end:
                break
            try:
                outcomes["read" if READERS[name](random.Random(seed)) else "refused"] += 1
            except Exception as error:
                faults[place := str(traceback.extract_tb(error.__traceback__)[-1])] += 1
                if faults[place] == 1:
                    print(f"{name}, with seed {seed}:", traceback.format_exc(-3), flush=True)
            slowest = max(slowest, (time.monotonic() - began, seed))
        print(f"{name}: {dict(outcomes)}; the slowest {slowest[0]:.2f} s, with seed {slowest[1]}", flush=True)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
