"""The game's handle on a track being rendered. The work itself is in `worker`, another process."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import IO

from tetris.engine.text.words import tr
from tetris.ui.music.limits import refusal

IMPORT_ROOT = Path(__file__).resolve().parents[3]

Start = Callable[..., "subprocess.Popen[bytes]"]


class Rendering:
    """Turns a track into a 16-bit stereo WAV file. A thread would fight the frame for the GIL."""

    def __init__(self, track: Path, cache: Path, start: Start = subprocess.Popen) -> None:
        self.track = track
        try:
            with contextlib.ExitStack() as on_failure:
                # A file without a name cannot be left behind, however the game ends.
                self._reply = on_failure.enter_context(tempfile.TemporaryFile())
                self._worker = start(
                    [sys.executable, "-m", "tetris.ui.music.worker", track.absolute(), cache.absolute()],
                    cwd=IMPORT_ROOT,  # `-m` imports from here, so it must not be the player's folder.
                    env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                    stdin=subprocess.PIPE,  # Never written to: the worker ends when it closes.
                    stdout=self._reply,
                    stderr=subprocess.DEVNULL,
                )
                on_failure.pop_all()
        except OSError as error:
            raise refusal(
                track, tr("the synthesizer did not start ({strerror})", strerror=error.strerror)
            ) from error

    @property
    def done(self) -> bool:
        return self._worker.poll() is not None

    def result(self) -> IO[bytes]:
        """Wait for the WAV file, which the caller must close. Raises GameError if there is none."""
        self._worker.wait()
        with contextlib.ExitStack() as cleanup:
            cleanup.callback(self.cancel)
            if self._worker.returncode:
                raise refusal(self.track, tr("the synthesizer stopped; the disk or memory may be full"))
            self._reply.seek(0)
            verdict = json.loads(self._reply.readline())
            if "refused" in verdict:
                raise refusal(self.track, verdict["refused"])
            if "cached" in verdict:
                try:
                    return Path(verdict["cached"]).open("rb")
                except OSError as error:
                    raise refusal(
                        self.track, tr("its cached copy is unreadable ({strerror})", strerror=error.strerror)
                    ) from error
            cleanup.pop_all()
        self._end_worker()
        return self._reply

    def cancel(self) -> None:
        self._end_worker()
        self._reply.close()

    def _end_worker(self) -> None:
        self._worker.kill()
        self._worker.communicate()  # Closes the pipe and reaps the process.
