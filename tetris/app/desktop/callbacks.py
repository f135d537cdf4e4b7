"""Recovers the errors that ctypes swallows when Windows or macOS calls the game's event handlers."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from traceback import walk_tb
from types import FrameType

from tetris.profile.crash_log import report_crash


def _is_game_code(step: tuple[FrameType, int]) -> bool:
    return str(step[0].f_globals.get("__name__")).startswith("tetris.")


@contextmanager
def errors_from_callbacks(stop: Callable[[], None]) -> Iterator[None]:
    """If a callback raises an error, call `stop` and raise that error after the block.

    An error with none of the game's code in its traceback is pyglet's own, as when a Mac's gamepad reports
    its battery. The game continues, and only the first such error is logged.
    """
    errors: list[BaseException] = []
    logged: list[str] = []
    before = sys.unraisablehook

    def catch(lost: "sys.UnraisableHookArgs") -> None:
        on_main_thread = threading.current_thread() is threading.main_thread()
        if not (lost.exc_value and on_main_thread and "ctypes callback" in (lost.err_msg or "")):
            before(lost)
        elif any(map(_is_game_code, walk_tb(lost.exc_traceback))):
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
