"""Input as scenes receive it, free of any window system."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class KeyDown:
    key: str
    """Its place, named as on a US keyboard: "left", "space" or "z"."""
    ctrl: bool = False
    device: int = 0
    """0 is the keyboard; gamepads count from 1."""


@dataclass(frozen=True)
class KeyUp:
    key: str
    device: int = 0


@dataclass(frozen=True)
class Pointer:
    """The mouse, in stage units."""

    x: float
    y: float


class PointerMoved(Pointer):
    pass


class PointerDown(Pointer):
    pass


class PointerUp(Pointer):
    pass


@dataclass(frozen=True)
class Scrolled:
    steps: int
    """Positive is towards the end of a list."""


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class FileDropped:
    path: Path


@dataclass(frozen=True)
class Interrupted:
    """Whatever is held may never be released, and the player may have lost control."""


class FocusLost(Interrupted):
    pass


class PadUnplugged(Interrupted):
    pass


Input = KeyDown | KeyUp | Pointer | Scrolled | Typed | FileDropped | Interrupted
