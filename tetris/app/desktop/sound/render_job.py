"""Renders a track in a worker process. A thread would compete with the frame loop for the GIL."""

import os
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import IO

from tetris.app.desktop.worker import Priority, Worker
from tetris.engine.text.words import tr
from tetris.ui.music.cache import new_draft
from tetris.ui.music.limits import UnplayableError, refusal


def _render_in_worker(track: Path, draft: Path) -> Path | bytes:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # The decoders print warnings about odd files.
    from tetris.ui.music.rendering import render  # This loads NumPy, which the game's process avoids.

    return render(track, draft)


class RenderJob:
    """A render job turns one track into a WAV file, in a worker of its own so that it can be cancelled."""

    def __init__(self, track: Path, cache: Path) -> None:
        self.track = track
        self._draft = new_draft(cache)
        self._worker = Worker(Priority.LOW)  # Music must start even on a busy computer.
        self._future = self._worker.submit(_render_in_worker, track, self._draft)

    @property
    def done(self) -> bool:
        return self._future.done()

    def result(self) -> IO[bytes]:
        """Wait for the WAV file, which the caller must close. Raises GameError if there is none."""
        try:
            wav: Path | bytes = self._future.result()
        except UnplayableError as error:
            cause = str(error)
        except OSError as error:
            cause = tr("the synthesizer did not start ({strerror})", strerror=error.strerror)
        except Exception:
            cause = tr("the synthesizer stopped; the disk or memory may be full")
        else:
            try:
                return BytesIO(wav) if isinstance(wav, bytes) else wav.open("rb")
            except OSError as error:
                cause = tr("its cached copy is unreadable ({strerror})", strerror=error.strerror)
        finally:
            self.cancel()
        raise refusal(self.track, cause)

    def cancel(self) -> None:
        self._worker.close()
        with suppress(OSError):
            self._draft.unlink()
