"""The animated background behind every scene."""

from math import cos, tau

from tetris.engine.canvas import BackdropState, Canvas
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.profile.settings.schema import AUTOMATIC_THEME
from tetris.profile.settings.settings import Settings
from tetris.scenes.services.detail_limiter import DetailLimiter
from tetris.scenes.services.localization import Localization
from tetris.ui.style.style import FULL_DETAIL, LEAST_DETAIL, Style, StyleOptions, style_for
from tetris.ui.themes.library import ThemeLibrary, built_in_theme
from tetris.ui.widgets.notices import Notices

TITLE_PLACE = "title"
_FADE_OUT_SECONDS, _FADE_IN_SECONDS = 0.3, 0.7
_PULSE_SPEEDUP = 9
"""The scenery moves this many times faster at the height of a pulse."""
_GOAL_SPEEDUP, _GOAL_GLOW = 2, 0.35
"""At a stage's goal, the scenery has gained this much speed, and is lit as by a steady pulse this strong."""
_BIG_PULSE = 0.2
"""Above this pulse, the slow layers wait, which leaves the frame's time to the effects of a clear."""
_HEARTBEAT_SECONDS = 1.1
_CLOCK_PERIOD = 20_000  # The clock wraps here, before a shader's floats lose precision.


def _eased(value: float, goal: float, share: float) -> float:
    return value + (goal - value) * min(1.0, share)


def _flicker_strength(style: Style) -> float:
    """Return how much the light may vary. It stays steady once the detail has been lowered."""
    return style.decor.effects if style.choices.detail == FULL_DETAIL else 0


class Scenery:
    """The scenery service fades between themes, and animates the background in response to play."""

    def __init__(
        self, settings: Settings, library: ThemeLibrary, notices: Notices, localization: Localization
    ) -> None:
        self._settings, self.library, self._localization = settings, library, localization
        self.detail_limiter = DetailLimiter()
        self.place = self.destination = TITLE_PLACE
        """A place is the name of a built-in theme. The scenery fades from `place` to `destination`."""
        self._fade = 0.0
        """This fades from 1 to 0 before the place changes, and back afterwards."""
        self._may_fade_in = False
        self._backdrop = BackdropState()
        self._heartbeat_phase = 0.0
        name = settings["appearance"]["theme"]
        if name != AUTOMATIC_THEME and not library.find(name):
            notices.add(
                library.problems.get(name)
                or tr("There is no theme called {name}, so the usual ones are shown.", name=name)
            )

    @property
    def choices(self) -> StyleOptions:
        chosen = self._settings["appearance"]
        return StyleOptions(
            None if chosen["theme"] == AUTOMATIC_THEME else self.library.find(chosen["theme"]),
            **self._settings["accessibility"],
            **{name: chosen[name] for name in ("tiles", "ghost", "grid", "effects")},
            detail=self.detail_limiter.detail if chosen["step_down"] else FULL_DETAIL,
            language=self._localization.language,
        )

    @property
    def style(self) -> Style:
        return style_for(self.choices, self.place)

    def fade_in(self) -> None:
        """Start the first fade from black. Until then, nothing of the scenery is built or drawn."""
        self._may_fade_in = True

    def update(self, seconds: float, mood: Mood) -> None:
        style, state = self.style, self._backdrop
        self.destination = mood.place or self.destination
        if not self._may_fade_in:
            self.place = self.destination
            return
        is_still = style.choices.detail == LEAST_DETAIL
        self._fade_to_destination(
            _FADE_IN_SECONDS if is_still else seconds, at_once=style.choices.theme is not None
        )
        self._heartbeat_phase += seconds * tau / _HEARTBEAT_SECONDS
        glow = max(mood.pulse, _GOAL_GLOW * mood.progress**2)
        pulse = _eased(state.pulse, glow * _flicker_strength(style), seconds * 14)
        stillness = _eased(state.stillness, 1 if mood.in_focus else 0, seconds * 5)
        tension = _eased(state.tension, 0.92 if mood.in_danger else 0, seconds * 3)
        brightness = min(mood.brightness, 1 - self._settings["appearance"]["dimming"] / 100)
        if is_still:  # Every change of light would redraw the picture, so nothing fades or pulses.
            self._fade, self._backdrop = 1.0, BackdropState(state.seconds, brightness, 0, 0, state.rush)
            return
        moved = 0 if style.choices.reduced_motion else seconds * (1 - stillness)
        speedup = _PULSE_SPEEDUP * pulse + tension + _GOAL_SPEEDUP * mood.progress
        rested = moved if mood.pulse > _BIG_PULSE else 0
        self._backdrop = BackdropState(
            (state.seconds + moved - rested) % _CLOCK_PERIOD,
            _eased(state.brightness, brightness, seconds * 7),
            pulse,
            tension,
            (state.rush + moved * speedup + rested) % _CLOCK_PERIOD,
            stillness,
        )

    def _fade_to_destination(self, seconds: float, at_once: bool) -> None:
        if self.place == self.destination or at_once:
            self.place, self._fade = self.destination, min(1.0, self._fade + seconds / _FADE_IN_SECONDS)
            return
        self._fade = max(0.0, self._fade - seconds / _FADE_OUT_SECONDS)
        # Build one layer in each frame, since building them all at once would stall play.
        waiting = (
            layer for layer in built_in_theme(self.destination).layers if "vertices" not in vars(layer)
        )
        if layer := next(waiting, None):
            _ = layer.vertices
        elif not self._fade:
            self.place = self.destination

    def draw(self, canvas: Canvas) -> None:
        state = self._backdrop
        beat = state.tension * (0.07 + 0.07 * cos(self._heartbeat_phase) * _flicker_strength(self.style))
        canvas.backdrop(state._replace(exposure=(1 - beat) * self._fade * (2 - self._fade)))
