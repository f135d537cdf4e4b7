"""The log of unexpected exceptions."""

import platform
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.profile.paths import Paths


def report_crash(error: BaseException) -> str:
    """Append the traceback to a log, and return one line that says where it is."""
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}, Python {platform.python_version()}, {platform.platform()}"
    entry = f"{heading}\n{''.join(traceback.format_exception(error))}\n"
    summary = tr("unexpected error ({name})", name=type(error).__name__)
    try:
        log = Paths.find().crash_log
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(entry)
    except (OSError, GameError):
        try:
            with tempfile.NamedTemporaryFile(prefix="tetris-crash-", suffix=".log", delete=False) as spare:
                spare.write(entry.encode(errors="replace"))
            log = Path(spare.name)
        except OSError:
            return tr("{summary}; no log could be written", summary=summary)
    return tr("{summary}; the log is {log}", summary=summary, log=log)
