"""A canvas that measures text with the real fonts, and finds what is untranslated, cut off or overlapping."""

import re
from contextlib import nullcontext
from copy import copy
from functools import cache
from itertools import combinations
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
_LOOKALIKES = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áбçдéфгнïйклмñöпяьзтüвшжýэÁБÇДÉФГНÏЙКЛМÑÖПЯЬЗТÜВШЖÝЭ",
)
# Piece letters, keys as they are printed, formats, and the names and files of the made-up player.
_THE_SAME_EVERYWHERE = re.compile(
    r"\b([IJLOSTZ]+|[A-Za-z]|[Ff][0-9]+|Esc|Pg up|Pg dn|[lr][bts]|start|back|num|GM|S[1-9]|SRS)\b"
    r"|\b(Ada|Ben|Zed|Zoë|Player|My mode|Comet|English|Deutsch|Español|Français|Português|Brasil)\b|^\w+ = .*"
    r"|\S*[/\\]\S*|\S+\.(replay|toml|txt)\b"
)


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


class Proofreader:
    reduced_motion, decor, blend = True, Decor(), 0

    def __init__(self, language, window=USUAL_WINDOW, needed=USUAL_WINDOW):
        self._language, self._typeface = language, typeface_for(language.code)
        self._x, self._y, self._scale, _ = fit_stage(window, needed)
        self._window, self._alpha = Area(0, 0, *window), 1
        self._texts, self._plates, self._faults, self._wholes = [], [], set(), []

    def faults(self):
        clashes = combinations(self._texts, 2)
        return self._faults | {
            f"{one!r} overlaps {other!r}" for (one, a), (other, b) in clashes if one != other and a.meets(b)
        }

    def say(self, text):
        if type(text) is not str:
            self._wholes.append(self._language.say(text))
        return self._language.say(text)

    def text_width(self, text, size, face="display"):
        return self._typeface.width(self.say(text), face, round(size * self._scale) or 1) / self._scale

    def text(self, text, x, y, size, color="text", alpha=1, *, align="left", face="display", room=inf):
        said, scale = self.say(text), self._scale
        if not said.strip() or alpha * self._alpha < 0.5:
            return
        shown, pixels = self._typeface.fitted(said, face, round(size * scale) or 1, room * scale)
        width, y = self._typeface.width(shown, face, pixels), self._y + y * scale
        left = self._x + x * scale - width * {"left": 0, "center": 0.5, "right": 1}[align]
        area = Area(left, y - pixels * CAP_HEIGHT / 2, left + width, y + pixels * CAP_HEIGHT / 2)
        self._texts.append((said, area))
        anchor = Area(self._x + x * scale, y, self._x + x * scale, y)
        plate = next((each for each in reversed(self._plates) if each.holds(anchor, -1)), self._window)
        # A path may be wrapped, and its end then looks like a word.
        whole = next((each for each in reversed(self._wholes) if said in each and not said.isascii()), said)
        checks = {
            "is cut": shown != said
            or (said.endswith("...") and not any(each.endswith(said) for each in self._wholes)),
            "is too small": pixels < SMALLEST <= size * scale,
            # Outlined lettering may break out of a plate, since it can be read on anything.
            "leaves its plate": not (self._window if face == "headline" else plate).holds(area),
            "has no font": not self._typeface.can_write(said),
            "is untranslated": self._language.code == "pseudo" and _has_english(said) and _has_english(whole),
        }
        self._faults |= {f"{said!r} {fault}" for fault, is_so in checks.items() if is_so}

    def rectangle(self, x, y, width, height, color, alpha=1, *, outline=0, **style):
        left, top = self._x + x * self._scale, self._y + y * self._scale
        area = Area(left, top, left + width * self._scale, top + height * self._scale)
        if alpha * self._alpha >= 0.5 and not outline and min(area.right - left, area.bottom - top) > 14:
            self._plates.append(area)
            self._texts[:] = [each for each in self._texts if not area.holds(each[1])]

    def _nothing(self, *arguments, **style):
        pass

    sprite = picture = glow = line = backdrop = _nothing

    @property
    def edges(self):
        return -self._x / self._scale, (self._window.right - self._x) / self._scale

    def clipped(self, *area):
        return nullcontext()

    def stretched(self, scale):
        return self.child(0, 0, scale)

    def child(self, x, y, scale=1, *, alpha=1, **style):
        child = copy(self)
        child._x, child._y = self._x + x * self._scale, self._y + y * self._scale
        child._scale, child._alpha = self._scale * scale, self._alpha * alpha
        return child
