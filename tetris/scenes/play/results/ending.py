"""The layout of a scene that follows a game or a match."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import accumulate

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown, PointerDown
from tetris.engine.rng import Rng, Stream
from tetris.engine.scene import Mood
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.services.shell import Shell
from tetris.ui.effects.painters import Effects, confetti
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.menu import GridMenu

# The player may still be pressing keys for the game that has just ended.
INPUT_GUARD_SECONDS = 0.5
_NARROWEST_EQUAL_BUTTON = 200


def _small_boxes(row: Box, buttons: Sequence[Item]) -> list[Box]:
    """Give the buttons equal widths or, in a crowded row, share it out by the length of each label."""
    is_crowded = row.width < _NARROWEST_EQUAL_BUTTON * len(buttons)
    shares = [len(each.label) + 8 if is_crowded else 1 for each in buttons]
    widths = [(row.width + 6) * share / sum(shares) for share in shares]
    lefts = accumulate(widths, initial=row.x)
    return [row._replace(x=x, width=width - 6) for x, width in zip(lefts, widths, strict=False)]


class EndingScene(MenuScene):
    """An ending scene shows a headline and a banner, above a row of large buttons and a row of small ones."""

    menu: GridMenu

    def __init__(self, shell: Shell, headline: str, note: str, theme: str) -> None:
        super().__init__(shell)
        self._headline, self._note, self._theme = headline, note, theme
        self._guarded_until = INPUT_GUARD_SECONDS
        self._confetti = Effects()

    @abstractmethod
    def button_rows(self) -> tuple[Sequence[Item], Sequence[Item]]: ...

    @abstractmethod
    def draw_banner(self, canvas: Canvas, box: Box) -> None: ...

    def celebrate(self) -> None:
        self.shell.audio.play("level_up")
        self._confetti.start(confetti(Rng(0, Stream.EFFECTS)), 3)

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        large, small = self.button_rows()
        self.menu.replace_items([*large, *small])
        self._banner, buttons = (
            self.body._replace(height=self.body.height + 28).moved(0, 10).split_bottom(136, 18)
        )
        width = min(buttons.width, max(480 * len(large), 290 * len(small)))
        top, bottom = buttons.centered(width, buttons.height).split_top(78, 4)
        self.menu.boxes = [
            *top.grid(len(large), len(large), 6),
            *_small_boxes(bottom, small),
        ]

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown) and event.key == "space":  # Space is the default hard drop.
            return
        if self.age >= self._guarded_until or not self._needs_guard(event):
            super().handle(event)

    def _needs_guard(self, event: Input) -> bool:
        return isinstance(event, KeyDown | PointerDown)

    def hints(self) -> list[Hint]:
        return []

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._confetti.update(seconds)

    @property
    def mood(self) -> Mood:
        return Mood(self._theme, brightness=0.9)

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self._headline, self._note)
        self.draw_banner(canvas, self._banner)
        self.menu.draw(canvas)
        self._confetti.draw(canvas)
