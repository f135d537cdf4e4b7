"""What each role looks like."""

from functools import cache

from tetris.ui.style.palettes import PALETTE_COLORS, RETRO_COLORS, Color

Look = tuple[tuple[str, Color], ...]
"""Sprites of the sheet, bottom first, each with the colour that its mid grey becomes."""

_TETROMINOES = tuple("IJLOSTZ")
_FREE_SHAPES = tuple("ABCDEFGH")
_PANELS = dict(zip("1234567", "ZLOSIJT", strict=True))
# The arcade's pieces have the same seven colours, shared out otherwise.
_ARCADE = {"piece.T": "piece.I", "piece.I": "piece.Z", "piece.S": "piece.T", "piece.Z": "piece.S"}


def level_hue(level: int) -> float:
    """The backdrop starts blue, and moves round the colour wheel with the level."""
    return 0.6 + 0.085 * (level - 1)


class Theme:
    def __init__(
        self, palette: str = "standard", patterns: bool = False, reduced_motion: bool = False
    ) -> None:
        self.reduced_motion = reduced_motion
        self.backdrop_light = 0.0 if palette == "high_contrast" else 1.0
        self._patterns = patterns
        self._standard = palette == "standard"
        colors = PALETTE_COLORS[palette]
        borrowed = _PANELS if self._standard else _PANELS | dict(zip("ABCDEFGH", "IJLOSTZ8", strict=True))
        self.colors = colors | {
            f"piece.{letter}": colors[f"piece.{source}"] for letter, source in borrowed.items()
        }

    def colors_in(self, skin: str) -> dict[str, Color]:
        swapped = _ARCADE if skin == "arcade" else {}
        return self.colors | {role: self.colors[source] for role, source in swapped.items()}

    def look(self, role: str, skin: str = "") -> Look:
        """A role is a sprite's name, with a piece's letter after a dot if it takes that colour.

        A skin is "", "arcade" or, with a level after the dot, "retro".
        """
        sprite, _, letter = role.partition(".")
        color, retro = (
            self.colors_in(skin)[f"piece.{letter}" if letter else "white"],
            skin.startswith("retro"),
        )
        if retro and letter in _TETROMINOES and self._standard:
            color = RETRO_COLORS[int(skin.partition(".")[2]) % len(RETRO_COLORS)][letter in "LZ"]
        if sprite == "glow" and self.reduced_motion:
            return ()
        if sprite != "tile":
            return ((sprite, color),)
        if letter.isdigit():
            return ("panel", color), (f"symbol{letter}", color)
        if self._patterns and letter in _TETROMINOES:
            return ("retro_solid" if retro else "panel", color), (f"pattern{letter}", color)
        if self._patterns and letter in _FREE_SHAPES:
            return ("panel", color), (f"symbol{_FREE_SHAPES.index(letter) + 1}", color)
        if retro:
            return (("retro_hollow" if letter in "TOI" else "retro_solid", color),)
        return (("tile", color),)


@cache
def theme_for(palette: str, patterns: bool, reduced_motion: bool) -> Theme:
    """Always the same object for the same choices, which tells the renderer that its caches still hold."""
    return Theme(palette, patterns, reduced_motion)
