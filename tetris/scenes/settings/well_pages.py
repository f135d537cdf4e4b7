"""The pages that have a well beside them."""

from functools import partial

from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Interrupted, KeyDown, PointerDown
from tetris.engine.text.words import tr
from tetris.game.rules.handling import HANDLING_PRESETS
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import WIDE, Page
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.services.shell import Shell
from tetris.scenes.settings.trial_well import TrialWell
from tetris.ui.widgets.items import Item, Link, MainAction, PresetChoice
from tetris.ui.widgets.menu import Menu

_BESIDE_WELL = WIDE._replace(width=484)


class PageWithWell(Page):
    """This page shows a trial well beside its menu."""

    def __init__(self, title: str, shell: Shell, rows: list[Item], well: TrialWell) -> None:
        super().__init__(title, Menu(rows, _BESIDE_WELL, shell.audio.play, min(50, WIDE.height // len(rows))))
        self.well = well

    def update(self, seconds: float) -> None:
        self.well.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self.well.draw(canvas.child(936, 500, 15))


class HandlingPage(PageWithWell):
    """A handling page sets one player's handling, and lets them try it in the well."""

    def __init__(self, title: str, shell: Shell, settings: Settings, section: str, keys: str) -> None:
        """`keys` names the key map that plays the trial well."""
        preset = PresetChoice(
            tr("Preset"), HANDLING_PRESETS, settings[section], partial(settings.set, section)
        )
        preset.tip = tr("Sets DAS, ARR, the cut delay and the soft drop together.")
        rows = [
            preset,
            *setting_rows(shell, settings, section),
            Link(tr("Reset handling"), partial(settings.reset, section)),
            MainAction(tr("Try it"), lambda: self.well.session.start()),
        ]
        super().__init__(title, shell, rows, TrialWell(shell, settings[section], keys))
        self._keys = shell.keys

    @property
    def is_playing_trial(self) -> bool:
        return self.well.session.running

    def handle(self, event: Input) -> None:
        pauses = isinstance(event, KeyDown) and (
            event.key == "pad_start" or self._keys.system_action(event.key) == "pause"
        )
        if pauses or isinstance(event, PointerDown | Interrupted):
            self.well.session.stop()
        else:
            self.well.handle(event)
