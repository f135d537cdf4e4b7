"""The page of languages."""

from dataclasses import dataclass
from functools import partial

from tetris.app.services.shell import Shell
from tetris.app.services.speech import Speech
from tetris.engine.canvas import Canvas
from tetris.engine.words import tr
from tetris.scenes.common.pages import WIDE, Page
from tetris.storage.settings.schema import SYSTEM_LANGUAGE
from tetris.ui.widgets.basics import MEDIUM, Box
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.menu import Menu


@dataclass(kw_only=True)
class _Row(Action):
    speech: Speech
    code: str

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        speech, y = self.speech, box.center[1]
        color, has_font = (
            "text" if focused else "dim",
            self.code == SYSTEM_LANGUAGE or speech.has_font(self.code),
        )
        if speech.choice == self.code:
            canvas.rectangle(box.x, y - 6, 12, 12, "accent", radius=6)
        name = self.label if has_font else speech.foreign_name(self.code)
        canvas.text(name, box.x + 28, y, MEDIUM, color, face="body", room=box.width / 2)
        if not has_font:
            canvas.text(tr("Needs a font"), box.right, y, 16, "gold", align="right", face="body")


def language_page(shell: Shell) -> Page:
    speech, library = shell.speech, shell.speech.library
    names = {SYSTEM_LANGUAGE: tr("As the system")} | {code: library.name_of(code) for code in library.codes}
    speech.tell_problems()
    rows = [
        _Row(name, partial(speech.choose, code), speech=speech, code=code) for code, name in names.items()
    ]
    note = tr(
        "A model made the translations, and no native speaker has checked them."
        " Add or correct one in {folder}",
        folder=library.folder,
    )
    page = Page(tr("Language"), Menu(rows, WIDE._replace(height=460), shell.audio.play, 46), note)
    page.first_row = list(names).index(speech.choice)
    return page
