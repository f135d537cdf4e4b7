"""Measures and rasterizes text at its real pixel size, so that it is crisp in any window."""

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import arcade
from PIL import Image, ImageDraw, ImageFont

from tetris.engine.canvas import Face
from tetris.formats.resources import resource_path

_FILES = {
    "display": resource_path("fonts", "display.ttf"),
    "body": resource_path("fonts", "body.ttf"),
    "spare": Path(arcade.resources.resolve(":system:fonts/ttf/Liberation/Liberation_Sans_Regular.ttf")),
}
_METRICS = json.loads(resource_path("fonts", "metrics.json").read_text(encoding="utf-8"))
_CHARACTERS = {face: frozenset(characters) for face, characters in _METRICS["characters"].items()}
_KERNING: dict[str, int] = _METRICS["kerning"]
"""Of the display face, in thousandths of the size."""
# For names: the spare font has Latin, Greek and Cyrillic, and the system may have one of these.
_EAST_ASIAN_FONTS = ("NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "msyh.ttc", "Arial Unicode.ttf")
_FIRST_EAST_ASIAN = "\u2e80"
_WORD_GAP = 0.28
_DISPLAY_TRACKING = 0.03
_REFERENCE_SIZE = 1000
_LONGEST_RUN = 16
CAP_HEIGHT = 0.7

Run = tuple[str, Face]
"""Text that is rasterized as one picture: a letter of the display face, or a word of the body face."""


@lru_cache(maxsize=64)
def _font(face: str, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FILES[face], pixels)


@lru_cache(maxsize=8)
def _east_asian_font(pixels: int) -> ImageFont.FreeTypeFont:
    for name in _EAST_ASIAN_FONTS:
        with suppress(OSError):
            return ImageFont.truetype(name, pixels)
    return _font("spare", pixels)


def _font_for(run: Run, pixels: int) -> ImageFont.FreeTypeFont:
    text, face = run
    if _CHARACTERS[face].issuperset(text):
        return _font(face, pixels)
    return _east_asian_font(pixels) if max(text) >= _FIRST_EAST_ASIAN else _font("spare", pixels)


@lru_cache(maxsize=4096)
def _advance(run: Run, pixels: int) -> float:
    text, face = run
    if run == (" ", "body"):
        return _WORD_GAP * pixels + 0.5  # Words are placed on whole pixels, which must not close a gap.
    if face == "body":
        return _font_for(run, pixels).getlength(text)
    # Measured large, since hinted widths would make the spacing uneven.
    return (_font(face, _REFERENCE_SIZE).getlength(text) / _REFERENCE_SIZE + _DISPLAY_TRACKING) * pixels


def _runs(text: str, face: Face) -> list[Run]:
    if face == "display":
        return [
            (letter, "display" if letter in _CHARACTERS["display"] else "body") for letter in text.upper()
        ]
    runs: list[Run] = []
    for word in text.split(" "):
        runs += [(word[at : at + _LONGEST_RUN], face) for at in range(0, len(word), _LONGEST_RUN)]
        runs.append((" ", face))
    return runs[:-1]


@lru_cache(maxsize=1024)
def lay_out(text: str, face: Face, pixels: int) -> tuple[list[tuple[Run, int]], float]:
    """Each visible run with its x, and the whole width."""
    placed, x, before = [], 0.0, ""
    for run in _runs(text, face):
        x, before = (
            x + _KERNING.get(before + run[0], 0) * pixels / _REFERENCE_SIZE * (face == "display"),
            run[0],
        )
        if run[0] != " ":
            placed.append((run, round(x)))
        x += _advance(run, pixels)
    return placed, x


def rasterize(run: Run, pixels: int) -> tuple[Image.Image, int, int]:
    """A white picture, and its top left relative to the start of the baseline."""
    text, font = run[0], _font_for(run, pixels)
    left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor="ls")
    picture = Image.new("RGBA", mask.size, "white")
    picture.putalpha(mask)
    return picture, left, top
