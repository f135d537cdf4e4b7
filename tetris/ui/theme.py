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


def level_hue(level: int) -> float:
    """The backdrop starts blue, and moves round the colour wheel with the level."""
    return 0.6 + 0.085 * (level - 1)


class Theme:
    def __init__(self) -> None:
        self.colors = _INTERFACE | {f"piece.{letter}": color for letter, color in _PIECES.items()}

    def look(self, role: str, skin: str = "") -> Look:
        """A role is a sprite's name, with a piece's letter after a dot if it takes that colour."""
        sprite, _, letter = role.partition(".")
        return ((sprite, self.colors[f"piece.{letter}" if letter else "white"]),)
