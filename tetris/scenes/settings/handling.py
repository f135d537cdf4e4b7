"""The settings page for how the controls respond."""

from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Interrupted, KeyDown, PointerDown
from tetris.engine.text.words import tr
from tetris.game.rules.handling import HANDLING_PRESETS
from tetris.game.rules.options import Option, Preset, switch
from tetris.profile.settings.schema import HANDLING_SECTIONS
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import Page
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.services.shell import Shell
from tetris.scenes.settings.trial_well import TrialWell
from tetris.ui.widgets.basics import GUTTER, panel
from tetris.ui.widgets.items import Choice, Item, Link, MainAction, RadioButton, Toggle
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.tabs import Tab

_PRESET_TIPS = (
    tr("A held key moves the piece slowly, so it is easy to stop."),
    tr("It feels like most Tetris games."),
    tr("A held key sends the piece straight to the wall or the floor."),
)
_PLAYER = Option("player", tr("For"), range(2), 0, (tr("You"), tr("Guests")).__getitem__)
_KEY_MAPS = ("blocks", "right_player")


class HandlingPage(Page):
    """The handling page offers three presets, and the numbers on request, with a well in which to
    try them.
    """

    def __init__(self, shell: Shell, settings: Settings) -> None:
        super().__init__(Tab(tr("Handling"), "sliders"), ListMenu([], shell.audio.play))
        self._shell, self._settings = shell, settings
        self._player = 0
        self._shows_numbers = not any(map(self._is_in_force, HANDLING_PRESETS))
        self._choose_player(0)

    @property
    def _section(self) -> str:
        return HANDLING_SECTIONS[self._player]

    def _choose_player(self, player: int) -> None:
        self._player = player
        self.well = TrialWell(self._shell, self._settings[self._section], _KEY_MAPS[player])
        self._show_numbers(self._shows_numbers)

    def _show_numbers(self, on: bool) -> None:
        self._shows_numbers, settings, section = on, self._settings, self._section
        rows: list[Item] = [
            RadioButton(
                preset.title, partial(self._apply, preset), partial(self._is_in_force, preset)
            ).described(tip)
            for preset, tip in zip(HANDLING_PRESETS, _PRESET_TIPS, strict=True)
        ]
        rows += [
            MainAction(tr("Try it"), lambda: self.well.session.start()),
            Choice(_PLAYER, lambda: self._player, self._choose_player),
            Toggle(
                switch("numbers", tr("Fine-tune"), False), lambda: self._shows_numbers, self._show_numbers
            ),
        ]
        numbers = [
            *setting_rows(self._shell, settings, section),
            Link(tr("Reset handling"), partial(settings.reset, section)),
        ]
        self.menu.replace_items(rows + numbers if on else rows)

    def _is_in_force(self, preset: Preset) -> bool:
        return preset.matches(self._settings[self._section])

    def _apply(self, preset: Preset) -> None:
        for name, value in preset.values.items():
            self._settings.set(self._section, name, value)

    def arrange(self, box: Box) -> None:
        rows, self._well_box = box.split(0.62, GUTTER)
        super().arrange(rows)

    @property
    def is_playing_trial(self) -> bool:
        return self.well.session.running

    def handle(self, event: Input) -> None:
        pauses = isinstance(event, KeyDown) and (
            event.key == "pad_start" or self._shell.keys.system_action(event.key) == "pause"
        )
        if pauses or isinstance(event, PointerDown | Interrupted):
            self.well.session.stop()
        else:
            self.well.handle(event)

    def update(self, seconds: float) -> None:
        self.well.update(seconds)

    def draw_extras(self, canvas: Canvas) -> None:
        panel(canvas, self._well_box, alpha=0.7)
        self.well.draw(canvas, self._well_box.inset(10))
