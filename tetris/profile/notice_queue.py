"""Messages for the player from background threads."""

from collections import deque


class NoticeQueue:
    """A notice queue carries messages from the disk threads to the player, once for each topic."""

    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._topics: set[str] = set()

    def tell(self, message: str, topic: str = "") -> None:
        """Leave a notice, unless there has been one on this topic."""
        if (topic or message) not in self._topics:
            self._topics.add(topic or message)
            self.waiting.append(message)

    def reopen(self, topic: str) -> None:
        self._topics.discard(topic)
