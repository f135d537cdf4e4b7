"""Playing exercises with real keys."""

from tetris.engine.commands import Command
from tetris.training.demonstrator import Demonstrator

KEYS = {
    "left": "left",
    "right": "right",
    "down": "down",
    "hard_drop": "space",
    "rotate_cw": "x",
    "rotate_ccw": "z",
    "hold": "c",
    "focus": "d",
}


def play_steps(driver, level, steps, gap=1):
    hands = Demonstrator(level, steps, gap=gap)
    while not hands.done:
        for action in hands.poll():
            if not isinstance(action, Command):
                (driver.down if action.down else driver.up)(KEYS[action.button.value])
        driver.wait(1 / 60)


def solve(driver):
    """The present exercise, and wait for what follows."""
    scene = driver.scene
    driver.wait_for(lambda: scene.exercise)
    exercise, attempt = scene.exercise, scene.attempt
    driver.screen()
    play_steps(driver, attempt.level, exercise.solution)
    assert attempt.referee.verdict and attempt.referee.verdict.success, (
        exercise.key,
        attempt.referee.verdict,
    )
    driver.screen()
    driver.wait_for(lambda: scene.exercise is not exercise)
    return exercise


def miss(driver):
    """Drop pieces where they spawn, until the referee has a verdict."""
    referee = driver.scene.attempt.referee
    while not referee.verdict:
        driver.keys("space")
        driver.wait(0.05)
    assert not referee.verdict.success


def start(driver, tab, label, *choices):
    """From the title screen. Each choice is the label of a row to click once."""
    for each in ("Learn", tab):
        driver.click(each)
    entries = driver.scene.page.list
    driver.keys("down", *["down"] * [entry.label for entry in entries.items].index(label))
    assert entries.current.label == label
    for choice in choices:
        driver.click(choice)
    driver.click("Start")
    driver.wait(0.05)
    return driver.scene
