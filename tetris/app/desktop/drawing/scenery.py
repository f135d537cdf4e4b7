"""Draws a theme's scenery.

Without a graphics card, drawing all of it would take most of a frame. So the sky is cached in a picture,
and a second picture has the slow layers over it. One horizontal band of that is redrawn in each frame.
Only the fast layers are drawn in full in every frame, on top.

The pictures are upside down to OpenGL, so that their rows are in the window's order and copy quickly.
"""

from array import array
from functools import cached_property

from arcade.gl import BufferDescription, Context, Framebuffer, Geometry, Program
from pyglet import gl

from tetris.app.desktop.drawing.batch import read_shader
from tetris.app.desktop.drawing.lighting import SceneryLighting, dimmed
from tetris.app.desktop.drawing.textures import Area, copy_area, new_picture
from tetris.engine.canvas import BackdropState
from tetris.ui.style.palettes import Color
from tetris.ui.style.style import FULL_DETAIL, Style
from tetris.ui.themes.mesh import ASPECT, VERTEX_SIZE

_INPUTS = ["in_corner", "in_paint", "in_blob", "in_path", "in_sway", "in_life", "in_band"]
_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
_BLACK = 0, 0, 0
_BANDS_IN_SOFTWARE = 10
_SECONDS_A_BAND = 0.014
"""A frame that comes sooner than this after the last band, as one for a key press does, redraws none."""
_LONGEST_STEP = 0.25
"""After a frame of more seconds than this, every band is redrawn, or the seams between them would show."""


class SceneryPainter:
    """The scenery painter draws the animated backdrop behind every scene."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._bands = (
            _BANDS_IN_SOFTWARE if any(name in context.info.RENDERER.lower() for name in _SOFTWARE) else 1
        )
        self._lighting = SceneryLighting(context)
        self._style: Style | None = None
        self._pictures: tuple[Framebuffer, Framebuffer] | None = None
        self._band, self._seconds = 0, 0.0

    @cached_property
    def _program(self) -> Program:
        return self._context.program(
            vertex_shader=read_shader("scenery.vert"), fragment_shader=read_shader("scenery.frag")
        )

    def draw(self, style: Style, size: tuple[int, int], state: BackdropState) -> None:
        if not state.exposure:  # The first frame is faded out, and need not wait for any scenery.
            _clear(_BLACK if style.theme.sky else style.colors["ground"])
            return
        is_new = style is not self._style
        if is_new:
            self._style = style
            self._sky, self._slow, self._fast = map(self._geometry, style.scenery())
        cover = 2 * max(1, size[0] / size[1] / ASPECT)  # A wide window crops it, as a tall one does.
        self._zoom = cover * size[1] / size[0], cover
        if self._sky or self._slow:
            self._draw_cached_layers(style, size, state, is_new)
        else:
            _clear(style.colors["ground"])
        if self._fast:
            self._context.flush()  # These triangles go alone, to keep the rectangles on Mesa's fast path.
            self._render(self._fast, state._replace(seconds=state.seconds + state.rush), y_sign=1)
            self._context.flush()

    def _draw_cached_layers(
        self, style: Style, size: tuple[int, int], state: BackdropState, is_new: bool
    ) -> None:
        if not self._pictures or self._pictures[0].size != size:
            self._pictures = new_picture(self._context, size), new_picture(self._context, size)
            is_new = True
        sky, plain = self._pictures
        if is_new:
            self._paint_sky(sky, style)
        if stale := self._stale_band(style, size, state.seconds, is_new):
            self._paint_slow_layers(sky, plain, stale, state.seconds)
        self._lighting.draw(plain, stale, state, style.colors["accent"])

    def _stale_band(self, style: Style, size: tuple[int, int], seconds: float, is_new: bool) -> Area | None:
        (width, height), step = size, abs(seconds - self._seconds)
        if not is_new and self._bands > 1 and step < _SECONDS_A_BAND:
            return None
        self._seconds = seconds
        is_moving = step and style.choices.detail == FULL_DETAIL
        if is_new or (is_moving and step > _LONGEST_STEP):
            return 0, 0, width, height
        if not is_moving:
            return None
        self._band = (self._band + 1) % self._bands
        bottom, top = (height * edge // self._bands for edge in (self._band, self._band + 1))
        return 0, bottom, width, top - bottom

    def _paint_sky(self, sky: Framebuffer, style: Style) -> None:
        with sky.activate():
            _clear(style.colors["ground"])
            if self._sky:
                self._render(self._sky, BackdropState(), grain=1 / 255)

    def _paint_slow_layers(self, sky: Framebuffer, plain: Framebuffer, area: Area, seconds: float) -> None:
        with plain.activate():
            plain.scissor = None  # Mesa copies directly only without one.
            copy_area(sky, plain, area)
            plain.scissor = area
            if self._slow:
                self._render(self._slow, BackdropState(seconds))

    def _render(self, geometry: Geometry, state: BackdropState, y_sign: int = -1, grain: float = 0) -> None:
        program = self._program
        program["zoom"], program["seconds"] = (self._zoom[0], self._zoom[1] * y_sign), state.seconds
        program["dusk"] = dimmed(state.brightness * state.exposure)
        program["light"], program["grain"] = (state.pulse, state.tension, state.stillness), grain
        geometry.render(program)

    def _geometry(self, vertices: bytes) -> Geometry | None:
        """Index the triangles, so that a corner that several of them share is animated only once."""
        if not vertices:
            return None
        corners = [vertices[start : start + VERTEX_SIZE] for start in range(0, len(vertices), VERTEX_SIZE)]
        numbers = {corner: number for number, corner in enumerate(dict.fromkeys(corners))}
        context = self._context
        layout = BufferDescription(context.buffer(data=b"".join(numbers)), "2f 4f 3f 4f 4f 3f 2f", _INPUTS)
        indices = context.buffer(data=array("I", [numbers[corner] for corner in corners]))
        return context.geometry([layout], indices, mode=context.TRIANGLES)


def _clear(color: Color) -> None:
    red, green, blue = (part / 255 for part in color)
    gl.glClearColor(red, green, blue, 1)
    gl.glClear(gl.GL_COLOR_BUFFER_BIT)
