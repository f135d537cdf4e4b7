"""The page of languages."""

from dataclasses import dataclass
from functools import partial

from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.profile.settings.schema import SYSTEM_LANGUAGE
from tetris.scenes.common.pages import WIDE, Page
from tetris.scenes.services.localization import Localization
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import MEDIUM, Box
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.menu import Menu


@dataclass(kw_only=True)
class _LanguageRow(Action):
    """A language row names a language, and shows whether it is chosen or lacks a font."""

    localization: Localization
    code: str

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        localization, y = self.localization, box.center[1]
        color = "text" if focused else "dim"
        has_font = self.code == SYSTEM_LANGUAGE or localization.has_font(self.code)
        if localization.choice == self.code:
            canvas.rectangle(box.x, y - 6, 12, 12, "accent", radius=6)
        name = self.label if has_font else localization.foreign_name(self.code)
        canvas.text(name, box.x + 28, y, MEDIUM, color, face="body", room=box.width / 2)
        if not has_font:
            canvas.text(tr("Needs a font"), box.right, y, 16, "gold", align="right", face="body")


def language_page(shell: Shell) -> Page:
    localization, library = shell.localization, shell.localization.library
    names = {SYSTEM_LANGUAGE: tr("As the system")} | {code: library.name_of(code) for code in library.codes}
    localization.report_problems()
    rows = [
        _LanguageRow(name, partial(localization.choose, code), localization=localization, code=code)
        for code, name in names.items()
    ]
    note = tr(
        "A model made the translations, and no native speaker has checked them."
        " Add or correct one in {folder}",
        folder=library.folder,
    )
    page = Page(tr("Language"), Menu(rows, WIDE._replace(height=460), shell.audio.play, 46), note)
    page.first_row = list(names).index(localization.choice)
    return page
