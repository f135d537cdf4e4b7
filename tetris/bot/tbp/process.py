"""Another program, spoken to in lines. Nothing that it does can make a call here wait for long."""

import os
import shlex
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue

from tetris.bot.tbp.messages import LONGEST_LINE, Message, line_for, read_line
from tetris.engine.errors import GameError
from tetris.engine.processes import system_environment
from tetris.engine.text.files import escaped
from tetris.engine.text.words import tr

_MOST_UNASKED_LINES, _MOST_UNASKED_BYTES = 1000, 4 * LONGEST_LINE
_SECONDS_TO_QUIT, _SECONDS_FOR_LAST_WORDS = 0.5, 0.2
_LONGEST_COMPLAINT = 200


class EngineError(GameError):
    """Its text follows the engine's name."""


def command_in(text: str) -> list[str]:
    """As a shell would split it, though none runs it. A program's path alone needs no quotes."""
    if os.path.isfile(whole := os.path.expanduser(text.strip())):  # noqa: PTH111, PTH113  # These never raise.
        return [os.path.abspath(whole)] if os.sep in whole else [whole]  # noqa: PTH100
    try:
        words = shlex.split(text.replace("\\", "\\\\") if sys.platform == "win32" else text)
    except ValueError:
        raise EngineError(tr("has a command with an unclosed quote")) from None
    if not words:
        raise EngineError(tr("has an empty command"))
    return list(map(os.path.expanduser, words))


class Process:
    """Its methods raise EngineError."""

    def __init__(self, command: Sequence[str]) -> None:
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=system_environment(),
                start_new_session=True,  # So that its children can be ended with it.
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except (OSError, ValueError) as error:
            raise EngineError(
                tr("cannot be started: {reason}", reason=getattr(error, "strerror", None) or error)
            ) from None
        self._heard: SimpleQueue[bytes | EngineError] = SimpleQueue()
        self._to_say: SimpleQueue[bytes] = SimpleQueue()
        self._lines = self._bytes = 0
        self._complaints, self._is_ended = b"", False
        self._overhearing = threading.Thread(target=self._overhear, daemon=True)
        self._overhearing.start()
        for work in (self._listen, self._speak):
            threading.Thread(target=work, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as source:
            while line := source.readline(LONGEST_LINE):
                self._lines, self._bytes = self._lines + 1, self._bytes + len(line)
                if (
                    len(line) == LONGEST_LINE
                    or self._lines > _MOST_UNASKED_LINES
                    or self._bytes > _MOST_UNASKED_BYTES
                ):
                    self._heard.put(EngineError(tr("sent far more than it was asked for")))
                    return
                self._heard.put(line)
        self._overhearing.join(_SECONDS_FOR_LAST_WORDS)
        self._heard.put(self._stop_reported())

    def _overhear(self) -> None:
        assert self._process.stderr
        with self._process.stderr as source:
            while part := source.readline(_LONGEST_COMPLAINT):
                self._complaints = part.strip() or self._complaints

    def _stop_reported(self) -> EngineError:
        words = escaped(self._complaints.decode(errors="replace"))
        return EngineError(
            tr("stopped running, after “{words}”", words=words) if words else tr("stopped running")
        )

    def _speak(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as sink:
            while line := self._to_say.get():
                sink.write(line)
                sink.flush()

    def send(self, message: Message) -> None:
        self._to_say.put(line_for(message))

    def expect(self, kinds: Sequence[str], seconds: float) -> Message:
        """The next message of one of these types."""
        deadline = time.monotonic() + seconds
        while True:
            try:
                heard = self._heard.get(timeout=max(0, deadline - time.monotonic()))
            except Empty:
                if self._process.poll() is not None:  # A child of its own holds the pipe open.
                    raise self._stop_reported() from None
                raise EngineError(tr("did not answer within {seconds} s", seconds=seconds)) from None
            if isinstance(heard, EngineError):
                raise heard
            with suppress(ValueError):  # Some print a greeting, or a log.
                if (message := read_line(heard)).get("type") in kinds:
                    if self._heard.empty():
                        self._lines = self._bytes = 0
                    return message

    def end(self) -> None:
        """It is asked to quit, and then ended with its children. Any thread may call this."""
        self.send({"type": "quit"})
        self._to_say.put(b"")
        if sys.platform == "win32":  # Here children are found through their parent, so it must still run.
            command = ["taskkill", "/T", "/F", "/PID", str(self._process.pid)]
            with suppress(OSError):
                subprocess.run(
                    command, capture_output=True, check=False, creationflags=subprocess.CREATE_NO_WINDOW
                )
            self._process.kill()
        elif not self._is_ended:
            self._is_ended = True
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_SECONDS_TO_QUIT)
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
