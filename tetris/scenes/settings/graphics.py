"""The settings page for the game's look."""

from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.game.modes.catalog import MODES
from tetris.game.modes.mode import LEVEL_THEMES
from tetris.game.rules.options import Option
from tetris.profile.settings.schema import AUTOMATIC_THEME
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import Page
from tetris.scenes.common.preview import Preview
from tetris.scenes.common.setting_rows import folder_row, setting_rows
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.ui.style.style import FULL_DETAIL
from tetris.ui.widgets.items import Choice, Link
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.tabs import Tab

_SECONDS_PER_THEME = 5


class GraphicsPage(Page):
    """The graphics page sets the theme, the colours and the display, and previews them in a well
    that a bot plays.
    """

    def __init__(self, shell: Shell, settings: Settings, host: Host) -> None:
        self._scenery, self._chosen, library = shell.scenery, settings["appearance"], shell.scenery.library
        library.scan()
        names = (AUTOMATIC_THEME, *library.names)
        theme = Choice(
            Option("theme", tr("Theme"), names, AUTOMATIC_THEME, self._title_of),
            lambda: self._chosen["theme"] if self._chosen["theme"] in names else AUTOMATIC_THEME,
            partial(settings.set, "appearance", "theme"),
        )
        rows = partial(setting_rows, shell, settings)
        skipped = [
            Link(tr("A theme is skipped"), partial(shell.notices.flash, why)).described(why, "warning")
            for why in library.problems.values()
        ]
        items = [
            theme,
            *rows("accessibility"),
            *rows("appearance")[1:],
            *rows("display", "vsync", "frame_limit", "frame_time"),
            folder_row(shell, host, tr("Your own themes"), library.folder, tr("Put theme files in")),
            *skipped,
        ]
        super().__init__(Tab(tr("Graphics"), "screen"), ListMenu(items, shell.audio.play))
        self._preview: Preview | None = None
        self._age = 0.0

    def arrange(self, box: Box) -> None:
        rows, self._well = box.split(0.62, 16)
        super().arrange(rows)

    def _title_of(self, name: str) -> str:
        theme = None if name == AUTOMATIC_THEME else self._scenery.library.find(name)
        return theme.name if theme else tr("Automatic")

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

    def draw_extras(self, canvas: Canvas) -> None:
        if self._preview:
            self._preview.draw(canvas, self._well)
