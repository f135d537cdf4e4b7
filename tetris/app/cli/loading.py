"""Imports the program's modules as quickly as Python can."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from tetris.engine.interrupts import exit_at_interrupt


@contextmanager
def loading_modules() -> Iterator[None]:
    """Import inside this. Modules stay to the end, so the garbage collector never needs to look at them."""
    gc.disable()
    try:
        with exit_at_interrupt():
            yield
    finally:
        gc.freeze()
        gc.enable()
