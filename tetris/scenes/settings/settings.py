"""The settings: a list of pages, and the current page."""

from functools import partial
from pathlib import Path

from tetris.app.app import App
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Interrupted, KeyDown, PointerDown
from tetris.rules.options import Option
from tetris.scenes.common.screen import Hint
from tetris.scenes.common.two_panes import TwoPaneScreen
from tetris.scenes.settings.key_bindings import KeyBindings
from tetris.scenes.settings.trial_well import TrialWell
from tetris.storage.settings.keymaps import ALWAYS_PAUSES, action_for
from tetris.storage.settings.schema import EVERY_TRACK, SCHEMA
from tetris.ui.widgets.basics import MARGIN, Box, heading, panel, shortened
from tetris.ui.widgets.items import Action, Choice, Item, Link, MainAction, Slider
from tetris.ui.widgets.menu import Menu

_CARD = Box(350, 106, 840, 546)
_WIDE = Box(_CARD.x + 10, _CARD.y + 12, _CARD.width - 20, 490)
_BESIDE_WELL = _WIDE._replace(width=474)
_WITH_WELL = ("Handling", "Accessibility")
_SLIDERS = {
    "das_ms": (1, 2),
    "arr_ms": (1, 3),
    "soft_drop": (1, 1),
    "effects": (5, 1),
    "music": (5, 1),
    "dead_zone": (5, 1),
}
_ADVICE = {
    "Auto-shift delay (DAS)": "How long you hold a direction before it repeats.",
    "Auto-shift repeat (ARR)": "The time between repeats. At 0, the piece goes straight to the wall.",
    "Soft drop speed": "How many times faster than gravity. The top of the range is instant.",
    "Drop guard": "Ignores a hard drop that comes just after a piece locked by itself.",
    "Vertical sync": "Stops tearing, at the cost of a little input delay.",
    "Colours": "Palettes for red, green and blue colour blindness, and high contrast.",
    "Reduced motion": "No shake, flashes, particles or moving background.",
}


class SettingsScreen(TwoPaneScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.playlist.scan()
        self._trial = TrialWell(app)
        self._bindings = {
            "Keyboard": KeyBindings(app, _WIDE, pad=False, extras=[]),
            "Gamepad": KeyBindings(app, _WIDE, pad=True, extras=self._rows("gamepad")),
        }
        handling = [
            *self._rows("handling"),
            Link("Reset handling", partial(app.settings.reset, "handling")),
            MainAction("Try it", lambda: self._trial.session.start()),
        ]
        self._pages = {
            "Handling": Menu(handling, _BESIDE_WELL, app.sound),
            "Player 2": Menu(self._rows("second_player"), _WIDE, app.sound),
            **{title: page.menu for title, page in self._bindings.items()},
            "Accessibility": Menu(self._rows("accessibility"), _BESIDE_WELL, app.sound),
            "Display": Menu(self._rows("display", "fullscreen", "vsync", "frame_time"), _WIDE, app.sound),
            "Sound": Menu(
                [*self._rows("sound", "effects", "music", "muted"), self._track_row()], _WIDE, app.sound
            ),
        }
        entries = [Action(title, self.enter_page) for title in self._pages]
        self.menu = self.entries = Menu(entries, Box(MARGIN, 106, 240, 400), app.sound)

    def _rows(self, section: str, *names: str) -> list[Item]:
        settings, rows = self.app.settings, list[Item]()
        for name in names or SCHEMA[section]:
            access = (
                SCHEMA[section][name],
                partial(settings[section].get, name),
                partial(settings.set, section, name),
            )
            rows.append(Slider(*access, *_SLIDERS[name]) if name in _SLIDERS else Choice(*access))
        return rows

    def _track_row(self) -> Choice:
        settings, choices = self.app.settings, (EVERY_TRACK, *self.app.playlist.tracks)
        option = Option(
            "track", "Track", choices, EVERY_TRACK, lambda name: Path(name).stem.replace("_", " ")
        )
        return Choice(
            option,
            lambda: settings["sound"]["track"] if settings["sound"]["track"] in choices else EVERY_TRACK,
            partial(settings.set, "sound", "track"),
        )

    @property
    def _title(self) -> str:
        return self.entries.current.label

    @property
    def page(self) -> Menu:
        return self._pages[self._title]

    def handle(self, event: Input) -> None:
        bindings = self._bindings.get(self._title)
        if bindings and bindings.waiting_for:
            bindings.capture(event)
        elif not self._trial.active:
            super().handle(event)
        elif isinstance(event, PointerDown | Interrupted) or (
            isinstance(event, KeyDown) and self._pauses(event.key)
        ):
            self._trial.session.stop()
        else:
            self._trial.handle(event)
        self.takes_text = bool(bindings and bindings.waiting_for)

    def _pauses(self, key: str) -> bool:
        return (
            key in (ALWAYS_PAUSES, "pad_start")
            or action_for(self.app.settings.keys["system"], key) == "pause"
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._trial.update(seconds)
        for bindings in self._bindings.values():
            bindings.update(seconds)

    def closed(self) -> None:
        self.app.settings.save()

    def hints(self) -> list[Hint]:
        if self._trial.active:
            return [
                Hint(
                    "pad_start" if self.app.using_pad else ALWAYS_PAUSES,
                    "Stop trying",
                    self._trial.session.stop,
                )
            ]
        return super().hints()

    def _advice(self) -> tuple[str, str]:
        if self._title in self._bindings:
            return self._bindings[self._title].advice
        if self._title == "Player 2":
            return "The handling of the right-hand player in Versus.", "dim"
        if self._title == "Sound":
            return f"Add .mid and .wav files to {self.app.paths.music}", "dim"
        return _ADVICE.get(self.page.current.label, ""), "dim"

    def draw_content(self, canvas: Canvas) -> None:
        panel(canvas, _CARD)
        if self._title in _WITH_WELL:
            self._trial.draw(canvas.child(932, 500, 16))
        heading(canvas, "Settings")
        self.draw_panes(canvas.child(0, 0, alpha=0.35 if self._trial.active else 1))
        advice, color = self._advice()
        canvas.text(
            shortened(canvas, advice, _CARD.width - 64, 16),
            _CARD.x + 32,
            _CARD.bottom - 26,
            16,
            color,
            face="body",
        )
