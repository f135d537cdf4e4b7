"""Nothing beside a well covers anything else, for any size of well that a mode file allows."""

from itertools import combinations, product

import pytest

from tests.ui.languages.proofreader import Area, Proofreader
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH
from tetris.game.modes.files.assembly import assembled
from tetris.game.modes.setup import Setup
from tetris.ui.languages.language import ENGLISH

SIZES = [*product((1, 4, 10, 15, 24), (4, 8, 20, 38, 40)), (11, 21), (14, 20)]


class Surveyor(Proofreader):
    """This also notes every panel and every tile."""

    def __init__(self):
        super().__init__(ENGLISH)
        self.panels, self.tiles = [], []

    def _area(self, x, y, width, height):
        left, top = self._x + x * self._scale, self._y + y * self._scale
        return Area(left, top, left + width * self._scale, top + height * self._scale)

    def rectangle(self, x, y, width, height, color, alpha=1, **style):
        area = self._area(x, y, width, height)
        is_larger_than_a_key = area.right - area.left > 10 and area.bottom - area.top > 30
        if color in ("panel", "card") and is_larger_than_a_key:
            self.panels.append(area)
        super().rectangle(x, y, width, height, color, alpha, **style)

    def sprite(self, role, x, y, width=1, height=1, **style):
        self.tiles.append(self._area(x, y, width, height))


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"kind": "versus", "mechanics.attacks": True},
        {"kind": "practice", "ranking": "none"},
        {"mouse": True},
        {"look": "console", "previews": 1},
    ],
    ids=["solo", "match", "practice", "mouse", "console"],
)
def test_panels_the_hold_and_the_previews_keep_apart(driver, keys):
    for name in driver.app.settings["figures"]:
        driver.app.settings.set("figures", name, True)
    for width, height in SIZES:
        shapes = {"shapes": ["X"]} if width == 1 else {}
        mode = assembled({"name": "Odd", "width": width, "height": height} | shapes | keys)
        game = driver.play(Setup.checked(mode, 1))
        for level in game.levels:
            level.hold_piece()
        driver.wait(1)
        driver.scene.draw(canvas := Surveyor())
        stage, size = Area(0, 0, STAGE_WIDTH, STAGE_HEIGHT), (width, height)
        assert game.levels[0].hold.shape and len(canvas.panels) >= 4 * len(game.levels)
        assert not [pair for pair in combinations(canvas.panels, 2) if pair[0].meets(pair[1])], size
        assert all(map(stage.holds, canvas.panels)), size
        assert not canvas.faults(), size
        in_play = 2 * sum(len(level.piece.cells) for level in game.levels)  # With their ghosts.
        strays = [tile for tile in canvas.tiles if not any(panel.holds(tile) for panel in canvas.panels)]
        assert len(strays) <= in_play / 2, size
        assert min(tile.right - tile.left for tile in canvas.tiles) >= 10, size
        driver.app.scenes.pop_to_root()
