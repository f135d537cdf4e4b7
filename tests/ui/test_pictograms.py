"""The pictures that stand for modes and modifiers."""

from PIL import Image

from tests.support import Recorder
from tetris.engine.box import Box
from tetris.engine.resources import resource_path
from tetris.game.modes.catalog import BATTLE, MODES
from tetris.game.modes.files.modifiers import MODIFIERS
from tetris.ui.widgets.pictogram import draw_mode_badge
from tetris.ui.widgets.portrait import Avatar


def test_every_built_in_mode_has_a_pictogram_of_its_own():
    canvas, outlines = Recorder(), set()
    for mode in (*MODES.values(), BATTLE):
        draw_mode_badge(canvas, mode, Box(0, 0, 64, 64))
    for name in canvas.drawn("picture"):
        with Image.open(resource_path("pictures", f"{name}.webp")) as picture:
            assert picture.getbbox(), name
            outlines.add(picture.getchannel("A").resize((16, 16)).tobytes())
    assert len(outlines) == len(MODES) + 1
    assert {f"icons/{name}" for name in MODIFIERS} <= set(canvas.drawn("picture"))


def test_only_a_players_body_takes_their_colour():
    canvas, tints = Recorder(), {}
    canvas.picture = lambda name, box, tint="white": tints.update({name: tint})
    Avatar(color="player.1").draw(canvas, Box(0, 0, 64, 64), "lose")
    assert tints == {"bodies/lose": "player.1", "faces/player-lose": "white"}
