"""How the players of a match are shown when it is over."""

from collections.abc import Sequence
from math import ceil

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import joined, number
from tetris.game.modes.opponents import OPPONENTS
from tetris.ui.text.battle_text import place_text, points_text
from tetris.ui.views.game_view import Placing
from tetris.ui.views.sides import Side, sides_of
from tetris.ui.widgets.basics import ease_out, panel
from tetris.ui.widgets.blocks import across_window, band, block, lettering, ornament
from tetris.ui.widgets.portrait import Avatar, Expression

_STEPS = {1: ("medal.3", 0.4), 2: ("medal.2", 0.3), 3: ("medal.1", 0.22)}
"""Each place has the colour and the height of its step."""


def draw_placings(
    canvas: Canvas, box: Box, placings: Sequence[Placing], age: float, boss: int | None = None
) -> None:
    """Draw the end of a boss fight, the tally of two sides, or a podium for more sides or for a party."""
    sides, is_party = sides_of(placings), placings[0].points is not None
    if boss is not None:
        _draw_boss_fight(canvas, box, placings, boss, age)
    elif len(sides) == 2 and not is_party:
        _draw_tally(canvas, box, sides, age)
    else:
        _draw_podium(canvas, box, sides, is_party, age)


def _expression(side: Side, sides: Sequence[Side]) -> Expression:
    if side.place == 1 and any(each.place > 1 for each in sides):
        return "win"
    return "lose" if side.place > min(3, len(sides) - 1) else "calm"


def draw_character(canvas: Canvas, avatar: Avatar, box: Box, expression: Expression, age: float) -> None:
    """Draw a character as large as the box allows. A winner stands in a burst of light and pieces."""
    side = min(box.width, box.height)
    box = box.centered(side, side)
    if expression == "win":
        canvas.picture("ornaments/burst", box.inset(-side * 0.04), tint="gold")
        for letter, across, down in (("T", 0.04, 0.06), ("S", 0.93, 0.04), ("L", 0.96, 0.8)):
            ornament(canvas, letter, box.x + across * side, box.y + down * side, side * 0.22, age)
    avatar.draw(canvas, box.inset(side * 0.09), expression, age)


def _draw_group(
    canvas: Canvas, avatars: Sequence[Avatar], box: Box, expression: Expression, age: float
) -> None:
    """Draw one character, or a team shoulder to shoulder, in two rows if it is large."""
    if len(avatars) == 1:
        draw_character(canvas, avatars[0], box, expression, age)
        return
    if expression == "win":
        canvas.picture("ornaments/burst", box.centered(*[min(box.width, box.height)] * 2), tint="gold")
    across = len(avatars) if len(avatars) < 3 else ceil(len(avatars) / 2)
    side = min(box.width / (0.8 * across + 0.2), box.height * (0.8 if across == len(avatars) else 0.56))
    rows = [row for row in (avatars[across:], avatars[:across]) if row]
    for depth, row in enumerate(rows):
        y = box.bottom - box.height * 0.09 - side * (1 + 0.6 * (len(rows) - 1 - depth))
        for at, avatar in enumerate(row):
            x = box.center[0] + (0.8 * (at - (len(row) - 1) / 2) - 0.5) * side
            avatar.draw(canvas, Box(x, y, side, side), expression, age + 0.2 * at)


def _draw_boss_fight(canvas: Canvas, box: Box, placings: Sequence[Placing], boss: int, age: float) -> None:
    place = placings[0].place
    box = box.centered(box.width, min(box.height, 760 if box.is_tall else 480))
    wall = across_window(canvas, box.inset(0, box.height * 0.21))
    band(canvas, wall, "piece.J" if place == 1 else "piece.T")
    moods: dict[int, tuple[Expression, Expression]] = {1: ("win", "lose"), 2: ("lose", "win")}
    ours, theirs = moods.get(place, ("calm", "calm"))
    team, foe = box.split(0.68, 16)
    team = team.centered(team.width, min(team.height, 300 if len(placings) <= 4 else 480))
    cells = [*team.grid(len(placings), min(4, len(placings)), 6), foe]
    cast = [(each.name, each.avatar, ours) for each in placings] + [(OPPONENTS[boss], Avatar(boss), theirs)]
    for (name, avatar, expression), cell in zip(cast, cells, strict=True):
        top, label = cell.centered(cell.width, min(cell.height, cell.width + 44)).split_bottom(48, -10)
        draw_character(canvas, avatar, top, expression, age)
        face = block(
            canvas, label.centered(min(label.width, 280), 48), "piece.Z" if cell is foe else avatar.color
        )
        lettering(canvas, name, *face.center, 24, face.width - 14)


def _draw_tally(canvas: Canvas, box: Box, sides: Sequence[Side], age: float) -> None:
    is_tall = box.is_tall
    box = box.centered(box.width, min(box.height, 760 if is_tall else 480))
    wall = across_window(canvas, box.inset(0, box.height * 0.21).moved(0, -box.height * 0.02))
    for side, half, color in zip(sides, wall.grid(2, 2), ("piece.T", "piece.Z"), strict=True):
        band(canvas, half, side.color if len(side.seats) > 1 else color)
    stage, score = box.split_bottom(230) if is_tall else (box, box)
    for side, half in zip(sides, stage.grid(2, 2, 0 if is_tall else box.width * 0.27), strict=True):
        expression = _expression(side, sides)
        top, name = half.split_bottom(60, -34)
        top = top if expression == "win" else top.inset(20).moved(0, 10)
        _draw_group(canvas, side.avatars, top, expression, age)
        name = name.centered(min(name.width - 20, 340), name.height)
        face = block(canvas, name, "gold" if expression == "win" else side.color)
        lettering(canvas, side.name, *face.center, 34, face.width - 24)
    (x, y), size = score.center, 170 if is_tall else round(box.width * 0.135)
    lettering(canvas, "–", x, y, size * 0.5, size)
    for side, across in zip(sides, (-0.62, 0.62), strict=True):
        color = "gold" if _expression(side, sides) == "win" else "white"
        lettering(canvas, number(side.score), x + across * size, y, size, size * 0.9, color)


def _draw_podium(canvas: Canvas, box: Box, sides: Sequence[Side], is_party: bool, age: float) -> None:
    ranked = sorted(sides, key=lambda each: each.place)
    order = (1, 0, 2)[: len(ranked)]
    stage, others = box.split_bottom(52 if ranked[3:] else 0, 10)
    stage = stage.centered(min(stage.width, 240 * len(order)), min(stage.height, 620))
    band(canvas, across_window(canvas, stage.inset(0, stage.height * 0.22)), "card")
    for index, column in zip(order, stage.grid(len(order), len(order), 8), strict=True):
        side = ranked[index]
        color, share = _STEPS.get(side.place, ("dim", 0.22))
        risen = ease_out((age - 0.25 * (2 - index)) / 0.5) if canvas.decor.effects else 1
        above, step = column.split_bottom(column.height * share)
        front = block(canvas, step, color)
        if is_party:
            front, points = front.split_left(front.width * 0.28)
            lettering(canvas, points_text(side.score), *points.center, 24, points.width - 10)
        lettering(canvas, number(side.place) if side.place else "-", *front.center, 54, front.width)
        size = min(column.width, column.height * 0.6 - 44) * (1 if index == 0 else 0.86)
        face = Box(column.center[0] - size / 2, above.bottom - size * 0.96 - 40 * (1 - risen), size, size)
        faded = canvas.child(0, 0, alpha=risen)
        _draw_group(faded, side.avatars, face.inset(-size * 0.11), _expression(side, sides), age)
        lettering(faded, side.name, column.center[0], above.bottom - size - 22, 26, column.width)
    rest = ranked[3:]
    others = others.centered(min(others.width, (280 if is_party else 230) * len(rest)), others.height)
    for side, chip in zip(rest, others.grid(len(rest), max(1, len(rest)), 8), strict=True):
        panel(canvas, chip)
        face, text = chip.inset(4).split_left(44, 4)
        _draw_group(canvas, side.avatars, face.inset(-4), "lose" if side.place else "calm", 0)
        label, y = joined(" · ", [place_text(side.place) if side.place else "", side.name]), text.center[1]
        canvas.text(label, text.x, y - 10 if is_party else y, 19, face="body", room=text.width - 4)
        if is_party:
            canvas.text(points_text(side.score), text.x, y + 12, 15, "gold", face="body", room=text.width - 4)
