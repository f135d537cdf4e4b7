"""Collects quads and sends them to OpenGL in a few calls, as MonoGame's SpriteBatch does.

Without a graphics card, every step of a fragment shader is paid for in each pixel. So each kind of quad
has its own short shader. Mesa has a much faster path for two of them, `FLAT` and `SPRITE`, as long as
they contain no arithmetic and their quads are neither turned nor instanced. It leaves that path wherever
another kind of triangle waits to be drawn, so the rectangles are sent ahead of the effects.
"""

from struct import Struct

from arcade.gl import BufferDescription, Context

from tetris.engine.resources import resource_path

VERTEX = Struct("14f")
"""A vertex is its quad's area (4), atlas position (2), colour (4), corner radius, outline, fade and rotation.

A shape has no atlas position. A glow has its blur as the y and, if it is a ring, its sector from 1 as the x.
"""
CORNERS = 6
"""A quad is its vertex repeated this many times, once for each corner of two triangles."""
RING_SECTORS = 16

SHADERS = FLAT, SHAPE, SPRITE, TINTED = "flat", "shape", "sprite", "tinted"
TEXT = "text"
"""Text uses the tinted shader, but in runs of its own, which no sprite joins."""
_LONG_RUN = RING_SECTORS * CORNERS
"""A run of this many vertices of shapes is likely to be a ring or a burst of particles."""


def read_shader(name: str) -> str:
    return resource_path("shaders", name).read_text(encoding="utf-8")


class QuadBatch:
    """A quad batch collects quads in order, and draws each run that shares a shader in one call."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._runs: list[tuple[str, bytearray]] = []
        self.shader, self._run = "", bytearray()
        self._buffer = context.buffer(reserve=VERTEX.size, usage="stream")
        attributes = ["in_area", "in_texel", "in_color", "in_style"]
        layout = BufferDescription(self._buffer, "4f 2f 4f 4f", attributes)
        self._geometry = context.geometry([layout], mode=context.TRIANGLES)
        self._programs = {
            shader: context.program(
                vertex_shader=read_shader("quad.vert"),
                fragment_shader=read_shader(f"{shader}.frag"),
                defines={"SHAPE": str(int(shader == SHAPE)), "RING_SECTORS": str(RING_SECTORS)},
            )
            for shader in SHADERS
        }
        self._programs[TEXT] = self._programs[TINTED]

    def resize(self, window: tuple[int, int], atlas_side: int) -> None:
        for program in self._programs.values():
            program["window"] = window
            program.set_uniform_safe("atlas_side", atlas_side)

    def add(self, shader: str, quads: bytes) -> None:
        if shader != self.shader:
            self.shader, self._run = shader, bytearray()
            self._runs.append((shader, self._run))
        self._run += quads

    def flush(self) -> None:
        runs, self._runs, self.shader = self._runs, [], ""
        data = b"".join(run for _, run in runs)
        if not data:
            return
        self._buffer.orphan(len(data))
        self._buffer.write(data)
        first = 0
        for shader, run in runs:
            count = len(run) // VERTEX.size
            if shader == SHAPE and count >= _LONG_RUN:
                self._context.flush()
            if count:
                self._geometry.render(self._programs[shader], first=first, vertices=count)
                first += count
