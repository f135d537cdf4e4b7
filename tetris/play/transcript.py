"""Record a replay in memory."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timezone
from typing import Any

from tetris.game.formats.replay import (
    LARGEST_FILE,
    LONGEST_RECORD,
    MOST_LINES,
    Replay,
    ReplayResult,
    check_value,
    clean_name,
    closing_text,
    encoded,
    opening_lines,
)
from tetris.game.modes.game import Game

_LINES_IN_RESERVE = 1000
_BYTES_IN_RESERVE = 10 * LONGEST_RECORD


class Transcript:
    """A transcript collects the lines of a replay while its game is played."""

    def __init__(self, header: dict[str, Any], lines: Sequence[str] = ()) -> None:
        self.header = header
        self.lines = list(lines)
        self.closing: ReplayResult | None = None
        self._size = len(encoded(opening_lines(header) + self.lines))

    @property
    def replay(self) -> Replay:
        return Replay(self.header, self.lines, self.closing)

    @property
    def is_full(self) -> bool:
        """Return whether the replay is close to the largest size that can be read back."""
        return (
            len(self.lines) > MOST_LINES - _LINES_IN_RESERVE or self._size > LARGEST_FILE - _BYTES_IN_RESERVE
        )

    def add(self, tick: int, entry: str) -> None:
        self.lines.append(f"{tick} {entry}")
        self._size += len(self.lines[-1]) + 1

    def add_check(self, game: Game) -> None:
        self.add(game.tick, f"check {check_value(game.state(), game.hidden_state(), self.header['rules'])}")

    def finish(self, game: Game, name: str, ranked: bool) -> None:
        self.add_check(game)
        date = datetime.now(timezone.utc).isoformat(timespec="milliseconds")
        self._close(ReplayResult(name, date, ranked, **game.result().with_counts_capped()._asdict()))

    def rename(self, name: str) -> None:
        """Add a closing record that overrides the first."""
        assert self.closing
        self._close(replace(self.closing, name=clean_name(name)))

    def _close(self, closing: ReplayResult) -> None:
        self.closing = closing
        self.add(closing.ticks, closing_text(closing))
