"""Reading a theme's file, with its tiles."""

import re
import unicodedata
import warnings
from collections.abc import Callable
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

from tetris.engine.errors import GameError
from tetris.engine.resources import resource_path
from tetris.engine.text.files import decode, escaped, read_limited, without_controls
from tetris.engine.text.toml_reader import TomlError, line_of, read_toml
from tetris.engine.text.toml_repair import plain_key
from tetris.engine.text.words import filled, tr
from tetris.game.modes.files.definition import BadKeyError, checked_value
from tetris.game.modes.files.value_kinds import nearest
from tetris.game.rules.options import Option, shorten
from tetris.profile.paths import files_in
from tetris.profile.settings.schema import TILES
from tetris.ui.themes.keys import keys_of
from tetris.ui.themes.layer import Layer
from tetris.ui.themes.skies import Haze, Sky
from tetris.ui.themes.theme import LAYERS, Theme

T = TypeVar("T", bound=Theme | Layer)
LARGEST_FILE, LARGEST_SHEET = 32 * 1024, 2 * 1024**2
MOST_LAYERS = 24
SHEET_TILES = (1, 7, 8, 9)
SMALLEST_TILE, LARGEST_TILE = 4, 256
_BRIGHTEST_WELL, _DARKEST_ACCENT = 24, 96
_LONGEST_NAME = 40
_THEME_KEYS = ("based_on", *keys_of(Theme))
_LAYER_KIND = Option("kind", "", tuple(LAYERS), None)
_BARE_COLOR = re.compile(r"(?<=[=:,\[])(\s*)(#[0-9a-fA-F]{6})\b(?=\s*(?:[,\]#]|$))", re.MULTILINE)
_LAYER_HEADING = re.compile(r"^\s*\[+\s*layers?\s*\]+", re.IGNORECASE)


def load_theme(path: Path, ours: Callable[[str], Theme]) -> Theme:
    """Load a theme, or raise GameError. `ours` finds a built-in theme, or raises KeyError."""
    # TOML would read a colour without quotes as a comment.
    text = _BARE_COLOR.sub(r'\1"\2"', decode(read_limited(path, LARGEST_FILE)))
    lines = [_LAYER_HEADING.sub("[[layers]]", line) for line in text.split("\n")]
    starts = [0, *(number for number, line in enumerate(lines) if line.startswith("[[layers]]"))]
    part = 0
    try:
        document = {plain_key(key): value for key, value in read_toml("\n".join(lines)).items()}
        tables = document.pop("layers", [])
        theme = _theme(document, path, ours)
        if not isinstance(tables, list) or len(tables) > MOST_LAYERS:
            raise _bad_key(
                "layers",
                tr("must be up to {most_layers} sections, each headed [[layers]]", most_layers=MOST_LAYERS),
            )
        layers = []
        for part, table in enumerate(tables, 1):  # noqa: B007  # The error handler reads `part`.
            layers.append(_layer(table))
    except TomlError as error:
        raise GameError(escaped(filled("{}, {}", path.name, error))) from None
    except BadKeyError as error:
        first = starts[part] + 1 if 0 < part < len(starts) else 0
        last = starts[part + 1] if part + 1 < len(starts) else None
        line = first + (line_of("\n".join(lines[first:last]), plain_key(error.key)) or 0)
        raise GameError(
            escaped(tr("{name}, line {line}: {error}", name=path.name, line=max(1, line), error=error))
        ) from None
    return _with_layers(theme, layers)


def _bad_key(key: str, problem: str) -> BadKeyError:
    return BadKeyError(key, filled("{} {}", key, problem))


def _with_values(start: T, table: dict[str, object]) -> T:
    keys, values = keys_of(start), {}
    for key, written in table.items():
        name = plain_key(key).replace("colour", "color")
        if name not in keys:
            raise _bad_key(key, tr("is not a key here{hint}", hint=nearest(name, list(keys))))
        values[name] = checked_value(key, keys[name], written)
    return replace(start, **values)


def _theme(document: dict[str, Any], path: Path, ours: Callable[[str], Theme]) -> Theme:
    if not document:
        raise _bad_key("name", tr("is missing: a theme needs at least one key before its layers"))
    base = str(document.pop("based_on", "")).strip().lower()
    try:
        start = ours(base) if base else Theme()
    except KeyError as error:
        raise _bad_key(
            "based_on",
            tr("must be one of {names}, not {given}", names=", ".join(error.args), given=shorten(base)),
        ) from None
    if "sky" in document:
        raise _bad_key("sky", tr('is a layer: put [[layers]] and kind = "sky" above its colors'))
    theme = _with_values(replace(start, name=path.stem, about=""), document)
    if _lightness(theme.accent) < _DARKEST_ACCENT:
        raise _bad_key("accent", tr('must be lighter, for the score to be read in it: "#606060" at least'))
    if _lightness(theme.well) > _BRIGHTEST_WELL:
        raise _bad_key("well", tr('must be darker, for the pieces to read against it: "#181818" at most'))
    if "tiles" in document:
        built_in = theme.tiles.lower() in TILES
        sheet = b"" if built_in else _tile_sheet(path.parent, theme.tiles)
        theme = replace(theme, tiles=theme.tiles.lower() if built_in else TILES[0], tile_sheet=sheet)
    if "music" in document:
        theme = replace(theme, track=_track(path.parent, theme.music))
    name = unicodedata.normalize("NFC", without_controls(theme.name) or without_controls(path.stem))
    return replace(theme, name=name[:_LONGEST_NAME], about=without_controls(theme.about))


def _lightness(color: tuple[int, int, int]) -> float:
    return (3 * color[0] + 6 * color[1] + color[2]) / 10


def _layer(table: object) -> Layer:
    values = {plain_key(key): value for key, value in table.items()} if isinstance(table, dict) else {}
    kind = checked_value("kind", _LAYER_KIND, plain_key(str(values.pop("kind", ""))))
    if stray := next((key for key in values if key in _THEME_KEYS), None):
        raise _bad_key(stray, tr("belongs above the first [[layers]]"))
    return _with_values(LAYERS[kind](), values)


def _with_layers(theme: Theme, layers: list[Layer]) -> Theme:
    """Add layers in front of the theme's own. A new sky discards all the scenery before it."""
    sky, kept = theme.sky, theme.layers
    for layer in layers:
        if isinstance(layer, Sky):
            sky, kept = layer, ()
        elif type(layer) is Haze:
            sky = sky or Sky(colors=(theme.well,))
            sky = replace(sky, hazes=(*sky.hazes, layer))
        else:
            kept = (*kept, layer)
    return replace(theme, sky=sky, layers=kept)


def _file_in(folder: Path, name: str) -> Path | None:
    """Look only in this folder, so that a theme from someone else can reach no other file."""
    return next((path for path in files_in(folder) if path.name.lower() == name.lower()), None)


def _track(folder: Path, name: str) -> Path:
    ours = resource_path("music")
    if track := _file_in(folder, name) or _file_in(ours, f"{name.lower().removesuffix('.mid')}.mid"):
        return track
    names = ", ".join(path.stem for path in files_in(ours))
    raise _bad_key(
        "music",
        tr(
            "must be a file beside the theme, or one of {names}, not {given}",
            names=names,
            given=shorten(name),
        ),
    )


def _tile_sheet(folder: Path, name: str) -> bytes:
    from PIL import Image  # Imported here, so that commands that draw nothing start faster.

    if not (path := _file_in(folder, name)):
        if name.lower().endswith(".png"):
            raise _bad_key(
                "tiles", tr("names {given}, which is not found beside the theme", given=shorten(name))
            )
        wanted = tr("a PNG beside the theme, or one of {names}", names=", ".join(TILES))
        hint = nearest(name, TILES)
        raise _bad_key(
            "tiles", tr("must be {wanted}, not {given}{hint}", wanted=wanted, given=shorten(name), hint=hint)
        )
    try:
        data = read_limited(path, LARGEST_SHEET)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            picture = Image.open(BytesIO(data), formats=["PNG"])
        width, side = picture.size
        if width / side not in SHEET_TILES or not SMALLEST_TILE <= side <= LARGEST_TILE:
            wanted = tr(
                "a row of 1, 7, 8 or 9 squares, {smallest_tile} to {largest_tile} pixels high",
                smallest_tile=SMALLEST_TILE,
                largest_tile=LARGEST_TILE,
            )
            raise GameError(
                tr(
                    "{name}: it is {width}×{side}, and must be {wanted}",
                    name=path.name,
                    width=width,
                    side=side,
                    wanted=wanted,
                )
            )
        picture.load()
    except GameError as error:
        raise _bad_key("tiles", tr("names {error}", error=error)) from None
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise _bad_key(
            "tiles", tr("names {name}, which is damaged or is not a PNG", name=path.name)
        ) from None
    return data
