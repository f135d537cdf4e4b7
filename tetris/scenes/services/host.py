"""What scenes ask of the machine."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from tetris.game.formats.replay import Replay
from tetris.ui.style.style import Choices


class PlatformKeyDefaults(NamedTuple):
    """How keys are used on this system."""

    shortcut_key: str = "ctrl"
    defaults: Mapping[tuple[str, str], Sequence[str]] = {}
    """By context and action, in place of the usual keyboard keys."""
    shortcuts: Mapping[str, str] = {}
    """The system action that a letter has with the shortcut key."""


class Host(Protocol):
    platform_keys: PlatformKeyDefaults
    font_advice: str
    """What to install, for a language that cannot be written."""

    def languages(self) -> Sequence[str]:
        """Those that the system asks for, the favourite first."""

    def can_write(self, text: str, language: str) -> bool: ...

    def play_sound(self, name: str, volume: float, pan: float, semitones: int) -> None: ...

    def clipboard(self) -> str: ...

    def set_clipboard(self, text: str) -> None: ...

    def submit(self, function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        """Call a function where it cannot hold up a frame."""

    def submit_slow(self, function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        """The same, for long work that must not hold up what is submitted either."""

    def save_gif(self, replay: Replay, start: int, end: int, choices: Choices, path: Path) -> "Future[None]":
        """From one tick to another, in the background."""
