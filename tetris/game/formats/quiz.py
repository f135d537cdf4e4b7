"""A fumen comment that gives a queue: `#Q=[hold](current)next;what follows`."""

import re
from functools import lru_cache
from typing import NamedTuple

_QUIZ = re.compile(r"#Q=\[([IJLOSTZ]?)\]\(([IJLOSTZ]?)\)([IJLOSTZ]*)", re.IGNORECASE)


class Quiz(NamedTuple):
    """A quiz is the held piece and the queue that a fumen comment gives."""

    hold: str
    queue: str
    """The queue starts with the piece in play."""
    then: str = ""
    """This comment takes over when every piece is used."""

    @property
    def comment(self) -> str:
        if not self.hold and not self.queue:
            return self.then
        own = f"#Q=[{self.hold}]({self.queue[:1]}){self.queue[1:]}"
        return f"{own};{self.then}" if self.then else own

    def after(self, placed: str) -> "Quiz":
        """Return the quiz after a piece is placed. A piece that was not available changes nothing."""
        current, rest = self.queue[:1], self.queue[1:]
        if placed == current:
            hold = self.hold
        elif placed == self.hold:
            hold = current
        elif not self.hold and placed == rest[:1]:
            hold, rest = current, rest[1:]
        else:
            return self
        return Quiz(hold, rest, self.then) if rest else Quiz("", hold, self.then)


@lru_cache(maxsize=8)  # Thousands of pages can share one long comment.
def read_quiz(comment: str) -> Quiz | None:
    """Parse a comment as a quiz, if it is one. If no piece is in play, the held piece comes out."""
    while True:
        first, _, then = comment.partition(";")
        asked = _QUIZ.match(re.sub(r"\s", "", first))
        if not asked:
            return None
        hold, current, rest = (part.upper() for part in asked.groups())
        if hold or current or rest:
            return Quiz(hold, current + rest, then) if current else Quiz("", hold + rest, then)
        comment = then
