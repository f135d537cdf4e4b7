"""On Windows and macOS the system calls the game's handlers, and ctypes swallows what they raise."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def errors_from_callbacks(stop: Callable[[], None]) -> Iterator[None]:
    """Such an error calls `stop`, and is raised after the block."""
    errors: list[BaseException] = []
    before = sys.unraisablehook

    def catch(lost: "sys.UnraisableHookArgs") -> None:
        on_main_thread = threading.current_thread() is threading.main_thread()
        if lost.exc_value and on_main_thread and "ctypes callback" in (lost.err_msg or ""):
            errors.append(lost.exc_value)
            stop()
        else:
            before(lost)

    sys.unraisablehook = catch
    try:
        yield
    finally:
        sys.unraisablehook = before
    if errors:
        raise errors[0]
