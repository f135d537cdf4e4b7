"""Formatting times and ratios."""

from tetris.engine.text.words import Figure


def clock(seconds: float, decimals: int = 0) -> str:
    """Format a time as 1:05, 1:05.25 or 1:01:05. It is truncated, never rounded up."""
    whole, fraction = divmod(int(seconds * 10**decimals + 1e-6), 10**decimals)
    minutes, rest = divmod(whole, 60)
    text = f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
    return Figure(f"{text}.{fraction:0{decimals}}" if decimals else text)


def ratio(amount: float, per: float, decimals: int = 2) -> str:
    return Figure(f"{amount / per if per else 0:.{decimals}f}")
