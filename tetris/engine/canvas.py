"""The drawing interface that components and scenes receive."""

from contextlib import AbstractContextManager
from math import inf
from typing import Literal, NamedTuple, Protocol

from tetris.engine.box import Box

Align = Literal["left", "center", "right"]
Face = Literal["display", "body", "headline"]
"""The headline face is the display face made bold and slanted, with a dark outline."""


class BackdropState(NamedTuple):
    """This holds the values that animate the backdrop in one frame."""

    seconds: float = 0
    brightness: float = 1
    pulse: float = 0
    tension: float = 0
    """This rises from 0 towards 1 while the player is in danger."""
    rush: float = 0
    """Each pulse speeds up the moving parts of the backdrop. They are ahead by this many seconds."""
    stillness: float = 0
    """This rises from 0 to 1 during Focus, and turns the backdrop to shades of blue."""
    exposure: float = 1
    """This dims the backdrop for a fade or a heartbeat. Unlike `brightness`, it is cheap to change."""


class Decor(NamedTuple):
    """The decor is the look that the theme and the player have chosen for a well."""

    frame: str = "line"
    particles: str = "chips"
    grid: str = "lines"
    effects: float = 1
    """This is the strength of the effects. At 0, nothing shakes, flies or flashes."""


class Canvas(Protocol):
    """A canvas draws shapes, sprites and text in call order, with x to the right and y down.

    Sprites and colours are named by role ("tile.T", "accent"); the theme decides what they look like.
    """

    blend: float
    """This fraction of the current tick has passed. Use it to draw smooth motion."""

    @property
    def reduced_motion(self) -> bool:
        """Say whether the player has asked for reduced motion."""

    @property
    def decor(self) -> Decor: ...

    @property
    def edges(self) -> tuple[float, float]:
        """Return the x of the window's left and right edges. A narrow window may crop the stage."""

    def sprite(
        self,
        role: str,
        x: float,
        y: float,
        width: float = 1,
        height: float = 1,
        *,
        tint: str = "white",
        alpha: float = 1,
        rotation: float = 0,
    ) -> None:
        """Draw a picture with its top left at (x, y), turned `rotation` degrees clockwise on its centre."""

    def picture(
        self, name: str, box: Box, alpha: float = 1, *, tint: str = "white", radius: float = 0
    ) -> None:
        """Fill the box with one of `resources/pictures`, cropped to fit and with corners of this radius."""

    def preload_picture(self, name: str, box: Box) -> None:
        """Load a picture in a spare frame, so that drawing it in a box of this size will cause no delay."""

    def rectangle(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        color: str,
        alpha: float = 1,
        *,
        radius: float = 0,
        outline: float = 0,
        fade: float = 0,
    ) -> None:
        """Draw a filled rectangle, or only a border that is `outline` thick.

        A `fade` of 1 fades it out towards the top, and -1 towards the bottom.
        """

    def glow(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        color: str,
        alpha: float = 1,
        *,
        ring: float = 0,
    ) -> None:
        """Add a round light that is brightest along its middle, or in a ring that is `ring` thick."""

    def line(
        self, x1: float, y1: float, x2: float, y2: float, width: float, color: str, alpha: float = 1
    ) -> None:
        """Draw a line with round ends."""

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        color: str = "text",
        alpha: float = 1,
        *,
        align: Align = "left",
        face: Face = "display",
        room: float = inf,
    ) -> None:
        """Draw one line of text, with the middle of its capitals at y. The display face has only capitals.

        If it is wider than `room`, it is made smaller and, if that is not enough, cut.
        """

    def say(self, text: str) -> str:
        """Translate the text into the player's language, as `text` and `text_width` do."""

    def text_width(self, text: str, size: float, face: Face = "display") -> float: ...

    def backdrop(self, backdrop_state: BackdropState) -> None:
        """Fill the whole window with the theme's scenery."""

    def clipped(self, x: float, y: float, width: float, height: float) -> AbstractContextManager[None]:
        """Return a context in which nothing is drawn outside the rectangle."""

    def stretched(self, scale: float) -> "Canvas":
        """Return a scaled canvas with the same origin. Its unit is not rounded to whole pixels."""

    def child(
        self,
        x: float,
        y: float,
        scale: float = 1,
        *,
        alpha: float = 1,
        skin: str | None = None,
        blend: float | None = None,
    ) -> "Canvas":
        """Return a canvas with its origin at (x, y).

        A unit large enough for a tile is rounded to whole pixels, so that a grid of tiles has no seams.
        `skin` picks another tile set for the same roles.
        """
