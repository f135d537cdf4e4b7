"""Draws the display typeface, resources/fonts/display.ttf: squared capitals with rounded corners.

Run: uv run python resources/generators/font.py
"""

import math
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

Point = tuple[float, float]

OUTPUT = Path(__file__).parent.parent / "fonts" / "display.ttf"
EM, CAP_HEIGHT, WEIGHT, SIDE_BEARING = 1000, 700, 122, 66
GRID_X, GRID_Y = 104, (CAP_HEIGHT - WEIGHT) / 6
CORNER_RADIUS = 125
DIGIT_COLUMNS = 4

# Strokes on a grid 6 high, separated by "|". A point is "x,y"; "*" rounds its corner; "close" ends a loop.
RING = "0,0* 0,6* 4,6* 4,0* close"
GLYPHS = {
    "A": "0,0 2,6 2.5,6 4.5,0 | 1,1.7 3.5,1.7",
    "B": "0,3.1 3.7,3.1* 3.7,6* 0,6 0,0 4,0* 4,3.1* 0,3.1",
    "C": "3.8,6 0,6* 0,0* 3.8,0",
    "D": "0,0 0,6 4,6** 4,0** close",
    "E": "3.6,6 0,6 0,0 3.6,0 | 0,3.05 3,3.05",
    "F": "3.6,6 0,6 0,0 | 0,2.9 3,2.9",
    "G": "3.7,6 0,6* 0,0* 4,0* 4,2.9 2.4,2.9",
    "H": "0,0 0,6 | 4,0 4,6 | 0,3 4,3",
    "I": "0,0 0,6",
    "J": "3.4,6 3.4,0* 0,0* 0,1.5",
    "K": "0,0 0,6 | 3.9,6 1.6,3 0,3 | 4,0 1.6,3",
    "L": "0,6 0,0 3.4,0",
    "M": "0,0 0,6 0.4,6 2.7,2.2 5,6 5.4,6 5.4,0",
    "N": "0,0 0,6 0.35,6 3.85,0 4.2,0 4.2,6",
    "O": "0,0* 0,6* 4.2,6* 4.2,0* close",
    "P": "0,0 0,6 4,6* 4,2.5* 0,2.5",
    "Q": "0,0* 0,6* 4.2,6* 4.2,0* close | 2.5,1.7 4.3,-0.7",
    "R": "0,0 0,6 4,6* 4,2.7* 0,2.7 | 4,0 2.3,2.7",
    "S": "3.7,6 0,6* 0,3.05* 4,3.05* 4,0* 0.2,0",
    "T": "0,6 4.2,6 | 2.1,6 2.1,0",
    "U": "0,6 0,0* 4,0* 4,6",
    "V": "0,6 2,0 2.4,0 4.4,6",
    "W": "0,6 1.3,0 1.7,0 3.1,5 3.5,5 4.9,0 5.3,0 6.6,6",
    "X": "0,0 4.2,6 | 0,6 4.2,0",
    "Y": "0,6 2.1,2.6 4.2,6 | 2.1,2.6 2.1,0",
    "Z": "0.1,6 3.9,6 3.9,5.4 0,0.6 0,0 4,0",
    "0": RING,
    "1": "0.6,6 2.2,6 2.2,0 | 0.4,0 3.8,0",
    "2": "0.3,6 4,6* 4,3* 0,3* 0,0 4,0",
    "3": "0.2,6 4,6* 4,0* 0.2,0 | 1.3,3.05 4,3.05",
    "4": "0,6 0,2.2* 4,2.2 | 4,6 4,0",
    "5": "3.7,6 0,6 0,3.3 4,3.3* 4,0* 0.2,0",
    "6": "3.5,6 0,6* 0,0* 4,0* 4,3.3* 0,3.3",
    "7": "0,6 4,6 4,5.3 1.4,0",
    "8": "0,0* 0,3.1* 4,3.1* 4,0* close | 0.2,3.1* 0.2,6* 3.8,6* 3.8,3.1* close",
    "9": "0.5,0 4,0* 4,6* 0,6* 0,2.7* 4,2.7",
    ".": "0,0 0,0.1",
    ",": "0.3,0.2 0.3,0 -0.1,-1",
    ":": "0,0.4 0,0.5 | 0,4 0,4.1",
    "·": "0,2.95 0,3.05",
    "!": "0,6 0,2.4 | 0,0 0,0.1",
    "?": "0,6 3.4,6* 3.4,3.2* 1.4,3.2 1.4,2.3 | 1.4,0 1.4,0.1",
    "'": "0,6 0,4.6",
    "-": "0,2.8 2,2.8",
    "+": "0,3 3.2,3 | 1.6,1.3 1.6,4.7",
    "×": "0,1.3 2.9,4.5 | 0,4.5 2.9,1.3",
    "/": "0,0 2.4,6",
    "%": "0.3,0 4,6 | 0,5 0,5.8 | 4.3,0.2 4.3,1",
    "(": "1.3,6.4 0,4.6 0,1.4 1.3,-0.4",
    ")": "0,6.4 1.3,4.6 1.3,1.4 0,-0.4",
    "‹": "2,5.2 0,3 2,0.8",
    "›": "0,5.2 2,3 0,0.8",
    "←": "2.2,5.3 0,3 2.2,0.7 | 0.2,3 5,3",
    "→": "2.8,5.3 5,3 2.8,0.7 | 0,3 4.8,3",
    "↑": "0,3.4 2.2,5.7 4.4,3.4 | 2.2,5.5 2.2,0",
    "↓": "0,2.6 2.2,0.3 4.4,2.6 | 2.2,0.5 2.2,6",
}


def toward(start: Point, end: Point, distance: float) -> Point:
    share = distance / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def centre_line(stroke: str) -> tuple[list[Point], bool]:
    """A stroke's points in font units, with its corners rounded, and whether it is a loop."""
    words = stroke.split()
    closed = words[-1] == "close"
    words = words[: len(words) - closed]
    grid = [[float(number) for number in word.rstrip("*").split(",")] for word in words]
    corners = [(SIDE_BEARING + WEIGHT / 2 + x * GRID_X, WEIGHT / 2 + y * GRID_Y) for x, y in grid]
    points: list[Point] = []
    for index, (word, corner) in enumerate(zip(words, corners, strict=True)):
        if "*" not in word:
            points.append(corner)
            continue
        radius = CORNER_RADIUS * (1.6 if "**" in word else 1)
        start = toward(corner, corners[index - 1], radius)
        end = toward(corner, corners[(index + 1) % len(corners)], radius)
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


def left_edge(points: list[Point], closed: bool) -> list[Point]:
    """The line half a stroke to the left of the centre line, with mitred joins."""
    edge = []
    for index, point in enumerate(points):
        before = points[index - 1] if closed or index else None
        after = points[(index + 1) % len(points)] if closed or index + 1 < len(points) else None
        angles = [
            math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in ((before, point), (point, after)) if a and b
        ]
        bend = (angles[-1] - angles[0] + math.pi) % math.tau - math.pi
        heading, reach = angles[0] + bend / 2, WEIGHT / 2 / math.cos(bend / 2)
        edge.append((point[0] - math.sin(heading) * reach, point[1] + math.cos(heading) * reach))
    return edge


def open_outline(points: list[Point]) -> list[Point]:
    """An open stroke with square ends, cut level where they meet the baseline or the cap line."""
    tips = [toward(points[0], points[1], -WEIGHT / 2), toward(points[-1], points[-2], -WEIGHT / 2)]
    line = [tips[0], *points[1:-1], tips[1]]
    sides = [left_edge(line, closed=False), left_edge(line[::-1], closed=False)[::-1]]
    for end, inner in ((0, 1), (-1, -2)):
        (x, y), (inner_x, inner_y) = points[end], points[inner]
        level = {round(WEIGHT / 2): 0, round(CAP_HEIGHT - WEIGHT / 2): CAP_HEIGHT}.get(round(y))
        if level is not None and abs(y - inner_y) > WEIGHT:
            for side in sides:
                side[end] = side[end][0] + (level - side[end][1]) * (x - inner_x) / (y - inner_y), level
    return sides[0] + sides[1][::-1]


def draw_glyph(character: str) -> tuple[object, tuple[int, int]]:
    """The glyph, with its advance and left side bearing."""
    contours, right = [], 0.0
    for stroke in GLYPHS[character].split("|"):
        points, closed = centre_line(stroke)
        right = max(right, *(x for x, _ in points))
        contours += (
            [left_edge(points, True), left_edge(points[::-1], True)] if closed else [open_outline(points)]
        )
    if character.isdigit():  # Equal widths keep a running clock still.
        right = SIDE_BEARING + WEIGHT / 2 + DIGIT_COLUMNS * GRID_X

    pen = TTGlyphPen(None)
    for first, *rest in contours:
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    glyph = pen.glyph()
    glyph.flags[0] |= 0x40  # Tells the rasterizer that contours overlap.
    left = min(x for contour in contours for x, _ in contour)
    return glyph, (round(right + WEIGHT / 2 + SIDE_BEARING), round(left))


def main() -> None:
    names = {character: f"uni{ord(character):04X}" for character in (" ", *GLYPHS)}
    blank = TTGlyphPen(None).glyph(), (330, 0)
    drawn = {".notdef": blank, names[" "]: blank} | {names[each]: draw_glyph(each) for each in GLYPHS}

    font = FontBuilder(EM, isTTF=True)
    font.setupGlyphOrder(list(drawn))
    font.setupCharacterMap({ord(character): name for character, name in names.items()})
    font.setupGlyf({name: glyph for name, (glyph, _) in drawn.items()})
    font.setupHorizontalMetrics({name: metrics for name, (_, metrics) in drawn.items()})
    font.setupHorizontalHeader(ascent=850, descent=-150)
    font.setupNameTable({"familyName": "Well Display", "styleName": "Bold"})
    font.setupOS2(sCapHeight=CAP_HEIGHT)
    font.setupPost()
    font.updateHead(created=0, modified=0)  # The same bytes on every run.
    font.font.recalcTimestamp = False
    font.save(OUTPUT)


if __name__ == "__main__":
    main()
