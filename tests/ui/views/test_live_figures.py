"""Live figures show the recent pace, and are never doubled or covered."""

from collections import Counter

import pytest

from tests.game.battles import battle_setup, game_of, players_in
from tests.support import GOLDEN, play_tidily, run
from tests.ui.languages.proofreader import Area
from tests.ui.test_layout import Surveyor
from tetris import new_game
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH
from tetris.game.modes.catalog import BUILT_IN
from tetris.game.modes.live_figures import LIVE_FIGURES, PACE
from tetris.game.modes.setup import Setup
from tetris.game.totals import Totals
from tetris.profile.games.replay_files import load_replay

LABELS = {figure.label for figure in LIVE_FIGURES.values()}
OTHER_NAMES = {"Pieces a second": "PPS now", "Keys a piece": "KPP", "Finesse faults": "Faults"}


class Watcher(Surveyor):
    """This notes each figure's label, and whatever is drawn over it or shares its place."""

    def __init__(self):
        super().__init__()
        self.figures, self.covered, self.names = [], [], Counter()

    def text(self, text, *arguments, **style):
        count = len(self._texts)
        super().text(text, *arguments, **style)
        self.names[OTHER_NAMES.get(text, text)] += 1
        if text in LABELS or (
            count
            and self.figures
            and self._texts[count - 1] == self.figures[-1]
            and self._texts[count - 1][0] in LABELS
        ):
            self.figures += self._texts[count:]

    def rectangle(self, x, y, width, height, *arguments, **style):
        area = self._area(x, y, width, height)
        self.covered += [text for text, place in self.figures if area.meets(place)]
        super().rectangle(x, y, width, height, *arguments, **style)


@pytest.fixture
def driver(driver):
    for name in LIVE_FIGURES:
        driver.app.settings.set("figures", name, True)
    return driver


def check(driver, wells, case):
    driver.scene.draw(canvas := Watcher())
    assert canvas.names["PPS now"] == wells, case
    assert all(canvas.names[label] <= wells for label in LABELS), case
    assert not canvas.covered and not canvas.faults(), case
    for text, place in canvas.figures:
        assert Area(0, 0, STAGE_WIDTH, STAGE_HEIGHT).holds(place), (case, text)
        assert not any(place.meets(tile) for tile in canvas.tiles), (case, text)
        assert sum(panel.meets(place) for panel in canvas.panels) <= 1, (case, text)
    driver.app.scenes.pop_to_root()


def test_the_pace_is_that_of_the_last_ten_seconds():
    level = new_game("zen", seed=1)
    play_tidily(level, 10, ticks_between=120)
    play_tidily(level, 30, ticks_between=20)
    assert LIVE_FIGURES[PACE].read(Totals().plus(level), level) == "3.00"
    run(level, 300)
    assert LIVE_FIGURES[PACE].read(Totals().plus(level), level) == "1.50"


def test_in_every_mode(driver):
    for name, mode in BUILT_IN.items():
        if name != "maze":
            game = driver.play(Setup.checked(mode, 1))
            driver.app.update(0)
            check(driver, len(game.levels), name)


@pytest.mark.parametrize("game", ["versus", "sprint"])
def test_in_every_layout_of_a_battle(driver, game):
    for seats, people, wells in [(2, 1, 2), (3, 1, 3), (4, 1, 4), (5, 1, 1), (8, 1, 1), (8, 2, 2), (8, 4, 4)]:
        players = [each._replace(here=at < people) for at, each in enumerate(players_in(*[0] * seats))]
        driver.play(battle_setup(players, game_of(game)))
        driver.app.update(0)
        check(driver, wells, (seats, people))


@pytest.mark.parametrize(
    ("name", "wells"), [("sprint", 1), ("versus", 2), ("modes/coop", 2), ("modes/battle", 3)]
)
def test_in_the_viewer_with_the_keys_shown(driver, name, wells):
    driver.app.flow.watch_file(GOLDEN / f"{name}.replay")
    driver.wait_for(lambda: driver.at == "ViewerScene")
    driver.scene.shows_keys = True
    driver.keys("right")
    check(driver, wells, name)


def test_beside_a_rivals_well(driver):
    driver.app.flow.race(load_replay(GOLDEN / "sprint.replay"))
    driver.app.scenes.settle()
    driver.scene.skip_countdown()
    driver.wait(0.1)
    check(driver, 1, "race")
