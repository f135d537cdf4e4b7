"""Renders the faces, pictograms, medals and cards into resources/pictures.

Run: uv run python resources/generators/pictures.py
"""

from io import BytesIO
from pathlib import Path

from cards import CARDS, HEIGHT, WIDTH
from faces import CHARACTERS, EXPRESSIONS, face
from icons import ICONS, medal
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
            save(f"faces/{name}-{expression}", document(200, 200, face(name, expression)), 448)
    for name, draw in CARDS.items():
        save(f"cards/{name}", document(WIDTH, HEIGHT, draw()), 1000)


if __name__ == "__main__":
    main()
