"""What scenes ask of the machine."""

from typing import Protocol


class Host(Protocol):
    def play_sound(self, name: str, volume: float) -> None: ...
