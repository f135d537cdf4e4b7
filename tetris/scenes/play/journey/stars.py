"""Stars, and the conditions for them, as the Journey's scenes draw them."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import filled, joined, tr
from tetris.game.modes.stage import StageMode
from tetris.game.modes.worlds import STAGE_NAMES, World
from tetris.profile.progress.journey import STARS_A_STAGE, Journey
from tetris.ui.widgets.basics import wrapped_within


def conditions(stage: StageMode) -> list[str]:
    return [tr("Finish the stage"), *(star.text for star in stage.stars)]


def most_stars(world: World | None = None) -> int:
    return STARS_A_STAGE * len(world.stages if world else STAGE_NAMES)


def star_count(journey: Journey, world: World | None = None) -> str:
    return filled("{}/{}", journey.stars(world), most_stars(world))


def draw_star(canvas: Canvas, x: float, y: float, side: float, is_earned: bool = True) -> None:
    canvas.picture(f"worlds/{'star' if is_earned else 'no-star'}", Box(x, y).inset(-side / 2))


def draw_star_row(canvas: Canvas, x: float, y: float, side: float, stars: Sequence[bool]) -> None:
    """Draw the stars in a slight curve about (x, y)."""
    for index, is_earned in enumerate(stars):
        offset = index - (len(stars) - 1) / 2
        draw_star(canvas, x + offset * side * 0.92, y - abs(offset) * side * 0.2, side, is_earned)


def draw_lines(canvas: Canvas, text: str, box: Box, size: float, color: str = "text") -> None:
    """Draw wrapped text from the left of the box, halfway down it."""
    lines, size = wrapped_within(canvas, [text], box.width, size, box.height / (size * 1.2))
    for row, line in enumerate(lines):
        y = box.center[1] + (row - (len(lines) - 1) / 2) * size * 1.2
        canvas.text(line, box.x, y, size, color, face="body")


def draw_conditions(canvas: Canvas, box: Box, stage: StageMode, earned: Sequence[bool], size: float) -> None:
    texts = conditions(stage)
    if len(texts) == STARS_A_STAGE:
        texts[-1] = joined(" · ", [texts[-1], tr("for practised players")])
    for text, is_earned, row in zip(texts, earned, box.grid(len(texts), 1), strict=False):
        star, words = row.split_left(size * 1.6, size * 0.5)
        draw_star(canvas, *star.center, star.width, is_earned)
        draw_lines(canvas, text, words, size, "gold" if is_earned else "text")
