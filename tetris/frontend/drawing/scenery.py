"""Draws a theme's scenery, in two calls."""

from arcade.gl import BufferDescription, Context, Geometry, Program
from pyglet import gl

from tetris.engine.canvas import Weather
from tetris.frontend.drawing.batch import read_shader
from tetris.themes.mesh import ASPECT
from tetris.ui.style.style import Style

_INPUTS = ["in_corner", "in_paint", "in_blob", "in_path", "in_sway", "in_life", "in_band"]


class SceneryPainter:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._programs: list[Program] = []
        self._geometries: list[Geometry | None] = []
        self._style: Style | None = None

    def draw(self, style: Style, size: tuple[int, int], weather: Weather) -> None:
        context = self._context
        if style is not self._style:
            self._load(style)
        sky, layers = self._geometries
        cover = max(1, size[0] / size[1] / ASPECT)  # A wide window crops it, as a tall one does.
        uniforms = {"zoom": (2 * cover * size[1] / size[0], 2 * cover), **weather._asdict()}
        if sky:
            context.enable_only()
            self._render(sky, self._programs[1], uniforms)
            context.enable(context.BLEND)
        else:
            red, green, blue = (part / 255 for part in style.colors["ground"])
            gl.glClearColor(red, green, blue, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        if layers:
            self._render(layers, self._programs[0], uniforms)

    def _render(self, geometry: Geometry, program: Program, uniforms: dict[str, object]) -> None:
        for name, value in uniforms.items():
            program[name] = value
        geometry.render(program)

    def _load(self, style: Style) -> None:
        self._style = style
        self._geometries = [self._geometry(vertices) for vertices in style.scenery()]
        if any(self._geometries) and not self._programs:
            vertex, fragment = read_shader("scenery.vert"), read_shader("scenery.frag")
            self._programs = [
                self._context.program(vertex_shader=vertex, fragment_shader=fragment, defines={"SKY": sky})
                for sky in "01"
            ]

    def _geometry(self, vertices: bytes) -> Geometry | None:
        if not vertices:
            return None
        layout = BufferDescription(self._context.buffer(data=vertices), "2f 4f 3f 4f 4f 3f 2f", _INPUTS)
        return self._context.geometry([layout], mode=self._context.TRIANGLES)
