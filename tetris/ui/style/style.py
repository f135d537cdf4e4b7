"""How each role is drawn, given a theme and the player's settings."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tetris.engine.canvas import Decor
from tetris.game.modes.mode import LEVEL_THEMES
from tetris.ui.languages.language import ENGLISH, Language
from tetris.ui.style.palettes import PALETTE_COLORS, PANEL_COLORS, RETRO_COLORS, Color
from tetris.ui.themes.layer import Layer
from tetris.ui.themes.library import built_in_theme
from tetris.ui.themes.theme import Theme

FULL_DETAIL, LESS_DETAIL, LEAST_DETAIL = 2, 1, 0
_TETROMINOES = tuple("IJLOSTZ")
_FREE_SHAPES = tuple("ABCDEFGH")
# The other palettes have only seven safe colours, which panels and free shapes borrow.
_BORROWED_COLORS = dict(zip("1234567ABCDEFGH", "ZLOSIJTIJLOSTZ8", strict=True))
# The arcade skin uses the same seven colours, but gives four of them to other pieces.
_ARCADE_COLORS = {"piece.T": "piece.I", "piece.I": "piece.Z", "piece.S": "piece.T", "piece.Z": "piece.S"}
_WALLS = ("wall", "wall.light", "wall.dark")
_GHOSTS = {"outline": "ghost", "faint": "ghost_faint", "dot": "ghost_dot"}
_WIDTH_IN_A_PNG, _HEIGHT_IN_A_PNG = slice(16, 20), slice(20, 24)


def _tinted(color: Color, tint: Color) -> Color:
    red, green, blue = ((11 * own + other) // 12 for own, other in zip(color, tint, strict=True))
    return red, green, blue


class SheetTile(NamedTuple):
    """This names one tile in a theme's PNG tile sheet."""

    sheet: bytes
    letter: str
    """This is the letter of a piece, or "g" for the ghost."""
    keeps_color: bool


SpriteLayers = tuple[tuple[str | SheetTile, Color], ...]
"""This lists sprites from the bottom up, each with the colour that replaces its mid grey."""


class StyleOptions(NamedTuple):
    """These are the player's settings that affect how things are drawn."""

    theme: Theme | None = None
    """With None, the game being played chooses the theme."""
    palette: str = "standard"
    patterns: bool = False
    reduced_motion: bool = False
    tiles: str = "theme"
    ghost: str = "outline"
    grid: str = "lines"
    effects: int = 100
    detail: int = FULL_DETAIL
    language: Language = ENGLISH


class Style:
    """A style gives the renderer the colour and the sprites for each role."""

    def __init__(self, theme: Theme, choices: StyleOptions) -> None:
        self.theme, self.choices = theme, choices
        self._standard = choices.palette == "standard"
        colors = PALETTE_COLORS[choices.palette]
        borrowed = {f"piece.{own}": colors[f"piece.{source}"] for own, source in _BORROWED_COLORS.items()}
        self.colors = colors | (PANEL_COLORS if self._standard else borrowed)
        self._has_scenery = choices.palette != "high_contrast"
        if self._has_scenery:
            self.colors |= {"accent": theme.accent, "trim": theme.trim, "panel": theme.well}
            self.colors["card"] = _tinted(colors["card"], theme.accent)
            # The maze's walls are only slightly tinted, so that they never have a ghost's colour.
            self.colors |= {role: _tinted(colors[role], theme.accent) for role in _WALLS}
        effects = theme.effects * choices.effects / 10_000 * (0.25, 0.5, 1)[choices.detail]
        self.decor = Decor(
            theme.frame, theme.particles, choices.grid, 0 if choices.reduced_motion else effects
        )

    def scenery(self) -> tuple[bytes, ...]:
        """Return the vertices of the sky, of the layers that are cached, and of those drawn in every frame.

        Below full detail nothing moves, so the fast layers join the cached picture.
        """
        theme = self.theme
        slow = [layer for layer in theme.layers if not layer.is_fast]
        fast = [layer for layer in theme.layers if layer.is_fast]
        if self.choices.detail < FULL_DETAIL:
            slow, fast = slow + fast, []
        parts: list[Sequence[Layer]] = [[theme.sky] if theme.sky else [], slow, fast]
        return tuple(b"".join(layer.vertices for layer in part if self._has_scenery) for part in parts)

    def colors_in(self, skin: str) -> dict[str, Color]:
        swapped = _ARCADE_COLORS if skin == "arcade" else {}
        return self.colors | {role: self.colors[source] for role, source in swapped.items()}

    def look(self, role: str, skin: str = "") -> SpriteLayers:
        """Return the sprites that draw a role.

        A role is a sprite's name, followed by a dot and a piece's letter if it takes that piece's colour.
        A skin is "", "arcade", or "retro." followed by the level.
        """
        sprite, _, letter = role.partition(".")
        color = self.colors_in(skin)[f"piece.{letter}" if letter else "white"]
        tiles = self.choices.tiles
        if tiles == "theme" and self.theme.tile_sheet:
            tiles = "sheet"
        elif tiles == "theme":
            tiles = "retro" if skin.startswith("retro") else self.theme.tiles
        if tiles == "retro" and letter in _TETROMINOES and self._standard:
            color = RETRO_COLORS[int(skin.partition(".")[2]) % len(RETRO_COLORS)][1 if letter in "LZ" else 0]
        if sprite == "glow" and self.choices.reduced_motion:
            return ()
        if sprite == "ghost":
            return self._ghost(tiles, color)
        return self._tile(tiles, letter, color) if sprite == "tile" else ((sprite, color),)

    def _ghost(self, tiles: str, color: Color) -> SpriteLayers:
        sheet, ghost = self.theme.tile_sheet, self.choices.ghost
        width, height = (int.from_bytes(sheet[part], "big") for part in (_WIDTH_IN_A_PNG, _HEIGHT_IN_A_PNG))
        if tiles == "sheet" and ghost == "outline" and width == 9 * height:
            return ((SheetTile(sheet, "g", False), color),)
        return ((_GHOSTS[ghost], color),) if ghost in _GHOSTS else ()

    def _tile(self, tiles: str, letter: str, color: Color) -> SpriteLayers:
        plain_tile = "pixel" if tiles in ("retro", "pixel") else "flat" if tiles == "flat" else "panel"
        if letter.isdigit():
            return (plain_tile, color), (f"symbol{letter}", color)
        if self.choices.patterns and letter in _TETROMINOES:
            return (plain_tile, color), (f"pattern{letter}", color)
        if self.choices.patterns and letter in _FREE_SHAPES:
            return (plain_tile, color), (f"symbol{_FREE_SHAPES.index(letter) + 1}", color)
        if tiles == "sheet":
            return ((SheetTile(self.theme.tile_sheet, letter, self._standard), color),)
        if tiles == "retro":
            return (("retro_hollow" if letter in "TOI" else "pixel", color),)
        return ((tiles, color),)


@lru_cache(maxsize=16)
def style_for(choices: StyleOptions = StyleOptions(), place: str = LEVEL_THEMES[0]) -> Style:  # noqa: B008  # It is immutable.
    """Return the same object for the same arguments, so the renderer knows that its caches are valid."""
    return Style(choices.theme or built_in_theme(place), choices)
