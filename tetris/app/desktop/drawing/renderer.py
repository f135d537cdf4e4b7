"""The OpenGL side of drawing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from arcade.gl import Context
from pyglet import gl

from tetris.app.desktop.drawing import typeface
from tetris.app.desktop.drawing.atlas import Atlas, AtlasFullError, side_for
from tetris.app.desktop.drawing.batch import CORNERS, VERTEX, QuadBatch
from tetris.app.desktop.drawing.pictures import IllustrationQueue, PictureKey, fitted_picture
from tetris.app.desktop.drawing.scenery import SceneryPainter
from tetris.app.desktop.drawing.sprite_sheet import SpriteSheet
from tetris.engine.canvas import Align, BackdropState, Face
from tetris.ui.style.style import Style, style_for

T = TypeVar("T")
TextKey = tuple[str, Face, int, float, int, int, Align, str, float]

_CACHED_LINES = 2000


class Renderer:
    """The renderer owns the OpenGL objects, and caches the sprites, glyphs and lines of text."""

    def __init__(self, context: Context, illustrations: IllustrationQueue | None = None) -> None:
        """Without a queue of illustrations, every picture is loaded in the frame that first draws it."""
        self.illustrations = illustrations
        self._context = context
        self.batch = QuadBatch(context)
        self._sheet = SpriteSheet()
        self._atlas = Atlas(context, 1)  # The first frame replaces it with one that suits the window.
        self._scenery = SceneryPainter(context)
        self.size = (0, 0)
        self.style = style_for()
        self.typeface = typeface.typeface_for(self.style.choices.language.code)
        self._colors: dict[str, dict[str, tuple[float, ...]]] = {}
        self.sprites: dict[tuple[str, str, int, int], tuple[int, int]] = {}
        self._pictures: dict[PictureKey, tuple[int, int]] = {}
        self._glyphs: dict[tuple[typeface.Run, int, float], tuple[int, ...]] = {}
        self._lines: dict[TextKey, bytes] = {}

    def begin(self, size: tuple[int, int], style: Style) -> None:
        if style is not self.style:  # The glyphs stay, so that a change in the middle of a game is cheap.
            self.style = style
            if (wanted := typeface.typeface_for(style.choices.language.code)) is not self.typeface:
                self.typeface, self.size = wanted, (0, 0)  # A new size clears the glyphs too.
            for cache in (self._colors, self.sprites, self._lines):
                cache.clear()
        if size != self.size:
            self.size = size
            side = min(side_for(size), self._context.info.MAX_TEXTURE_SIZE)
            if side != self._atlas.side:
                self._atlas = Atlas(self._context, side)
            self.batch.resize(size, side)
            self._clear_atlas()
        context = self._context
        context.enable(context.BLEND)
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA, context.ONE, context.ONE
        self._atlas.texture.use(0)

    def end(self) -> None:
        self.batch.flush()

    def colors(self, skin: str) -> dict[str, tuple[float, ...]]:
        if skin not in self._colors:
            colors = self.style.colors_in(skin).items()
            self._colors[skin] = {role: tuple(part / 255 for part in color) for role, color in colors}
        return self._colors[skin]

    def backdrop(self, backdrop_state: BackdropState) -> None:
        self.batch.flush()
        self._scenery.draw(self.style, self.size, backdrop_state)

    @contextmanager
    def clipped(self, left: int, top: int, width: int, height: int) -> Iterator[None]:
        self.batch.flush()
        gl.glScissor(left, self.size[1] - top - height, width, height)
        try:
            yield
        finally:
            self.batch.flush()
            gl.glScissor(0, 0, *self.size)

    def add_sprite(self, key: tuple[str, str, int, int]) -> tuple[int, int]:
        """Put a role, in a skin and at a size, into the atlas."""
        role, skin, width, height = key
        picture = self._sheet.render(self.style.look(role, skin), width, height)
        self.sprites[key] = place = self._retry_if_full(lambda: self._atlas.add(picture))
        return place

    def picture(self, key: PictureKey) -> tuple[int, int]:
        """Return the place of a picture in the atlas, and add it if it is not there."""
        if key not in self._pictures:
            picture = fitted_picture(*key)
            self._pictures[key] = self._retry_if_full(lambda: self._atlas.add(picture))
        return self._pictures[key]

    def line_of_text(self, key: TextKey) -> bytes:
        """Return the quads for a line. They are cached, since most text is the same in every frame."""
        quads = self._lines.get(key)
        if quads is None:
            if len(self._lines) > _CACHED_LINES:
                self._lines.clear()
            self._lines[key] = quads = self._retry_if_full(lambda: self._build_line(key))
        return quads

    def _build_line(self, key: TextKey) -> bytes:
        text, face, pixels, room, x, y, align, color, alpha = key
        text, pixels = self.typeface.fitted(text, face, pixels, room)
        runs, width = self.typeface.lay_out(text, face, pixels)
        x -= round({"left": 0, "center": 0.5, "right": 1}[align] * width)
        y += round(pixels * typeface.CAP_HEIGHT / 2)
        layers: list[tuple[str, float, int]] = [(color, 0, y)]
        if face == "headline":
            lowered = y + round(pixels * typeface.OUTLINE_DROP)
            layers = [("panel", typeface.OUTLINE_STROKE, lowered), (color, typeface.HEADLINE_STROKE, y)]
        quads = []
        for role, stroke, baseline in layers:
            tint = (*self.colors("")[role], alpha)
            for run, offset in runs:
                if x + offset > self.size[0]:
                    break
                glyph = (run, pixels, stroke)
                left, top, w, h, u, v = self._glyphs.get(glyph) or self._add_glyph(*glyph)
                vertex = VERTEX.pack(x + offset + left, baseline + top, w, h, u, v, *tint, 0, 0, 0, 0)
                quads.append(vertex * CORNERS)
        return b"".join(quads)

    def _add_glyph(self, run: typeface.Run, pixels: int, stroke: float) -> tuple[int, ...]:
        picture, left, top = self.typeface.rasterize(run, pixels, stroke)
        self._glyphs[run, pixels, stroke] = glyph = (left, top, *picture.size, *self._atlas.add(picture))
        return glyph

    def _retry_if_full(self, add: Callable[[], T]) -> T:
        try:
            return add()
        except AtlasFullError:
            self.batch.flush()
            self._clear_atlas()
            return add()
        finally:
            self._atlas.texture.use(0)

    def _clear_atlas(self) -> None:
        self._atlas.clear()
        self.sprites.clear()
        self._pictures.clear()
        self._glyphs.clear()
        self._lines.clear()
