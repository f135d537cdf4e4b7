"""A limit on a rate, which lets a burst through."""


class RateLimiter:
    def __init__(self, a_second: float, burst: float) -> None:
        self._a_second, self._burst = a_second, burst
        self._left, self._at = burst, float("-inf")

    def take(self, count: int, now: float) -> bool:
        """Say whether there was enough."""
        self._left = min(self._burst, self._left + (now - self._at) * self._a_second) - count
        self._at = now
        return self._left >= 0
