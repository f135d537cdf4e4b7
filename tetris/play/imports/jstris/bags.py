"""Jstris' random numbers, and the bags that they fill."""

from tetris.play.imports.well import ImportedQueue

_WORD = 2**32


class Alea:
    """This is Johannes Baagøe's generator, which is seeded by a text and gives numbers from 0 up to 1."""

    def __init__(self, seed: str) -> None:
        self._hash: float = 0xEFC8249D
        blanks = [self._mash(" ") for _ in range(3)]
        self._state = [(blank - self._mash(seed)) % 1 for blank in blanks]
        self._carry = 1

    def draw(self) -> float:
        mixed = 2091639 * self._state.pop(0) + self._carry / _WORD
        self._carry = int(mixed)
        self._state.append(mixed - self._carry)
        return self._state[-1]

    def _mash(self, text: str) -> float:
        for letter in text:
            whole, fraction = divmod(0.02519603282416938 * (self._hash + ord(letter)), 1)
            whole, fraction = divmod(fraction * whole, 1)
            self._hash = whole + fraction * _WORD
        return int(self._hash) % _WORD / _WORD


def queue_from(seed: str, is_sprint: bool) -> ImportedQueue:
    random = Alea(seed)

    def next_bag() -> str:
        left = list("IOTLJSZ")
        return "".join(left.pop(int(random.draw() * count)) for count in range(len(left), 0, -1))

    first = list(next_bag())
    if is_sprint:  # A sprint never starts with an S or a Z.
        other = next(place for place, letter in enumerate(first) if letter not in "SZ")
        first[0], first[other] = first[other], first[0]
    return ImportedQueue(next_bag, "".join(first))
