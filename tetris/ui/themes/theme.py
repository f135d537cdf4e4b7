"""The contents of a theme."""

from dataclasses import dataclass, field
from pathlib import Path

from tetris.profile.settings.schema import TILES
from tetris.ui.themes.keys import number, word
from tetris.ui.themes.lands import Ridge, Skyline, Weeds
from tetris.ui.themes.layer import Layer
from tetris.ui.themes.mesh import Rgb
from tetris.ui.themes.skies import Curtain, Glow, Haze, Orb, Rays, Sky
from tetris.ui.themes.swarms import Swarm

FRAMES = ("line", "glow", "frost", "brass", "neon", "brackets", "bricks")
PARTICLES = ("chips", "petals", "snow", "bubbles", "sparks", "stars")
LAYERS: dict[str, type[Layer]] = {
    kind.__name__.lower(): kind
    for kind in (Sky, Haze, Glow, Orb, Curtain, Rays, Ridge, Skyline, Weeds, Swarm)
}


@dataclass(frozen=True, eq=False)
class Theme:
    """A theme holds the colours, frame, tiles, particles, music and scenery that a game is shown with."""

    name: str = "Theme"
    about: str = ""
    accent: Rgb = (96, 214, 255)
    trim: Rgb = (255, 208, 92)
    """The trim is the frame's second colour."""
    well: Rgb = (7, 8, 18)
    frame: str = word(*FRAMES)
    particles: str = word(*PARTICLES)
    effects: int = number(100, 0, 100)
    tiles: str = TILES[0]
    music: str = ""
    # A file has no keys for the fields below, which are worked out from its other contents.
    sky: Sky | None = field(default=None, repr=False)
    layers: tuple[Layer, ...] = field(default=(), repr=False)
    tile_sheet: bytes = field(default=b"", repr=False)
    """These are the bytes of a PNG file, if `tiles` names one."""
    track: Path | None = field(default=None, repr=False)
