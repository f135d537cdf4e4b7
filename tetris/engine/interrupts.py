"""Handling Ctrl+C while the program is still loading."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED = 130


@contextmanager
def exit_at_interrupt() -> Iterator[None]:
    """End the process at once and quietly if Ctrl+C comes in this block, which must have nothing to save.

    A KeyboardInterrupt would not do, since an import can print it, or turn it into another error.
    """
    is_default = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not is_default or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
