"""TETR.IO's random numbers, and the bags that they shuffle."""

from tetris.play.imports.well import ImportedQueue

_MODULUS = 2_147_483_647


class LehmerRandom:
    """This is the Park-Miller generator, which gives numbers from 0 up to 1."""

    def __init__(self, seed: int) -> None:
        self._state = seed % _MODULUS or _MODULUS - 1

    def draw(self) -> float:
        self._state = self._state * 16807 % _MODULUS
        return (self._state - 1) / (_MODULUS - 1)


def queue_from(seed: int, no_szo: bool) -> ImportedQueue:
    random = LehmerRandom(seed)

    def next_bag() -> str:
        bag = list("ZLOSIJT")
        for place in range(6, 0, -1):
            other = int(random.draw() * (place + 1))
            bag[place], bag[other] = bag[other], bag[place]
        return "".join(bag)

    first = next_bag()
    while no_szo and first[0] in "SZO":
        first = first[1:] + first[0]
    return ImportedQueue(next_bag, first)
