"""On Windows and macOS the system calls the game's handlers, and ctypes swallows what they raise."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from traceback import walk_tb
from types import FrameType

from tetris.profile.crash_log import report_crash


def _is_the_games(step: tuple[FrameType, int]) -> bool:
    return str(step[0].f_globals.get("__name__")).startswith("tetris.")


@contextmanager
def errors_from_callbacks(stop: Callable[[], None]) -> Iterator[None]:
    """Such an error calls `stop`, and is raised after the block.

    One that never passed through the game is pyglet's own, as when a Mac's gamepad reports its battery.
    Play goes on, and the first is logged.
    """
    errors: list[BaseException] = []
    logged: list[str] = []
    before = sys.unraisablehook

    def catch(lost: "sys.UnraisableHookArgs") -> None:
        on_main_thread = threading.current_thread() is threading.main_thread()
        if not (lost.exc_value and on_main_thread and "ctypes callback" in (lost.err_msg or "")):
            before(lost)
        elif any(map(_is_the_games, walk_tb(lost.exc_traceback))):
            errors.append(lost.exc_value)
            stop()
        elif not logged:
            logged.append(report_crash(lost.exc_value))

    sys.unraisablehook = catch
    try:
        yield
    finally:
        sys.unraisablehook = before
    if errors:
        raise errors[0]
