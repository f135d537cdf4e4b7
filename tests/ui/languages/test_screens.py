"""Every screen in the languages in which its texts are widest, and in a made-up one that is 40% longer."""

import os
import re
from functools import cache
from pathlib import Path

import pytest

from tests.conftest import unavailable
from tests.ui.languages.proofreader import USUAL_WINDOW, Proofreader, pseudo_language
from tests.ui.languages.tour import PARTS
from tetris.app.desktop.drawing.typeface import typeface_for
from tetris.engine.text.words import Phrase
from tetris.scenes.common.menu_scene import MenuScene, WholeStageScene
from tetris.ui.languages.library import BUILT_IN_LANGUAGES, LanguageLibrary

OTHER_WINDOWS = (800, 450), (800, 1200)
"""Menus lay themselves out afresh in a small or a tall window, where the real languages must still fit."""
WIDEST = "de", "ru", "ja"
"""These have the longest words, the widest letters and the widest signs, so they try the other windows."""


@cache
def languages():
    if not all(typeface_for(code).can_write(name) for code, (name, _) in BUILT_IN_LANGUAGES.items()):
        unavailable("this needs a font for Japanese, Chinese and Korean")
    return [pseudo_language(), *map(LanguageLibrary(Path(os.devnull)).language, BUILT_IN_LANGUAGES)]


class Seen(Proofreader):
    """Notes only the English, which is quicker, so that a screen that has not changed can be passed over."""

    def __init__(self):
        super().__init__(languages()[1])
        self.phrases = {}

    def say(self, text):
        if isinstance(text, Phrase):
            self.phrases[re.sub(r"\d", "0", text)] = text
        return super().say(text)

    def text(self, text, x, y, *style, **more):
        self._texts.append((str.__str__(self.say(text)), self._x + x * self._scale))

    rectangle = Proofreader._nothing


def widest_for(phrases, candidates):
    """List the languages in which some phrase is widest. If it fits there, it fits in the others."""
    canvases = {language: Proofreader(language) for language in candidates}
    return {max(canvases, key=lambda each: canvases[each].text_width(phrase, 20)) for phrase in phrases}


def without_a_font(phrases):
    texts = ((each.code, each.say(phrase)) for each in languages() for phrase in phrases)
    return (f"{code}: {text!r} has no font" for code, text in texts if not typeface_for(code).can_write(text))


def faults_in(driver, window, wanted):
    driver.app.resize(window)
    for language in wanted:
        driver.scene.draw(canvas := Proofreader(language, window, driver.app.needed_size))
        yield from (f"{driver.at}, {window}, {language.code}: {fault}" for fault in canvas.faults())
    driver.app.resize(USUAL_WINDOW)


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
def test_no_text_is_untranslated_cut_off_or_overlapping(driver, part):
    faults, seen, wordings = set(), set(), set()
    widest = [language for language in languages() if language.code in WIDEST]
    for _ in part(driver):
        driver.app.scenes.settle()
        driver.scene.draw(outline := Seen())
        if seen.issuperset(outline._texts):
            continue
        seen.update(outline._texts)
        new = [phrase for wording, phrase in outline.phrases.items() if wording not in wordings]
        wordings.update(outline.phrases)
        faults.update(without_a_font(new))
        faults.update(faults_in(driver, USUAL_WINDOW, [pseudo_language(), *widest_for(new, languages()[1:])]))
        if isinstance(driver.scene, MenuScene) and not isinstance(driver.scene, WholeStageScene):
            for window in OTHER_WINDOWS if new else ():
                faults.update(faults_in(driver, window, widest_for(new, widest)))
    assert seen and not faults, "\n".join(sorted(faults))
