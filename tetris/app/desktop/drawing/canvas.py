"""`Canvas` on Arcade. Each call becomes quads in whole pixels; see the protocol for what they mean."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from math import atan2, hypot, inf, radians

from tetris.app.desktop.drawing.batch import CORNERS, FLAT, RING_SECTORS, SHAPE, SPRITE, TEXT, TINTED, VERTEX
from tetris.app.desktop.drawing.renderer import Renderer
from tetris.engine.box import Box
from tetris.engine.canvas import Align, BackdropState, Canvas, Decor, Face
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH, Size, fit_stage
from tetris.ui.style.style import Style

_SMALLEST_TILE = 4
_pack = VERTEX.pack


def render(
    renderer: Renderer,
    size: tuple[int, int],
    style: Style,
    draw: Callable[[Canvas], None],
    needed: Size = (STAGE_WIDTH, STAGE_HEIGHT),
) -> None:
    """Draw one frame into the active framebuffer."""
    renderer.begin(size, style)
    draw(ArcadeCanvas(renderer, *fit_stage(size, needed)[:3]))
    renderer.end()


class ArcadeCanvas:
    """This canvas turns drawing calls in stage units into quads in window pixels."""

    __slots__ = ("_alpha", "_batch", "_colors", "_left", "_renderer", "_scale", "_skin", "_top", "blend")

    def __init__(
        self,
        renderer: Renderer,
        left: int,
        top: int,
        scale: float,
        alpha: float = 1,
        skin: str = "",
        blend: float = 0,
    ) -> None:
        self._renderer, self._batch, self._colors = renderer, renderer.batch, renderer.colors(skin)
        self._left, self._top, self._scale = left, top, scale
        self._alpha, self._skin, self.blend = alpha, skin, blend

    @property
    def reduced_motion(self) -> bool:
        return self._renderer.style.choices.reduced_motion

    @property
    def decor(self) -> Decor:
        return self._renderer.style.decor

    @property
    def edges(self) -> tuple[float, float]:
        return -self._left / self._scale, (self._renderer.size[0] - self._left) / self._scale

    def sprite(
        self,
        role: str,
        x: float,
        y: float,
        width: float = 1,
        height: float = 1,
        *,
        tint: str = "white",
        alpha: float = 1,
        rotation: float = 0,
    ) -> None:
        renderer, scale = self._renderer, self._scale
        w, h = int(width * scale + 0.5) or 1, int(height * scale + 0.5) or 1
        key = (role, self._skin, w, h)
        u, v = renderer.sprites.get(key) or renderer.add_sprite(key)
        red, green, blue = self._colors[tint]
        left, top = (self._left + x * scale + 0.5) // 1, (self._top + y * scale + 0.5) // 1
        alpha *= self._alpha
        vertex = _pack(left, top, w, h, u, v, red, green, blue, alpha, 0, 0, 0, radians(rotation))
        # Among tinted sprites, as in a maze, a change of shader would cost more than it saves.
        is_plain = alpha == 1 and tint == "white" and self._batch.shader != TINTED
        self._batch.add(SPRITE if is_plain else TINTED, vertex * CORNERS)

    def picture(
        self, name: str, box: Box, alpha: float = 1, *, tint: str = "white", radius: float = 0
    ) -> None:
        scale = self._scale
        w, h = self._size_in_pixels(box)
        key, illustrations = (name, w, h, round(radius * scale)), self._renderer.illustrations
        if illustrations and not illustrations.is_ready(key):
            return
        u, v = self._renderer.picture(key)
        left, top = round(self._left + box.x * scale), round(self._top + box.y * scale)
        alpha *= self._alpha
        vertex = _pack(left, top, w, h, u, v, *self._colors[tint], alpha, 0, 0, 0, 0)
        self._batch.add(SPRITE if alpha == 1 and tint == "white" else TINTED, vertex * CORNERS)

    def preload_picture(self, name: str, box: Box) -> None:
        if self._renderer.illustrations:
            self._renderer.illustrations.add((name, *self._size_in_pixels(box), 0))

    def _size_in_pixels(self, box: Box) -> tuple[int, int]:
        return max(1, round(box.width * self._scale)), max(1, round(box.height * self._scale))

    def rectangle(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        color: str,
        alpha: float = 1,
        *,
        radius: float = 0,
        outline: float = 0,
        fade: float = 0,
    ) -> None:
        scale = self._scale
        left, top = (self._left + x * scale + 0.5) // 1, (self._top + y * scale + 0.5) // 1
        w, h = (width * scale + 0.5) // 1 or 1, (height * scale + 0.5) // 1 or 1
        red, green, blue = self._colors[color]
        radius = radius and min(radius * scale, w / 2, h / 2)
        outline = outline and (round(outline * scale) or 1)
        vertex = _pack(left, top, w, h, 0, 0, red, green, blue, alpha * self._alpha, radius, outline, fade, 0)
        self._batch.add(SHAPE if radius or outline else FLAT, vertex * CORNERS)

    def glow(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        color: str,
        alpha: float = 1,
        *,
        ring: float = 0,
    ) -> None:
        scale = self._scale
        left, top, w, h = self._left + x * scale, self._top + y * scale, width * scale, height * scale
        red, green, blue = self._colors[color]
        radius, ring = min(w, h) / 2, ring * scale
        blur, alpha = ring / 2 or radius, alpha * self._alpha
        for sector in range(1, RING_SECTORS + 1) if ring else (0,):
            vertex = _pack(left, top, w, h, sector, blur, red, green, blue, alpha, radius, ring, 0, 0)
            self._batch.add(SHAPE, vertex * CORNERS)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, width: float, color: str, alpha: float = 1
    ) -> None:
        scale = self._scale
        h = max(1.0, width * scale)
        w = hypot(x2 - x1, y2 - y1) * scale + h
        left, top = self._left + ((x1 + x2) * scale - w) / 2, self._top + ((y1 + y2) * scale - h) / 2
        red, green, blue = self._colors[color]
        angle = atan2(y2 - y1, x2 - x1)
        vertex = _pack(left, top, w, h, 0, 0, red, green, blue, alpha * self._alpha, h / 2, 0, 0, angle)
        self._batch.add(SHAPE, vertex * CORNERS)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        color: str = "text",
        alpha: float = 1,
        *,
        align: Align = "left",
        face: Face = "display",
        room: float = inf,
    ) -> None:
        scale = self._scale
        left, top = round(self._left + x * scale), round(self._top + y * scale)
        pixels, alpha = round(size * scale) or 1, alpha * self._alpha
        key = (self.say(text), face, pixels, room * scale, left, top, align, color, alpha)
        self._batch.add(TEXT, self._renderer.line_of_text(key))

    def text_width(self, text: str, size: float, face: Face = "display") -> float:
        return (
            self._renderer.typeface.width(self.say(text), face, round(size * self._scale) or 1) / self._scale
        )

    def say(self, text: str) -> str:
        return self._renderer.style.choices.language.say(text)

    def backdrop(self, backdrop_state: BackdropState) -> None:
        self._renderer.backdrop(backdrop_state)

    def clipped(self, x: float, y: float, width: float, height: float) -> AbstractContextManager[None]:
        scale = self._scale
        left, top = round(self._left + x * scale), round(self._top + y * scale)
        return self._renderer.clipped(left, top, round(width * scale), round(height * scale))

    def stretched(self, scale: float) -> Canvas:
        return ArcadeCanvas(
            self._renderer, self._left, self._top, self._scale * scale, self._alpha, self._skin, self.blend
        )

    def child(
        self,
        x: float,
        y: float,
        scale: float = 1,
        *,
        alpha: float = 1,
        skin: str | None = None,
        blend: float | None = None,
    ) -> Canvas:
        unit = self._scale * scale
        return ArcadeCanvas(
            self._renderer,
            round(self._left + x * self._scale),
            round(self._top + y * self._scale),
            unit if unit < _SMALLEST_TILE or scale == 1 else int(unit + 0.2),
            self._alpha * alpha,
            self._skin if skin is None else skin,
            self.blend if blend is None else blend,
        )
