"""The count-up animation of a result."""

import re

from tetris.engine.text.numbers import clock
from tetris.engine.text.words import Figure


def count_up(text: str, share: float) -> str:
    """Return a score, a count or a time scaled by `share`. Return any other text unchanged."""
    if share >= 1:
        return text
    if number := re.fullmatch(r"([0-9,]+)(/[0-9]+)?", text):
        return Figure(f"{int(int(number[1].replace(',', '')) * share):,}{number[2] or ''}")
    if re.fullmatch(r"([0-9]+:)+[0-9]+\.[0-9]{2}", text):
        seconds = sum(float(part) * 60**power for power, part in enumerate(reversed(text.split(":"))))
        return clock(seconds * share, 2)
    return text
