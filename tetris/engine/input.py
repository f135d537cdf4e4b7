"""Input events as scenes receive them, independent of any window system."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class KeyDown:
    """A key or a gamepad button has been pressed."""

    key: str
    """A key is named by its position, as on a US keyboard: "left", "space" or "z"."""
    ctrl: bool = False
    device: int = 0
    """0 is the keyboard; gamepads count from 1."""


@dataclass(frozen=True)
class KeyUp:
    """A key or a gamepad button has been released."""

    key: str
    device: int = 0


@dataclass(frozen=True)
class Pointer:
    """A pointer event gives the position of the mouse, in stage units."""

    x: float
    y: float


class PointerMoved(Pointer):
    """The mouse has moved."""


class PointerDown(Pointer):
    """The mouse button has been pressed."""


class PointerUp(Pointer):
    """The mouse button has been released."""


@dataclass(frozen=True)
class RightClicked:
    """The right mouse button has been pressed."""


@dataclass(frozen=True)
class Scrolled:
    """The mouse wheel has turned."""

    steps: int
    """Positive steps go towards the end of a list."""


@dataclass(frozen=True)
class Typed:
    """The player has typed some text."""

    text: str


@dataclass(frozen=True)
class FileDropped:
    """A file or a folder has been dropped on the window, perhaps with others."""

    path: Path
    others: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Interrupted:
    """Input was interrupted: held keys may never report a release, and the player may have lost control."""


class FocusLost(Interrupted):
    """The window has lost the keyboard focus."""


@dataclass(frozen=True)
class PadUnplugged(Interrupted):
    """A gamepad has been disconnected."""

    device: int = 1


Input = KeyDown | KeyUp | Pointer | RightClicked | Scrolled | Typed | FileDropped | Interrupted
