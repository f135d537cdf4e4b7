"""Toast messages."""

from collections import deque

from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.files import escaped
from tetris.ui.widgets.basics import ease_out, wrapped

_SIZE = 19
_WIDEST = 1000


class Notices:
    """This queues short messages, and shows them one at a time at the top of the screen."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._age = 0.0
        self._status = ""

    def add(self, message: str) -> None:
        if escaped(message) not in self.waiting:
            self.waiting.append(escaped(message))

    def flash(self, message: str) -> None:
        """Show a brief status at once. It replaces the previous status, if that is still showing."""
        message = escaped(message)
        if self.waiting and self.waiting[0] == self._status:
            self.waiting.popleft()
        self.waiting.appendleft(message)
        self._status, self._age = message, 0.0

    def withdraw(self, message: str) -> None:
        if (message := escaped(message)) in self.waiting:
            if self.waiting[0] == message:
                self._age = 0.0
            self.waiting.remove(message)

    def update(self, seconds: float) -> None:
        if self.waiting:
            self._age += seconds
            if self._age > 1 + len(self.waiting[0]) / 16:  # A longer message takes longer to read.
                self.waiting.popleft()
                self._age = 0.0

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        left, right = canvas.edges
        lines = wrapped(canvas, self.waiting[0], min(_WIDEST, right - left - 60), _SIZE)[:4]
        width = max(canvas.text_width(line, _SIZE, "body") for line in lines) + 40
        height = 16 + 25 * len(lines)
        canvas = canvas.child(STAGE_WIDTH / 2, 6, alpha=ease_out(self._age / 0.15))
        canvas.rectangle(-width / 2, 0, width, height, "panel", 0.96, radius=10)
        canvas.rectangle(-width / 2, 0, width, height, "gold", 0.8, radius=10, outline=1)
        for index, line in enumerate(lines):
            canvas.text(line, 0, 20 + 25 * index, _SIZE, align="center", face="body")
