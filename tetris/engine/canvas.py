"""The drawing interface that components and scenes receive."""

from contextlib import AbstractContextManager
from math import inf
from typing import Literal, NamedTuple, Protocol

# Scenes draw on a stage of this size, which the window scales and centres.
STAGE_WIDTH = 1280
STAGE_HEIGHT = 720

Align = Literal["left", "center", "right"]
Face = Literal["display", "body"]


class Weather(NamedTuple):
    """The state of the scenery."""

    seconds: float = 0
    brightness: float = 1
    pulse: float = 0
    tension: float = 0
    rush: float = 0
    """The seconds by which pulses have hurried what is lively."""


class Decor(NamedTuple):
    """What the theme and the player have chosen for a well."""

    frame: str = "line"
    particles: str = "chips"
    grid: str = "lines"
    effects: float = 1
    """Their strength. At 0 nothing shakes, flies or flashes."""


class Canvas(Protocol):
    """Draws in call order, with x to the right and y down.

    Sprites and colours are named by role ("tile.T", "accent"); the theme decides what they look like.
    """

    blend: float
    """The fraction of the present tick that has passed, for smooth motion."""

    @property
    def reduced_motion(self) -> bool:
        """Whether the player has asked for reduced motion."""

    @property
    def decor(self) -> Decor: ...

    @property
    def edges(self) -> tuple[float, float]:
        """The window's left and right. A narrow one may cut off the sides of the stage."""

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
        """A picture with its top left at (x, y), turned clockwise about its centre, in degrees."""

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
        blur: float = 0,
    ) -> None:
        """Filled, or a border `outline` thick. A `fade` of 1 fades out to the top, -1 to the bottom.

        With `blur`, it fades in from its edges over that distance.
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
        """Adds a round light that is brightest along its middle, or in a ring of this thickness."""

    def line(
        self, x1: float, y1: float, x2: float, y2: float, width: float, color: str, alpha: float = 1
    ) -> None:
        """A stroke with round ends."""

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
        """One line, with the middle of its capitals at y. The display face has capitals only.

        If it is wider than `room`, it is made smaller and, if that is not enough, cut.
        """

    def say(self, text: str) -> str:
        """In the player's language, as `text` and `text_width` take it."""

    def text_width(self, text: str, size: float, face: Face = "display") -> float: ...

    def backdrop(self, weather: Weather) -> None:
        """Fill the whole window with the theme's scenery."""

    def clipped(self, x: float, y: float, width: float, height: float) -> AbstractContextManager[None]:
        """Inside this, nothing is drawn beyond the rectangle."""

    def stretched(self, scale: float) -> "Canvas":
        """The same origin, with a unit that is not rounded."""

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
        """A canvas with its origin at (x, y).

        A unit large enough for a tile is rounded to whole pixels, so that a grid of tiles has no seams.
        `skin` picks another tile set for the same roles.
        """
