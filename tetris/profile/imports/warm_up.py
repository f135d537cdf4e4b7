"""Preparing the worker, since starting it takes longer than reading a match."""

from importlib import import_module


def load_readers() -> None:
    """Run this in the worker. The game's own process never needs the readers."""
    for module in ("profile.imports.jobs", "play.imports.tetrio.reader", "play.imports.jstris.reader"):
        import_module(f"tetris.{module}")
