"""The game's side of the protocol. An engine is another program's bot."""

import time

from tetris.bot.placements import resting_places
from tetris.bot.search import Advice
from tetris.bot.situation import Move, Situation
from tetris.bot.tbp.messages import Message, read_move, start_message
from tetris.bot.tbp.process import EngineError, Process, command_in
from tetris.engine.text.words import tr
from tetris.game.rules.options import shorten

SECONDS_TO_THINK = 0.1
SECONDS_TO_START, SECONDS_TO_ANSWER = 15, 5
_MOST_MOVES = 20


class Conversation:
    """A conversation keeps an engine in step with our game, and raises EngineError if it misbehaves."""

    def __init__(self, command: str) -> None:
        self._process = Process(command_in(command))
        self.name = ""
        """The engine's own name is known after the first call to `advise`."""
        self._position: Situation | None = None
        self._suggested: list[tuple[Move, Message]] = []

    def advise(self, situation: Situation, bag: str) -> Advice:
        """Return the engine's moves. There are none if it gives up, or if none can be reached."""
        if not self.name:
            self._handshake(bag)
        if len(situation.hold + situation.queue) < 2:  # Some engines never answer with so few pieces.
            return Advice([])
        if not self._advance_to(situation):
            self.stop_thinking()
            self._process.send(start_message(situation, bag))
        self._position = situation
        time.sleep(SECONDS_TO_THINK)
        self._process.send({"type": "suggest"})
        self._suggested = self._checked(self._process.expect(["suggestion"], SECONDS_TO_ANSWER), situation)
        return Advice([move for move, _ in self._suggested])

    def _handshake(self, bag: str) -> None:
        name = self._process.expect(["info"], SECONDS_TO_START).get("name")
        self._process.send({"type": "rules", **({"randomizer": "seven_bag"} if bag else {})})
        answer = self._process.expect(["ready", "error"], SECONDS_TO_START)
        if answer["type"] == "error":
            raise EngineError(tr("refuses the rules: {reason}", reason=shorten(answer.get("reason"))))
        self.name = str(name or "?")[:40]

    def _advance_to(self, now: Situation) -> bool:
        """If one of the engine's own moves led here, tell it so, which lets it keep its search."""
        for move, written in self._suggested:
            assert self._position
            then = self._position.after(move)
            if _engine_state(then) == _engine_state(now) and now.queue.startswith(then.queue):
                self._process.send({"type": "play", "move": written})
                for name in now.queue[len(then.queue) :]:
                    self._process.send({"type": "new_piece", "piece": name})
                return True
        return False

    def _checked(self, suggestion: Message, situation: Situation) -> list[tuple[Move, Message]]:
        try:
            if not isinstance(written := suggestion.get("moves"), list):
                raise ValueError(tr("moves must be a list"))
            moves = [(read_move(each, situation), each) for each in written[:_MOST_MOVES]]
        except ValueError as error:
            raise EngineError(tr("suggested an illegal move: {reason}", reason=error)) from None
        places = {
            name: resting_places(situation.board, name, situation.rules)
            for name in {move.name for move, _ in moves}
        }
        return [
            (move._replace(spin=places[move.name][move.cells]), each)
            for move, each in moves
            if move.cells in places[move.name] and (situation.may_hold or not move.uses_hold)
        ]

    def stop_thinking(self) -> None:
        """Stop the engine's search, which would otherwise use more and more memory."""
        if self._position:
            self._process.send({"type": "stop"})
        self._position, self._suggested = None, []

    def end(self) -> None:
        self._process.end()


def _engine_state(situation: Situation) -> object:
    return situation.board, situation.hold, situation.combo, situation.back_to_back > 0
