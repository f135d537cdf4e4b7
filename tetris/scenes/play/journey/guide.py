"""The way from one scene of the Journey to the next."""

from typing import Protocol

from tetris.engine.scene import Scene
from tetris.game.modes.stage import StageMode


class Guide(Protocol):
    """A guide builds the Journey's scenes. The scene that asks for one pushes it, or gives way to it."""

    def opening(self, stage: StageMode) -> Scene:
        """Return the stage's lesson if that is due, and otherwise its title card."""

    def lesson(self, stage: StageMode, leads_on: bool) -> Scene:
        """Return the stage's lesson, which leads on to the stage, or else back."""

    def game(self, stage: StageMode) -> Scene: ...

    def after_win(self, stage: StageMode) -> Scene: ...

    def assists(self) -> Scene: ...

    def finale(self) -> Scene: ...

    def show_map(self, stage: str) -> None:
        """Leave the top scene for the map, with this stage chosen."""
