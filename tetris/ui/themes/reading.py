"""Reading a theme's file, with its tiles."""

import re
import unicodedata
import warnings
from collections.abc import Callable
from dataclasses import fields, replace
from io import BytesIO
from pathlib import Path
from typing import Any

from tetris.engine.errors import GameError
from tetris.engine.resources import resource_path
from tetris.engine.text.files import decode, escaped, read_limited, without_controls
from tetris.engine.text.toml_reader import TomlError, line_of, read_toml
from tetris.engine.text.toml_repair import plain_key
from tetris.engine.text.words import filled, tr
from tetris.game.modes.files.value_kinds import nearest
from tetris.game.rules.options import shorten
from tetris.profile.paths import files_in
from tetris.profile.settings.schema import TILES
from tetris.ui.themes.fields import BadValueError, with_values
from tetris.ui.themes.layer import Layer
from tetris.ui.themes.skies import Haze, Sky
from tetris.ui.themes.theme import LAYERS, Theme

LARGEST_FILE, LARGEST_SHEET = 32 * 1024, 2 * 1024**2
MOST_LAYERS = 24
SHEET_TILES = (1, 7, 8, 9)
SMALLEST_TILE, LARGEST_TILE = 4, 256
_BRIGHTEST_WELL, _DARKEST_ACCENT = 24, 96
_LONGEST_NAME = 40
_THEME_KEYS = ("based_on", *(each.name for each in fields(Theme) if each.repr))
_BARE_COLOR = re.compile(r"(?<=[=:,\[])(\s*)(#[0-9a-fA-F]{6})\b(?=\s*(?:[,\]#]|$))", re.MULTILINE)
_LAYER_HEADING = re.compile(r"^\s*\[+\s*layers?\s*\]+", re.IGNORECASE)


def load_theme(path: Path, ours: Callable[[str], Theme]) -> Theme:
    """`ours` gives a theme to start from, or raises KeyError with the names. Raises GameError."""
    text = _BARE_COLOR.sub(r'\1"\2"', decode(read_limited(path, LARGEST_FILE)))  # Else a comment.
    lines = [_LAYER_HEADING.sub("[[layers]]", line) for line in text.split("\n")]
    starts = [0, *(number for number, line in enumerate(lines) if line.startswith("[[layers]]"))]
    part = 0
    try:
        document = {plain_key(key): value for key, value in read_toml("\n".join(lines)).items()}
        tables = document.pop("layers", [])
        theme = _theme(document, path, ours)
        if not isinstance(tables, list) or len(tables) > MOST_LAYERS:
            raise BadValueError(
                "layers",
                tr("must be up to {most_layers} sections, each headed [[layers]]", most_layers=MOST_LAYERS),
            )
        layers = []
        for part, table in enumerate(tables, 1):  # noqa: B007  # An error is in this part.
            layers.append(_layer(table))
    except TomlError as error:
        raise GameError(escaped(filled("{}, {}", path.name, error))) from None
    except BadValueError as error:
        first = starts[part] + (part > 0) if part < len(starts) else 0
        last = starts[part + 1] if part + 1 < len(starts) else None
        line = first + (line_of("\n".join(lines[first:last]), plain_key(error.key)) or 0)
        raise GameError(
            escaped(tr("{name}, line {line}: {error}", name=path.name, line=max(1, line), error=error))
        ) from None
    return _with_layers(theme, layers)


def _theme(document: dict[str, Any], path: Path, ours: Callable[[str], Theme]) -> Theme:
    if not document:
        raise BadValueError("name", tr("is missing: a theme needs at least one key before its layers"))
    base = str(document.pop("based_on", "")).strip().lower()
    try:
        start = ours(base) if base else Theme()
    except KeyError as error:
        raise BadValueError(
            "based_on",
            tr("must be one of {names}, not {given}", names=", ".join(error.args), given=shorten(base)),
        ) from None
    if "sky" in document:
        raise BadValueError("sky", tr('is a layer: put [[layers]] and kind = "sky" above its colors'))
    theme = with_values(replace(start, name=path.stem, about=""), document)
    if _lightness(theme.accent) < _DARKEST_ACCENT:
        raise BadValueError(
            "accent", tr('must be lighter, for the score to be read in it: "#606060" at least')
        )
    if _lightness(theme.well) > _BRIGHTEST_WELL:
        raise BadValueError(
            "well", tr('must be darker, for the pieces to read against it: "#181818" at most')
        )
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
    kind = plain_key(str(values.pop("kind", "")))
    if kind not in LAYERS:
        raise BadValueError(
            "kind", tr("must be one of {names}, not {given}", names=", ".join(LAYERS), given=shorten(kind))
        )
    if stray := next((key for key in values if key in _THEME_KEYS), None):
        raise BadValueError(stray, tr("belongs above the first [[layers]]"))
    return with_values(LAYERS[kind](), values)


def _with_layers(theme: Theme, layers: list[Layer]) -> Theme:
    """A new sky starts the scenery afresh. Other layers go in front of those that there are."""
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
    """Only there, so that a theme that is passed around can reach nothing else."""
    return next((path for path in files_in(folder) if path.name.lower() == name.lower()), None)


def _track(folder: Path, name: str) -> Path:
    ours = resource_path("music")
    if track := _file_in(folder, name) or _file_in(ours, f"{name.lower().removesuffix('.mid')}.mid"):
        return track
    names = ", ".join(path.stem for path in files_in(ours))
    raise BadValueError(
        "music",
        tr(
            "must be a file beside the theme, or one of {names}, not {given}",
            names=names,
            given=shorten(name),
        ),
    )


def _tile_sheet(folder: Path, name: str) -> bytes:
    from PIL import Image  # Off the path of commands that draw nothing.

    if not (path := _file_in(folder, name)):
        if name.lower().endswith(".png"):
            raise BadValueError(
                "tiles", tr("names {given}, which is not found beside the theme", given=shorten(name))
            )
        wanted = tr("a PNG beside the theme, or one of {names}", names=", ".join(TILES))
        raise BadValueError(
            "tiles",
            tr(
                "must be {wanted}, not {given}{hint}",
                wanted=wanted,
                given=shorten(name),
                hint=nearest(name, list(TILES)),
            ),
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
        raise BadValueError("tiles", tr("names {error}", error=error)) from None
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise BadValueError(
            "tiles", tr("names {name}, which is damaged or is not a PNG", name=path.name)
        ) from None
    return data
