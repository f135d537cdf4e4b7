"""Draws the two typefaces in resources/fonts, and metrics.json: squared letters with rounded corners.

Run: uv run python resources/generators/font.py
"""

import json
import math
import unicodedata
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from letters import ACCENTS, CAPITALS, CEDILLA, SMALL

Point = tuple[float, float]

OUTPUT = Path(__file__).parent.parent / "fonts"
EM, CAP_HEIGHT = 1000, 700
X_HEIGHT, DIGIT_COLUMNS = 4.4, 4
"""On the grid."""
_ACCENTED_CYRILLIC = (0x401, 0x419, 0x439, 0x451)
_KERNING_ROWS = range(10, CAP_HEIGHT, 40)
_DEEPEST_BAY = 170
"""The eye does not count the white that lies further into a letter."""


class Face(NamedTuple):
    letters: dict[str, str]
    weight: int
    bearing: int
    column: int
    radius: int
    space: int

    def point(self, x: float, y: float) -> Point:
        return self.bearing + self.weight / 2 + x * self.column, self.weight / 2 + y * (
            CAP_HEIGHT - self.weight
        ) / 6


FACES = {
    "display": Face(CAPITALS, weight=122, bearing=66, column=104, radius=125, space=330),
    "body": Face(CAPITALS | SMALL, weight=112, bearing=48, column=90, radius=100, space=270),
}


def toward(start: Point, end: Point, distance: float) -> Point:
    share = distance / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def centre_line(stroke: str, face: Face, shift: Point) -> tuple[list[Point], bool]:
    """A stroke's points in font units, with its corners rounded, and whether it is a loop."""
    words = stroke.split()
    closed = words[-1] == "close"
    words = words[: len(words) - closed]
    grid = [[float(number) for number in word.rstrip("*").split(",")] for word in words]
    corners = [face.point(x + shift[0], y + shift[1]) for x, y in grid]
    points: list[Point] = []
    for index, (word, corner) in enumerate(zip(words, corners, strict=True)):
        if "*" not in word:
            points.append(corner)
            continue
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        room = min(math.dist(corner, before), math.dist(corner, after)) - 1
        radius = min(room, face.radius * (1.6 if "**" in word else 1))
        start, end = toward(corner, before, radius), toward(corner, after, radius)
        hub = start[0] + end[0] - corner[0], start[1] + end[1] - corner[1]
        for step in range(9):
            along, across = math.cos(step * math.pi / 16), math.sin(step * math.pi / 16)
            points.append(
                (
                    hub[0] + (start[0] - hub[0]) * along + (end[0] - hub[0]) * across,
                    hub[1] + (start[1] - hub[1]) * along + (end[1] - hub[1]) * across,
                )
            )
    return points, closed


def left_edge(points: list[Point], closed: bool, weight: int) -> list[Point]:
    """The line half a stroke to the left of the centre line, with mitred joins."""
    edge = []
    for index, point in enumerate(points):
        before = points[index - 1] if closed or index else None
        after = points[(index + 1) % len(points)] if closed or index + 1 < len(points) else None
        angles = [
            math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in ((before, point), (point, after)) if a and b
        ]
        bend = (angles[-1] - angles[0] + math.pi) % math.tau - math.pi
        heading, reach = angles[0] + bend / 2, weight / 2 / math.cos(bend / 2)
        edge.append((point[0] - math.sin(heading) * reach, point[1] + math.cos(heading) * reach))
    return edge


def open_outline(points: list[Point], face: Face) -> list[Point]:
    """An open stroke with square ends, cut level where they meet the baseline or the top of a letter."""
    weight = face.weight
    tips = [toward(points[0], points[1], -weight / 2), toward(points[-1], points[-2], -weight / 2)]
    line = [tips[0], *points[1:-1], tips[1]]
    sides = [left_edge(line, False, weight), left_edge(line[::-1], False, weight)[::-1]]
    for end, inner in ((0, 1), (-1, -2)):
        (x, y), (inner_x, inner_y) = points[end], points[inner]
        rows = ((0, -1), (X_HEIGHT, 1), (6, 1))
        level = next(
            (y + side * weight / 2 for row, side in rows if abs(face.point(0, row)[1] - y) < 1), None
        )
        if level is not None and abs(y - inner_y) > weight:
            for side in sides:
                side[end] = side[end][0] + (level - side[end][1]) * (x - inner_x) / (y - inner_y), level
    return sides[0] + sides[1][::-1]


def strokes_of(character: str, face: Face) -> list[tuple[str, Point]]:
    """Each with its shift on the grid. An accented letter is put together from its parts."""
    base, *marks = list(unicodedata.normalize("NFD", character))
    strokes = face.letters[base].split("|")[: 1 if marks and base == "i" else None]
    middle = max(float(word.split(",")[0]) for word in " ".join(strokes).split() if "," in word) / 2
    placed = [(stroke, (0.0, 0.0)) for stroke in strokes]
    for mark in marks:
        height = 0 if mark not in ACCENTS else 5.8 if base.islower() else 7.6
        placed += [(stroke, (middle, height)) for stroke in ACCENTS.get(mark, CEDILLA).split("|")]
    return placed


def characters(face: Face) -> list[str]:
    parts = {
        chr(code): list(unicodedata.normalize("NFD", chr(code)))
        for code in (*range(0xC0, 0x100), *_ACCENTED_CYRILLIC)
    }
    marks = (*ACCENTS, "\u0327")
    return [
        *face.letters,
        *(
            each
            for each, (base, *mark) in parts.items()
            if base in face.letters and mark and mark[0] in marks
        ),
    ]


def outline(character: str, face: Face) -> tuple[list[list[Point]], int]:
    """Its contours, and its advance."""
    contours, right = [], 0.0
    for stroke, shift in strokes_of(character, face):
        points, closed = centre_line(stroke, face, shift)
        right = max(right, *(x for x, _ in points)) if shift == (0, 0) else right
        loops = [left_edge(way, True, face.weight) for way in (points, points[::-1])]
        contours += loops if closed else [open_outline(points, face)]
    if character.isdigit():  # Equal widths keep a running clock still.
        right = face.point(DIGIT_COLUMNS, 0)[0]
    return contours, round(right + face.weight / 2 + face.bearing)


def draw_glyph(character: str, face: Face) -> tuple[object, tuple[int, int]]:
    """The glyph, with its advance and left side bearing."""
    contours, advance = outline(character, face)
    pen = TTGlyphPen(None)
    for first, *rest in contours:
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    glyph = pen.glyph()
    glyph.flags[0] |= 0x40  # Tells the rasterizer that contours overlap.
    return glyph, (advance, round(min(x for contour in contours for x, _ in contour)))


def margins(character: str, face: Face) -> list[Point]:
    """At each height, the white to the left of the letter and to its right."""
    contours, advance = outline(character, face)
    edges = [edge for contour in contours for edge in pairwise([*contour, contour[0]])]
    rows = []
    for y in _KERNING_ROWS:
        xs = [a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1]) for a, b in edges if (a[1] < y) != (b[1] < y)]
        rows.append((min(xs, default=advance), advance - max(xs, default=0)))
    return rows


def kerning(face: Face) -> dict[str, int]:
    """Each pair of letters moves until its white is that of two H's, but stops before they touch."""
    sides = {each: margins(each, face) for each in face.letters if each.isalpha()}
    usual, pairs = 2 * face.bearing, {}
    for first, second in product(sides, repeat=2):
        gaps = [one[1] + other[0] for one, other in zip(sides[first], sides[second], strict=True)]
        white = sum(min(gap, min(gaps) + _DEEPEST_BAY) for gap in gaps) / len(gaps)
        if (closer := round(min(0.6 * (white - usual), min(gaps) - 0.9 * usual))) >= 10:
            pairs[first + second] = -closer
    return pairs


def build(name: str, face: Face) -> None:
    names = {character: f"uni{ord(character):04X}" for character in (" ", *characters(face))}
    blank = TTGlyphPen(None).glyph(), (face.space, 0)
    drawn = {".notdef": blank, names[" "]: blank} | {
        names[each]: draw_glyph(each, face) for each in characters(face)
    }
    font = FontBuilder(EM, isTTF=True)
    font.setupGlyphOrder(list(drawn))
    font.setupCharacterMap({ord(character): name for character, name in names.items()})
    font.setupGlyf({name: glyph for name, (glyph, _) in drawn.items()})
    font.setupHorizontalMetrics({name: metrics for name, (_, metrics) in drawn.items()})
    font.setupHorizontalHeader(ascent=950, descent=-250)
    font.setupNameTable({"familyName": f"Well {name.capitalize()}", "styleName": "Regular"})
    font.setupOS2(sCapHeight=CAP_HEIGHT)
    font.setupPost()
    font.updateHead(created=0, modified=0)  # The same bytes on every run.
    font.font.recalcTimestamp = False
    font.save(OUTPUT / f"{name}.ttf")


def main() -> None:
    for name, face in FACES.items():
        build(name, face)
    metrics = {
        "characters": {name: " " + "".join(characters(face)) for name, face in FACES.items()},
        "kerning": kerning(FACES["display"]),
    }
    (OUTPUT / "metrics.json").write_text(json.dumps(metrics) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
