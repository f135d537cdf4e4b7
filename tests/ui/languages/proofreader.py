"""A canvas that measures text with the real fonts, and finds what is untranslated, cut off or overlapping."""

import re
from contextlib import nullcontext
from functools import cache
from math import inf
from typing import NamedTuple

import polib

from tetris.app.desktop.drawing.typeface import CAP_HEIGHT, typeface_for
from tetris.engine.canvas import Decor
from tetris.engine.resources import resource_path
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH, fit_stage
from tetris.engine.text.words import PLACEHOLDER
from tetris.ui.languages.catalogs import compiled
from tetris.ui.languages.language import Language

SMALLEST = 8
USUAL_WINDOW = STAGE_WIDTH, STAGE_HEIGHT
_SHARE_ON_THE_LEFT = {"left": 0, "center": 0.5, "right": 1}
_LOOKALIKES = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áбçдéфгнïйклмñöпяьзтüвшжýэÁБÇДÉФГНÏЙКЛМÑÖПЯЬЗТÜВШЖÝЭ",
)
# Piece letters, keys as they are printed, formats, and the names and files of the made-up player.
_THE_SAME_EVERYWHERE = re.compile(
    r"\b([IJLOSTZ]+|[A-Za-z]|[Ff][0-9]+|Esc|Pg up|Pg dn|[lr][bts]|start|back|num|TETR\.IO|Jstris"
    r"|Blitz|GM|S[1-9]|SRS)\b"
    r"|\b(Ada|Ben|Bo|Zed|Zoë|Player|My mode|Comet|English|Deutsch|Español|Français|Português|Brasil)\b"
    r"|^\w+ = .*|\S*[/\\]\S*|\S+\.(replay|toml|txt|ttrm|zip)\b"
)


@cache
def _has_english(text):
    return re.search(r"[A-Za-z]|[0-9][,.][0-9]", _THE_SAME_EVERYWHERE.sub("", text))


def _lengthened(text):
    """By 40%, in letters that English lacks."""
    parts = re.split(r"(\{\w+\})", text)
    parts = [part.replace(",", "’").replace(".", "·") for part in parts]
    grown = "".join(part if PLACEHOLDER.fullmatch(part) else part.translate(_LOOKALIKES) for part in parts)
    extra = round(0.4 * len(PLACEHOLDER.sub("", text)))
    return grown + (" éтöнü" * extra)[extra < 4 :][:extra].rstrip()


@cache
def pseudo_language():
    catalog = polib.pofile(str(resource_path("languages", "messages.pot")))
    for entry in catalog:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: _lengthened(entry.msgid), 1: _lengthened(entry.msgid_plural)}
        else:
            entry.msgstr = _lengthened(entry.msgid)
    return Language("pseudo", compiled([catalog]))


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other, slack=1.5):
        across = self.left - slack <= other.left and other.right <= self.right + slack
        return across and self.top - slack <= other.top and other.bottom <= self.bottom + slack

    def meets(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > 1 and min(self.bottom, other.bottom) - max(self.top, other.top) > 1


# The same texts are drawn thousands of times, and there are more of them than a typeface remembers.
@cache
def _width(code, text, face, pixels):
    return typeface_for(code).width(text, face, pixels)


@cache
def _typeset(code, text, face, size, room):
    """Return the size and width in pixels at which the text is shown, and the faults that it has anywhere."""
    typeface = typeface_for(code)
    shown, pixels = typeface.fitted(text, face, round(size) or 1, room)
    checks = {
        "is cut": shown != text,
        "is too small": pixels < SMALLEST <= size,
        "has no font": not typeface.can_write(text),
    }
    return pixels, typeface.width(shown, face, pixels), [fault for fault, is_so in checks.items() if is_so]


class Proofreader:
    reduced_motion, decor, blend = True, Decor(), 0

    def __init__(self, language, window=USUAL_WINDOW, needed=USUAL_WINDOW):
        self._language, self._code = language, language.code
        self._x, self._y, self._scale, _ = fit_stage(window, needed)
        self._window, self._alpha = Area(0, 0, *window), 1
        self._texts, self._plates, self._faults, self._wholes = [], [], set(), []

    def faults(self):
        faults, texts = set(self._faults), sorted(self._texts, key=lambda text: text[1].top)
        for index, (one, area) in enumerate(texts, 1):
            for other, lower in texts[index:]:
                if lower.top >= area.bottom:
                    break
                if lower.left < area.right and one != other and area.meets(lower):
                    faults.add(f"{one!r} overlaps {other!r}")
        return faults

    def say(self, text):
        if type(text) is str:
            return text
        self._wholes.append(said := self._language.say(text))
        return said

    def text_width(self, text, size, face="display"):
        return _width(self._code, self.say(text), face, round(size * self._scale) or 1) / self._scale

    def text(self, text, x, y, size, color="text", alpha=1, *, align="left", face="display", room=inf):
        said, scale = self.say(text), self._scale
        if not said.strip() or alpha * self._alpha < 0.5:
            return
        pixels, width, faults = _typeset(self._code, said, face, size * scale, room * scale)
        x, y = self._x + x * scale, self._y + y * scale
        left = x - width * _SHARE_ON_THE_LEFT[align]
        area = Area(left, y - pixels * CAP_HEIGHT / 2, left + width, y + pixels * CAP_HEIGHT / 2)
        self._texts.append((said, area))
        faults = list(faults)
        if said.endswith("...") and not any(each.endswith(said) for each in self._wholes):
            faults.append("is cut")
        # Outlined lettering may break out of a plate, since it can be read on anything.
        if not (self._window if face == "headline" else self._plate_at(x, y)).holds(area):
            faults.append("leaves its plate")
        if self._code == "pseudo" and _has_english(said) and _has_english(self._whole_of(said)):
            faults.append("is untranslated")
        for fault in faults:
            self._faults.add(f"{said!r} {fault}")

    def _plate_at(self, x, y):
        for left, top, right, bottom in reversed(self._plates):
            if top + 1 <= y <= bottom - 1 and left + 1 <= x <= right - 1:
                return Area(left, top, right, bottom)
        return self._window

    def _whole_of(self, said):
        """A path may be wrapped, and its end then looks like a word."""
        return next((each for each in reversed(self._wholes) if said in each and not said.isascii()), said)

    def rectangle(self, x, y, width, height, color, alpha=1, *, outline=0, **style):
        left, top = self._x + x * self._scale, self._y + y * self._scale
        right, bottom = left + width * self._scale, top + height * self._scale
        if alpha * self._alpha >= 0.5 and not outline and right - left > 14 and bottom - top > 14:
            self._plates.append(area := Area(left, top, right, bottom))
            self._texts[:] = [
                each for each in self._texts if not (top <= each[1].bottom + 1.5 and area.holds(each[1]))
            ]

    def _nothing(self, *arguments, **style):
        pass

    sprite = picture = preload_picture = glow = line = backdrop = _nothing

    @property
    def edges(self):
        return -self._x / self._scale, (self._window.right - self._x) / self._scale

    def clipped(self, *area):
        return nullcontext()

    def stretched(self, scale):
        return self.child(0, 0, scale)

    def child(self, x, y, scale=1, *, alpha=1, **style):
        child = object.__new__(type(self))
        child.__dict__.update(self.__dict__)
        child._x, child._y = self._x + x * self._scale, self._y + y * self._scale
        child._scale, child._alpha = self._scale * scale, self._alpha * alpha
        return child
