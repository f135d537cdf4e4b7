"""Writes errors and progress to standard error, which may be closed. Control characters are escaped."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain

from tetris.engine.text.files import escaped

_BAR_WIDTH = 30


def _to_standard_error(text: str) -> None:
    with suppress(OSError, ValueError):
        if sys.stderr:
            sys.stderr.write(text)
            sys.stderr.flush()


def print_error(message: str) -> None:
    _to_standard_error(f"tetris: {escaped(message)}\n")


def show_progress(work: Iterable[float], label: str) -> None:
    """Run work that yields its progress. The bar goes to standard error, and only if that is a terminal."""
    shown = sys.stderr and not sys.stderr.closed and sys.stderr.isatty()
    try:
        for share in chain(work, [1.0]):
            if shown:
                bar = ("#" * round(min(1, share) * _BAR_WIDTH)).ljust(_BAR_WIDTH, ".")
                _to_standard_error(f"\r{label} [{bar}] {min(1, share):4.0%}")
    finally:
        if shown:
            _to_standard_error("\n")
