"""Draws a theme's scenery.

Without a graphics card, drawing all of it would take most of a frame. So three pictures are cached, each
made from the one before: the sky, the slow layers over it, and those in the light of the scene. One
horizontal band of the last two is redrawn in each frame. Pulses and fades only multiply the copy in the
window. The fast layers are drawn in full in every frame, on top.
"""

from arcade.gl import BufferDescription, Context, Framebuffer, Geometry, Program
from pyglet import gl

from tetris.app.desktop.drawing.batch import read_shader
from tetris.app.desktop.drawing.textures import new_texture
from tetris.engine.canvas import BackdropState
from tetris.ui.style.style import FULL_DETAIL, Style
from tetris.ui.themes.mesh import ASPECT

_INPUTS = ["in_corner", "in_paint", "in_blob", "in_path", "in_sway", "in_life", "in_band"]
_SHADERS = {
    "sky": ("scenery.vert", "scenery.frag"),
    "layers": ("scenery.vert", "scenery.frag"),
    "picture": ("picture.vert", "picture.frag"),
    "exposure": ("picture.vert", "exposure.frag"),
}
_MULTIPLY_AND_DOUBLE = gl.GL_DST_COLOR, gl.GL_SRC_COLOR
_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
_BANDS_IN_SOFTWARE = 10
_LONGEST_STEP = 0.25
"""After a frame of more seconds than this, every band is redrawn, or the seams between them would show."""
_LIGHT_STEPS = 128
_FAINTEST_PULSE, _PULSE_GAIN = 0.1, 0.45
_NEUTRAL_LIGHT = BackdropState()
_Area = tuple[int, int, int, int]


class SceneryPainter:
    """The scenery painter draws the animated backdrop behind every scene."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._bands = (
            _BANDS_IN_SOFTWARE if any(name in context.info.RENDERER.lower() for name in _SOFTWARE) else 1
        )
        self._programs: dict[str, Program] = {}
        self._no_geometry = context.geometry()
        self._style: Style | None = None
        self._pictures: list[Framebuffer] = []
        self._light = _NEUTRAL_LIGHT
        self._band, self._seconds = 0, 0.0

    def draw(self, style: Style, size: tuple[int, int], state: BackdropState) -> None:
        is_new = style is not self._style
        if is_new:
            self._style = style
            self._sky, self._slow, self._fast = map(self._geometry, style.scenery())
        cover = 2 * max(1, size[0] / size[1] / ASPECT)  # A wide window crops it, as a tall one does.
        self._zoom = cover * size[1] / size[0], cover
        if self._sky or self._slow:
            self._draw_cached_layers(style, size, state, is_new)
        else:
            _clear(style)
        if self._fast:
            self._render(self._fast, "layers", state._replace(seconds=state.seconds + state.rush), 1)

    def _draw_cached_layers(
        self, style: Style, size: tuple[int, int], state: BackdropState, is_new: bool
    ) -> None:
        if not self._pictures or self._pictures[0].size != size:
            self._pictures, is_new = [self._new_picture(size) for _ in range(3)], True
        (sky, plain, lit), light = self._pictures, _light_in(state)
        if is_new:
            self._paint_sky(sky, style)
        stale = self._stale_band(style, size, state.seconds, is_new)
        if stale:
            self._paint_slow_layers(sky, plain, stale, state.seconds)
        if light != self._light:
            self._light, stale = light, (0, 0, *size)
        if stale and light != _NEUTRAL_LIGHT:
            self._apply_light(plain, lit, stale, style)
        _copy(plain if light == _NEUTRAL_LIGHT else lit, self._context.fbo, (0, 0, *size), upside_down=True)
        self._expose(state)

    def _stale_band(self, style: Style, size: tuple[int, int], seconds: float, is_new: bool) -> _Area | None:
        (width, height), step, self._seconds = size, abs(seconds - self._seconds), seconds
        is_moving = step and style.choices.detail == FULL_DETAIL
        if is_new or (is_moving and step > _LONGEST_STEP):
            return 0, 0, width, height
        if not is_moving:
            return None
        self._band = (self._band + 1) % self._bands
        bottom, top = (height * edge // self._bands for edge in (self._band, self._band + 1))
        return 0, bottom, width, top - bottom

    def _new_picture(self, size: tuple[int, int]) -> Framebuffer:
        return self._context.framebuffer(color_attachments=[new_texture(self._context, size)])

    def _paint_sky(self, sky: Framebuffer, style: Style) -> None:
        with sky.activate():
            _clear(style)
            if self._sky:
                self._render(self._sky, "sky", _NEUTRAL_LIGHT, -1)

    def _paint_slow_layers(self, sky: Framebuffer, plain: Framebuffer, area: _Area, seconds: float) -> None:
        with plain.activate():
            plain.scissor = None
            _copy(sky, plain, area)
            plain.scissor = area
            if self._slow:
                self._render(self._slow, "layers", BackdropState(seconds), -1)

    def _apply_light(self, plain: Framebuffer, lit: Framebuffer, area: _Area, style: Style) -> None:
        context, program = self._context, self._program("picture")
        program["picture"], program["ember"] = 1, _dimmed_highlight(style, self._light.brightness)
        program["dusk"] = _dimmed(self._light.brightness)
        program["light"] = self._light.tension, self._light.stillness
        plain.color_attachments[0].use(1)
        with lit.activate():
            lit.scissor = area
            context.enable_only()
            self._no_geometry.render(program, mode=context.TRIANGLES, vertices=6)
            context.enable(context.BLEND)

    def _expose(self, state: BackdropState) -> None:
        """Multiply the window by a colour. This is cheap, so it does the light that changes in every frame."""
        gain = 1 + _PULSE_GAIN * max(0, state.pulse - _FAINTEST_PULSE)
        if gain == 1 and state.exposure == 1:
            return
        context, program = self._context, self._program("exposure")
        program["half_gain"] = *(gain * part / 2 for part in _dimmed(state.exposure)), 1
        usual, context.blend_func = context.blend_func, _MULTIPLY_AND_DOUBLE
        self._no_geometry.render(program, mode=context.TRIANGLES, vertices=6)
        context.blend_func = usual
        context.flush()  # Mesa leaves its fast path wherever a triangle is queued with the rectangles.

    def _render(self, geometry: Geometry, name: str, state: BackdropState, y_sign: int) -> None:
        program = self._program(name)
        program["zoom"], program["seconds"] = (self._zoom[0], self._zoom[1] * y_sign), state.seconds
        program["dusk"] = _dimmed(state.brightness * state.exposure)
        program["light"] = state.pulse, state.tension, state.stillness
        geometry.render(program)

    def _program(self, name: str) -> Program:
        if name not in self._programs:
            vertex, fragment = _SHADERS[name]
            self._programs[name] = self._context.program(
                vertex_shader=read_shader(vertex),
                fragment_shader=read_shader(fragment),
                defines={"SKY": str(int(name == "sky"))},
            )
        return self._programs[name]

    def _geometry(self, vertices: bytes) -> Geometry | None:
        if not vertices:
            return None
        layout = BufferDescription(self._context.buffer(data=vertices), "2f 4f 3f 4f 4f 3f 2f", _INPUTS)
        return self._context.geometry([layout], mode=self._context.TRIANGLES)


def _light_in(state: BackdropState) -> BackdropState:
    """Round the lighting to steps too fine to see, so that it stops changing and can be cached."""
    amounts = state.brightness, state.tension, state.stillness
    brightness, tension, stillness = (round(each * _LIGHT_STEPS) / _LIGHT_STEPS for each in amounts)
    return BackdropState(brightness=brightness, tension=tension, stillness=stillness)


def _dimmed(brightness: float) -> list[float]:
    """Dim towards violet, because warm colours look brown when they are dimmed evenly."""
    return [max(0, brightness) ** power for power in (1.1, 1.45, 0.85)]


def _dimmed_highlight(style: Style, brightness: float) -> list[float]:
    """Dim a sun or a moon less than the rest, and towards the theme's accent, so that it never turns grey."""
    accent, brightness = style.colors["accent"], max(0, brightness)
    depth = min(1.0, 3 * (1 - brightness))
    return [brightness**0.3 * (1 - depth * (1 - part / max(*accent, 1))) for part in accent]


def _copy(picture: Framebuffer, target: Framebuffer, area: _Area, upside_down: bool = False) -> None:
    """Copy an area into the active framebuffer, which is `target`."""
    left, bottom, width, height = area
    right, top = left + width, bottom + height
    source = (left, top, right, bottom) if upside_down else (left, bottom, right, top)
    _read_from(picture)
    gl.glBlitFramebuffer(*source, left, bottom, right, top, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    _read_from(target)


def _read_from(source: Framebuffer) -> None:
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]


def _clear(style: Style) -> None:
    red, green, blue = (part / 255 for part in style.colors["ground"])
    gl.glClearColor(red, green, blue, 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)
