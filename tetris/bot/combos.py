"""Looking ahead in a game that ends with the first piece that clears nothing."""

from collections.abc import Iterator, Sequence

from tetris.game.rules.shapes import Shape

Masks = tuple[int, ...]


def combo_length(masks: Masks, width: int, queue: Sequence[Shape], held: Shape | None) -> int:
    """Return how many of these pieces can clear a line each, one after another, if dropped straight."""
    if not queue:
        return 0
    choices = [(queue[0], held), *([(held, queue[0])] if held else [])]
    longest = 0
    for shape, kept in choices:
        for after in _clearing_drops(masks, width, shape):
            longest = max(longest, 1 + combo_length(after, width, queue[1:], kept))
            if longest == len(queue):
                return longest
    return longest


def _clearing_drops(masks: Masks, width: int, shape: Shape) -> Iterator[Masks]:
    """Yield the rows that are left by each drop of this shape that clears a line."""
    heights = [max((y + 1 for y, mask in enumerate(masks) if mask >> x & 1), default=0) for x in range(width)]
    for form in shape.forms:
        for left in range(-form.left, width - form.right):
            cells = form.at(left, 0)
            lift = max(heights[x] - y for x, y in cells)
            rows = [*masks, *[0] * form.height]
            for x, y in cells:
                rows[y + lift] |= 1 << x
            if (full := (1 << width) - 1) in rows:
                yield tuple(row for row in rows if row not in (0, full))
