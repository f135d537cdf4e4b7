"""The people at this computer, and the device that each of them holds."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tetris.engine.buttons import Button
from tetris.engine.input import KeyDown, KeyUp
from tetris.engine.text.words import tr
from tetris.game.formats.replay import NAMELESS
from tetris.game.modes.roster import Player
from tetris.profile.profiles import Profile
from tetris.profile.settings.key_names import is_pad_key
from tetris.profile.settings.keymaps import MENU_KEYS, KeyMap, action_for
from tetris.scenes.services.key_controller import KeyController
from tetris.scenes.services.keys import Keys

LEFT_MENU_KEYS = {"w": "up", "a": "left", "s": "down", "d": "right", "space": "select"}
"""The left half of the keyboard works a menu with these. The right half has the arrows and Enter."""


class Device(NamedTuple):
    """A device is a gamepad or one half of the keyboard."""

    pad: int = 0
    half: str = ""
    """This names the key map of a half."""


LEFT_HALF, RIGHT_HALF = HALVES = Device(half="left_player"), Device(half="right_player")


def menu_action(key: str) -> str | None:
    """Return what a key does in a menu that both halves of the keyboard can work."""
    return LEFT_MENU_KEYS.get(key) or action_for(MENU_KEYS, key)


def device_of(event: KeyDown | KeyUp, keys: Keys) -> Device | None:
    """Return the device that a key is on, or None for a key that neither half of the keyboard uses."""
    if is_pad_key(event.key):
        return Device(pad=event.device)
    if event.key in LEFT_MENU_KEYS:
        return LEFT_HALF
    if event.key in ("up", "down", "left", "right", "enter"):
        return RIGHT_HALF
    return next((each for each in HALVES if keys.action(each.half, event.key)), None)


@dataclass(eq=False, kw_only=True)
class Participant:
    """A participant is a person or a bot, with what has been chosen for their seat."""

    color: int = 0
    team: int = 0
    attack: int = 100
    speed: int = 100
    handicap: int = 0

    def as_player(self, name: str) -> Player:
        return Player(name, self.handicap, None, self.team, self.attack, self.speed, self.color)


@dataclass(eq=False, kw_only=True)
class LocalPlayer(Participant):
    """A local player is a person at this computer, with their profile and their device."""

    profile: Profile
    device: Device | None = None
    """This is None until they claim their seat in a saved game."""
    shares_keyboard: bool = False

    @property
    def is_nameless(self) -> bool:
        return self.profile.is_guest or self.profile.name == NAMELESS

    def name_in(self, seat: int) -> str:
        """Return the profile's name. A person who has none is called after their seat."""
        return f"{NAMELESS} {seat + 1}" if self.is_nameless else self.profile.name

    @property
    def on_pad(self) -> bool:
        return self.device is not None and not self.device.half

    @property
    def key_context(self) -> str:
        """Name their key map. Someone who is alone at the keyboard has the whole of it."""
        return self.device.half if self.device and self.shares_keyboard else "blocks"

    @property
    def bindings(self) -> KeyMap:
        return self.profile.settings.keys[self.key_context]

    @property
    def device_title(self) -> str:
        if self.device and self.on_pad:
            return tr("Gamepad {number}", number=self.device.pad)
        if not self.shares_keyboard:
            return tr("Keyboard")
        return tr("Keyboard, left") if self.device == LEFT_HALF else tr("Keyboard, right")

    def owns(self, event: KeyDown) -> bool:
        """Say whether the key is on their gamepad or, if they are at the keyboard, on that."""
        if self.device is None:
            return False
        return is_pad_key(event.key) == self.on_pad and event.device == self.device.pad

    def is_connected(self, keys: Keys) -> bool:
        return self.device is not None and (not self.device.pad or self.device.pad in keys.pads)

    def controller(
        self,
        keys: Keys,
        buttons: Collection[Button],
        player: int = 0,
        is_taken: Callable[[KeyDown], bool] | None = None,
    ) -> KeyController:
        """Make a controller that hears only their device, with their profile's keys and handling."""
        taken = is_taken or keys.is_system_key
        return KeyController(
            keys,
            buttons,
            lambda: self.profile.settings["handling"],
            {},
            player,
            lambda: self.bindings,
            lambda event: not self.owns(event) or taken(event),
        )


def share_keyboard(people: Iterable[LocalPlayer]) -> None:
    """Tell each person whether another is at the keyboard too. Call this whenever a device changes."""
    people = list(people)
    typists = [person for person in people if person.device in HALVES]
    for person in people:
        person.shares_keyboard = len(typists) > 1 and person in typists
