"""Scenes, and the stack that holds them."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH, Size


class Mood(NamedTuple):
    """A mood tells the backdrop and the music how to behave while a scene is showing."""

    place: str = ""
    """This names a theme. If it is empty, the scene uses the theme of the scene beneath it."""
    brightness: float = 0.62
    """By default, the backdrop is dim enough for text to be read over it."""
    pulse: float = 0
    in_danger: bool = False
    progress: float = 0
    """This is how near a stage's goal is, from 0 to 1. The scenery and the music build with it."""
    in_focus: bool = False


class Scene(ABC):
    """A scene is one screen of the program. Unlike a game, it runs on real time and not on ticks."""

    ducks_music = False
    takes_text = False
    """If this is true, an input method, such as the one for Japanese, may take the keys."""
    takes_files = False
    """If this is true, a file dropped on the window comes here, and is not opened as a mode or a replay."""
    confirms_quit = False
    """If this is true, the scene has asked about unsaved files, so the program may quit after it."""

    @property
    def takes_every_key(self) -> bool:
        """Say whether shortcuts are off, because the player is typing text or choosing a key."""
        return False

    @property
    def mood(self) -> Mood:
        return Mood()

    @property
    def needed_size(self) -> Size:
        """Return the size of the stage's centre that must stay visible. A window may crop the rest."""
        return STAGE_WIDTH, STAGE_HEIGHT

    def arrange(self, area: Box) -> None:  # noqa: B027
        """Lay the scene out in the area that the window shows. This follows each `handle` and `update`."""

    def toast_top(self, area: Box) -> float:
        """Return the y for a toast, which is kept within `area`. A game has its previews at the top."""
        return area.bottom

    @abstractmethod
    def handle(self, event: Input) -> None: ...

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update_beneath(self) -> None:  # noqa: B027
        """Do the work that cannot wait. This is called each frame while other scenes cover this one."""

    def is_still(self, focused: bool) -> bool:
        """Say whether the window may stop drawing until the next input."""
        return not focused

    def shown(self) -> None:  # noqa: B027
        """This is called when the scene comes to the top of the stack."""

    def closed(self) -> None:  # noqa: B027
        """This is called when the scene leaves the stack for good."""


class SceneStack:
    """The scene stack holds the open scenes, of which only the top one gets input and time.

    Changes take effect at the next `settle`, so that a scene is never replaced while it is running.
    """

    def __init__(self) -> None:
        self._current: list[Scene] = []
        self._wanted: list[Scene] = []

    @property
    def top(self) -> Scene | None:
        return self._current[-1] if self._current else None

    @property
    def beneath(self) -> list[Scene]:
        return self._current[:-1]

    @property
    def mood(self) -> Mood:
        """Return the top scene's mood, with the theme of the highest scene that names one."""
        moods = (scene.mood for scene in reversed(self._current))
        mood = next(moods, Mood())
        if mood.place:
            return mood
        return mood._replace(place=next((each.place for each in moods if each.place), ""))

    def pop_to(self, scene: Scene) -> None:
        if scene in self._wanted:
            del self._wanted[self._wanted.index(scene) + 1 :]

    def __len__(self) -> int:
        return len(self._current)

    def push(self, scene: Scene) -> None:
        self._wanted.append(scene)

    def pop(self) -> None:
        self._wanted.pop()

    def replace(self, scene: Scene) -> None:
        self._wanted[-1:] = [scene]

    def pop_to_root(self) -> None:
        del self._wanted[1:]

    def clear(self) -> None:
        self._wanted.clear()

    def abandon(self) -> None:
        """Drop every scene without closing it."""
        self._current, self._wanted = [], []

    def settle(self) -> None:
        """Apply the pending changes, and tell the scenes that they close or bring to the top."""
        while self._wanted != self._current:
            before, self._current = self._current, list(self._wanted)
            for scene in reversed(before):
                if scene not in self._current:
                    scene.closed()
            if self._current and before[-1:] != self._current[-1:]:
                self._current[-1].shown()
