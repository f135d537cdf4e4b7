"""The list of languages."""

from dataclasses import dataclass
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.profile.settings.schema import SYSTEM_LANGUAGE
from tetris.scenes.common.options import OptionsScene
from tetris.scenes.common.setting_rows import folder_row
from tetris.scenes.services.host import Host
from tetris.scenes.services.localization import Localization
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import MEDIUM
from tetris.ui.widgets.items import Action, Item, Link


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
            canvas.text(tr("Needs a font"), box.right, y, 18, "gold", align="right", face="body")


def _name_of(localization: Localization, code: str) -> str:
    return tr("System default") if code == SYSTEM_LANGUAGE else localization.library.name_of(code)


def language_row(shell: Shell, host: Host) -> Item:
    localization = shell.localization
    row = Link(
        tr("Language"),
        partial(_list_languages, shell, host),
        lambda: _name_of(localization, localization.choice),
    )
    return row.described(icon="globe")


def _list_languages(shell: Shell, host: Host) -> None:
    localization, library = shell.localization, shell.localization.library
    codes, note = (
        [SYSTEM_LANGUAGE, *library.codes],
        tr("A model made the translations, and no native speaker has checked them."),
    )
    rows = [
        _LanguageRow(
            _name_of(localization, code),
            partial(localization.choose, code),
            localization=localization,
            code=code,
        ).described(note)
        for code in codes
    ]
    rows.append(
        folder_row(shell, host, tr("Your own translations"), library.folder, tr("Add or correct one in"))
    )
    localization.report_problems()
    # The rows are low, so that every language is seen without scrolling.
    scene = OptionsScene(shell, tr("Language"), lambda: rows, row_height=40)
    scene.menu.focus(codes.index(localization.choice))
    shell.scenes.push(scene)
