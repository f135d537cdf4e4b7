"""Offer our bot to another program's game."""

from collections.abc import Callable, Iterator
from typing import BinaryIO

from tetris.bot.advisers import warm_up
from tetris.bot.search import Advice
from tetris.bot.situation import Situation
from tetris.bot.strengths import STRONGEST
from tetris.bot.tbp.messages import (
    LONGEST_LINE,
    Message,
    read_line,
    read_move,
    read_piece,
    read_start,
    written_move,
)

_MOST_MOVES, _MOST_PREVIEWS = 10, 14


class BotServer:
    """A bot server tracks another program's game and suggests moves for it."""

    def __init__(self) -> None:
        self._situation: Situation | None = None
        self._advice = Advice([])

    def answer(self, message: Message) -> Message | None:
        """Return the reply, if any. After a ValueError, there is no position until the next start."""
        situation, self._situation = self._situation, None
        match message.get("type"):
            case "start":
                self._situation = read_start(message)
            case "play" if situation:
                self._situation = situation.after(read_move(message.get("move"), situation))
            case "new_piece" if situation:
                self._situation = situation._replace(queue=situation.queue + read_piece(message.get("piece")))
            case "rules":
                warm_up(STRONGEST.style)
                return {"type": "ready"}
            case "suggest":
                self._situation = situation
                return {"type": "suggestion", "moves": self._moves(situation)}
            case kind if kind != "stop":
                self._situation = situation
        return None

    def _moves(self, situation: Situation | None) -> list[Message]:
        if not situation or not situation.queue:
            return []
        in_sight = situation._replace(queue=situation.queue[:_MOST_PREVIEWS])
        self._advice = STRONGEST.style.advise(in_sight, STRONGEST.effort, self._advice.kept)
        return list(map(written_move, self._advice.moves[:_MOST_MOVES]))


def serve(source: BinaryIO, version: str, complain: Callable[[str], None]) -> Iterator[Message]:
    """Yield the messages to send, until a quit message arrives or the input ends."""
    yield {"type": "info", "name": "Zenith", "version": version, "author": "tetris-arcade", "features": []}
    server = BotServer()
    while line := source.readline(LONGEST_LINE):
        try:
            message = read_line(line) if line.strip() else {}
            if message.get("type") == "quit":
                return
            if answer := server.answer(message):
                yield answer
        except ValueError as error:
            complain(f"a message is left out: {error}")
