"""A progress bar for the terminal."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
_WIDTH = 30


def with_progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    """Pass the items on. The bar goes to standard error, and only if that is a terminal."""
    if not sys.stderr.isatty():
        yield from items
        return
    try:
        for done, item in enumerate(items, 1):
            share = min(1.0, done / max(1, total))
            bar = ("#" * round(share * _WIDTH)).ljust(_WIDTH, ".")
            print(f"\r{label} [{bar}] {share:4.0%}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        print(file=sys.stderr)
