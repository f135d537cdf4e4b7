"""Every screen, with each of its pages, rows and cards. A part yields when there is something to see."""

from tests.network.sockets import until
from tests.profile.progress.history import long_past
from tests.scenes.together.test_bot_battle import battle, lose
from tests.support import GOLDEN, top_out
from tetris.game.modes.catalog import MODES
from tetris.game.modes.setup import Setup
from tetris.network.reasons import _DISCONNECT_TEXTS, disconnect_text
from tetris.scenes.together.room import DisconnectedScene
from tetris.training.exercises.courses import LessonCourse
from tetris.training.exercises.lessons import lessons_in


def rows(driver, menu=None):
    menu = menu or driver.scene.menu
    for index in range(min(60, len(menu.items))):
        menu.focus(index)
        driver.app.update(0)
        yield


def pages(driver, with_rows=True):
    """Of a screen with entries on the left, in all its tabs."""
    scene = driver.scene
    for tab in range(len(scene.tabs.titles)) if hasattr(scene, "tabs") else [None]:
        if tab is not None:
            scene.open_tab(tab)
        for _ in rows(driver, scene.entries):
            yield
            if with_rows and scene.page.items:
                scene.enter_page()
                yield from rows(driver)
                driver.keys("escape")


def visit(driver, *labels):
    for label in labels:
        items = driver.scene.menu.items
        driver.scene.menu.focus(next(index for index, item in enumerate(items) if item.label == label))
        driver.keys("enter")
        driver.wait(0.1)
        driver.settle()
        yield


def home(driver):
    driver.app.scenes.pop_to_root()
    driver.wait(0.1)
    driver.settle()


def with_a_past(driver):
    for record in long_past(150):
        driver.app.archive.records.add(record)


def menus(driver):
    for _ in range(2):
        yield
        for door in ("Today’s game", "Replays"):
            yield from visit(driver, door)
            home(driver)
        yield from visit(driver, "Progress")
        yield from pages(driver)
        home(driver)
        with_a_past(driver)
        driver.scene.shown()
    driver.keys("e")
    yield
    home(driver)
    driver.app.settings["engines"]["Zed"] = "zed"
    yield from visit(driver, "Settings")
    yield from pages(driver)
    home(driver)
    driver.keys("f1")
    for _ in range(2):
        driver.keys("right")
        yield
    yield from rows(driver)


def choices(driver):
    yield from visit(driver, "Play")
    yield from pages(driver, with_rows=False)
    driver.scene.open_tab(driver.scene.tabs.titles.index("Essentials"))
    yield from visit(driver, "Versus", "Change single rules")
    yield from rows(driver)
    driver.keys("escape", "escape")
    driver.scene.open_tab(driver.scene.tabs.titles.index("Twists"))
    yield from visit(driver, "Glide", "Shapes", "Draw a shape")
    home(driver)
    driver.app.flow.custom_game({"name": "Zed", "based_on": "siege"})
    driver.wait(0.1)
    yield from pages(driver)
    home(driver)
    yield from visit(driver, "Learn")
    yield from pages(driver, with_rows=False)


def lessons(driver):
    for lesson in (*lessons_in("lessons").values(), *lessons_in("puzzles").values()):
        driver.app.flow.train(LessonCourse(driver.app.flow._training, lesson, 0))
        driver.wait(0.05)
        driver.keys("space")
        driver.wait(0.05)
        driver.keys("h")
        while driver.at == "ExerciseScene":
            yield
            driver.scene.skip()
            driver.wait(0.02)
        yield
        home(driver)


def games(driver):
    for name in MODES:
        driver.app.flow.play(Setup.checked(name, 1))
        driver.wait(0.3)
        yield
        driver.keys("f1")
        yield
        driver.keys("escape")
        driver.wait(0.05)
        yield
        home(driver)
        yield
        driver.play(Setup.checked(name, 1))
        for _ in range(2):
            driver.keys("left", "space")
            driver.wait(0.3)
        yield
        driver.keys("escape")
        yield from visit(driver, "End game")
        driver.wait(2)
        yield
        driver.keys("right")
        yield
        home(driver)


def looking_back(driver):
    for name in driver.app.settings["figures"]:
        driver.app.settings.set("figures", name, True)
    for way in ("off", "well", "lead"):
        driver.app.settings.set("race", "best", way)
        driver.play(Setup.checked("marathon", 1, {"level": 1}))
        for keys in (["left"] * 4, ["right"] * 4, ["left", "right"]) * 3:
            driver.keys(*keys, "space")
            driver.wait(0.1)
        yield
        top_out(driver)
        driver.wait(2)
        yield
    yield from visit(driver, "Enter name")
    driver.keys("escape")
    yield from visit(driver, "Review")
    driver.wait_for(lambda: driver.at == "ViewerScene" and driver.scene.report)
    for _ in driver.scene.marks:
        driver.keys("v")
        yield
    driver.keys("e")
    yield
    yield from visit(driver, "Open in Practice")
    for key in ("h", "f", "k", "q"):
        driver.keys(key)
        driver.wait(0.2)
        yield
    home(driver)
    text = (GOLDEN / "sprint.replay").read_text().replace('{"rules"', '{"owner":"friend","rules"')
    (driver.app.paths.replays / "friend.replay").write_text(text)
    driver.play(Setup.checked("sprint"))
    driver.keys("space")
    driver.scene.end()
    home(driver)
    yield from visit(driver, "Replays")
    for _ in rows(driver):
        for key in ("delete", "t", "e"):
            driver.keys(key)
            yield
            driver.keys("escape")
    home(driver)
    for name in ("sprint", "versus", "maze", "modes/battle"):
        driver.app.flow.watch_file(GOLDEN / f"{name}.replay")
        driver.wait_for(lambda: driver.at == "ViewerScene")
        for _ in range(3):
            driver.keys("right")
            driver.wait(0.4)
            yield
        home(driver)


def together(driver):
    driver.app.settings.set("rooms", "name", "Ada")
    yield from visit(driver, "Play together")
    yield from rows(driver)
    yield from visit(driver, "Join a room", "Type an invitation")
    home(driver)
    yield from visit(driver, "Play together", "Host a room")
    until(lambda: driver.scene.menu.items, lambda: driver.app.update(0.01))
    yield
    yield from visit(driver, "Handicaps and guests")
    home(driver)
    for why in _DISCONNECT_TEXTS:
        driver.app.scenes.push(DisconnectedScene(driver.scene.shell, "", [disconnect_text(why)], []))
        yield
        home(driver)
    battle(driver, 7)
    yield
    lose(driver)
    driver.wait(0.5)
    yield
    driver.keys("escape")
    yield
    yield from visit(driver, "End game")
    driver.wait(2)
    yield
    driver.keys("right")
    yield
    home(driver)
    yield from visit(driver, "Play together", "Battle the bots")
    yield from rows(driver)
    driver.app.flow.unsaved(driver.app.writer)
    driver.wait(0.1)
    yield


PARTS = (menus, choices, lessons, games, looking_back, together)
