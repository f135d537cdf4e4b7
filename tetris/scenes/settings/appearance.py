"""The settings page for the game's look."""

from functools import partial

from tetris.engine.canvas import Canvas
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.game.modes.catalog import MODES
from tetris.game.modes.mode import LEVEL_THEMES
from tetris.game.rules.options import Option
from tetris.profile.settings.schema import JOURNEY_THEME
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import CARD, WIDE, Page
from tetris.scenes.common.preview import Preview
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.services.shell import Shell
from tetris.ui.style.style import FULL_DETAIL
from tetris.ui.widgets.basics import Box
from tetris.ui.widgets.items import Choice, Link
from tetris.ui.widgets.menu import Menu

_ROWS = WIDE._replace(width=460)
_WELL = Box(850, 150, 410, 470)
_SECONDS_PER_THEME = 5


class AppearancePage(Page):
    """The appearance page sets the theme and tiles, and previews them in a well that a bot plays."""

    card = CARD._replace(width=_ROWS.width + 20)

    def __init__(self, shell: Shell, settings: Settings) -> None:
        self._scenery, self._chosen, library = shell.scenery, settings["appearance"], shell.scenery.library
        library.scan()
        names = (JOURNEY_THEME, *library.names)
        theme = Choice(
            Option("theme", tr("Theme"), names, JOURNEY_THEME, self._title_of),
            lambda: self._chosen["theme"] if self._chosen["theme"] in names else JOURNEY_THEME,
            partial(settings.set, "appearance", "theme"),
        )
        show_folder = partial(shell.notices.flash, tr("Put theme files in {folder}", folder=library.folder))
        rows = [theme, *setting_rows(shell, settings, "appearance")[1:]]
        rows.append(Link(tr("Add your own"), show_folder))
        rows += [
            Link(tr("A theme is skipped"), partial(shell.notices.flash, why), lambda: tr("Why"))
            for why in library.problems.values()
        ]
        super().__init__(tr("Appearance"), Menu(rows, _ROWS._replace(height=450), shell.audio.play))
        self._preview: Preview | None = None
        self._age = 0.0

    def _title_of(self, name: str) -> str:
        theme = None if name == JOURNEY_THEME else self._scenery.library.find(name)
        return theme.name if theme else tr("Journey")

    @property
    def advice(self) -> tuple[str, str]:
        choices = self._scenery.choices
        if choices.detail < FULL_DETAIL and not self.menu.current.tip:
            return tr("Frames ran late, so the scenery is simpler for now."), "gold"
        about = (
            choices.theme.about
            if choices.theme
            else tr("Each mode has its place, and the levels lead on to the next.")
        )
        return self.menu.current.tip or about, "dim"

    @property
    def mood(self) -> Mood:
        place = LEVEL_THEMES[int(self._age / _SECONDS_PER_THEME) % len(LEVEL_THEMES)]
        return Mood(place if self._age > 1 else "", 1, self._preview.pulse if self._preview else 0)

    def update(self, seconds: float) -> None:
        moving = not self._scenery.choices.reduced_motion
        self._age += seconds if moving else 0
        self._preview = self._preview or Preview(MODES["marathon"], MODES["marathon"].defaults)
        self._preview.update(seconds, moving)

    def draw(self, canvas: Canvas) -> None:
        if self._preview:
            self._preview.draw(canvas, _WELL)
