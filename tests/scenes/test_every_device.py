"""Every scene can be reached, worked and left with any one device."""

from copy import copy
from importlib import import_module
from pkgutil import walk_packages

import pytest

from tests.network.sockets import free_port, until
from tests.play.imports.files import cheese
from tests.profile.faulty_disk import FaultyDisk
from tests.profile.imports.downloads import downloads, save
from tests.scenes.play.journey.travelling import lose, win
from tests.scenes.records.review.quick_judge import quick_judge
from tests.support import GOLDEN
from tetris import scenes
from tetris.engine.input import FileDropped
from tetris.engine.scene import Scene
from tetris.game.modes.catalog import STAGES, modified
from tetris.game.modes.setup import Setup
from tetris.profile.games.replay_files import load_replay
from tetris.scenes.together.room_game import TermsScene
from tetris.ui.widgets.menu import GridMenu


def is_called(item, label):
    return label in (item.label, *getattr(item, "cells", ()))


def first_arrow(menu, label):
    """Return the arrow that begins the shortest way to an item, or Down if this is no grid that has it."""
    ways, reached = [(menu.index, None)], {menu.index}
    for index, first in ways if isinstance(menu, GridMenu) else ():
        if is_called(menu.items[index], label):
            return first
        for arrow in ("up", "down") if menu.items[index].adjustable else ("up", "down", "left", "right"):
            trial = copy(menu)
            trial.focus(index)
            trial.act(arrow)
            if trial.index not in reached:
                reached.add(trial.index)
                ways.append((trial.index, first or arrow))
    return "down"


class Keyboard:
    down, select, back, pause, drop = "down", "enter", "escape", "escape", "space"
    up, left, right, delete, help = "up", "left", "right", "delete", "f1"
    imports, charts = play_on, analyse = "v", "e"

    def __init__(self, driver):
        self.driver = driver

    def _press_until(self, condition, key):
        for _ in range(30):
            if condition():
                return
            self.tap(key())
        raise AssertionError(f"no way at {self.driver.at}: {self.driver.texts()}")

    def _focus(self, label):
        scene = self.driver.scene
        self._press_until(
            lambda: is_called(scene.menu.current, label), lambda: first_arrow(scene.menu, label)
        )

    def choose(self, label):
        self._focus(label)
        self.tap("select")

    def choose_badge(self, label):
        menu = self.driver.scene.page.menu
        self.tap("down")
        self._press_until(lambda: menu.box_of(menu.index).y == self._badge_box(label).y, lambda: "down")
        self._press_until(lambda: menu.current.label == label, lambda: "right")

    def _badge_box(self, label):
        menu = self.driver.scene.page.menu
        return menu.box_of([item.label for item in menu.items].index(label))

    def step_up(self, label):
        self._focus(label)
        self.tap("right")

    def leave(self):
        scene = self.driver.scene
        self._press_until(lambda: self.driver.scene is not scene, lambda: "back")

    def tap(self, what):
        self.driver.keys(getattr(self, what))

    def open_tab(self, title):
        scene = self.driver.scene
        self._press_until(lambda: scene.menu.current is scene.tabs, lambda: "up")
        self._press_until(lambda: scene.page.tab.title == title, lambda: "right")

    def show_mode(self, title):
        scene = self.driver.scene
        self._press_until(lambda: scene.menu.current is scene.strip, lambda: "up")
        self._press_until(lambda: scene.title == title, lambda: "right")

    def show_kind(self, title):
        self._press_until(lambda: self.driver.scene.choice.kind.title == title, lambda: "right")

    def join_with_a_bot(self):
        for what in ("select", "right", "select", "select", "select"):
            self.tap(what)

    def enter_name(self):
        self.driver.keys(self.down, self.select, *[self.down] * 4, self.select)


class Gamepad(Keyboard):
    imports, charts = play_on, analyse = "pad_x", "pad_lb"
    down, select, back, pause, drop = "pad_stick_down", "pad_a", "pad_b", "pad_start", "pad_up"
    up, left, right, delete, help = "pad_stick_up", "pad_left", "pad_right", "pad_rb", "pad_back"


class Mouse(Keyboard):
    def choose(self, label):
        self.driver.click(label)

    def leave(self):
        scene = self.driver.scene
        while self.driver.scene is scene:
            self.driver.click("Back" if "Back" in self.driver.texts() else "Cancel")

    def open_tab(self, title):
        self.driver.click(title)

    def choose_badge(self, label):
        self.driver.click_at(*self._badge_box(label).center)

    show_mode, show_kind, step_up = open_tab, open_tab, choose

    def join_with_a_bot(self):
        for label in ("Keyboard, left", "Add a bot", "Ready"):
            self.driver.click(label)

    def tap(self, what):
        self.driver.click("How to play" if what == "help" else what.title())

    def enter_name(self):
        self.driver.click("I")
        self.driver.click("Done")


def scene_names(base=Scene):
    return {name for kind in base.__subclasses__() for name in scene_names(kind)} or {base.__name__}


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_a_tour_of_every_scene(driver, home, monkeypatch, device):
    hand, seen = device(driver), set()
    for module in walk_packages(scenes.__path__, "tetris.scenes."):  # The game imports a scene on first use.
        import_module(module.name)

    def go(*labels):
        for label in labels:
            seen.add(driver.at)
            hand.choose(label)
            seen.add(driver.at)
            driver.wait(0.1)
            driver.settle()
            driver.screen()
            seen.add(driver.at)

    def leave_to(scene):
        while driver.at != scene:
            hand.leave()

    def wait_for(scene):
        until(lambda: driver.at == scene, lambda: driver.app.update(0))
        seen.add(driver.at)

    go("Settings", "Profiles", "New profile")
    hand.enter_name()
    go("Switch to this profile", "I", "Player", "Settings", "Profiles", "I", "Delete this profile", "Delete")
    assert [profile.name for profile in driver.app.profiles.all] == ["Player"]
    hand.leave()
    go("Credits")
    hand.leave()
    hand.open_tab("Graphics")
    go("Reduced motion")
    hand.leave()
    hand.tap("help")
    seen.add(driver.at)
    hand.leave()

    driver.host.copied = f"ws://127.0.0.1:{free_port()}/nobody"
    go("Together", "Same screen")
    hand.join_with_a_bot()
    hand.show_kind("Any mode")
    go("Mode", "Dig", "Start")
    driver.scene.skip_countdown()
    driver.wait(0.1)
    hand.tap("pause")
    go("Save and quit", "Together", "Same screen")
    hand.tap("select") if device is not Mouse else driver.click("Ready")
    driver.settle()
    go("Continue")
    wait_for("SeatClaimScene")
    hand.leave()
    go("End game")
    driver.wait(0.6)
    leave_to("TogetherScene")
    go("Same screen")
    for action in ("up", "up", "select") if device is not Mouse else ():
        hand.tap(action)
    if device is Mouse:
        driver.click("New profile")
    wait_for("NewProfileScene")
    hand.tap("back") if device is not Mouse else driver.click("Cancel")
    for action in ("down", "down") if device is not Mouse else ():
        hand.tap(action)
    hand.tap("select") if device is not Mouse else driver.click("Ready")
    hand.show_kind("Co-op")
    go("Start")
    driver.scene.skip_countdown()
    driver.wait(0.1)
    assert driver.scene.mode.name == "coop"
    hand.tap("pause")
    go("End game")
    driver.wait(0.6)
    leave_to("TogetherScene")
    go("Online", "Paste an invitation")
    wait_for("DisconnectedScene")
    leave_to("TogetherScene")
    go("Nearby", "Host a room")
    until(lambda: driver.scene.menu.items, lambda: driver.app.update(0))
    go("Game", "Done", "Teams and handicaps", driver.scene.guest.card.name)
    hand.leave()
    hand.leave()
    room = driver.scene
    driver.app.scenes.push(TermsScene(room.shell, lambda: room.guest.terms))  # Only a guest has a row for it.
    driver.app.update(0)
    seen.add(driver.at)
    hand.leave()
    driver.scene.client.bring_bots(1, 1)
    go("Ready")
    wait_for("BattleScene")
    match = driver.scene.match
    until(lambda: match.levels[match.seat].over, lambda: (driver.keys(hand.drop), driver.app.update(0)))
    until(lambda: driver.at == "RoomEndingScene", lambda: driver.app.update(0.1))
    driver.wait(1)
    go("Rematch")
    wait_for("BattleScene")
    hand.tap("pause") if device is not Mouse else driver.click("Menu")
    go("Leave the room")
    leave_to("TitleScene")

    go("Learn", "Start")
    hand.tap("pause") if device is not Mouse else hand.leave()
    leave_to("TitleScene")

    go("Learn")
    hand.open_tab("Puzzles")
    go("Puzzle course")
    hand.leave()
    go("Puzzle rush")
    driver.scene.course.run_clock(180)
    wait_for("RushResultScene")
    driver.wait(1)
    go("Back")
    go("Your rating", "Dig")
    wait_for("RatedPuzzleScene")
    hand.tap("pause") if device is not Mouse else hand.leave()
    leave_to("TitleScene")

    go("Learn")
    hand.open_tab("Openers")
    driver.keys("up")  # This scrolls to the last row.
    driver.wait(0.5)
    go("Save an opener")
    assert "fumen not found" in " ".join(driver.texts())
    leave_to("TitleScene")

    go("Play", "Journey", "Normal", "Assists")
    hand.leave()
    go("Play")
    hand.tap("pause") if device is not Mouse else driver.click("Skip the lesson")
    driver.wait(0.3)
    go("Start")
    lose(driver)
    go("Try again")
    win(driver)
    go("Map")
    assert driver.scene.stage.name == "morning-walk"
    driver.play(Setup.checked(modified(STAGES["first-light"], ["fading"])))
    win(driver)
    go("Back")
    driver.play(Setup.checked("zeniths-throne"))
    win(driver)
    go("Continue")
    driver.wait(0.5)
    go("Continue")
    driver.wait(0.5)
    go("Credits")
    hand.leave() if device is not Mouse else driver.click("Map")
    leave_to("TitleScene")

    driver.settle()
    earlier_games = set(driver.app.archive.records.by_file)
    go("Play", "Today’s game")
    hand.leave()
    go("Vs CPU", "More options")
    hand.leave()
    hand.step_up("Match")
    go("Start")
    hand.tap("pause")
    go("Save and quit")
    go("Play", "More modes", "Your modes")
    hand.leave()
    go("Custom game", "Advanced rules")
    hand.open_tab("Pieces")
    go("Hold")
    leave_to("MoreModesScene")
    go("Practice", "Modifiers", "Big")
    assert driver.scene.setup.mode.modifiers == ("big",)
    go("Start")
    hand.tap("pause")
    go("Save and quit", "Play", "More modes", "Other games")
    hand.show_mode("Glide")
    go("Shapes", "Draw a shape")
    leave_to("ModeScene")
    hand.show_mode("Panels")
    go("Start")
    hand.tap("pause")
    go("Resume")
    while driver.at == "PlayScene":
        hand.tap("drop")
        driver.wait(0.2)
    driver.wait(1)
    go("Details", "Enter name")
    hand.enter_name()
    go("Watch replay")
    hand.leave()
    go("Back")
    leave_to("TitleScene")

    with quick_judge():
        driver.app.flow.review(lambda: load_replay(GOLDEN / "sprint.replay"))
        wait_for("ReviewScene")
        driver.wait_for(lambda: driver.scene.review.done)
        hand.tap("analyse")
        seen.add(driver.at)
        wait_for("AnalysisScene")
        for action, label in (("analyse", "Try a move"), ("play_on", "Play on")):
            hand.tap(action) if device is not Mouse else driver.click(label)
            seen.add(driver.at)
            hand.tap("pause" if device is not Mouse else "back")
            assert driver.at == "AnalysisScene"
        leave_to("TitleScene")

    go("Records")
    hand.open_tab("High scores")
    go("I")
    hand.leave()
    hand.open_tab("Statistics")
    go("Charts")
    hand.open_tab("Finesse faults")
    hand.leave()
    hand.open_tab("Achievements")
    hand.choose_badge("Eureka")
    assert "Solve 25 puzzles." in driver.texts()
    hand.open_tab("Replays")
    go("I")
    hand.leave()
    hand.tap("delete")
    go("Delete it")
    assert set(driver.app.archive.records.by_file) == earlier_games
    hand.tap("imports") if device is not Mouse else driver.click("Import")
    go("Paste")
    save(home / "downloads" / "cheese.json", cheese())  # Only solo games are charted on this page.
    driver.app.handle(FileDropped(downloads(home / "downloads")))
    seen.add(driver.at)
    driver.wait_for(lambda: driver.at == "OwnNameScene")
    go("Ada", "See the imported games")
    hand.tap("charts")
    go("Figure")
    hand.leave()
    hand.leave()
    FaultyDisk(monkeypatch, home).fill()
    driver.keys("m")
    hand.tap("back") if device is not Mouse else driver.click("Quit")
    go("Quit", "Try again", "Quit without saving")
    assert (driver.app.finished, driver.app.style.choices.reduced_motion) == (True, True)
    assert sorted((scene_names() | {"OptionsScene", "PlayScene", "QuestionScene"}) - seen) == []
