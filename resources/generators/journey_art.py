"""Renders the Journey's worlds, its stars and its card into resources/pictures.

Run: uv run python resources/generators/journey_art.py

A landmark is drawn with the middle of its foot at the origin.
"""

from collections.abc import Callable
from math import copysign, cos, dist, sin, tau
from random import Random
from typing import Any, NamedTuple

from cards import HEIGHT, MARGIN, WIDTH, placed_face, ridge, sky
from pictures import save
from svg import (
    INK,
    WHITE,
    blocks,
    box,
    clipped,
    disc,
    document,
    glow,
    line,
    mixed,
    oval,
    path,
    placed,
    rays,
    ring,
    sparkles,
    star,
)

from tetris.scenes.play.journey.route import MAP_HEIGHT, MAP_WIDTH, along_road, starts_low

EDGE: dict[str, Any] = {"stroke": INK, "stroke_width": 4}
RED, GOLD, STEEL = ("#ff7484", "#e02850"), ("#fff0a0", "#f8b030"), ("#f0f4ff", "#98a4d0")
LEAF, ICE, WOOD = ("#9cec70", "#28a058"), ("#e8fcff", "#70c8f0"), "#9a5c38"


def _rod(outline: str, width: float, color: str) -> str:
    return line(outline, width + 7, INK) + line(outline, width, color)


# Sunrise Hills


def _tree(x: float = 0, y: float = 0, scale: float = 1, leaves: tuple[str, str] = LEAF) -> str:
    crown = "M-30,-30 a24,24 0 0 1 -6,-44 a37,37 0 0 1 72,0 a24,24 0 0 1 -6,44Z"
    fruit = (disc(*at, 5, "#ff6070") for at in ((-18, -56), (12, -78), (22, -48)))
    return placed(x, y, _rod("M0,0 V-34", 12, WOOD), path(crown, leaves, **EDGE), *fruit, scale=scale)


def _windmill() -> str:
    sail = box(-3, -84, 26, 66, (WHITE, "#ffe0c0"), rx=3, **EDGE) + line(
        "M-3,0 V-84 M-3,-62 h26 M-3,-40 h26", 4, INK
    )
    return (
        _tree(-72, 4, 0.7)
        + path("M-42,0 L-26,-110 H26 L42,0Z", ("#fff4dc", "#e8b890"), **EDGE)
        + path("M-34,-108 Q0,-165 34,-108Z", RED, **EDGE)
        + path("M-13,0 V-24 a13,13 0 0 1 26,0 V0Z", WOOD, **EDGE)
        + "".join(placed(0, -112, sail, turn=35 + 90 * n) for n in range(4))
        + disc(0, -112, 9, GOLD, **EDGE)
    )


def _kite() -> str:
    kite = path("M0,-46 L32,-8 0,50 -32,-8Z", GOLD, **EDGE) + path(
        "M0,-46 V-8 H32Z M0,50 V-8 H-32Z", "#f44e62", **EDGE
    )
    return (
        line("M-30,-70 Q20,-80 40,-160", 3)
        + _tree(-40, 0, 1.05)
        + _tree(44, 6, 0.75, ("#ffd0e8", "#f078b0"))
        + placed(44, -165, kite, turn=24)
    )


def _beanstalk() -> str:
    leaf = path("M0,0 Q20,-44 70,-30 Q56,14 0,0Z", LEAF, **EDGE) + line("M6,-3 L48,-22", 3, "#d8ffc0")
    petals = "".join(placed(0, 0, oval(0, -24, 12, 17, "#ffe060", **EDGE), turn=45 * n) for n in range(8))
    return (
        _rod("M0,-20 C-30,-70 26,-100 0,-160", 12, "#48c060")
        + placed(-6, -60, leaf)
        + placed(4, -100, leaf, turn=-130)
        + placed(0, -165, petals, disc(0, 0, 16, WOOD, **EDGE))
        + path("M-34,-34 H34 L26,4 H-26Z", ("#ffa070", "#c85838"), **EDGE)
    )


def _cottage() -> str:
    return (
        box(-36, -44, 72, 44, ("#fff4dc", "#f0c8a0"), **EDGE)
        + path("M-48,-42 L-24,-76 H24 L48,-42Z", RED, **EDGE)
        + box(-24, -30, 18, 30, WOOD, **EDGE)
        + box(6, -32, 20, 18, "#90e0ff", **EDGE)
    )


def _pond(water: str = "#58c0f8") -> str:
    return oval(0, -22, 62, 26, water, **EDGE) + line("M-38,-26 h22 M6,-12 h28", 4, opacity=0.7)


def _duck_pond() -> str:
    duck = (
        oval(0, 0, 17, 11, "#ffe060", **EDGE)
        + path("M18,-18 l12,4 -12,5Z", "#fa9236")
        + disc(11, -14, 9, "#ffe060", **EDGE)
    )
    return _pond() + placed(6, -30, duck, disc(13, -15, 2, INK))


def _flower(rng: Random) -> str:
    color = rng.choice((WHITE, "#ffe060", "#ff9cc8"))
    return (
        line("M0,0 V-10 M8,2 l3,-8 M-8,2 l-3,-8", 3, "#208850")
        + path(star(0, -13, 8, 5), color)
        + disc(0, -13, 2.5, "#f08030")
    )


# The Deep


def _fish(x: float, y: float, color: str, scale: float = 1) -> str:
    body = path("M-16,0 L-32,-12 V12Z", color, **EDGE) + oval(0, 0, 22, 14, color, **EDGE)
    return placed(x, y, body, line("M-4,-10 V10", 5), disc(11, -3, 3, INK), scale=scale)


def _kelp() -> str:
    stalks = ((-50, 3, "#30b880"), (-12, 5, "#68dc80"), (28, 4, "#20a078"), (58, 2, "#68dc80"))
    return "".join(
        _rod(f"M{x},0 q-16,-18 0,-36" + " t0,-36" * (n - 1), 13, color) for x, n, color in stalks
    ) + _fish(58, -160, "#fa9236")


def _whale() -> str:
    body = (
        "M-96,-6 C-96,-66 0,-70 40,-20 Q62,0 74,-34 Q52,-44 54,-66 Q74,-62 84,-48 Q98,-62"
        " 116,-58 Q112,-36 94,-30 C84,56 -96,66 -96,-6Z"
    )
    bubbles = (ring(x, y, r, 3, "#d0f8ff") for x, y, r in ((-46, -76, 7), (-30, -94, 10), (-58, -100, 5)))
    return oval(0, -4, 70, 12, INK, opacity=0.15) + placed(
        -6,
        -100,
        path(body, ("#80a8ff", "#4060d8")),
        clipped(body, oval(-30, 48, 90, 34, "#e0ecff")),
        line(body, 4, INK),
        path("M-14,10 Q-6,48 22,44 Q16,20 6,8", "#4a74f8", **EDGE),
        disc(-56, -10, 6, INK),
        disc(-58, -12, 2),
        line("M-92,8 Q-70,18 -50,8", 4, INK),
        *bubbles,
    )


def _coral() -> str:
    branches = (
        "M0,0 V-130 M0,-40 Q-44,-44 -44,-104 M0,-66 Q40,-70 40,-150 M-40,-70 Q-70,-76 -72,-100"
        " M34,-100 Q66,-100 68,-124"
    )
    return (
        _rod(branches, 16, "#ff7ca8")
        + placed(56, 6, _rod(branches, 20, "#ffc050"), scale=0.42)
        + _fish(-50, -160, "#f8d03e", 0.8)
    )


def _chest() -> str:
    return (
        glow(0, -44, 70, "#ffe070")
        + path("M-36,-36 V-62 Q0,-84 36,-62 V-36Z", "#683820", **EDGE)
        + "".join(disc(x, y, 10, GOLD, **EDGE) for x, y in ((0, -46), (-18, -38), (18, -38)))
        + box(-38, -36, 76, 36, WOOD, rx=4, **EDGE)
        + box(-7, -36, 14, 18, GOLD, **EDGE)
    )


def _clam() -> str:
    return (
        path("M0,-12 L-44,-40 Q-40,-66 -18,-64 Q0,-84 18,-64 Q40,-66 44,-40Z", ("#f0c8ff", "#b462f2"), **EDGE)
        + oval(0, -14, 42, 14, "#d898f8", **EDGE)
        + disc(0, -28, 14, (WHITE, "#d0e0ff"), **EDGE)
    )


def _shell(rng: Random) -> str:
    color = rng.choice(("#ff9070", "#ffd0e0", "#fff0b0"))
    return path("M0,5 L-10,-4 Q0,-16 10,-4Z", color) + line("M-3,0 l-2,-6 M3,0 l2,-6", 1.5, INK, opacity=0.3)


# Neon City


def _tower(x: float, width: int, height: int, neon: str) -> str:
    rng, spots = (
        Random(height),
        [(dx, y) for dx in range(9, width - 12, 15) for y in range(14 - height, -14, 20)],
    )
    windows = (box(x + dx, y, 8, 11, "#ffe090" if rng.random() < 0.6 else "#302868") for dx, y in spots)
    return (
        box(x, -height, width, height, ("#6858d0", "#30246c"), **EDGE)
        + "".join(windows)
        + _rod(f"M{x},{-height} h{width}", 5, neon)
    )


def _offices() -> str:
    return _tower(-30, 58, 180, "#30caec") + _tower(-80, 56, 110, "#ff70c0") + _tower(22, 56, 134, "#f8d03e")


def _train() -> str:
    windows = "".join(box(x, -118, 22, 18, "#60e0ff", rx=4, **EDGE) for x in range(-76, 40, 30))
    return (
        _tower(-60, 56, 190, "#58d46a")
        + _tower(6, 56, 160, "#ff70c0")
        + _rod("M-66,0 V-70 M66,0 V-70 M-96,-70 H96", 11, "#a8b0d8")
        + path("M-88,-130 H44 Q86,-126 96,-80 H-88Z", STEEL, **EDGE)
        + windows
        + line("M-84,-90 H88", 6, "#f44e62")
    )


def _spire() -> str:
    return (
        glow(0, -150, 90, "#ff70c0")
        + _tower(-78, 44, 84, "#30caec")
        + _tower(36, 44, 104, "#f8d03e")
        + _rod("M0,-170 V-216", 4, WHITE)
        + path("M-36,0 Q-10,-70 -10,-150 H10 Q10,-70 36,0Z", RED, **EDGE)
        + line("M-20,-40 H20 M-12,-84 H12", 7)
        + oval(0, -154, 40, 20, "#f0f4ff", **EDGE)
        + line("M-26,-154 H26", 8, "#30caec")
    )


def _taxi() -> str:
    return (
        path("M-50,-12 V-34 L-30,-38 -20,-60 H18 L32,-38 52,-32 V-12Z", GOLD, **EDGE)
        + path("M-20,-38 L-14,-53 H14 L23,-38Z", "#60e0ff")
        + "".join(disc(x, -10, 12, INK) + disc(x, -10, 5) for x in (-28, 30))
    )


def _road_works() -> str:
    lights = (disc(40, y, 6, color) for y, color in ((-72, "#f44e62"), (-57, "#f8d03e"), (-42, "#58d46a")))
    return (
        _rod("M-46,0 V-30 M0,0 V-30 M40,0 V-30", 5, "#c8d0e8")
        + box(-58, -44, 70, 22, WHITE, **EDGE)
        + line("M-48,-27 l8,-12 M-26,-27 l8,-12 M-4,-27 l8,-12", 7, "#fa7030")
        + box(28, -84, 24, 54, INK, rx=8)
        + "".join(lights)
    )


def _street_lamp(rng: Random) -> str:
    color = rng.choice(("#60e0ff", "#ff90d0", "#ffe090"))
    return glow(0, -18, 26, color) + line("M0,2 V-16", 3, INK) + disc(0, -18, 4.5, color)


# Frozen North


def _pine(x: float, y: float, scale: float) -> str:
    tier = path("M-36,0 L0,-52 36,0Z", ("#40b8a0", "#187068"), **EDGE) + path(
        "M-15,-28 L0,-49 15,-28 5,-31 0,-24 -5,-31Z"
    )
    tiers = (placed(0, -14 - 30 * n, tier, scale=1 - 0.14 * n) for n in range(3))
    return placed(x, y, _rod("M0,0 V-20", 9, WOOD), *tiers, scale=scale)


def _forest() -> str:
    return _pine(0, -10, 1.4) + _pine(-54, 4, 0.95) + _pine(52, 6, 0.85)


def _mountain() -> str:
    peak = "M-104,0 L-52,-120 -34,-96 10,-200 104,0Z"
    snow = path("M-110,-70 L-60,-84 -40,-60 -14,-110 10,-88 30,-120 70,-90 V-210 H-110Z")
    return (
        path(peak, ("#90a8e8", "#5868b8"))
        + clipped(peak, snow, path("M10,-200 L26,0 H110Z", INK, opacity=0.18))
        + line(peak, 4, INK)
    )


def _crystals() -> str:
    shard = path("M-14,0 L-24,-120 0,-160 24,-120 14,0Z", ("#ffd8ff", "#b060f0"), **EDGE) + path(
        "M0,-154 L-20,-119 -11,-4 H0Z", opacity=0.4
    )
    shards = (
        placed(x, 0, shard, scale=scale, turn=x * 0.9)
        for x, scale in ((-26, 0.8), (28, 0.9), (0, 1.2), (-46, 0.45), (50, 0.5))
    )
    return glow(0, -90, 120, "#f0a0ff") + "".join(shards) + path("M-70,6 Q0,-26 70,6Z", WHITE)


def _fox() -> str:
    fur = ("#ffb060", "#f07028")
    return (
        path("M10,-4 Q66,4 56,-52 Q26,-46 10,-22Z", fur, **EDGE)
        + path("M55,-49 Q58,-36 55,-28 L40,-43Z")
        + path("M-24,0 Q-24,-44 -4,-44 Q18,-40 20,0Z", fur, **EDGE)
        + path("M-34,-50 L-30,-84 -14,-68 H4 L20,-84 24,-50 -5,-28Z", fur, **EDGE)
        + path("M-29,-49 L-5,-43 19,-49 -5,-32Z")
        + disc(-15, -55, 3, INK)
        + disc(5, -55, 3, INK)
        + disc(-5, -36, 3.5, INK)
    )


def _igloo() -> str:
    return (
        path("M-52,0 a52,62 0 0 1 104,0Z", ICE, **EDGE)
        + line("M-46,-22 H46 M-34,-43 H34 M-24,-22 V-43 M20,-22 V-43 M0,-43 V-58", 2.5, "#58a0d8")
        + path("M-16,0 V-12 a16,16 0 0 1 32,0 V0Z", "#ffc860", **EDGE)
    )


def _drift(rng: Random) -> str:
    return _pine(0, 0, 0.26) if rng.random() < 0.4 else line("M-14,0 Q0,-10 14,0", 3, "#98c0f0")


# High Orbit


def _rocket() -> str:
    hull = "M-26,-30 C-44,-110 -20,-170 0,-200 C20,-170 44,-110 26,-30Z"
    return (
        _rod("M58,0 V-150 H30 M58,-100 H34 M78,0 V-150 H58 L78,-112 58,-75 78,-38 58,0", 3, "#fa9236")
        + path("M-28,-84 Q-60,-50 -54,0 L-22,-32 H22 L54,0 Q60,-50 28,-84Z", RED, **EDGE)
        + path(hull, STEEL)
        + clipped(hull, box(-40, -204, 80, 50, RED))
        + line(hull, 4, INK)
        + disc(0, -116, 16, ICE, **EDGE)
    )


def _dish() -> str:
    dish = (
        _rod("M0,0 V-54", 3, WHITE)
        + disc(0, -58, 8, RED, **EDGE)
        + path("M-70,-16 Q0,70 70,-16 Q0,-2 -70,-16Z", STEEL, **EDGE)
    )
    signal = line("M-20,-78 Q0,-94 20,-78 M-32,-94 Q0,-118 32,-94", 4, "#80f0ff")
    return path("M-36,0 L-10,-90 H10 L36,0Z", ("#a8b0d8", "#6870a8"), **EDGE) + placed(
        0, -104, dish, signal, turn=28
    )


def _ringed_planet() -> str:
    globe = disc(0, 0, 48, ("#ffd890", "#e86870"), **EDGE) + line("M-38,-20 H38 M-20,-34 H20", 5, opacity=0.4)
    planet = (
        _rod("M-88,0 A88,20 0 0 1 88,0", 8, "#a0e8ff")
        + globe
        + _rod("M-88,0 A88,20 0 0 0 88,0", 8, "#a0e8ff")
    )
    dome = path("M-46,0 a46,46 0 0 1 92,0Z", ICE, **EDGE) + line(
        "M0,-46 Q-24,-30 -22,0 M0,-46 Q24,-30 22,0", 3, INK
    )
    return placed(0, -140, planet, turn=-18) + dome


def _crater(scale: float = 1) -> str:
    return placed(
        0,
        -20 * scale,
        oval(0, 0, 54, 22, "#d8d4f0"),
        oval(0, 2, 44, 15, "#686098"),
        oval(3, 6, 37, 10, "#8880b8"),
        scale=scale,
    )


def _rover() -> str:
    return (
        _rod("M20,-40 V-64 M-26,-40 l-8,-28", 3, WHITE)
        + box(8, -78, 30, 18, STEEL, rx=5, **EDGE)
        + disc(29, -69, 4, "#30caec")
        + box(-42, -44, 84, 26, GOLD, rx=6, **EDGE)
        + "".join(disc(x, -12, 13, INK) + disc(x, -12, 5) for x in (-30, 0, 30))
    )


def _flag() -> str:
    return (
        _crater()
        + _rod("M0,-14 V-84", 3, WHITE)
        + box(2, -86, 46, 34, WHITE, **EDGE)
        + blocks("TTT/.T.", 9, -80, 11)
    )


# The Machine


def _cabinet() -> str:
    return (
        box(-54, -190, 108, 190, ("#b462f2", "#5830a0"), rx=8, **EDGE)
        + box(-46, -182, 92, 24, GOLD, rx=4)
        + box(-42, -150, 84, 70, "#101030", rx=6)
        + blocks("..T.../..TT../..T.../I....O/ISS.OO", -36, -144, 12)
        + path("M-54,-72 H54 L64,-48 H-64Z", RED, **EDGE)
        + _rod("M-26,-60 V-76", 3, WHITE)
        + disc(-26, -80, 7, GOLD, **EDGE)
        + disc(14, -60, 6, "#30caec")
        + disc(34, -60, 6, "#f8d03e")
        + box(-12, -34, 24, 22, INK, rx=3)
        + line("M0,-29 V-17", 3, "#f8d03e")
    )


def _gear(x: float, y: float, radius: float, colors: tuple[str, str]) -> str:
    corners = [
        (tau * (n // 4 + (0, 0.14, 0.5, 0.64)[n % 4]) / 9, radius * (1 if n % 4 in (1, 2) else 0.78))
        for n in range(36)
    ]
    outline = "M" + " ".join(f"{x + r * sin(a):.1f},{y + r * cos(a):.1f}" for a, r in corners) + "Z"
    return (
        path(outline, colors, **EDGE)
        + disc(x, y, radius * 0.42, colors[::-1], **EDGE)
        + disc(x, y, radius * 0.15, INK)
    )


def _gears() -> str:
    return _gear(34, -148, 48, ICE) + _gear(-24, -62, 66, GOLD) + _gear(66, -32, 36, RED)


def _throne() -> str:
    crown = path("M-34,0 L-42,-44 -18,-24 0,-54 18,-24 42,-44 34,0Z", GOLD, **EDGE) + disc(0, -15, 7, RED)
    return (
        glow(0, -120, 120, "#ffd060")
        + blocks(".OOO./.OZO./.OZO./OOZOO/OZZZO/O...O", -62, -148, 25)
        + placed(0, -154, crown)
    )


def _chip() -> str:
    legs = "".join(line(f"M{x},-58 V-2", 5, "#e8ecfa") for x in range(-32, 40, 16))
    return (
        legs
        + box(-46, -50, 92, 40, ("#484868", "#202038"), rx=5, **EDGE)
        + disc(-32, -38, 4, "#58f0a0")
        + line("M-16,-30 H30", 4, "#9098b8")
    )


def _coins() -> str:
    stack = "".join(oval(-22, -10 - 11 * n, 26, 10, "#f8c840", **EDGE) for n in range(4))
    return stack + disc(26, -28, 27, GOLD, **EDGE) + path(star(26, -28, 16, 7), "#d88820")


def _joystick() -> str:
    return (
        box(-46, -30, 92, 30, STEEL, rx=8, **EDGE)
        + _rod("M-16,-28 L-22,-60", 6, WHITE)
        + disc(-23, -66, 15, RED, **EDGE)
        + oval(22, -32, 13, 7, "#30caec", **EDGE)
    )


def _trace(rng: Random) -> str:
    rise = rng.choice((-12, 12))
    return (
        line(f"M-24,0 h18 l12,{rise} h14", 3, "#70f0c0", opacity=0.7)
        + disc(-24, 0, 4, "#ffd060")
        + disc(20, rise, 4, "#ffd060")
    )


# The islands


class Island(NamedTuple):
    """An island is the land of one world, with three tall landmarks behind its road and three in front."""

    ground: tuple[str, str]
    cliff: str
    road: str
    tall: tuple[str, str, str]
    small: tuple[str, str, str]
    scatter: Callable[[Random], str]


ISLANDS = {
    "dawn": Island(
        ("#b0ec78", "#48b860"),
        "#b87448",
        "#ffe8b0",
        (_windmill(), _kite(), _beanstalk()),
        (_cottage(), _duck_pond(), _tree(-26, 0, 0.7) + _tree(30, 4, 0.55)),
        _flower,
    ),
    "deep": Island(
        ("#78e0d8", "#3098c0"),
        "#3868a8",
        "#fff0c8",
        (_kelp(), _whale(), _coral()),
        (_clam(), _chest(), _fish(-24, -50, "#ff7ca8") + _fish(26, -20, "#fa9236")),
        _shell,
    ),
    "city": Island(
        ("#7860c8", "#483890"),
        "#50407c",
        "#c8c0f0",
        (_offices(), _train(), _spire()),
        (_taxi(), _road_works(), _tower(-46, 44, 56, "#58d46a") + _tower(2, 44, 76, "#ff70c0")),
        _street_lamp,
    ),
    "aurora": Island(
        ("#ffffff", "#b8dcf8"),
        "#68b0e8",
        "#88b8f0",
        (_forest(), _mountain(), _crystals()),
        (_igloo(), _fox(), _pond("#a0e8ff") + line("M-10,-40 l10,12 -8,10 14,8", 2.5, INK)),
        _drift,
    ),
    "orbit": Island(
        ("#c0bce0", "#8880b8"),
        "#605890",
        "#f0ecff",
        (_rocket(), _dish(), _ringed_planet()),
        (_crater(), _rover(), _flag()),
        lambda rng: _crater(rng.uniform(0.2, 0.34)),
    ),
    "console": Island(
        ("#20987c", "#106058"),
        "#485078",
        "#f8c868",
        (_cabinet(), _gears(), _throne()),
        (_coins(), _chip(), _joystick()),
        _trace,
    ),
}
"""Each is keyed by its world's theme, in the order of the worlds."""


def _shore(seed: int, angle: float) -> tuple[float, float]:
    wobble = 1 + 0.022 * sin(5 * angle + seed * 2) + 0.014 * sin(9 * angle + seed)
    across, down = (copysign(abs(each) ** 0.56, each) for each in (cos(angle), sin(angle)))
    return MAP_WIDTH / 2 + 474 * across * wobble, 378 + 188 * down * wobble


def _land(seed: int, island: Island) -> str:
    """Draw the ground, on a cliff of hanging blocks."""
    rng, shore = Random(seed), [_shore(seed, tau * n / 240) for n in range(240)]
    outline = "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in shore) + "Z"
    cliff = []
    for x in range(50, MAP_WIDTH - 70, 36):
        foot = min(shore[:120], key=lambda point: abs(point[0] - x - 18))[1] + rng.choice((0, 12, 26))
        for row in range(3):
            color = mixed(island.cliff, INK, 0.4 - 0.16 * row + rng.uniform(-0.06, 0.06))
            cliff.append(box(x, foot - 32 * row, 36, 32, color, rx=5, stroke=INK, stroke_width=3))
    patches = (
        oval(rng.uniform(60, 940), rng.uniform(220, 540), 90, 26, WHITE, opacity=0.09) for _ in range(12)
    )
    lip = placed(0, 14, path(outline, mixed(island.ground[1], INK, 0.3), **EDGE))
    return (
        "".join(cliff)
        + lip
        + path(outline, island.ground)
        + clipped(outline, *patches, line(outline, 16, opacity=0.25))
        + line(outline, 4, INK)
    )


def world(number: int, island: Island) -> str:
    rng, road = Random(number), [along_road(number, step / 20) for step in range(101)]
    course = "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in road)
    behind, in_front = (130, 412, 705), (262, 556, 850)
    if not starts_low(number):
        behind, in_front = (262, 550, 840), (135, 405, 700)
    landmarks = [
        (x, 250 if x < 200 or x > 800 else 240, art) for x, art in zip(behind, island.tall, strict=True)
    ]
    landmarks += [
        (x, 506 if x < 200 or x > 800 else 522, art) for x, art in zip(in_front, island.small, strict=True)
    ]
    taken, scattered = [*road, *((x, y - 24) for x, y, _ in landmarks)], []
    for _ in range(260):
        spot = rng.uniform(80, 920), rng.uniform(232, 530)
        if all(dist(spot, other) > 56 for other in taken):
            taken.append(spot)
            scattered.append(placed(*spot, island.scatter(rng)))
    return "".join(
        (
            _land(number, island),
            line(course, 46, mixed(island.ground[1], INK, 0.45)),
            line(course, 37, island.road),
            *scattered,
            *(placed(x, y, oval(0, 0, 60, 11, INK, opacity=0.16), art) for x, y, art in landmarks),
        )
    )


def _star(is_earned: bool) -> str:
    outline = star(50, 54, 44, 23)
    if not is_earned:
        return line(outline, 10, INK) + path(outline, "#38346c", stroke="#9890d0", stroke_width=3)
    facets = (
        placed(50, 54, path("M0,0 V-44 L13.5,-18.6Z", "#e88010", opacity=0.35), turn=72 * n) for n in range(5)
    )
    return (
        line(outline, 10, INK)
        + path(outline, ("#fff8b0", "#ffc020"), stroke="#ffe070", stroke_width=3)
        + "".join(facets)
    )


def card() -> str:
    """Draw the road ahead. The middle must stand alone, since the card is tall in most windows."""
    road = (
        "M250,640 C330,540 560,520 470,440 C420,396 330,390 396,318 H408 C372,380 480,384"
        " 540,430 C660,530 500,570 520,640Z"
    )
    return "".join(
        (
            sky("#28208c", "#a050c0", "#ff9880", "#ffe0a0"),
            rays(400, 230, 16, "#ffe8b0", 0.13),
            sparkles(4, 40, WIDTH, 220),
            glow(400, 220, 260, "#fff0b0"),
            placed_face("10", "calm", 400, 200, 150),
            ridge(3, 400, 120, "#8858c0", "#c078b0"),
            placed(400, 350, _mountain(), scale=0.5),
            placed(520, 372, _offices(), scale=0.5),
            placed(720, 400, _rocket(), scale=0.8),
            placed(60, 400, _forest(), scale=0.8),
            path("M-120,410 Q140,350 400,338 Q660,350 920,420 V640 H-120Z", ISLANDS["dawn"].ground, **EDGE),
            path(road, ("#fff4d0", "#ffd890"), **EDGE),
            placed(280, 400, _windmill(), scale=0.62),
            _tree(660, 540, 1.2) + _tree(110, 560, 1.3),
            *(
                placed(x, y, _star(True), scale=scale)
                for x, y, scale in ((480, 420, 0.62), (432, 372, 0.42), (380, 340, 0.3))
            ),
            placed_face("player", "win", 372, 490, 180, -6, "#70d8ff"),
        )
    )


def main() -> None:
    for number, (theme, island) in enumerate(ISLANDS.items()):
        save(f"worlds/{theme}", document(MAP_WIDTH, MAP_HEIGHT, world(number, island)), 1800)
    save("worlds/star", document(100, 100, _star(True)), 512)
    save("worlds/no-star", document(100, 100, _star(False)), 512)
    save("cards/journey", document(WIDTH, HEIGHT, card(), margin=MARGIN), 1600)


if __name__ == "__main__":
    main()
