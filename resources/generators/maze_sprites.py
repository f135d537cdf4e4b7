"""The characters and items of the maze."""

import math
from collections.abc import Callable
from functools import partial

from sketch import INK, Sketch, star


def _oval(x: float, y: float, along: float, across: float, degrees: float) -> tuple[float, ...]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    rim = [
        (along * math.cos(step * math.tau / 48), across * math.sin(step * math.tau / 48))
        for step in range(48)
    ]
    return tuple(value for u, v in rim for value in (x + u * cos - v * sin, y + u * sin + v * cos))


def moth(sketch: Sketch, spread: float) -> None:
    """Seen from above, heading up."""
    for side in (-1, 1):
        for y, reach, width, tilt, grey in ((66, 17, 12, 42, 104), (43, 24, 15, -26, 135)):
            x = 50 + side * reach * spread
            sketch.polygon(_oval(x, y, reach * spread + 3, width + 3, side * tilt), INK)
            sketch.polygon(_oval(x, y, reach * spread, width, side * tilt), grey)
        sketch.disc(50 + side * 30 * spread, 40, 5 * spread, 245)
        sketch.stroke((50 + side * 3, 24, 50 + side * 14, 7), 4, 230)
    sketch.polygon(_oval(50, 56, 11, 29, 0), INK)
    sketch.polygon(_oval(50, 56, 8, 26, 0), 235)
    sketch.disc(50, 28, 10, 250)


def wisp(sketch: Sketch, lean: float) -> None:
    """A flame with a round belly, whose tip sways."""
    for inset, grey in ((-3, INK), (0, 112), (7, 150)):
        for step in range(41):
            share = step / 40
            x = 50 + lean * share**2 + 5 * math.sin(share * math.tau) * math.copysign(share, lean)
            radius = 34 * (1 - share) ** 1.25 + 2 - inset
            if radius > 0:
                sketch.disc(x, 60 - 53 * share + inset / 3, radius, grey)


def eyes(sketch: Sketch) -> None:
    for side in (-1, 1):
        sketch.polygon(_oval(50 + side * 14, 59, 13, 10, side * -28), 0)
        sketch.polygon(_oval(50 + side * 14, 59, 10, 6.5, side * -28), 255)


def worried(sketch: Sketch) -> None:
    for x, y, radius in ((37, 55, 7), (63, 55, 7), (50, 74, 5)):
        sketch.disc(x, y, radius + 3, 0)
        sketch.disc(x, y, radius, 255)


def pellet(sketch: Sketch) -> None:
    sketch.disc(50, 50, 46, 128, 60)
    sketch.disc(50, 50, 33, 135)
    sketch.polygon(star(4, 28, 8, y=50), 255)


def freeze(sketch: Sketch) -> None:
    for arm in range(6):
        x, y = math.sin(arm * math.pi / 3), math.cos(arm * math.pi / 3)
        sketch.stroke((50, 50, 50 + 42 * x, 50 + 42 * y), 9, 170)
        for side in (-1, 1):
            sketch.stroke(
                (50 + 24 * x, 50 + 24 * y, 50 + 34 * x + side * 12 * y, 50 + 34 * y - side * 12 * x), 7, 170
            )
    sketch.disc(50, 50, 10, 255)


MAZE_SPRITES: dict[str, Callable[[Sketch], None]] = {
    "dot": lambda sketch: sketch.disc(50, 50, 13, 128),
    "door": lambda sketch: sketch.box((0, 38, 100, 62), 6, 170),
    "pellet": pellet,
    "boost": lambda sketch: sketch.polygon((62, 2, 18, 57, 45, 57, 36, 98, 82, 40, 54, 40), 160),
    "freeze": freeze,
    "eyes": eyes,
    "worried": worried,
    **{f"moth{frame}": partial(moth, spread=spread) for frame, spread in enumerate((1, 0.8, 0.55))},
    **{f"wisp{frame}": partial(wisp, lean=lean) for frame, lean in enumerate((-13, 1, 13))},
}
