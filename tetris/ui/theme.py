"""What each role looks like."""

Color = tuple[int, int, int]
Look = tuple[tuple[str, Color], ...]
"""Sprites of the sheet, bottom first, each with the colour that its mid grey becomes."""

_INTERFACE: dict[str, Color] = {
    "white": (255, 255, 255),
    "text": (236, 240, 252),
    "dim": (150, 160, 192),
    "panel": (7, 8, 18),
    "accent": (96, 214, 255),
    "gold": (255, 208, 92),
    "good": (110, 228, 150),
    "danger": (255, 92, 112),
}
_PIECES: dict[str, Color] = {
    "I": (48, 202, 236),
    "J": (74, 116, 248),
    "L": (250, 146, 54),
    "O": (248, 208, 62),
    "S": (88, 212, 106),
    "T": (180, 98, 242),
    "Z": (244, 78, 98),
    "X": (104, 112, 136),
}
_EIGHTH: Color = (226, 228, 236)
_FREE_SHAPES: tuple[Color, ...] = (
    (255, 132, 190),
    (52, 208, 178),
    (186, 220, 72),
    (255, 124, 96),
    (140, 142, 255),
    (226, 178, 120),
    (132, 196, 255),
    (222, 92, 206),
)
_PANEL_LETTERS = dict(zip("1234567", "ZLOSIJT", strict=True))

# The retro tiles have two colours a level, and repeat every ten levels.
_RETRO: tuple[tuple[Color, Color], ...] = (
    ((40, 96, 240), (84, 196, 250)),
    ((30, 168, 72), (176, 228, 52)),
    ((204, 48, 196), (250, 140, 232)),
    ((44, 100, 236), (96, 220, 104)),
    ((226, 36, 100), (92, 236, 164)),
    ((72, 220, 150), (116, 140, 250)),
    ((240, 68, 36), (140, 140, 148)),
    ((124, 76, 244), (184, 28, 60)),
    ((40, 96, 240), (240, 68, 36)),
    ((240, 68, 36), (250, 170, 72)),
)


def level_hue(level: int) -> float:
    """The backdrop starts blue, and moves round the colour wheel with the level."""
    return 0.6 + 0.085 * (level - 1)


class Theme:
    def __init__(self) -> None:
        pieces = _PIECES | dict(zip("ABCDEFGH", _FREE_SHAPES, strict=True)) | {"8": _EIGHTH}
        pieces |= {panel: pieces[letter] for panel, letter in _PANEL_LETTERS.items()}
        self.colors = _INTERFACE | {f"piece.{letter}": color for letter, color in pieces.items()}

    def look(self, role: str, skin: str = "") -> Look:
        """A role is a sprite's name, with a piece's letter after a dot if it takes that colour.

        A skin is "" or, with a level after the dot, "retro".
        """
        sprite, _, letter = role.partition(".")
        color = self.colors[f"piece.{letter}" if letter else "white"]
        if skin and letter in tuple("IJLOSTZ"):
            color = _RETRO[int(skin.partition(".")[2]) % len(_RETRO)][letter in "LZ"]
        if skin and sprite == "tile":
            sprite = "retro_hollow" if letter in "TOI" else "retro_solid"
        if sprite == "tile" and letter.isdigit():
            return ("panel", color), (f"symbol{letter}", color)
        return ((sprite, color),)
