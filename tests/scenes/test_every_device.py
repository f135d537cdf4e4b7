"""Every scene can be reached, worked and left with any one device."""

import pytest

from tests.network.sockets import free_port, until
from tests.profile.faulty_disk import FaultyDisk
from tetris.engine.scene import Scene


class Keyboard:
    down, select, back, pause, drop = "down", "enter", "escape", "escape", "space"
    delete, right, credits, help = "delete", "right", "e", "f1"

    def __init__(self, driver):
        self.driver = driver

    def choose(self, label):
        for _ in range(20):
            item = self.driver.scene.menu.current
            if label in (getattr(item, "label", None), *getattr(item, "cells", ())):
                return self.driver.keys(self.select)
            self.driver.keys(self.down)
        raise AssertionError(f"no {label} at {self.driver.at}")

    def leave(self):
        scene = self.driver.scene
        while self.driver.scene is scene:
            self.driver.keys(self.back)

    def tap(self, what):
        self.driver.keys(getattr(self, what))

    def open_tab(self, title):
        tabs = self.driver.scene.tabs
        while tabs.titles[tabs.index] != title:
            self.driver.keys(self.right)

    def enter_name(self):
        self.driver.keys(self.down, self.select, *[self.down] * 4, self.select)


class Gamepad(Keyboard):
    down, select, back, pause, drop = "pad_stick_down", "pad_a", "pad_b", "pad_start", "pad_up"
    delete, right, credits, help = "pad_rb", "pad_right", "pad_lb", "pad_back"


class Mouse(Keyboard):
    def choose(self, label):
        self.driver.click(label)

    def leave(self):
        scene = self.driver.scene
        while self.driver.scene is scene:
            self.driver.click("Back" if "Back" in self.driver.texts() else "Cancel")

    def open_tab(self, title):
        self.driver.click(title)

    def tap(self, what):
        self.driver.click(what.title())

    def enter_name(self):
        self.driver.click("I")
        self.driver.click("Done")


def scene_names(base=Scene):
    return {name for kind in base.__subclasses__() for name in scene_names(kind)} or {base.__name__}


@pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])
def test_a_tour_of_every_scene(driver, home, monkeypatch, device):
    hand, seen = device(driver), set()

    def go(*labels):
        for label in labels:
            seen.add(driver.at)
            hand.choose(label)
            seen.add(driver.at)
            driver.wait(0.1)
            driver.settle()
            driver.screen()
            seen.add(driver.at)

    go("Settings", "Accessibility", "Reduced motion")
    hand.leave()
    hand.tap("credits")
    seen.add(driver.at)
    hand.leave()
    hand.tap("help")
    seen.add(driver.at)
    hand.leave()
    go("Today’s game")
    hand.leave()
    driver.host.copied = f"ws://127.0.0.1:{free_port()}/nobody"
    go("Play together", "Join a room", "Paste an invitation")
    until(lambda: driver.at == "DisconnectedScene", lambda: driver.app.update(0))
    seen.add(driver.at)
    hand.leave()
    hand.leave()
    go("Host a room")
    until(lambda: driver.scene.menu.items, lambda: driver.app.update(0))
    go("Handicaps and guests")
    hand.leave()
    driver.scene.party.bring_bots(1, 1)
    go("Ready")
    until(lambda: driver.at == "BattleScene", lambda: driver.app.update(0))
    seen.add(driver.at)
    hand.tap("pause") if device is not Mouse else driver.click("Menu")
    go("Leave the room", "Battle the bots", "Start")
    hand.tap("pause")
    go("Save and quit")
    go("Learn", "Hold", "Start")
    hand.tap("pause") if device is not Mouse else hand.leave()
    hand.leave()
    go("Play")
    hand.open_tab("Twists")
    go("Glide", "Shapes", "Draw a shape")
    for _ in range(3):
        hand.leave()
    go("Play")
    hand.open_tab("Yours")
    go("Custom game", "Pieces", "Hold")
    hand.leave()
    hand.open_tab("Essentials")
    go("Practice", "Change single rules")
    hand.leave()
    go("Start")
    hand.tap("pause")
    go("Save and quit", "Play")
    hand.open_tab("Other games")
    go("Panels", "Start")
    hand.tap("pause")
    go("Resume")
    while driver.at == "PlayScene":
        hand.tap("drop")
        driver.wait(0.2)
    driver.wait(1)
    go("Enter name")
    hand.enter_name()
    go("Watch replay")
    hand.leave()
    go("Back to menu")
    hand.leave()
    go("Progress", "High scores", "I")
    hand.leave()
    hand.leave()
    go("Replays", "I")
    hand.leave()
    hand.tap("delete")
    go("Delete it")
    assert not driver.app.archive.records.watchable
    hand.leave()
    FaultyDisk(monkeypatch, home).fill()
    driver.keys("m")
    go("Quit", "Try again", "Quit without saving")
    assert (driver.app.finished, driver.app.style.choices.reduced_motion) == (True, True)
    assert seen >= scene_names()
