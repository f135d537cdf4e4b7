"""Renders the pictures that the Journey's stages hide behind the stack, each 400 by 800 units.

The player builds over the lower third, so it stays dark and plain, and the subject stands above it.
Run: uv run python resources/generators/hidden_art.py
"""

from random import Random

from pictures import save
from svg import WHITE, box, clipped, disc, document, glow, line, oval, path, placed, ring, sparkles, tag

WIDTH, HEIGHT = 400, 800


def _blurred(amount: float, *parts: str) -> str:
    name = f"blur{amount}"
    blur = tag("feGaussianBlur", stdDeviation=amount)
    definition = tag("filter", blur, id=name, x=-0.5, y=-0.5, width=2, height=2)
    return definition + tag("g", "".join(parts), filter=f"url(#{name})")


def _land(outline: str, *colors: str) -> str:
    """Fill everything under a skyline that runs from the left edge to the right."""
    return path(f"{outline} V{HEIGHT} H0Z", colors)


def _cloud(x: float, y: float, scale: float, opacity: float) -> str:
    outline = "M-70,0 A20,20 0 0 1 -48,-24 A32,32 0 0 1 10,-38 A26,26 0 0 1 50,-20 A18,18 0 0 1 72,0Z"
    return placed(x, y, path(outline, ("#fff4ec", "#ffb8c0")), scale=scale, opacity=opacity)


def _pine(x: float, y: float, scale: float, color: str) -> str:
    outline = "M0,-100 L16,-66 H8 L26,-36 H14 L36,0 H4 V12 H-4 V0 H-36 L-14,-36 H-26 L-8,-66 H-16Z"
    return placed(x, y, path(outline, color), scale=scale)


def kite() -> str:
    sail = (
        path("M0,-125 L-92,-28 H0Z", ("#ffe680", "#ffb030")),
        path("M0,-125 L92,-28 H0Z", ("#ff8090", "#e83058")),
        path("M0,140 L-92,-28 H0Z", ("#f04868", "#b81c58")),
        path("M0,140 L92,-28 H0Z", ("#58e0f0", "#2880e0")),
        line("M0,-125 V140 M-92,-28 H92", 3.5, "#fff6e0"),
        line("M0,-125 L92,-28 L0,140 L-92,-28Z", 4, "#fff6e0"),
        disc(0, -28, 24, "#fff6e0"),
        disc(0, -28, 17, ("#ffd860", "#ff9030")),
    )
    bow = "M0,0 L-17,-10 Q-21,0 -17,10 L17,-10 Q21,0 17,10Z"
    bows = [(162, 358, 10, "#ffd860"), (196, 398, -62, "#ff6080"), (250, 416, -66, "#58e0f0")]
    bows += [(290, 456, -4, "#ffd860"), (268, 500, 50, "#ff6080")]
    child = (
        disc(0, -58, 10, "#201848"),
        path("M-8,-48 H8 L14,-18 H-14Z", "#201848"),
        line("M-5,-18 L-9,2 M5,-18 L8,2 M5,-43 L20,-58 M-6,-42 L-17,-28", 5, "#201848"),
        path("M4,-50 Q-14,-46 -30,-56 L-28,-46 Q-12,-40 4,-45Z", "#ff6080"),
    )
    birds = "".join(f"M{x},{y} q7,-8 13,0 q6,-8 13,0 " for x, y in ((40, 110), (72, 84), (330, 350)))
    return "".join(
        (
            box(0, 0, WIDTH, 660, ("#28308c", "#6858c0", "#d878b0", "#ffb088", "#ffe0a0")),
            sparkles(4, 16, WIDTH, 130),
            glow(290, 590, 300, "#fff0b0"),
            disc(290, 590, 52, ("#fffbe0", "#ffd070")),
            _cloud(60, 290, 1.1, 0.55),
            _cloud(360, 250, 0.8, 0.4),
            _cloud(70, 480, 0.7, 0.6),
            _cloud(370, 520, 0.9, 0.6),
            line(birds, 2.5, "#fff0f0", opacity=0.8),
            _land("M0,590 Q90,540 190,595 T400,580", "#b868a8", "#704090"),
            _land("M0,660 Q150,660 260,625 T400,630", "#70449c", "#382868"),
            *(
                _pine(x, y, size, "#45307c")
                for x, y, size in ((318, 622, 0.4), (348, 624, 0.55), (378, 630, 0.35))
            ),
            line("M108,602 Q110,380 222,180", 1.5, "#fff6e0", opacity=0.85),
            _land("M0,672 Q90,645 190,685 T400,705", "#382c78", "#141038"),
            placed(88, 660, *child),
            line("M173,328 C140,380 200,405 250,416 S310,480 262,504 S215,545 236,562", 2.5, "#fff6e0"),
            *(placed(x, y, path(bow, color), turn=turn) for x, y, turn, color in bows),
            glow(215, 190, 200, "#ffe0f0", 0.4),
            placed(216, 195, *sail, turn=18),
        )
    )


def whale() -> str:
    rng = Random(2)
    body = (
        "M205,-22 C200,-66 120,-88 40,-80 C-10,-76 -40,-66 -58,-62 L-84,-72 L-82,-50 "
        "C-120,-34 -150,-8 -178,-4 C-196,-30 -222,-50 -256,-50 C-244,-28 -238,-8 -218,6 "
        "C-236,20 -240,42 -246,66 C-212,60 -190,42 -176,22 C-120,38 -70,76 30,80 C120,82 210,40 205,-22Z"
    )
    grooves = "".join(
        f"M210,{-14 + step * 7} Q130,{22 + step * 15} -10,{34 + step * 11} " for step in range(1, 5)
    )
    spots = [
        disc(rng.uniform(-70, 170), rng.uniform(-66, -30), rng.uniform(1.5, 4), opacity=0.4)
        for _ in range(26)
    ]
    animal = (
        path("M90,50 C84,100 60,124 34,134 C34,104 40,80 50,56Z", "#1c4c90"),
        path(body, ("#70b8f0", "#3474c8", "#204c9c")),
        clipped(
            body,
            path("M215,-20 Q150,14 92,12 C30,34 -70,44 -180,16 V100 H215Z", ("#f0fcff", "#90c8e8")),
            line(grooves, 2, "#5c98c8", opacity=0.7),
            *spots,
        ),
        line("M205,-16 Q150,14 96,12 Q86,10 82,3", 3.5, "#143068"),
        disc(84, -16, 7.5, "#0c1c48"),
        disc(86.5, -18.5, 2.5),
        path("M44,26 C34,90 -16,140 -66,150 C-52,112 -30,60 -8,24Z", ("#3474c8", "#4c90d8", "#d0f0ff")),
    )
    fish = path("M12,0 Q2,-8 -8,-1 L-14,-6 V6 L-8,1 Q2,8 12,0Z", "#ffd880")
    school = [(rng.gauss(300, 34), rng.gauss(520, 24), rng.uniform(0.5, 0.9)) for _ in range(14)]
    shafts = [
        f"M{x},-20 h{wide} L{x * 1.7 - 130 + wide * 2},620 h{-wide * 2.5}Z"
        for x, wide in ((70, 26), (150, 40), (250, 22))
    ]
    kelp = [
        line(f"M{x},810 q-22,{-tall} 0,{-2 * tall} t0,{-2 * tall} t0,{-2 * tall}", 9, "#0c4460")
        for x, tall in ((18, 40), (46, 28), (72, 18), (352, 24), (382, 34))
    ]
    bubbles = [(rng.gauss(290, 26), rng.uniform(20, 150), rng.uniform(2, 8)) for _ in range(12)]
    return "".join(
        (
            box(0, 0, WIDTH, HEIGHT, ("#48d0d8", "#1480b0", "#0c4888", "#08245c", "#040e30")),
            glow(170, -10, 300, "#e8fff8"),
            _blurred(7, *(path(shaft, ("#ffffff60", "#ffffff00")) for shaft in shafts)),
            *(ring(x, y, size, 1.5, opacity=0.6) for x, y, size in bubbles),
            placed(84, 190, *animal, scale=0.26, turn=-40, opacity=0.55),
            placed(212, 318, *animal, scale=0.98, turn=-52),
            *(placed(x, y, fish, scale=size, turn=-30, opacity=0.8) for x, y, size in school),
            *kelp,
            _land("M0,750 Q60,715 130,755 T270,760 T400,735", "#082450", "#030a24"),
            *(glow(rng.uniform(0, WIDTH), rng.uniform(560, 780), 9, "#80ffe8") for _ in range(14)),
        )
    )


def fox() -> str:
    fur, cream, dark = ("#ffa040", "#e85c20"), ("#fffaf0", "#dcd8ec"), "#301c38"
    half_head = (
        path("M-14,-46 Q-40,-92 -68,-108 Q-80,-60 -62,-20Z", ("#301c38", "#e86824", "#ff9838")),
        path("M-32,-44 Q-44,-72 -61,-85 Q-66,-58 -57,-34Z", "#ffe4d0"),
        path("M1,-52 Q-48,-54 -66,-22 Q-74,0 -92,16 Q-50,44 1,62Z", fur),
        path("M-92,16 Q-58,-2 -32,16 Q-14,28 -8,48 H1 V66 Q-16,66 -30,50 Q-66,42 -92,16Z", cream),
        line("M-45,-2 Q-33,-14 -21,2", 4.5, dark),
    )
    head = (*half_head, tag("g", "".join(half_head), transform="scale(-1 1)"), oval(0, 50, 11, 8, dark))
    tail = "M60,190 C170,190 180,60 128,-24 C118,30 70,50 66,110 C64,140 40,150 20,160Z"
    animal = (
        oval(20, 196, 140, 14, "#202c68", opacity=0.55),
        path(tail, fur),
        clipped(tail, path("M60,70 L104,46 L112,72 L132,48 L146,70 L180,40 V-40 H60Z", cream)),
        path(
            "M-46,-10 C-62,50 -104,110 -88,170 Q-84,194 -56,194 H56 Q84,194 88,170 C104,110 62,50 46,-10Z",
            ("#f07828", "#c04418"),
        ),
        *(
            path(
                f"M{x - 19},70 L{x - 12},186 Q{x},204 {x + 12},186 L{x + 19},70Z",
                ("#dc6020", "#f07828", dark, dark),
            )
            for x in (-23, 23)
        ),
        path("M-44,0 Q-50,50 -30,76 L-24,64 Q-16,98 0,116 Q16,98 24,64 L30,76 Q50,50 44,0Z", cream),
        placed(0, -44, *head, turn=-8),
    )
    curtains = (
        path(
            "M-30,230 C80,130 180,250 260,150 S400,90 440,110 V-20 C300,-20 160,90 -30,70Z",
            ("#b060f000", "#58a0e050", "#50ffb8d0"),
        ),
        path(
            "M-30,330 C100,350 200,220 440,280 V170 C240,130 100,250 -30,220Z",
            ("#b060f000", "#9060f050", "#50e8e0a0"),
        ),
    )
    rng = Random(5)
    return "".join(
        (
            box(0, 0, WIDTH, HEIGHT, ("#080c30", "#14285c", "#286088", "#286088")),
            _blurred(9, *curtains),
            sparkles(9, 46, WIDTH, 360),
            glow(70, 80, 90, "#e0f0ff", 0.5),
            path("M78,50 A31,31 0 1 0 100,92 A27,27 0 0 1 78,50Z", "#f4f8ff"),
            _land(
                "M0,440 L60,370 L120,430 L200,360 L290,440 L350,385 L400,430", "#90b0d8", "#243c78", "#243c78"
            ),
            *(_pine(x, 530, size, "#142858") for x, size in ((14, 1.5), (62, 1), (340, 0.9), (388, 1.4))),
            _land("M0,540 Q200,490 400,545", "#a8c0e8", "#4860a8", "#182058"),
            _land("M0,670 Q130,630 250,680 T400,675", "#4058a0", "#101644"),
            placed(178, 372, *animal),
            *(
                oval(170 + step % 2 * 22 - step * 12, 600 + step * 30, 7, 4, "#141c50", opacity=0.5)
                for step in range(6)
            ),
            *(
                disc(rng.uniform(0, WIDTH), rng.uniform(200, 760), rng.uniform(1, 2.6), WHITE, opacity=0.6)
                for _ in range(50)
            ),
        )
    )


def main() -> None:
    for draw in (kite, whale, fox):
        save(f"hidden/{draw.__name__}", document(WIDTH, HEIGHT, draw()), 900)


if __name__ == "__main__":
    main()
