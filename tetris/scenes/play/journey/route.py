"""The road through each world, in the units of the world's picture. The pictures are drawn around it."""

from math import cos, pi

MAP_WIDTH, MAP_HEIGHT = 1000, 640

_STARTING_LOW = ((115, 420), (265, 290), (405, 450), (560, 320), (700, 460), (865, 320))
_STARTING_HIGH = ((120, 305), (255, 450), (410, 310), (550, 460), (690, 305), (860, 440))


def starts_low(world: int) -> bool:
    return world % 2 == 0


def along_road(world: int, distance: float) -> tuple[float, float]:
    """Return a point of a world's road. The stages lie at the whole distances from 0."""
    stops = _STARTING_LOW if starts_low(world) else _STARTING_HIGH
    leg = min(int(distance), len(stops) - 2)
    (x1, y1), (x2, y2), share = stops[leg], stops[leg + 1], distance - leg
    return x1 + (x2 - x1) * share, y1 + (y2 - y1) * (1 - cos(pi * share)) / 2
