"""Renders the faces, pictograms, medals, ornaments and cards into resources/pictures.

Run: uv run python resources/generators/pictures.py
"""

from io import BytesIO
from pathlib import Path

from cards import CARDS, HEIGHT, MARGIN, WIDTH
from faces import CHARACTERS, EXPRESSIONS, body, face, features_of
from icons import ICONS, medal
from ornaments import ORNAMENTS
from PIL import Image
from resvg_py import svg_to_bytes
from svg import document

OUTPUT = Path(__file__).parent.parent / "pictures"


def save(name: str, drawing: str, pixels: int) -> None:
    path = OUTPUT / f"{name}.webp"
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.open(BytesIO(svg_to_bytes(svg_string=drawing, width=pixels))).save(path, quality=88)


def main() -> None:
    for name, icon in ICONS.items():
        save(f"icons/{name}", document(100, 100, icon), 192)
    for rank in range(5):
        save(f"medals/{rank}", document(100, 100, medal(rank)), 256)
    for name in CHARACTERS:
        for expression in EXPRESSIONS:
            draw_face = features_of if name == "player" else face
            save(f"faces/{name}-{expression}", document(200, 200, draw_face(name, expression)), 576)
    for expression in EXPRESSIONS:
        save(f"bodies/{expression}", document(200, 200, body("player", expression)), 576)
    for name, ornament in ORNAMENTS.items():
        save(f"ornaments/{name}", document(200, 200, ornament), 640 if name == "burst" else 256)
    for name, draw in CARDS.items():
        save(f"cards/{name}", document(WIDTH, HEIGHT, draw(), margin=MARGIN), 1600)


if __name__ == "__main__":
    main()
