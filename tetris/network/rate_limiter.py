"""A token bucket."""


class RateLimiter:
    """A rate limiter allows an average number of things a second, and short bursts above it."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._at = burst, float("-inf")

    def take(self, count: int, now: float) -> bool:
        """Spend `count` tokens, and return whether there were enough. They are spent either way."""
        self._left = min(self._burst, self._left + (now - self._at) * self._rate) - count
        self._at = now
        return self._left >= 0
