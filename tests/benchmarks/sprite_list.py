"""Arcade's SpriteList and texture atlas behind `Canvas`, beside our own, at 1280×720. Needs a display.

Every contender draws every frame, in shuffled turns. Times are medians of CPU time, in ms: "main" is the main
thread's until the frame is issued, and "all" is every thread's until it is shown. A pool gains most
where little moves, so "busy" gives the ratio of the main thread's 95th percentiles.

Run: uv run python -m tests.benchmarks.sprite_list [FRAMES]
"""

import gc
import os
import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from math import atan2, degrees, hypot

import numpy as np
from PIL import Image

from tests.support import UPRIGHT_I, WELL, Driver
from tetris.app.desktop.graphics import starting_graphics
from tetris.app.desktop.systems import SYSTEM
from tetris.engine.stage import fit_stage
from tetris.game.modes.opening import Opening
from tetris.game.modes.setup import Setup

with starting_graphics():
    import arcade

    from tetris.app.desktop.drawing import typeface
    from tetris.app.desktop.drawing.atlas import Atlas, side_for
    from tetris.app.desktop.drawing.batch import QuadBatch
    from tetris.app.desktop.drawing.canvas import ArcadeCanvas
    from tetris.app.desktop.drawing.renderer import Renderer
    from tetris.app.desktop.drawing.textures import new_texture

SIZE = (1280, 720)
HALF_FULL = ["XXXX.XXXX."] * 6 + [WELL] * 4
PARTS = {"sprites": ["sprite"], "text": ["text"], "shapes": ["rectangle", "line"]}
EVERYTHING = [call for calls in PARTS.values() for call in calls]
NO_HIT_BOX = ((0, 0), (1, 0), (0, 1))  # Given none, Arcade traces the picture's outline.


class Pool:
    """A SpriteList whose sprites are reused, and touched only where they differ from the last frame."""

    def __init__(self, atlas):
        self.sprites = arcade.SpriteList(atlas=atlas)
        self.spare, self.shown = [], []

    def show(self, wanted):
        if wanted != self.shown:
            sprites = self.sprites
            while len(sprites) > len(wanted):
                self.spare.append(sprites.pop())
            while len(sprites) < len(wanted):
                sprites.append(self.spare.pop() if self.spare else arcade.Sprite(wanted[0][0]))
                self.shown.append((None,) * 5)
            for sprite, new, old in zip(sprites, wanted, self.shown, strict=False):
                if new != old:
                    if new[0] is not old[0] or new[1] != old[1]:
                        sprite.texture, sprite.size = new[:2]
                    sprite.position = new[2]
                    if new[3] != old[3]:
                        sprite.color = new[3]
                    if new[4] != old[4]:
                        sprite.angle = new[4]
            self.shown = wanted
        self.sprites.draw(pixelated=True)


class MixedBatch(QuadBatch):
    """Draws waiting sprites and then waiting quads. Each unbroken run of sprites has a pool of its own."""

    def __init__(self, context, quad_atlas):
        super().__init__(context)
        self.context, self.quad_atlas = context, quad_atlas
        self.atlas = arcade.DefaultTextureAtlas((2048, 2048), border=1)
        self.pools = defaultdict(partial(Pool, self.atlas))
        self.sprites = []
        """Each is a texture, size, centre, colour and angle."""
        self.runs = 0

    @property
    def quads(self):
        return self._runs

    def flush(self):
        if self.sprites:
            self.pools[self.runs].show(self.sprites)
            self.sprites = []
            self.runs += 1
            self.context.enable(self.context.BLEND)
            if self.quad_atlas:
                self.quad_atlas.texture.use(0)
        super().flush()


class Cache(dict):
    def __init__(self, make):
        self.make = make

    def __missing__(self, key):
        self[key] = self.make(*key)
        return self[key]


def as_texture(picture):
    return arcade.Texture(picture, hit_box_points=NO_HIT_BOX)


def shape_texture(width, height, radius, outline, fade):
    """What shape.frag would draw."""
    y, x = np.mgrid[:height, :width] + 0.5
    dx, dy = abs(x - width / 2) - width / 2 + radius, abs(y - height / 2) - height / 2 + radius
    outside = np.hypot(dx.clip(0), dy.clip(0)) + np.maximum(dx, dy).clip(max=0) - radius
    cover = (0.5 - outside).clip(0, 1) * (0.5 + outside + (outline or 1e5)).clip(0, 1)
    cover *= 1 - abs(fade) * (1 - y / height if fade > 0 else y / height)
    picture = Image.new("RGBA", (width, height), "white")
    picture.putalpha(Image.fromarray((cover * 255).round().astype("u1")))
    return as_texture(picture)


class MixedRenderer(Renderer):
    def __init__(self, context, mixed):
        super().__init__(context)
        self._atlas = Atlas(context, side_for(SIZE))
        self.batch = MixedBatch(context, self._atlas if mixed else None)
        self.tiles, self.shapes = Cache(self.tile), Cache(shape_texture)
        self.glyphs, self.lines = Cache(self.glyph), Cache(self.line)
        self.tints = Cache(lambda color, alpha: (*self.style.colors[color][:3], round(alpha * 255)))

    def begin(self, size, theme):
        super().begin(size, theme)
        self.batch.runs = 0

    def tile(self, role, skin, width, height):
        return as_texture(self._sheet.render(self.style.look(role, skin), width, height))

    def glyph(self, run, pixels):
        picture, left, top = self.typeface.rasterize(run, pixels)
        return as_texture(picture), left + picture.width / 2, top + picture.height / 2

    def line(self, text, face, pixels, x, y, align, color, alpha):
        runs, width = self.typeface.lay_out(text, face, pixels)
        x -= round({"left": 0, "center": 0.5, "right": 1}[align] * width)
        y += round(pixels * typeface.CAP_HEIGHT / 2)
        sprites, tint = [], self.tints[color, alpha]
        for run, offset in runs:
            texture, dx, dy = self.glyphs[run, pixels]
            sprites.append((texture, texture.size, (x + offset + dx, SIZE[1] - y - dy), tint, 0))
        return sprites


class OnSpriteList:
    """The drawing calls of `ArcadeCanvas`, with the same rounding."""

    def sprite(self, role, x, y, width=1, height=1, *, tint="white", alpha=1, rotation=0):
        renderer, scale, batch = self._renderer, self._scale, self._batch
        w, h = int(width * scale + 0.5) or 1, int(height * scale + 0.5) or 1
        left, top = (self._left + x * scale + 0.5) // 1, (self._top + y * scale + 0.5) // 1
        texture, tint = renderer.tiles[role, self._skin, w, h], renderer.tints[tint, alpha * self._alpha]
        if batch.quads:
            batch.flush()
        batch.sprites.append((texture, (w, h), (left + w / 2, SIZE[1] - top - h / 2), tint, rotation))

    def rectangle(self, x, y, width, height, color, alpha=1, *, radius=0, outline=0, fade=0):
        renderer, scale, batch = self._renderer, self._scale, self._batch
        w, h = int(width * scale + 0.5) or 1, int(height * scale + 0.5) or 1
        left, top = (self._left + x * scale + 0.5) // 1, (self._top + y * scale + 0.5) // 1
        if radius or outline:
            outline = outline and (round(outline * scale) or 1)
            texture = renderer.shapes[w, h, min(radius * scale, w / 2, h / 2), outline, fade]
        else:  # One picture is stretched to every size.
            texture = renderer.shapes[1, 256 if fade else 1, 0, 0, fade]
        if batch.quads:
            batch.flush()
        tint = renderer.tints[color, alpha * self._alpha]
        batch.sprites.append((texture, (w, h), (left + w / 2, SIZE[1] - top - h / 2), tint, 0))

    def line(self, x1, y1, x2, y2, width, color, alpha=1):
        renderer, scale, batch = self._renderer, self._scale, self._batch
        h = max(1, round(width * scale))
        w = round(hypot(x2 - x1, y2 - y1) * scale) + h
        centre = self._left + (x1 + x2) * scale / 2, SIZE[1] - self._top - (y1 + y2) * scale / 2
        texture, tint = renderer.shapes[w, h, h / 2, 0, 0], renderer.tints[color, alpha * self._alpha]
        if batch.quads:
            batch.flush()
        batch.sprites.append((texture, (w, h), centre, tint, degrees(atan2(y2 - y1, x2 - x1))))

    def text(self, text, x, y, size, color="text", alpha=1, *, align="left", face="display", room=None):
        scale, batch = self._scale, self._batch
        left, top = round(self._left + x * scale), round(self._top + y * scale)
        key = (text, face, round(size * scale) or 1, left, top, align, color, alpha * self._alpha)
        if batch.quads:
            batch.flush()
        batch.sprites += self._renderer.lines[key]


class ShelfAtlas:
    """The yardstick for Arcade's atlas and for its packer, which `Atlas` uses: plain shelves."""

    def __init__(self, context, side):
        self.side = side
        self.texture = new_texture(context, (side, side))
        self.clear()

    def clear(self):
        self.x = self.y = self.shelf_height = 0

    def add(self, image):
        if self.x + image.width > self.side:
            self.x, self.y, self.shelf_height = 0, self.y + self.shelf_height, 0
        x, y = self.x, self.y
        self.x += image.width
        self.shelf_height = max(self.shelf_height, image.height)
        self.texture.write(image.convert("RGBa").tobytes(), viewport=(x, y, *image.size))
        return x, y


class WholeAtlas:
    """Arcade's atlas. It keeps a picture for as long as its texture is alive."""

    def __init__(self, context, side):
        self.atlas = arcade.DefaultTextureAtlas((side, side), border=0, auto_resize=False, ctx=context)
        self.side, self.texture, self.kept = side, self.atlas.texture, []

    def clear(self):
        self.kept.clear()
        self.atlas.rebuild()

    def add(self, image):
        image = Image.frombytes("RGBA", image.size, image.convert("RGBa").tobytes())
        self.kept.append(arcade.Texture(image, hit_box_points=NO_HIT_BOX, hash=str(len(self.kept))))
        _, region = self.atlas.add(self.kept[-1])
        return region.x, region.y


class BattleLevel:
    """Draws the calls in `drawn`: those in `moved` on SpriteLists, and the rest in our batch."""

    def __init__(self, window, moved=(), drawn=EVERYTHING, atlas=None, cold=None):
        self.window, self.moved, self.cold = window, moved, cold
        mixed = set(moved) != set(drawn)
        self.renderer = MixedRenderer(window.ctx, mixed) if moved else Renderer(window.ctx)
        if atlas:
            self.renderer._atlas = atlas(window.ctx, side_for(SIZE))

        def child(canvas, *arguments, **style):
            made = ArcadeCanvas.child(canvas, *arguments, **style)
            made.__class__ = self.canvas
            return made

        calls = {call: getattr(OnSpriteList, call) for call in moved}
        calls |= {call: lambda *_, **__: None for call in EVERYTHING if call not in drawn}
        self.canvas = type("Canvas", (ArcadeCanvas,), {"__slots__": (), "child": child, **calls})

    def draw(self, app):
        self.renderer.begin(SIZE, app.style)
        app.draw(self.canvas(self.renderer, *fit_stage(SIZE)[:3]))
        self.renderer.end()

    def cost(self, app):
        if self.cold == "fill":
            self.renderer._clear_atlas()
            self.window.ctx.finish()
        main, everything = time.thread_time(), time.process_time()
        if self.cold == "clear and fill":
            self.renderer._clear_atlas()
        self.draw(app)
        main = time.thread_time() - main
        self.window.flip()
        self.window.ctx.finish()
        return main * 1000, (time.process_time() - everything) * 1000

    def picture(self, app):
        self.window.clear()
        self.draw(app)
        if self.moved and not self.renderer.batch.runs:
            raise SystemExit(f"No SpriteList was drawn for {self.moved}.")
        return np.frombuffer(self.window.ctx.screen.read(components=3), "u1").reshape(-1, 3).astype(int)


def compare(title, app, step, frames, blank, pairs):
    """Print a row for each pair of contenders, ours and Arcade's. `blank` draws only the backdrop."""
    costs = {contender: [] for pair in pairs.values() for contender in pair}
    worst = dict.fromkeys(pairs, (0, 0))
    order, chance = list(costs), random.Random(1)
    for frame in range(frames):
        step(frame)
        chance.shuffle(order)
        for contender in order:
            costs[contender].append(contender.cost(app))
        if frame % 60 == 20 or frame == frames - 1:
            empty, pictures = blank.picture(app), {contender: contender.picture(app) for contender in order}
            for name, pair in pairs.items():
                if any((pictures[contender] != empty).sum() < 1000 for contender in pair):
                    raise SystemExit(f"{title}, {name}: nothing was drawn.")
                gap = abs(pictures[pair[0]] - pictures[pair[1]]).max(axis=1)
                worst[name] = max(worst[name][0], (gap > 2).sum()), max(worst[name][1], gap.max())
    print(f"\n{title:<26} main: ours, Arcade     all: ours, Arcade     busy  lists  pixels off by >2, most")
    for name, pair in pairs.items():
        row = f"  {name:<23}"
        for column in (0, 1):
            ours, theirs = (statistics.median(cost[column] for cost in costs[each]) for each in pair)
            row += f"{ours:7.2f}{theirs:7.2f}{theirs / ours:6.2f}×  "
        lists = getattr(pair[1].renderer.batch, "runs", 0)
        ours, theirs = (np.percentile([main for main, _ in costs[each]], 95) for each in pair)
        print(f"{row}{theirs / ours:5.2f}×{lists:6}{worst[name][0]:18}{worst[name][1]:6}", flush=True)


def trial(window, title, frames, setup, keys, length=240):
    """Presses one of the keys every quarter of a second, and starts a new game after `length` frames."""
    driver = Driver()
    driver.app.settings.set("appearance", "theme", "plain")  # Scenery is the same work for all, and moves.
    driver.wait(1)

    def step(frame):
        if setup and frame % length == 0:
            driver.play(setup)
            driver.wait(1)
        if frame % length % 15 == 0:
            driver.keys(keys[frame % length // 15 % len(keys)])
        driver.app.update(1 / 60)

    new = partial(BattleLevel, window)
    ours, blank = new(), new(drawn=())
    pairs = {"everything": (ours, new(EVERYTHING))}
    for part, calls in PARTS.items():
        pairs[f"{part}, in the frame"] = ours, new(calls)
        pairs[f"{part}, alone"] = new(drawn=calls), new(calls, drawn=calls)
    pairs["atlas"] = new(atlas=ShelfAtlas), new(atlas=WholeAtlas)
    gc.collect()
    gc.freeze()  # As the game does.
    compare(title, driver.app, step, frames, blank, pairs)

    # An atlas works only when pictures are new, as in the first frame or after a change of size.
    pairs = {}
    for cold in ("fill", "clear and fill"):
        shelves = new(atlas=ShelfAtlas, cold=cold)
        pairs[f"atlas, {cold}"] = shelves, new(atlas=WholeAtlas, cold=cold)
        pairs[f"packer, {cold}"] = shelves, new(atlas=Atlas, cold=cold)
    compare(f"{title}, from empty", driver.app, lambda frame: None, max(1, frames // 6), blank, pairs)
    driver.app.close()
    gc.unfreeze()


def main(frames=240):
    window = SYSTEM.window_class()(*SIZE, antialiasing=False)
    print(window.ctx.info.RENDERER)
    stack, four_lines = Opening(HALF_FULL), Opening(HALF_FULL, "I", UPRIGHT_I)
    placing = ["left", "x", "left", "space", "right", "right", "right", "space"]
    walking = ["left", "left", "up", "up", "right", "right", "down", "down"]
    for title, *script in (
        ("Marathon", Setup.checked("marathon", 1, opening=stack), placing),
        ("Four lines", Setup.checked("marathon", 1, opening=four_lines), ["space", "left"], 18),
        ("Versus", Setup.checked("versus", 1, {"strength": 6}, stack), placing),
        ("Maze 1", Setup.checked("maze", 1), walking),
        ("Maze 7", Setup.checked("maze", 1, {"level": 7}), walking),
        ("Title menu", None, ["down"]),
    ):
        with tempfile.TemporaryDirectory() as os.environ["TETRIS_HOME"]:
            trial(window, title, frames, *script)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
