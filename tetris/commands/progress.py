"""A progress bar for the terminal."""

import sys
from collections.abc import Iterable
from itertools import chain

_WIDTH = 30


def show_progress(work: Iterable[float], label: str) -> None:
    """Run work that yields its progress. The bar goes to standard error, and only if that is a terminal."""
    shown = sys.stderr.isatty()
    try:
        for share in chain(work, [1.0]):
            if shown:
                bar = ("#" * round(min(1, share) * _WIDTH)).ljust(_WIDTH, ".")
                print(f"\r{label} [{bar}] {min(1, share):4.0%}", end="", file=sys.stderr, flush=True)
    finally:
        if shown:
            print(file=sys.stderr)
