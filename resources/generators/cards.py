"""The illustrations on the menus' cards, with the subject in 800 by 640 units.

The scenery goes on into a margin at each side, so that a wide card does not crop the top or the bottom.
"""

from random import Random

from faces import body, features_of
from icons import ICONS
from svg import (
    INK,
    PIECE_COLORS,
    WHITE,
    blocks,
    box,
    clipped,
    disc,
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
    tag,
)  # fmt: skip

WIDTH, HEIGHT, MARGIN = 800, 640, 120


def sky(*colors: str) -> str:
    return box(-MARGIN, 0, WIDTH + 2 * MARGIN, HEIGHT, colors)


def ridge(seed: int, y: float, height: float, *colors: str) -> str:
    rng = Random(seed)
    peaks = " ".join(
        f"{x},{y - rng.uniform(0.5, 1) * height * (x // 70 % 2 + 0.3)}" for x in range(-MARGIN, 1160, 70)
    )
    return path(f"M{-MARGIN},{HEIGHT} {peaks} {WIDTH + MARGIN},{HEIGHT}Z", colors)


def _skyline(seed: int, tallest: float, color: str) -> str:
    rng, parts = Random(seed), []
    for x in range(-MARGIN, WIDTH + MARGIN, 66):
        top = HEIGHT - rng.uniform(0.4, 1) * tallest
        parts.append(box(x, top, 60, HEIGHT, color))
        windows = [(x + dx, y) for dx in (10, 26, 42) for y in range(int(top) + 16, HEIGHT, 24)]
        parts += [box(*at, 8, 11, "#ffd890", opacity=0.7) for at in windows if rng.random() < 0.3]
    return "".join(parts)


def placed_face(
    name: str, expression: str, x: float, y: float, size: float, turn: float = 0, tint: str = ""
) -> str:
    """Draw a face centred on (x, y). A tint multiplies its body's colours, as the game does for a player."""
    drawn = body(name, expression)
    if tint:
        red, green, blue = (channel / 255 for channel in bytes.fromhex(tint[1:]))
        matrix = tag("feColorMatrix", values=f"{red} 0 0 0 0 0 {green} 0 0 0 0 0 {blue} 0 0 0 0 0 1 0")
        drawn = tag("filter", matrix, id=tint[1:], color_interpolation_filters="sRGB") + tag(
            "g", drawn, filter=f"url(#{tint[1:]})"
        )
    drawn = placed(-100, -100, drawn, features_of(name, expression))
    return placed(x, y, drawn, scale=size / 200, turn=turn)


def _monitor(x: float, y: float, width: float, height: float) -> str:
    return box(x, y, width, height, ("#1c1c4c", "#0a0a24"), rx=18, stroke="#dfe6ff", stroke_width=10)


def marathon() -> str:
    stairs = "......OO/......OO/.....TZZ/....TTLZ/...SSTLZ/..SSJLLI/.OOZJJJI/IOOZZSSI/ILLLZJSS/ILTTTJJJ"
    return "".join(
        (
            sky("#3a2a90", "#d8589c", "#ffa060", "#ffe0a0"),
            glow(250, 300, 380, "#fff0b0"),
            disc(250, 290, 92, ("#fffbe0", "#ffd070")),
            ridge(3, 470, 150, "#b0589c", "#e08088"),
            ridge(8, 570, 120, "#5c2c80", "#30185c"),
            blocks(stairs, 150, 226, 56),
            line("M542,226 V96", 9),
            path("M546,96 Q590,84 650,124 Q596,140 546,166Z", ("#ff7484", "#e02850")),
            box(328, 110, 56, 200, ("#ffffff00", "#ffffff70")),
            blocks("T./TT/T.", 328, 190, 56),
        )
    )


def sprint() -> str:
    ticks = "".join(placed(0, 0, line("M0,-128 V-112", 7, INK), turn=30 * n) for n in range(12))
    watch = (
        box(-34, -222, 68, 34, "#ffd05c", rx=10) + box(-14, -196, 28, 40, "#c8d0e8"),
        placed(0, 0, box(-18, -204, 36, 44, "#f44e62", rx=8), turn=42),
        disc(0, 0, 172, (WHITE, "#7c8cc8")),
        disc(0, 0, 146, ("#d8e4ff", WHITE)),
        path("M0,0 V-146 A146,146 0 0 1 126,73Z", "#30caec", opacity=0.55),
        ticks + line("M-16,-9 L100,58", 12, "#f44e62") + disc(0, 0, 17, INK),
    )
    streaks = [(40, 200, 220), (0, 290, 240), (70, 380, 170), (560, 130, 200), (620, 470, 170)]
    return "".join(
        (
            sky("#081c60", "#1060c8", "#38d0f0"),
            _skyline(2, 340, "#1848a0"),
            _skyline(5, 190, "#0c205c"),
            glow(430, 320, 340, "#a0f4ff"),
            *(line(f"M{x},{y} h{length}", 12, opacity=0.55) for x, y, length in streaks),
            placed(430, 330, *watch, turn=10),
            blocks("IIII", 130, 470, 70, turn=-9),
        )
    )


def ultra() -> str:
    glass = (
        "M-100,-170 C-100,-50 -18,-40 -18,0 C-18,40 -100,50 -100,170"
        " H100 C100,50 18,40 18,0 C18,-40 100,-50 100,-170Z"
    )
    sand = blocks("ZZOOT/.ZOO./..L..", -90, -130, 36) + blocks("..I../...../.SST./SSTTT", -90, 26, 36)
    hourglass = (
        path(glass, "#401060", opacity=0.7) + clipped(glass, sand) + line(glass, 9),
        *(box(-128, y, 256, 32, ("#ffe890", "#e89020"), rx=14) for y in (-198, 166)),
    )
    return "".join(
        (
            sky("#501078", "#e03c60", "#ff9830"),
            rays(400, 320, 14, "#ffe080", 0.2),
            glow(400, 320, 360, "#ffe8a0"),
            sparkles(4, 40, WIDTH, HEIGHT),
            placed(400, 320, *hourglass, turn=-12),
            blocks("..L/LLL", 570, 170, 44, turn=18),
            blocks(".SS/SS.", 90, 400, 44, turn=-22),
            *(
                path(star(x, y, size, size / 2), ("#fffbd0", "#ffc830"))
                for x, y, size in ((180, 190, 46), (640, 420, 56))
            ),
        )
    )


def cpu() -> str:
    bolt = "M470,-10 L380,250 L440,262 L350,420 L400,430 L320,650"
    return "".join(
        (
            sky("#1838b0", "#38a8ff"),
            path(f"{bolt} H{WIDTH + MARGIN} V0Z", ("#a01050", "#ff6848")),
            rays(400, 330, 18, WHITE, 0.09),
            glow(400, 330, 300, "#fff0a0"),
            line(bolt, 26, "#ffd848", opacity=0.6) + line(bolt, 11),
            placed_face("9", "calm", 640, 150, 190, 10),
            placed_face("player", "attack", 215, 340, 330, -8, "#70d8ff"),
            placed_face("3", "attack", 570, 360, 340, 8),
        )
    )


def today() -> str:
    days = (
        placed(-128 + 68 * (n % 4), -50 + 68 * (n // 4), ICONS["check"].replace(WHITE, "#20b060"), scale=0.52)
        if n < 6
        else box(-128 + 68 * (n % 4), -50 + 68 * (n // 4), 52, 52, "#c8d0f0", rx=10)
        for n in range(12)
    )
    calendar = (
        box(-150, -150, 320, 350, INK, rx=30, opacity=0.3),
        box(-160, -170, 320, 350, (WHITE, "#e4e8ff"), rx=30),
        path("M-160,-80 V-140 Q-160,-170 -130,-170 H130 Q160,-170 160,-140 V-80Z", ("#ff7484", "#e02850")),
        line("M-84,-196 V-146 M84,-196 V-146", 22, INK),
        *days,
        path(star(34, 44, 52, 26), ("#fff090", "#ffa820"), stroke=INK, stroke_width=6),
    )
    return "".join(
        (
            sky("#08786c", "#30c890", "#d8f890"),
            rays(590, 170, 12, WHITE, 0.13),
            glow(590, 170, 260, "#fffcc0"),
            disc(590, 170, 86, ("#fffbd0", "#ffd040")),
            ridge(11, 600, 110, "#18a070", "#086050"),
            placed(380, 340, *calendar, turn=-7),
        )
    )


def more() -> str:
    names = (
        "dig",
        "zen",
        "classic",
        "maze",
        "all-spin",
        "panels",
        "glide",
        "master",
        "siege",
        "chains",
        "practice",
    )
    colors = list(PIECE_COLORS.values())[:7]
    tiles = []
    for at in range(45):
        color = colors[at * 3 % 7]
        badge = box(0, 0, 164, 164, (mixed(color, WHITE, 0.2), mixed(color, INK, 0.3)), rx=34)
        icon = placed(24, 24, ICONS[names[at % len(names)]], scale=1.16)
        tiles.append(placed(at % 9 * 186 - 826, at // 9 * 186 - 454, badge, icon))
    return sky("#28186c", "#5828a8") + placed(400, 320, *tiles, turn=-12)


def same_screen() -> str:
    return "".join(
        (
            sky("#58208c", "#e85878", "#ffb060"),
            rays(400, 240, 16, WHITE, 0.09),
            glow(400, 240, 380, "#ffe0b0"),
            _monitor(190, 70, 420, 280),
            blocks("..T../.TTT./...../...../...../L..OO/L.SOO/LLSSI", 230, 92, 30),
            blocks(".ZZ../..ZZ./...../J..../JJJ.I/XXX.X/XXX.X/X.XXX", 420, 92, 30),
            box(110, 420, 580, 260, ("#5c48d8", "#281c78"), rx=70),
            placed_face("player", "win", 280, 420, 230, -7, "#70d8ff"),
            placed_face("player", "attack", 520, 420, 230, 7, "#ffb860"),
            *(placed(x, 452, ICONS["gamepad"], scale=1.3, turn=turn) for x, turn in ((216, -6), (462, 6))),
        )
    )


def nearby() -> str:
    def laptop(x: float, expression: str, tint: str) -> str:
        base = box(x - 134, 500, 268, 26, (WHITE, "#98a4d0"), rx=12)
        return (
            _monitor(x - 112, 340, 224, 160) + placed_face("player", expression, x, 416, 140, 0, tint) + base
        )

    waves = "".join(
        line(f"M{400 - r * 0.7},{290 - r * 0.7} A{r},{r} 0 0 1 {400 + r * 0.7},{290 - r * 0.7}", 20)
        for r in (50, 96)
    )
    return "".join(
        (
            sky("#084c68", "#18a898", "#98e890"),
            sparkles(7, 30, WIDTH, 300),
            path(
                "M400,70 L730,290 H680 V660 H120 V290 H70Z",
                ("#0c4860", "#082838"),
                stroke="#d0fff0",
                stroke_width=12,
            ),
            glow(400, 260, 220, "#70ffd0", 0.6),
            waves + disc(400, 290, 15),
            laptop(262, "calm", "#70d8ff") + laptop(538, "win", "#ffb860"),
        )
    )


def online() -> str:
    globe = "M200,340 a200,200 0 1 1 400,0 a200,200 0 1 1 -400,0Z"
    land = blocks(
        "SSS....SS./SSSS..SSSS/.SS..SSSSS/..S...SS.S/..SS..SS../..SSS..S../...S.....S/...S....SS",
        190,
        190,
        40,
        turn=-8,
    )
    return "".join(
        (
            sky("#080830", "#28209c", "#6848e0"),
            sparkles(9, 70, WIDTH, HEIGHT),
            glow(400, 340, 400, "#60c0ff"),
            path(globe, ("#48c0ff", "#1840b8")),
            clipped(globe, land, oval(520, 500, 260, 150, INK, opacity=0.3)),
            ring(400, 340, 200, 6, "#c0f0ff"),
            line("M232,190 Q520,20 570,460", 11, "#ffe070", stroke_dasharray="1 24"),
            placed_face("player", "calm", 232, 190, 170, -10, "#70d8ff"),
            placed_face("player", "win", 570, 460, 170, 10, "#ffb860"),
        )
    )


CARDS = {
    draw.__name__.replace("_", "-"): draw
    for draw in (marathon, sprint, ultra, cpu, today, more, same_screen, nearby, online)
}
