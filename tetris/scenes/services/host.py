"""The interface between scenes and the operating system."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

if TYPE_CHECKING:
    from tetris.game.formats.replay import Replay
    from tetris.ui.style.style import StyleOptions


class PlatformKeyDefaults(NamedTuple):
    """This tuple describes the keyboard conventions of an operating system."""

    shortcut_key: str = "ctrl"
    defaults: Mapping[tuple[str, str], Sequence[str]] = {}
    """These keys replace the usual keyboard defaults, by context and action."""
    shortcuts: Mapping[str, str] = {}
    """This maps a letter to the system action that it triggers with the shortcut key."""


class Host(Protocol):
    """A host gives scenes the computer's sound, clipboard, fonts and background workers."""

    platform_keys: PlatformKeyDefaults
    font_advice: str
    """This tells the player what to install when a language has no font."""

    def languages(self) -> Sequence[str]:
        """Return the system's preferred languages, the favourite first."""

    def can_write(self, text: str, language: str) -> bool: ...

    def play_sound(self, name: str, volume: float, pan: float, semitones: int) -> None: ...

    def clipboard(self) -> str: ...

    def set_clipboard(self, text: str) -> None: ...

    def open_folder(self, folder: Path) -> None:
        """Show the folder in the system's file manager. Raises OSError."""

    def submit(self, function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        """Call a function where it cannot hold up a frame."""

    def submit_slow(self, function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        """Call a long-running function where it delays neither a frame nor the work of `submit`."""

    def submit_urgent(self, function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        """Call a function that the player is waiting for, at full priority and behind no other work."""

    def save_gif(
        self, replay: "Replay", start: int, end: int, choices: "StyleOptions", path: Path
    ) -> "Future[None]":
        """Save the replay from tick `start` to tick `end` as a GIF, in the background."""
