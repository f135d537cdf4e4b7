"""How the players of a match are shown when it is over."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import joined, number
from tetris.ui.views.game_view import Placing
from tetris.ui.widgets.basics import ease_out, panel, shadowed
from tetris.ui.widgets.portrait import Expression

_STEPS = {1: ("medal.3", 0.4), 2: ("medal.2", 0.3), 3: ("medal.1", 0.22)}
"""Each place has the colour and the height of its step."""


def draw_placings(canvas: Canvas, box: Box, placings: Sequence[Placing], age: float) -> None:
    """Draw the tally of two players, or a podium for more."""
    (_draw_tally if len(placings) == 2 else _draw_podium)(canvas, box, placings, age)


def _expression(placing: Placing, placings: Sequence[Placing]) -> Expression:
    if placing.place == 1 and any(each.place > 1 for each in placings):
        return "win"
    return "lose" if placing.place > min(3, len(placings) - 1) else "calm"


def _draw_tally(canvas: Canvas, box: Box, placings: Sequence[Placing], age: float) -> None:
    box = box.centered(min(box.width, 1000), min(box.height, 400))
    left, middle, right = box.grid(3, 3)
    for placing, card in zip(placings, (left, right), strict=True):
        expression, color = _expression(placing, placings), placing.avatar.color
        card = card.inset(10, 0 if expression == "win" else 14)
        panel(canvas, card, alpha=0.88)
        canvas.rectangle(*card, color, 0.55 if expression == "win" else 0.25, radius=16, fade=1)
        if expression == "win":
            canvas.rectangle(*card, "gold", radius=16, outline=5)
        top, name = card.inset(14).split_bottom(52)
        side = min(top.width, top.height)
        placing.avatar.draw(canvas, top.centered(side, side), expression, age)
        canvas.text(placing.name, *name.center, 32, align="center", room=name.width)
    x, y = middle.center
    canvas.glow(*middle.inset(-20, 40), "accent", 0.3)
    for text, across, color in zip(
        (number(placings[0].wins), "–", number(placings[1].wins)),
        (-0.29, 0, 0.29),
        (placings[0].avatar.color, "white", placings[1].avatar.color),
        strict=True,
    ):
        shadowed(
            canvas, text, x + across * middle.width, y, 60 if text == "–" else middle.width * 0.44, color
        )


def _draw_podium(canvas: Canvas, box: Box, placings: Sequence[Placing], age: float) -> None:
    ranked = sorted(placings, key=lambda each: each.place)
    stage, others = box.split_bottom(52 if ranked[3:] else 0, 10)
    stage = stage.centered(min(stage.width, 720), min(stage.height, 520))
    for index, column in zip((1, 0, 2), stage.grid(3, 3, 8), strict=True):
        placing = ranked[index]
        color, share = _STEPS.get(placing.place, ("dim", 0.22))
        risen = ease_out((age - 0.25 * (2 - index)) / 0.5) if canvas.decor.effects else 1
        above, step = column.split_bottom(column.height * share)
        canvas.rectangle(*step, color, radius=12)
        canvas.rectangle(*step, "panel", 0.45, radius=12, fade=1)
        canvas.rectangle(*step._replace(height=12), "white", 0.5, radius=6)
        canvas.text(
            number(placing.place) if placing.place else "-", *step.center, 54, "panel", align="center"
        )
        side = min(column.width, column.height * 0.6 - 44) * (1 if index == 0 else 0.86)
        face = Box(column.center[0] - side / 2, above.bottom - side * 0.96 - 40 * (1 - risen), side, side)
        placing.avatar.draw(canvas.child(0, 0, alpha=risen), face, _expression(placing, placings), age)
        canvas.text(
            placing.name,
            column.center[0],
            above.bottom - side - 22,
            24,
            "white",
            risen,
            align="center",
            room=column.width,
        )
    others = others.centered(min(others.width, 230 * len(ranked[3:])), others.height)
    for placing, chip in zip(
        ranked[3:], others.grid(len(ranked[3:]), max(1, len(ranked[3:])), 8), strict=True
    ):
        panel(canvas, chip)
        face, text = chip.inset(4).split_left(44, 4)
        placing.avatar.draw(canvas, face, "lose" if placing.place else "calm")
        label = joined(" ", [number(placing.place) if placing.place else "", placing.name])
        canvas.text(label, text.x, text.center[1], 19, face="body", room=text.width - 4)
