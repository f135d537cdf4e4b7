"""What scenes ask of the machine."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Protocol


class Host(Protocol):
    def play_sound(self, name: str, volume: float) -> None: ...

    def clipboard(self) -> str: ...

    def set_clipboard(self, text: str) -> None: ...

    def submit(self, function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        """Call a function where it cannot hold up a frame."""

    def submit_chore(self, function: Callable[..., Any], *arguments: Any) -> "Future[Any]":
        """The same, for long work that must not hold up what is submitted either."""
