"""Advisers that get their moves from an engine, which is another program's bot."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue

from tetris.bot.advisers import Adviser, run_now
from tetris.bot.search import Advice
from tetris.bot.situation import Situation, rest_of_bag
from tetris.bot.tbp.conversation import Conversation
from tetris.bot.tbp.process import EngineError
from tetris.engine.errors import GameError
from tetris.game.level import Level

SECONDS_TO_REST, SECONDS_TO_END = 1, 20
"""An idle engine stops thinking after the first wait, and is ended after the second."""


class AwaitedEngine:
    """This adviser waits for each answer and raises GameError on a fault. Use it in a `with` block."""

    def __init__(self, command: str) -> None:
        self._command = command
        self.asked = self.unanswered = 0

    def __enter__(self) -> "AwaitedEngine":
        try:
            self.conversation = Conversation(self._command)
        except EngineError as error:
            raise self._with_command(error) from None
        return self

    def __exit__(self, *exception: object) -> None:
        self.conversation.end()

    def ask(self, level: Level, opponent: Level | None = None) -> "Future[Advice]":
        try:
            advice = self.conversation.advise(Situation.of(level), rest_of_bag(level))
        except EngineError as error:
            raise self._with_command(error) from None
        self.asked += 1
        self.unanswered += 0 if advice.moves else 1
        return run_now(lambda: advice)

    @property
    def remark(self) -> str:
        """Say how often our bot moved for the engine, since the result is then partly ours."""
        text = f"our bot moved for {self._command[:200]!r} {self.unanswered:,} times in {self.asked:,}"
        return text if self.unanswered else ""

    def _with_command(self, error: EngineError) -> GameError:
        return GameError(f"the engine {self._command[:200]!r} {error}")


class BackgroundEngine:
    """This adviser runs an engine on demand, from a thread, so that it never holds up a frame."""

    def __init__(self, command: str, fallback: Adviser, report: Callable[[EngineError], None]) -> None:
        """After a fault, `report` is called once, from another thread, and `fallback` takes over."""
        self._command, self._fallback, self._report = command, fallback, report
        self._requests: SimpleQueue[tuple[Future[Advice], Situation, str] | None] = SimpleQueue()
        self._conversation: Conversation | None = None
        self._is_over = False
        self._thread = threading.Thread(daemon=True)

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def start(self) -> None:
        if not self.is_running and not self._is_over:
            self._thread = threading.Thread(target=self._run, daemon=True)
            self._thread.start()

    def ask(self, level: Level, opponent: Level | None = None) -> "Future[Advice]":
        if self._is_over:
            return self._fallback.ask(level, opponent)
        answer: Future[Advice] = Future()
        self._requests.put((answer, Situation.of(level), rest_of_bag(level)))
        self.start()
        return answer

    def _run(self) -> None:
        try:
            self._conversation = conversation = Conversation(self._command)
            try:
                self._answer_all(conversation)
            finally:
                conversation.end()
        except EngineError as error:
            was_over, self._is_over = self._is_over, True
            if not was_over:
                self._report(error)
        while not self._requests.empty():
            if request := self._requests.get():
                request[0].cancel()

    def _answer_all(self, conversation: Conversation) -> None:
        while not self._is_over and (request := self._next_request(conversation)):
            answer, situation, bag = request
            if answer.set_running_or_notify_cancel():
                advice = Advice([])
                try:
                    advice = conversation.advise(situation, bag)
                finally:
                    answer.set_result(advice)

    def _next_request(self, conversation: Conversation) -> "tuple[Future[Advice], Situation, str] | None":
        for seconds in (SECONDS_TO_REST, SECONDS_TO_END):
            try:
                return self._requests.get(timeout=seconds)
            except Empty:
                conversation.stop_thinking()
        return None

    def close(self) -> None:
        self._is_over = True
        self._requests.put(None)
        if self.is_running:
            if self._conversation:
                self._conversation.end()
            self._thread.join(SECONDS_TO_REST)
