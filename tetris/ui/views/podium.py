"""How the players of a match are shown when it is over."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import joined, number
from tetris.ui.views.game_view import Placing
from tetris.ui.widgets.basics import ease_out, panel
from tetris.ui.widgets.blocks import across_window, band, block, lettering, ornament
from tetris.ui.widgets.portrait import Avatar, Expression

_STEPS = {1: ("medal.3", 0.4), 2: ("medal.2", 0.3), 3: ("medal.1", 0.22)}
"""Each place has the colour and the height of its step."""


def draw_placings(canvas: Canvas, box: Box, placings: Sequence[Placing], age: float) -> None:
    """Draw the tally of two players, or a podium for more."""
    (_draw_tally if len(placings) == 2 else _draw_podium)(canvas, box, placings, age)


def _expression(placing: Placing, placings: Sequence[Placing]) -> Expression:
    if placing.place == 1 and any(each.place > 1 for each in placings):
        return "win"
    return "lose" if placing.place > min(3, len(placings) - 1) else "calm"


def draw_character(canvas: Canvas, avatar: Avatar, box: Box, expression: Expression, age: float) -> None:
    """Draw a character as large as the box allows. A winner stands in a burst of light and pieces."""
    side = min(box.width, box.height)
    box = box.centered(side, side)
    if expression == "win":
        canvas.picture("ornaments/burst", box.inset(-side * 0.04), tint="gold")
        for letter, across, down in (("T", 0.04, 0.06), ("S", 0.93, 0.04), ("L", 0.96, 0.8)):
            ornament(canvas, letter, box.x + across * side, box.y + down * side, side * 0.22, age)
    avatar.draw(canvas, box.inset(side * 0.09), expression, age)


def _draw_tally(canvas: Canvas, box: Box, placings: Sequence[Placing], age: float) -> None:
    is_tall = box.is_tall
    box = box.centered(box.width, min(box.height, 760 if is_tall else 480))
    wall = across_window(canvas, box.inset(0, box.height * 0.21).moved(0, -box.height * 0.02))
    for half, color in zip(wall.grid(2, 2), ("piece.T", "piece.Z"), strict=True):
        band(canvas, half, color)
    stage, score = box.split_bottom(230) if is_tall else (box, box)
    sides = stage.grid(2, 2, 0 if is_tall else box.width * 0.27)
    for placing, side in zip(placings, sides, strict=True):
        expression = _expression(placing, placings)
        top, name = side.split_bottom(60, -34)
        top = top if expression == "win" else top.inset(20).moved(0, 10)
        draw_character(canvas, placing.avatar, top, expression, age)
        name = name.centered(min(name.width - 20, 340), name.height)
        face = block(canvas, name, "gold" if expression == "win" else placing.avatar.color)
        lettering(canvas, placing.name, *face.center, 34, face.width - 24)
    (x, y), size = score.center, 170 if is_tall else round(box.width * 0.135)
    lettering(canvas, "–", x, y, size * 0.5, size)
    for placing, across in zip(placings, (-0.62, 0.62), strict=True):
        color = "gold" if _expression(placing, placings) == "win" else "white"
        lettering(canvas, number(placing.wins), x + across * size, y, size, size * 0.9, color)


def _draw_podium(canvas: Canvas, box: Box, placings: Sequence[Placing], age: float) -> None:
    ranked = sorted(placings, key=lambda each: each.place)
    stage, others = box.split_bottom(52 if ranked[3:] else 0, 10)
    stage = stage.centered(min(stage.width, 720), min(stage.height, 620))
    band(canvas, across_window(canvas, stage.inset(0, stage.height * 0.22)), "piece.T")
    for index, column in zip((1, 0, 2), stage.grid(3, 3, 8), strict=True):
        placing = ranked[index]
        color, share = _STEPS.get(placing.place, ("dim", 0.22))
        risen = ease_out((age - 0.25 * (2 - index)) / 0.5) if canvas.decor.effects else 1
        above, step = column.split_bottom(column.height * share)
        front = block(canvas, step, color)
        lettering(canvas, number(placing.place) if placing.place else "-", *front.center, 54, front.width)
        side = min(column.width, column.height * 0.6 - 44) * (1 if index == 0 else 0.86)
        face = Box(column.center[0] - side / 2, above.bottom - side * 0.96 - 40 * (1 - risen), side, side)
        face, expression = face.inset(-side * 0.11), _expression(placing, placings)
        draw_character(canvas.child(0, 0, alpha=risen), placing.avatar, face, expression, age)
        name_y = above.bottom - side - 22
        lettering(canvas.child(0, 0, alpha=risen), placing.name, column.center[0], name_y, 26, column.width)
    others = others.centered(min(others.width, 230 * len(ranked[3:])), others.height)
    for placing, chip in zip(
        ranked[3:], others.grid(len(ranked[3:]), max(1, len(ranked[3:])), 8), strict=True
    ):
        panel(canvas, chip)
        face, text = chip.inset(4).split_left(44, 4)
        placing.avatar.draw(canvas, face, "lose" if placing.place else "calm")
        label = joined(" ", [number(placing.place) if placing.place else "", placing.name])
        canvas.text(label, text.x, text.center[1], 19, face="body", room=text.width - 4)
