"""Short cuts through the Journey."""

from tests.profile.progress.history import game
from tetris.game.modes.catalog import STAGES
from tetris.game.modes.worlds import STAGE_NAMES
from tetris.game.rules.progress import Measure
from tetris.profile.games.record import Table


def add_game(driver, stage, **result):
    records = driver.app.archive.records
    made_up = game(
        number=1000 + len(records.by_file), **{"ticks": 30_000, "pieces": 900, "score": 10} | result
    )
    records.add(made_up._replace(table=Table.of(STAGES[stage], {})))


def reach(driver, stage):
    """Win every earlier stage, slowly."""
    for name in STAGE_NAMES[: STAGE_NAMES.index(stage)]:
        add_game(driver, name)


def open_map(driver):
    driver.app.flow.journey()
    driver.app.update(0)


def win(driver):
    """Hand the player the goal, which must be lines or a boss's defeat, and wait until input is taken."""
    scene = driver.scene
    scene.skip_countdown()
    goal = scene.game.blueprint.goals[0]
    setattr(scene.game.tally, "lines" if goal.measure is Measure.LINES else "damage", goal.target)
    driver.wait(0.1)
    driver.keys("space")
    driver.wait_for(lambda: driver.scene is not scene)
    driver.wait(0.6)


def lose(driver):
    scene = driver.scene
    scene.skip_countdown()
    while driver.scene is scene:
        driver.keys("space")
        driver.wait(0.1, fps=20)
    driver.wait(0.6)
