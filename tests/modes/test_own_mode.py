"""A mode from outside the catalog needs nothing but its own definition."""

from dataclasses import dataclass, replace

import pytest

from tests.support import rerun, top_out
from tetris import new_game
from tetris.cli import main
from tetris.components.blueprint import Blueprint
from tetris.components.mechanics.mechanic import Mechanic
from tetris.components.readout import Reading, Readout
from tetris.modes.catalog import MODES, register
from tetris.modes.mode import BlockMode, Layout
from tetris.modes.rankings import FastestTime, HighestScore
from tetris.modes.readouts import Pieces
from tetris.rules.field import Field
from tetris.rules.options import Option
from tetris.rules.progress import Measure
from tetris.rules.ruleset import Ruleset
from tetris.storage.games.replay_files import load_replay


@dataclass
class Fuse(Mechanic):
    """Ends the game after so many pieces."""

    name = "fuse"
    length: int

    def start(self):
        self.burnt = []

    def on_turn_end(self):
        self.burnt.append(self.level.tick)
        return self.level.finish(won=True) if len(self.burnt) == self.length else []

    def describe(self):
        return {"burnt": len(self.burnt)}


class FuseLeft(Readout):
    def read(self, level):
        fuse = level.find(Fuse)
        return Reading("Fuse", str(fuse.length - len(fuse.burnt)))


class LowestScore(HighestScore):
    measure = Measure.PIECES

    def order(self, outcome):
        return outcome.score

    def text(self, outcome):
        return f"only {outcome.score}"


FUSE = BlockMode(
    name="fuse",
    tagline="Score little before the fuse burns down.",
    help=("Drop slowly.",),
    blueprint=lambda options: Blueprint("fuse", Ruleset(Field(width=12)), (Fuse(options["length"]),)),
    options=(Option("length", "Fuse length", (3, 5), 3),),
    ranking=LowestScore(),
    readouts=(FuseLeft(), Pieces()),
)


@pytest.fixture(autouse=True)
def registered():
    register(FUSE)
    yield
    del MODES["fuse"]


def test_it_is_played_from_the_menu_ranked_stored_and_replayed(new_driver, capsys):
    driver, scores = new_driver(), []
    driver.keys("enter", "up", "enter", "down", "right", "up", "enter")
    for wait in (0, 9):
        scene = driver.scene
        driver.wait(3 + wait)
        assert {"Fuse", "5"} <= set(driver.texts())
        top_out(driver)
        assert {"Complete", "New personal best"} <= set(driver.texts())
        scores.append(scene.game.tally.score)
        driver.keys("r")
    assert rerun(load_replay(scene.recording.path)).game.state() == scene.game.state()
    driver.app.close()

    main(["scores", "fuse"])
    title, *rows = capsys.readouterr().out.splitlines()
    assert (title, [int(row.split()[2]) for row in rows]) == ("Fuse, fuse length 5", scores[::-1])
    assert new_driver().app.settings["modes.fuse"] == {"length": 5}


def test_a_copy_shares_none_of_its_mechanics_state():
    game = new_game("fuse")
    twin = game.copy()
    twin.hard_drop()
    assert (game.state()["burnt"], twin.state()["burnt"]) == (0, 1)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"layout": Layout.TWO_WELLS}, "another kind"),
        ({"ranking": FastestTime()}, "no goal"),
        ({"name": "wick"}, "is called fuse"),
    ],
)
def test_a_mode_whose_parts_disagree_is_refused(change, reason):
    with pytest.raises(ValueError, match=reason):
        replace(FUSE, **change)


def test_a_name_is_taken_once():
    with pytest.raises(ValueError, match="already"):
        register(FUSE)
