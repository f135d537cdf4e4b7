"""Scenes, and the stack that holds them."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.input import Input


class Mood(NamedTuple):
    """What a scene asks of the scenery and the music."""

    place: str = ""
    """The name of a theme. With "", the scene takes that of the scene beneath it."""
    brightness: float = 0.42
    """Enough is taken away for text to stand on it."""
    pulse: float = 0
    in_danger: bool = False


class Scene(ABC):
    """One screen. Unlike a game, it runs on real time."""

    ducks_music = False
    takes_text = False
    """Whether an input method, as for Japanese, may have the keys."""
    takes_files = False
    """Whether a file that is dropped on the window comes here, and is not opened as a mode or a replay."""
    is_last_word = False
    """Whether the program may end after it with files unsaved, because it has asked about them."""

    @property
    def takes_every_key(self) -> bool:
        """Whether no key is a shortcut, because text is being typed or a key is being chosen."""
        return False

    @property
    def mood(self) -> Mood:
        return Mood()

    @property
    def needed_width(self) -> float:
        """Of the stage, about its middle. A narrow window may leave out the rest, and show this larger."""
        return STAGE_WIDTH

    @abstractmethod
    def handle(self, event: Input) -> None: ...

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update_beneath(self) -> None:  # noqa: B027
        """Called in each frame while other scenes cover it, for what cannot wait."""

    def is_still(self, focused: bool) -> bool:
        """Whether the window may stop drawing until the next input."""
        return not focused

    def shown(self) -> None:  # noqa: B027
        """The scene has come to the top of the stack."""

    def closed(self) -> None:  # noqa: B027
        """The scene has left the stack for good."""


class SceneStack:
    """Only the top scene gets input and time. Changes wait for `settle`, so none is replaced as it runs."""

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
        """The top scene's mood, in the place of the highest scene that names one."""
        moods = (scene.mood for scene in reversed(self._current))
        mood = next(moods, Mood())
        return (
            mood
            if mood.place
            else mood._replace(place=next(filter(None, (each.place for each in moods)), ""))
        )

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
        while self._wanted != self._current:
            before, self._current = self._current, list(self._wanted)
            for scene in reversed(before):
                if scene not in self._current:
                    scene.closed()
            if self._current and before[-1:] != self._current[-1:]:
                self._current[-1].shown()
