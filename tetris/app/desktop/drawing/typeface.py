"""Measures and rasterizes text at its real pixel size, so that it is crisp in any window."""

import json
import re
from bisect import bisect
from functools import cache, lru_cache
from importlib.util import find_spec
from math import ceil, floor
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tetris.app.desktop.drawing import system_fonts
from tetris.app.desktop.drawing.system_fonts import FontFile
from tetris.engine.canvas import Face
from tetris.engine.resources import resource_path
from tetris.engine.text.words import in_capitals

_OURS = {face: FontFile(str(resource_path("fonts", f"{face}.ttf"))) for face in ("display", "body")}
_METRICS = json.loads(resource_path("fonts", "metrics.json").read_text(encoding="utf-8"))
_CHARACTERS = {face: frozenset(characters) for face, characters in _METRICS["characters"].items()}
_KERNING: dict[str, int] = _METRICS["kerning"]
"""The display face is kerned by these amounts, in thousandths of the font size."""
_WORD_GAP = 0.28
_DISPLAY_TRACKING = 0.03
_FALLBACK_STROKE = 0.014
"""Other fonts are thickened by this share of their size, to match the weight of ours."""
_HEADLINE_TRACKING, _HEADLINE_SLANT = 0.035, 0.16
HEADLINE_STROKE, OUTLINE_STROKE, OUTLINE_DROP = 0.028, 0.11, 0.04
"""A headline's letters and their outline are thickened, and the outline is lowered, by these shares."""
_OVERSAMPLING = 4
"""Words are drawn this many times too large and scaled down, since hinting spaces small letters unevenly."""
_REFERENCE_SIZE = 1000
_SPACES = " \u00a0\u202f"
_SHRINKING = (1, 0.92, 0.84, 0.76, 0.68, 0.6)  # There are few, since each size is rasterized anew.
_OWN_LETTERS = re.escape("".join(sorted(_CHARACTERS["body"] - set(_SPACES))))
# This matches a word in our font, a word in the fallback font, or else a single character.
_BODY_RUN = re.compile(
    f"[{_OWN_LETTERS}]{{1,16}}|[^{_SPACES}{_OWN_LETTERS}\u2e80-\U0010ffff]{{1,16}}|.", re.DOTALL
)
_LONGEST_LINE = 500
CAP_HEIGHT = 0.7

Run = tuple[str, Face]
"""A run is rasterized as one picture. It is a letter of the display face, or a word of the body face."""


@cache
def _fallback_font() -> FontFile:
    """Return Arcade's Liberation Sans, which has Latin, Greek and Cyrillic."""
    arcade = find_spec("arcade")
    assert arcade and arcade.origin
    folder = Path(arcade.origin).parent / "resources" / "system" / "fonts" / "ttf" / "Liberation"
    return FontFile(str(folder / "Liberation_Sans_Regular.ttf"))


_font = lru_cache(maxsize=96)(FontFile.at)


def _runs(text: str, face: Face, language: str) -> list[Run]:
    if face != "body":
        return [
            (letter, "display" if letter in _CHARACTERS["display"] else "body")
            for letter in in_capitals(text, language)
        ]
    return [(run, face) for run in _BODY_RUN.findall(text)]


def _oversampling(run: Run) -> int:
    text, face = run
    return _OVERSAMPLING if face == "body" and _CHARACTERS[face].issuperset(text) else 1


def _slanted(mask: Image.Image, left: int, top: int) -> tuple[Image.Image, int]:
    """Lean a letter about the height from which `top` is measured. Return it with its new left."""
    lean = ceil(mask.height * _HEADLINE_SLANT) + 1
    shift = -_HEADLINE_SLANT * top
    start = left + ceil(shift) - lean
    matrix = (1, _HEADLINE_SLANT, start - left - shift, 0, 1, 0)
    size = (mask.width + lean, mask.height)
    return mask.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR), start


class Typeface:
    """A typeface lays out text in the game's fonts, with the fallback fonts that one language needs."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._file_with = lru_cache(maxsize=8192)(self._find_file_with)
        self._advance = lru_cache(maxsize=8192)(self._measure)
        self.lay_out = lru_cache(maxsize=2048)(self._lay_out)

    def _find_file_with(self, character: str) -> FontFile | None:
        if system_fonts.has(_fallback_font(), character):
            return _fallback_font()
        return system_fonts.font_with(character, self._language)

    def can_write(self, text: str) -> bool:
        return all(each in _CHARACTERS["body"] or each.isspace() or self._file_with(each) for each in text)

    def _font_for(self, run: Run, pixels: int) -> ImageFont.FreeTypeFont:
        text, face = run
        file = _OURS[face] if _CHARACTERS[face].issuperset(text) else self._file_with(max(text))
        return _font(file or _fallback_font(), pixels)

    def _measure(self, run: Run, pixels: int) -> float:
        text, face = run
        if face == "display":  # Measure at a large size, since hinting would make the spacing uneven.
            width = self._font_for(run, _REFERENCE_SIZE).getlength(text) / _REFERENCE_SIZE
            return (width + _DISPLAY_TRACKING) * pixels
        if text in _SPACES:
            return _WORD_GAP * pixels + 0.5  # Words are placed on whole pixels, which must not close a gap.
        times = _oversampling(run)
        return self._font_for(run, pixels * times).getlength(text) / times

    def _lay_out(self, text: str, face: Face, pixels: int) -> tuple[list[tuple[Run, int]], float]:
        """Return each visible run with its x, and the total width."""
        placed, x, before = [], 0.0, ""
        tracking = _HEADLINE_TRACKING * pixels if face == "headline" else 0
        for run in _runs(text, face, self._language):
            if face != "body":
                x += _KERNING.get(before + run[0], 0) * pixels / _REFERENCE_SIZE
            if run[0] not in _SPACES:
                placed.append((run, round(x)))
            x, before = x + self._advance(run, pixels) + tracking, run[0]
        return placed, x

    def width(self, text: str, face: Face, pixels: int) -> float:
        return self.lay_out(text, face, pixels)[1]

    def fitted(self, text: str, face: Face, pixels: int, room: float) -> tuple[str, int]:
        """Return the text and a size that fit in `room`. Shrink it first, and cut it only if need be."""
        for share in _SHRINKING:
            if self.width(text, face, size := max(1, round(pixels * share))) <= room:
                return text, size
        lengths = range(1, min(len(text), _LONGEST_LINE))
        fitting = bisect(lengths, room, key=lambda length: self.width(text[:length] + "...", face, size))
        return text[:fitting] + "...", size

    def rasterize(self, run: Run, pixels: int, headline_stroke: float = 0) -> tuple[Image.Image, int, int]:
        """Return a white picture, and its left and top relative to the start of the baseline."""
        text, times = run[0], _oversampling(run)
        font = self._font_for(run, pixels * times)
        own_stroke = 0 if _CHARACTERS[run[1]].issuperset(text) else _FALLBACK_STROKE
        # Thickening would fill in the dense characters of Chinese, Japanese and Korean.
        is_dense = own_stroke and headline_stroke == HEADLINE_STROKE and text >= "\u2e80"
        stroke = pixels * times * (own_stroke + (0 if is_dense else headline_stroke))
        bounds = font.getbbox(text, anchor="ls", stroke_width=ceil(stroke) + bool(headline_stroke))
        left, top = (floor(each / times) for each in bounds[:2])
        right, bottom = (ceil(each / times) for each in bounds[2:])
        mask = Image.new("L", (max(1, right - left) * times, max(1, bottom - top) * times))
        origin = (-left * times, -top * times)
        ImageDraw.Draw(mask).text(origin, text, 255, font, anchor="ls", stroke_width=stroke)
        mask = mask.reduce(times)
        if headline_stroke:
            mask, left = _slanted(mask, left, top + round(pixels * CAP_HEIGHT / 2))
        picture = Image.new("RGBA", mask.size, "white")
        picture.putalpha(mask)
        return picture, left, top


typeface_for = cache(Typeface)
