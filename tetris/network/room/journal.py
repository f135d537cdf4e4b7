"""The log of the current match."""

from tetris.network.messages import NetworkMessage
from tetris.network.wire import encode

LARGEST = 32 * 1024**2


class Journal:
    """A journal holds the messages that go to everyone in a match. Each connection reads at its own pace."""

    def __init__(self) -> None:
        self.first = 0
        """This is the number of the oldest message. The numbering continues from match to match."""
        self._texts: list[str] = []
        self._size = 0

    @property
    def end(self) -> int:
        return self.first + len(self._texts)

    @property
    def is_full(self) -> bool:
        return self._size > LARGEST

    def add(self, message: NetworkMessage) -> None:
        self._texts.append(encode(message))
        self._size += len(self._texts[-1])

    def clear(self) -> None:
        self.first, self._texts, self._size = self.end, [], 0

    def __getitem__(self, number: int) -> str:
        return self._texts[number - self.first]
