"""Keeping another bot in step with our game, and checking what it suggests."""

import time

from tetris.bot.placements import resting_places
from tetris.bot.search import Advice, Move, Situation
from tetris.bot.tbp.messages import Message, read_move, start_message
from tetris.bot.tbp.process import EngineError, Process, command_in
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.rules.dealing import Bags
from tetris.game.rules.options import shorten
from tetris.game.rules.shapes import TETROMINOES

SECONDS_TO_THINK = 0.1
SECONDS_TO_START, SECONDS_TO_ANSWER = 15, 5
_MOST_MOVES = 20


def rest_of_bag(level: Level) -> str:
    """After the previews, sorted, as a player could count it; "" if there are no bags of seven."""
    generator = level.generator
    if not isinstance(generator.dealing, Bags) or generator.dealing.shapes != TETROMINOES:
        return ""
    unseen = generator.queue[generator.shown :]  # It ends where a bag does.
    return "".join(sorted({shape.name for shape in unseen[: len(unseen) % len(TETROMINOES)] or TETROMINOES}))


class Conversation:
    """Its methods raise EngineError."""

    def __init__(self, command: str) -> None:
        self._process = Process(command_in(command))
        self.name = ""
        """As it gives it, once it has been asked something."""
        self._position: Situation | None = None
        self._suggested: list[tuple[Move, Message]] = []

    def advise(self, situation: Situation, bag: str) -> Advice:
        """There are no moves if it gives up, or if no keys could make them."""
        if not self.name:
            self._greet(bag)
        if len(situation.hold + situation.queue) < 2:  # Some would stay silent.
            return Advice([])
        if not self._go_on_to(situation):
            self.rest()
            self._process.send(start_message(situation, bag))
        self._position = situation
        time.sleep(SECONDS_TO_THINK)
        self._process.send({"type": "suggest"})
        self._suggested = self._checked(self._process.expect(["suggestion"], SECONDS_TO_ANSWER), situation)
        return Advice([move for move, _ in self._suggested])

    def _greet(self, bag: str) -> None:
        name = self._process.expect(["info"], SECONDS_TO_START).get("name")
        self._process.send({"type": "rules", **({"randomizer": "seven_bag"} if bag else {})})
        answer = self._process.expect(["ready", "error"], SECONDS_TO_START)
        if answer["type"] == "error":
            raise EngineError(tr("refuses the rules: {reason}", reason=shorten(answer.get("reason"))))
        self.name = str(name or "?")[:40]

    def _go_on_to(self, now: Situation) -> bool:
        """If one of its own moves led here, it can keep what it has worked out."""
        for move, written in self._suggested:
            assert self._position
            then = self._position.after(move)
            if _essentials(then) == _essentials(now) and now.queue.startswith(then.queue):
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

    def rest(self) -> None:
        """Or it would think on, and grow without end."""
        if self._position:
            self._process.send({"type": "stop"})
        self._position, self._suggested = None, []

    def end(self) -> None:
        self._process.end()


def _essentials(situation: Situation) -> object:
    return situation.board, situation.hold, situation.combo, situation.back_to_back > 0
