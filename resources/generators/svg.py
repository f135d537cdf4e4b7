"""Small functions that write SVG, from which the pictures are rendered."""

from collections.abc import Iterator
from math import cos, radians, sin
from random import Random
from typing import Any
from zlib import crc32

WHITE, INK = "#ffffff", "#1b1340"
PIECE_COLORS = {
    "I": "#30caec", "J": "#4a74f8", "L": "#fa9236", "O": "#f8d03e", "S": "#58d46a", "T": "#b462f2",
    "Z": "#f44e62", "X": "#7a84a4", "W": "#e8ecfa",
}  # fmt: skip


def tag(name: str, inside: str = "", **attributes: Any) -> str:
    written = " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name} {written}>{inside}</{name}>"


def document(width: float, height: float, *parts: str, margin: float = 0) -> str:
    area = f"{-margin} 0 {width + 2 * margin} {height}"
    return tag("svg", "".join(parts), xmlns="http://www.w3.org/2000/svg", viewBox=area)


def mixed(color: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()


def _id(*values: object) -> str:
    return f"id{crc32(repr(values).encode())}"


def shape(name: str, fill: str | tuple[str, ...], **attributes: Any) -> str:
    """Write a filled element. Several colours make a gradient from the top to the bottom."""
    if isinstance(fill, str):
        return tag(name, fill=fill, **attributes)
    stops = "".join(tag("stop", offset=at / (len(fill) - 1), stop_color=each) for at, each in enumerate(fill))
    gradient = tag("linearGradient", stops, id=_id(fill), x2=0, y2=1)
    return gradient + tag(name, fill=f"url(#{_id(fill)})", **attributes)


def path(outline: str, fill: str | tuple[str, ...] = WHITE, **attributes: Any) -> str:
    return shape("path", fill, d=outline, stroke_linejoin="round", **attributes)


def line(outline: str, width: float, color: str = WHITE, **attributes: Any) -> str:
    return path(outline, "none", stroke=color, stroke_width=width, stroke_linecap="round", **attributes)


def box(
    x: float, y: float, width: float, height: float, fill: str | tuple[str, ...] = WHITE, **attributes: Any
) -> str:
    return shape("rect", fill, x=x, y=y, width=width, height=height, **attributes)


def disc(x: float, y: float, radius: float, fill: str | tuple[str, ...] = WHITE, **attributes: Any) -> str:
    return shape("circle", fill, cx=x, cy=y, r=radius, **attributes)


def oval(x: float, y: float, across: float, down: float, fill: str = WHITE, **attributes: Any) -> str:
    return shape("ellipse", fill, cx=x, cy=y, rx=across, ry=down, **attributes)


def ring(x: float, y: float, radius: float, width: float, color: str = WHITE, **attributes: Any) -> str:
    return disc(x, y, radius, "none", stroke=color, stroke_width=width, **attributes)


def glow(x: float, y: float, radius: float, color: str, strength: float = 0.8) -> str:
    stops = "".join(
        tag("stop", offset=at / 4, stop_color=color, stop_opacity=strength * (1 - at / 4) ** 2)
        for at in range(5)
    )
    name = _id(color, strength)
    return tag("radialGradient", stops, id=name) + disc(x, y, radius, f"url(#{name})")


def placed(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0, **attributes: Any) -> str:
    return tag(
        "g", "".join(parts), transform=f"translate({x} {y}) rotate({turn}) scale({scale})", **attributes
    )


def clipped(outline: str, *parts: str) -> str:
    name = _id(outline)
    return tag("clipPath", path(outline), id=name) + tag("g", "".join(parts), clip_path=f"url(#{name})")


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> str:
    """Return the outline of a star."""
    angles = [(radians(180 * index / points), inner if index % 2 else outer) for index in range(2 * points)]
    return "M" + " ".join(f"{x + r * sin(a):.1f},{y - r * cos(a):.1f}" for a, r in angles) + "Z"


def cells_of(matrix: str) -> Iterator[tuple[int, int, str]]:
    """Yield the column, row and letter of each cell in rows that are separated by slashes."""
    for y, row in enumerate(matrix.split("/")):
        yield from ((x, y, mark) for x, mark in enumerate(row) if mark != ".")


def blocks(matrix: str, x: float, y: float, size: float, turn: float = 0, **attributes: Any) -> str:
    """Draw glossy tiles in the colours of their letters."""
    tiles = []
    for column, row, letter in cells_of(matrix):
        color = PIECE_COLORS[letter]
        light, dark = mixed(color, WHITE, 0.45), mixed(color, INK, 0.45)
        tile = (
            box(0.02, 0.02, 0.96, 0.96, dark, rx=0.16),
            box(0.02, 0.02, 0.96, 0.86, (light, color, color), rx=0.16),
            box(0.22, 0.22, 0.56, 0.48, (mixed(color, INK, 0.12), mixed(color, WHITE, 0.25)), rx=0.1),
        )
        tiles.append(placed(column, row, *tile))
    return placed(x, y, *tiles, scale=size, turn=turn, **attributes)


def sparkles(seed: int, count: int, width: float, height: float) -> str:
    """Scatter stars over an area."""
    rng = Random(seed)
    spots = [(rng.uniform(0, width), rng.uniform(0, height), rng.random()) for _ in range(count)]
    return "".join(
        path(star(x, y, 11, 2.5, 4)) if size > 0.88 else disc(x, y, 1 + 2 * size, opacity=0.4 + size / 2)
        for x, y, size in spots
    )


def rays(x: float, y: float, count: int, color: str, opacity: float) -> str:
    wedge = path(f"M0,0 L1400,{-2200 / count} L1400,{2200 / count}Z", color, opacity=opacity)
    return "".join(placed(x, y, wedge, turn=360 * index / count + 7) for index in range(count))
