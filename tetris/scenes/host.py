"""What scenes ask of the machine."""

from typing import Protocol


class Host(Protocol):
    def play_sound(self, name: str, volume: float) -> None: ...

    def set_fullscreen(self, fullscreen: bool) -> None: ...


class NoHost:
    """For scenes that are drawn into a picture."""

    def play_sound(self, name: str, volume: float) -> None:
        pass

    def set_fullscreen(self, fullscreen: bool) -> None:
        pass
