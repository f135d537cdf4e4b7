"""Every screen in every language, and in a made-up one that is 40% longer."""

import os
import re
from functools import cache
from pathlib import Path

import pytest

from tests.conftest import unavailable
from tests.ui.languages.proofreader import USUAL_WINDOW, Proofreader, pseudo_language
from tests.ui.languages.tour import PARTS
from tetris.app.desktop.drawing.typeface import typeface_for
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

    def text(self, text, x, y, *style, **more):
        self._texts.append((str.__str__(text), self._x + x * self._scale))

    rectangle = Proofreader._nothing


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
        driver.scene.draw(outline := Seen(languages()[1]))
        if seen.issuperset(outline._texts):
            continue
        seen.update(outline._texts)
        wording = {re.sub(r"\d", "0", text) for text, _ in outline._texts}
        if wordings.issuperset(wording):  # Only digits or places are new, so the longest language will do.
            faults.update(faults_in(driver, USUAL_WINDOW, [pseudo_language()]))
            continue
        wordings.update(wording)
        faults.update(faults_in(driver, USUAL_WINDOW, languages()))
        if isinstance(driver.scene, MenuScene) and not isinstance(driver.scene, WholeStageScene):
            for window in OTHER_WINDOWS:
                faults.update(faults_in(driver, window, widest))
    assert seen and not faults, "\n".join(sorted(faults))
