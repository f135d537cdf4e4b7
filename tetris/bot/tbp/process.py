"""Run an engine as a child process. Nothing that the engine does can block a call here for long.

The pipes are handled here because they need deadlines and size limits on Windows too.
"""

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

from tetris.bot.tbp.messages import LONGEST_LINE, Message, encode_message, read_line
from tetris.engine.errors import GameError
from tetris.engine.processes import system_environment
from tetris.engine.text.files import escaped
from tetris.engine.text.words import tr

_MOST_UNASKED_LINES, _MOST_UNASKED_BYTES = 1000, 4 * LONGEST_LINE
_SECONDS_TO_QUIT, _SECONDS_FOR_STDERR = 0.5, 0.2
_LONGEST_ERROR_LINE = 200


class EngineError(GameError):
    """An engine error describes an engine's fault, in words that follow the engine's name."""


def command_in(text: str) -> list[str]:
    """Split a command as a shell would, without running one. A lone path needs no quotes."""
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
    """A process exchanges messages with a child program, and raises EngineError if it misbehaves."""

    def __init__(self, command: Sequence[str]) -> None:
        try:
            self._process = subprocess.Popen(
                command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=system_environment(),
                start_new_session=True,  # This lets `end` kill its children too.
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except (OSError, ValueError) as error:
            raise EngineError(
                tr("cannot be started: {reason}", reason=getattr(error, "strerror", None) or error)
            ) from None
        self._received: SimpleQueue[bytes | EngineError] = SimpleQueue()
        self._to_send: SimpleQueue[bytes] = SimpleQueue()
        self._lines = self._bytes = 0
        self._last_error_line, self._is_ended = b"", False
        self._stderr_thread = threading.Thread(target=self._read_stderr, daemon=True)
        self._stderr_thread.start()
        for work in (self._read_stdout, self._write_stdin):
            threading.Thread(target=work, daemon=True).start()

    def _read_stdout(self) -> None:
        assert self._process.stdout
        with self._process.stdout as source:
            while line := source.readline(LONGEST_LINE):
                self._lines, self._bytes = self._lines + 1, self._bytes + len(line)
                is_flood = self._lines > _MOST_UNASKED_LINES or self._bytes > _MOST_UNASKED_BYTES
                if is_flood or len(line) == LONGEST_LINE:
                    self._received.put(EngineError(tr("sent far more than it was asked for")))
                    return
                self._received.put(line)
        self._stderr_thread.join(_SECONDS_FOR_STDERR)
        self._received.put(self._exit_error())

    def _read_stderr(self) -> None:
        assert self._process.stderr
        with self._process.stderr as source:
            while part := source.readline(_LONGEST_ERROR_LINE):
                self._last_error_line = part.strip() or self._last_error_line

    def _exit_error(self) -> EngineError:
        words = escaped(self._last_error_line.decode(errors="replace"))
        return EngineError(
            tr("stopped running, after “{words}”", words=words) if words else tr("stopped running")
        )

    def _write_stdin(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as sink:
            while line := self._to_send.get():
                sink.write(line)
                sink.flush()

    def send(self, message: Message) -> None:
        self._to_send.put(encode_message(message))

    def expect(self, kinds: Sequence[str], seconds: float) -> Message:
        """Wait for the next message of one of these types, and skip all others."""
        deadline = time.monotonic() + seconds
        while True:
            try:
                received = self._received.get(timeout=max(0, deadline - time.monotonic()))
            except Empty:
                if self._process.poll() is not None:  # It has exited, but a child holds the pipe open.
                    raise self._exit_error() from None
                raise EngineError(tr("did not answer within {seconds} s", seconds=seconds)) from None
            if isinstance(received, EngineError):
                raise received
            with suppress(ValueError):  # Some engines also print a greeting or a log.
                if (message := read_line(received)).get("type") in kinds:
                    if self._received.empty():
                        self._lines = self._bytes = 0
                    return message

    def end(self) -> None:
        """Ask the program to quit, and then kill it and its children. Any thread may call this.

        A child survives if it has left the process group or, on Windows, if its parent has crashed.
        """
        self.send({"type": "quit"})
        self._to_send.put(b"")
        if sys.platform == "win32":  # taskkill finds children through their parent, which must still run.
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
