"""Lights the cached picture of the scenery, and puts it in the window.

Without a graphics card, relighting the whole picture takes a third of a frame, while a copy or a blend
takes a twentieth. So light that changes in play is made by blending pictures that are already lit.
"""

from functools import cached_property
from math import ceil
from typing import NamedTuple

from arcade.gl import Context, Framebuffer, Program
from pyglet import gl

from tetris.app.desktop.drawing.batch import read_shader
from tetris.app.desktop.drawing.textures import Area, copy_area, new_picture
from tetris.engine.canvas import BackdropState
from tetris.ui.style.palettes import Color

_STEPS = 128
"""Light is rounded to steps too fine to see, so that it stops changing and can be cached."""
_FAINTEST_PULSE, _PULSE_GAIN = 0.1, 0.45
_FAINT_TINT = 0.2
"""A tint that is still this faint may start two frames late, so that three frames share its lighting."""
_PICTURE_UNIT = 1
_REPLACE = gl.GL_ONE, gl.GL_ZERO
_CROSSFADE = gl.GL_CONSTANT_ALPHA, gl.GL_ONE_MINUS_CONSTANT_ALPHA
_MULTIPLY = gl.GL_DST_COLOR, gl.GL_ZERO
_MULTIPLY_AND_ADD = gl.GL_DST_COLOR, gl.GL_ONE


class _Light(NamedTuple):
    """A light holds the values with which picture.frag recolours the scenery."""

    brightness: float
    accent: Color
    tension: float = 0
    stillness: float = 0


class _FullScreenPass:
    """A full-screen pass runs one fragment shader over the active framebuffer."""

    def __init__(self, context: Context, shader: str, blend: tuple[int, int], flipped: bool = False) -> None:
        self._context, self._shader, self._blend, self._flipped = context, shader, blend, flipped
        self._no_geometry = context.geometry()

    @cached_property
    def _program(self) -> Program:
        return self._context.program(
            vertex_shader=read_shader("picture.vert"),
            fragment_shader=read_shader(f"{self._shader}.frag"),
            defines={"FLIPPED": str(int(self._flipped))},
        )

    def draw(self, **uniforms: object) -> None:
        context = self._context
        for name, value in uniforms.items():
            self._program[name] = value
        usual, context.blend_func = context.blend_func, self._blend
        self._no_geometry.render(self._program, mode=context.TRIANGLES, vertices=6)
        context.blend_func = usual


class _LitPicture:
    """A lit picture caches the scenery in one light. It takes no memory until it is first needed."""

    def __init__(self, context: Context, relight: _FullScreenPass) -> None:
        self._context, self._relight = context, relight
        self._picture: Framebuffer | None = None
        self._light: _Light | None = None
        self._lit_rows = 0

    def forget(self) -> None:
        self._lit_rows = 0

    def updated(
        self, plain: Framebuffer, changed: Area | None, light: _Light, share: float = 1
    ) -> Framebuffer | None:
        """Return `plain` in this light. `changed` is its part that has been redrawn since the last call.

        A new light reaches only this share of the rows in each call. Until it has all, return None.
        """
        width, height = plain.size
        if not self._picture or self._picture.size != plain.size:
            self._picture, self._lit_rows = new_picture(self._context, plain.size), 0
        if light != self._light:
            self._light, self._lit_rows = light, 0
        if changed and self._lit_rows:
            self._light_area(plain, self._picture, changed, light)
        if rows := min(height - self._lit_rows, ceil(height * share)):
            self._light_area(plain, self._picture, (0, self._lit_rows, width, rows), light)
            self._lit_rows += rows
        return self._picture if self._lit_rows == height else None

    def _light_area(self, plain: Framebuffer, lit: Framebuffer, area: Area, light: _Light) -> None:
        plain.color_attachments[0].use(_PICTURE_UNIT)
        with lit.activate():
            lit.scissor = area
            self._relight.draw(
                picture=_PICTURE_UNIT,
                dusk=dimmed(light.brightness),
                ember=_dimmed_highlight(light),
                light=(light.tension, light.stillness),
            )


class SceneryLighting:
    """The scenery lighting dims the scenery, tints it for danger or Focus, and flashes it for a clear."""

    def __init__(self, context: Context) -> None:
        self._context = context
        relight = _FullScreenPass(context, "picture", _REPLACE)
        self._dimmed, self._tinted = _LitPicture(context, relight), _LitPicture(context, relight)
        self._crossfade = _FullScreenPass(context, "sprite", _CROSSFADE, flipped=True)
        self._darken = _FullScreenPass(context, "solid", _MULTIPLY)
        self._brighten = _FullScreenPass(context, "solid", _MULTIPLY_AND_ADD)

    def draw(self, plain: Framebuffer, changed: Area | None, state: BackdropState, accent: Color) -> None:
        """Fill the window with `plain`, whose area `changed` has been redrawn since the last frame."""
        light = _Light(_rounded(state.brightness), accent)
        picture = None
        if light.brightness == 1:
            self._dimmed.forget()
        else:
            picture = self._dimmed.updated(plain, changed, light)
        copy_area(picture or plain, self._context.fbo, (0, 0, *plain.size), flipped=True)

        tension, stillness = _rounded(state.tension), _rounded(state.stillness)
        if tint := max(tension, stillness):
            full_tint = light._replace(tension=tension / tint, stillness=stillness / tint)
            if tinted := self._tinted.updated(plain, changed, full_tint, 1 / 3 if tint < _FAINT_TINT else 1):
                self._blend_in(tinted, tint)
        else:
            self._tinted.forget()

        if _rounded(state.exposure) < 1:
            self._darken.draw(color=(*dimmed(state.exposure), 1))
        if (gain := _PULSE_GAIN * (state.pulse - _FAINTEST_PULSE)) > 0:
            self._brighten.draw(color=(gain, gain, gain, 0))

    def _blend_in(self, picture: Framebuffer, share: float) -> None:
        picture.color_attachments[0].use(_PICTURE_UNIT)
        gl.glBlendColor(0, 0, 0, share)
        self._crossfade.draw(picture=_PICTURE_UNIT)


def _rounded(amount: float) -> float:
    return round(amount * _STEPS) / _STEPS


def dimmed(brightness: float) -> list[float]:
    """Dim towards violet, because warm colours look brown when they are dimmed evenly."""
    return [max(0, brightness) ** power for power in (1.1, 1.45, 0.85)]


def _dimmed_highlight(light: _Light) -> list[float]:
    """Dim a sun or a moon less than the rest, and towards the theme's accent, so that it never turns grey."""
    accent, brightness = light.accent, max(0, light.brightness)
    depth = min(1.0, 3 * (1 - brightness))
    return [brightness**0.3 * (1 - depth * (1 - part / max(*accent, 1))) for part in accent]
