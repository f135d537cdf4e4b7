"""Collects quads and sends them to OpenGL in a few calls, as MonoGame's SpriteBatch does."""

from struct import Struct

from arcade.gl import BufferDescription, Context

from tetris.engine.resources import resource_path

QUAD = Struct("14f")
"""A quad is its area (4), atlas position (2), colour (4), corner radius, outline, fade and rotation.

An atlas x of -1 marks a plain shape and -2 a glow. The atlas y is then the blur.
"""


FLAT, SHAPED, TEXTURED = range(3)


def read_shader(name: str) -> str:
    return resource_path("shaders", name).read_text(encoding="utf-8")


class QuadBatch:
    """A quad batch collects rectangles and draws them together, with one of three shaders."""

    def __init__(self, context: Context) -> None:
        self.quads: list[bytes] = []
        self.shader = TEXTURED
        """This shader draws the waiting quads. A higher one can draw everything that a lower one can."""
        self._buffer = context.buffer(reserve=QUAD.size, usage="stream")
        attributes = ["in_area", "in_texel", "in_color", "in_style"]
        layout = BufferDescription(self._buffer, "4f 2f 4f 4f", attributes, instanced=True)
        self._geometry = context.geometry([layout], mode=context.TRIANGLE_STRIP)
        self._programs = [
            context.program(
                vertex_shader=read_shader("quad.vert"),
                fragment_shader=read_shader("quad.frag"),
                defines={"FLAT": str(int(shader == FLAT)), "TEXTURED": str(int(shader == TEXTURED))},
            )
            for shader in (FLAT, SHAPED, TEXTURED)
        ]

    def resize(self, width: int, height: int) -> None:
        for program in self._programs:
            program["window"] = width, height

    def switch(self, shader: int) -> None:
        self.flush()
        self.shader = shader

    def flush(self) -> None:
        if not self.quads:
            return
        data = b"".join(self.quads)
        self.quads.clear()
        self._buffer.orphan(len(data))
        self._buffer.write(data)
        self._geometry.render(self._programs[self.shader], vertices=4, instances=len(data) // QUAD.size)
