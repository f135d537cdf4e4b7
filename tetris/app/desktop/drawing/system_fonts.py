"""Finding a font on this system for letters that ours lack."""

import subprocess
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from PIL import ImageFont

_TRIAL_SIZE = 24
_NO_CHARACTER = "\U0010ffff"
_NOTO = ("NotoSansCJK-Regular.ttc", "NotoSansCJK-VF.ttc")
# Each list has fonts for Linux, Windows and macOS. The languages draw some shared characters differently.
_BY_LANGUAGE = {
    "ja": (
        *_NOTO,
        "YuGothM.ttc",
        "meiryo.ttc",
        "msgothic.ttc",
        normalize("NFD", "ヒラギノ角ゴシック W4.ttc"),
    ),
    "zh": (
        *_NOTO,
        "wqy-microhei.ttc",
        "msyh.ttc",
        "simsun.ttc",
        "Hiragino Sans GB.ttc",
        "STHeiti Medium.ttc",
    ),
    "ko": (*_NOTO, "NanumGothic.ttf", "malgun.ttf", "AppleSDGothicNeo.ttc"),
}
_INDEX_IN_NOTO = {"ja": 0, "ko": 1, "zh": 2}
_LAST_RESORTS = ("Arial Unicode.ttf", "segoeui.ttf", "DejaVuSans.ttf")


class FontFile(NamedTuple):
    """A font file identifies one font by its path and its index within that file."""

    path: str
    index_in_file: int = 0

    def at(self, pixels: int) -> ImageFont.FreeTypeFont:
        return ImageFont.truetype(self.path, pixels, self.index_in_file)


@cache
def _opened(file: FontFile) -> ImageFont.FreeTypeFont | None:
    """Open the font, or return None. Pillow looks for a bare name in the system's font folders."""
    with suppress(OSError):
        return file.at(_TRIAL_SIZE)
    return None


@cache
def _missing_glyph(font: ImageFont.FreeTypeFont) -> bytes:
    return bytes(font.getmask(_NO_CHARACTER))


def has(file: FontFile, character: str) -> bool:
    """Check for a glyph by drawing it. A font draws the same box for every character that it lacks."""
    font = _opened(file)
    return font is not None and bytes(font.getmask(character)) != _missing_glyph(font)


@cache
def _from_fontconfig(language: str) -> tuple[FontFile, ...]:
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        command = ["fc-match", "--format=%{index} %{file}", f":lang={language.replace('_', '-').lower()}"]
        index, _, path = subprocess.run(
            command, capture_output=True, text=True, timeout=5, check=True
        ).stdout.partition(" ")
        return (FontFile(path, int(index)),)
    return ()


def _candidates(language: str) -> Iterator[FontFile]:
    own = language.partition("_")[0]
    for each in dict.fromkeys([own, *_BY_LANGUAGE]):
        for name in _BY_LANGUAGE.get(each, ()):
            yield FontFile(name, _INDEX_IN_NOTO[each] if name in _NOTO else 0)
        yield from _from_fontconfig(language) if each == own else ()
    yield from map(FontFile, _LAST_RESORTS)


def font_with(character: str, language: str) -> FontFile | None:
    """Find a font with the character. Try the language's fonts first; player names may need the others."""
    for file in _candidates(language):
        if has(file, character) and (font := _opened(file)):
            return file._replace(path=str(font.path))
    return None
