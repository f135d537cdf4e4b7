"""Imports Arcade without the parts that the first frame does not need, which take a third of its time."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

_UNUSED_DECODERS = (
    "pyglet.image.codecs.gdkpixbuf2",
    "pyglet.media.codecs.ffmpeg_lib",
    "pyglet.media.codecs.gstreamer",
)
"""The game gives pyglet only raw pixels and samples."""
_POSTPONED = (
    "arcade.experimental",
    "arcade.hitbox.pymunk",
    "arcade.paths",
    "arcade.perf_graph",
    "arcade.physics_engines",
    "arcade.pymunk_physics_engine",
    "arcade.scene",
    "arcade.shape_list",
    "arcade.sound",
    "arcade.text",
    "arcade.tilemap",
    "pytiled_parser",
)
"""Importing `arcade.sound` opens the sound device. The game uses none of the others."""


class _Placeholder:
    """A placeholder takes the place of a class or function of a module that has not been imported."""


class _PlaceholderModule(ModuleType):
    """A placeholder module has a placeholder for any name that is imported from it."""

    def __getattr__(self, name: str) -> type[_Placeholder]:
        if name.startswith("__"):
            raise AttributeError(name)
        return type(name, (_Placeholder,), {"__module__": self.__name__})


def import_arcade() -> None:
    """Import Arcade. A name from a postponed module, such as `arcade.Text`, is imported at its first use."""
    modules: dict[str, Any] = sys.modules
    for name in _UNUSED_DECODERS:
        modules.setdefault(name, None)  # Importing it then fails, as if it were missing.
    if "arcade" in modules:
        return
    postponed = {name: _PlaceholderModule(name) for name in _POSTPONED if name not in modules}
    modules.update(postponed)
    try:
        import arcade
    finally:
        for name in postponed:
            del modules[name]
    _import_placeholders_on_use(vars(arcade))


def _import_placeholders_on_use(names: dict[str, Any]) -> None:
    placeholders = {name: value for name, value in names.items() if _is_placeholder(value)}

    def import_real(name: str) -> object:
        if name not in placeholders:
            raise AttributeError(f"module 'arcade' has no attribute {name!r}")
        if isinstance(placeholder := placeholders[name], ModuleType):
            return import_module(placeholder.__name__)
        return getattr(import_module(placeholder.__module__), name)

    for name in placeholders:
        del names[name]
    names["__getattr__"] = import_real


def _is_placeholder(value: object) -> bool:
    return isinstance(value, _PlaceholderModule) or (
        isinstance(value, type) and _Placeholder in value.__bases__
    )
