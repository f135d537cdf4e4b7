"""All that was said to everyone in the present match. Each connection reads it at its own pace."""

from tetris.network.wire import Message, encode

LARGEST = 32 * 1024**2


class Journal:
    def __init__(self) -> None:
        self.first = 0
        """The number of its oldest message. Numbers run on from match to match."""
        self._texts: list[str] = []
        self._size = 0

    @property
    def end(self) -> int:
        return self.first + len(self._texts)

    @property
    def is_full(self) -> bool:
        return self._size > LARGEST

    def add(self, message: Message) -> None:
        self._texts.append(encode(message))
        self._size += len(self._texts[-1])

    def start_afresh(self) -> None:
        self.first, self._texts, self._size = self.end, [], 0

    def __getitem__(self, number: int) -> str:
        return self._texts[number - self.first]
