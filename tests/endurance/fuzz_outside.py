"""The fuzzers of what other programs wrote. Each takes the dice, and says whether its input was read."""

import base64
import json
import tempfile
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from tests.endurance.damage import damaged, damaged_bytes
from tests.play.imports import files
from tests.support import GOLDEN, rerun
from tests.ui.music.test_midi_files import midi_file
from tetris.bot.api import tree_of
from tetris.engine.errors import GameError
from tetris.engine.resources import resource_path
from tetris.engine.text.words import tr, tr_count
from tetris.game.formats import fumen
from tetris.network.addresses import read_invitation
from tetris.play.imports.convert import replay_of
from tetris.play.imports.reading import read_import
from tetris.profile.imports.entry import Entry
from tetris.profile.imports.store import list_folder, store
from tetris.training.repertoire.fumens import read_stages
from tetris.ui.languages.library import LanguageLibrary
from tetris.ui.music.limits import UnplayableError
from tetris.ui.music.rendering import render


def _imported(text):
    """A game that is read must also play back, and be found again once it is stored."""
    try:
        game = read_import(text)
    except GameError:
        return False
    playback = rerun(replay_of(game, None))
    assert playback.game.tick == playback.length
    with tempfile.TemporaryDirectory() as folder:
        store(Path(folder), entry := Entry.of(game), text)
        assert list(list_folder(Path(folder)).entries.values()) == [entry]
    return True


@cache
def _tetrio_texts():
    return [json.dumps(made) for made in (files.solo(), files.old_solo(), files.match())]


def tetrio(dice):
    return _imported(damaged(dice.choice(_tetrio_texts()), _tetrio_texts(), dice))


def jstris(dice):
    """The damage falls on the moves, on the JSON around them, or on its packed text."""
    made, layer = files.cheese(), dice.choice(["moves", "json", "packed"])
    if layer == "moves":
        made["d"] = base64.b64encode(damaged_bytes(base64.b64decode(made["d"]), dice)).decode()
    text = files.packed(json.dumps(made, separators=(",", ":"))) if layer == "packed" else json.dumps(made)
    return _imported(text if layer == "moves" else damaged(text, [text], dice))


def opener(dice):
    """A pasted fumen that is accepted must be an opener that can be built."""
    drawings = [["IIII......"], ["L.........", "L...OO....", "LL..OOIIII"], ["TTT.....JJ", ".T......J."]]
    samples = [fumen.encode(rows) for rows in drawings] + ["v115@vhBRQYHAvItJEJmhCAAgH"]
    try:
        _, stages = read_stages(damaged(dice.choice(samples), samples, dice), [])
    except ValueError:
        return False
    assert all(stage.forms for stage in tree_of(stages))
    return True


def invitation(dice):
    """An invitation that is read must be read the same way from its own text."""
    samples = ["ws://127.0.0.1:7654/k3m9x2pq7d", "Join me at wss://localhost/tetris/abc!", "[::1]:80/a"]
    try:
        found = read_invitation(damaged(dice.choice(samples), samples, dice))
    except GameError:
        return False
    assert read_invitation(str(found)) == found
    return True


@cache
def _catalogs():
    russian = resource_path("languages", "ru.po").read_text(encoding="utf-8").split("\n\n")
    few = [russian[0], *(entry for entry in russian if "{count} game" in entry or "Next: {" in entry)]
    return [(GOLDEN / "language-1.po").read_text(encoding="utf-8"), "\n\n".join(few)]


def language(dice):
    """Whatever is wrong with the file, every text must still be said."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "eo.po").write_bytes(damaged(dice.choice(_catalogs()), _catalogs(), dice).encode())
        library = LanguageLibrary(Path(folder))
        say = library.language("eo").say
    assert "Ada" in say(tr("Next: {opponent}", opponent="Ada")) and library.name_of("eo")
    assert all(say(tr_count("{count} game", "{count} games", count)) for count in (0, 1, 2, 5, 21, 1000))
    return not library.problems


def _played(data):
    with tempfile.TemporaryDirectory() as folder:
        (track := Path(folder, "track")).write_bytes(data)
        try:
            wav = render(track, Path(folder, "draft"))
        except UnplayableError:
            return False
        assert soundfile.info(wav).frames
    return True


def midi(dice):
    events = "00ff510307a120", "00c005", "00903c64", "00992464", "10e00050", "00b00760", "7f803c00"
    return _played(damaged_bytes(midi_file(*events), dice))


@cache
def _recording(kind):
    soundfile.write(data := BytesIO(), np.sin(np.arange(4_000) / 5) / 2, 16_000, format=kind)
    return data.getvalue()


def recording(dice):
    return _played(damaged_bytes(_recording(dice.choice(["WAV", "FLAC", "OGG", "MP3"])), dice))


OUTSIDE_READERS = tetrio, jstris, opener, invitation, language, midi, recording
