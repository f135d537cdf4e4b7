"""What a party shows between its rounds: the standings, and the game that comes next."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH
from tetris.engine.text.words import Figure, number, tr
from tetris.game.modes.battle_rounds import RoundGame
from tetris.ui.text.battle_text import how_to_play, how_to_win, modifiers_text, round_text
from tetris.ui.views.sides import Side
from tetris.ui.widgets.basics import ease_out, size_to_fit
from tetris.ui.widgets.blocks import across_window, block, corner_cells, lettering

_COUNTING_FROM, _COUNTING_SECONDS, _NEXT_GAME_AFTER = 0.9, 0.8, 2.0
_TABLE, _NEXT_GAME = Box(290, 118, 700, 410), Box(190, 552, 900, 132)


class Gain(NamedTuple):
    """A gain holds a side, whose points include those of the last round, and what that round gave it."""

    side: Side
    points: int


def draw_round_card(
    canvas: Canvas, box: Box, games: Sequence[RoundGame], index: int, has_teams: bool
) -> None:
    """Announce a round by its number and its game, with its rules and what its modifier does."""
    game = games[index]
    badge, card = box.split_left(220, 4)
    face = block(canvas, badge, "piece.L")
    corner_cells(canvas, face, 14)
    lettering(canvas, round_text(index, len(games)), *face.center, 26, face.width - 16)
    face = block(canvas, card, "piece.T").inset(12, 6)
    twist, x = modifiers_text(game), face.center[0]
    top, rest = face.split_top(face.height * (0.34 if twist else 0.44))
    size = size_to_fit(canvas, game.mode.title, top.width * 0.9, 34)
    lettering(canvas, game.mode.title, *top.center, size, top.width)
    canvas.rectangle(*rest, "panel", 0.85, radius=8)
    lines = [
        (how_to_play(game), "text"),
        (how_to_win(game, has_teams), "text"),
        *([(twist, "gold")] if twist else []),
    ]
    for (text, color), line in zip(lines, rest.inset(8, 3).grid(len(lines), 1), strict=True):
        canvas.text(
            text, x, line.center[1], 18 if twist else 20, color, align="center", face="body", room=line.width
        )


def draw_standings(
    canvas: Canvas, gains: Sequence[Gain], games: Sequence[RoundGame], next_index: int, age: float
) -> None:
    """Draw the table, whose points count up and whose rows then slide into their new order."""
    is_animated = bool(canvas.decor.effects)
    canvas = canvas.child(0, 0, alpha=ease_out(age / 0.3))
    whole = across_window(canvas, Box(0, -STAGE_HEIGHT, STAGE_WIDTH, 3 * STAGE_HEIGHT))
    canvas.rectangle(*whole, "panel", 0.5)
    lettering(canvas, tr("Standings"), STAGE_WIDTH / 2, 72, 48, _TABLE.width, "gold")
    counted = ease_out((age - _COUNTING_FROM) / _COUNTING_SECONDS) if is_animated else 1
    before = sorted(gains, key=lambda gain: gain.points - gain.side.score)
    after = sorted(before, key=lambda gain: -gain.side.score)
    step = min(92, _TABLE.height / len(gains))
    table = _TABLE.centered(_TABLE.width, step * len(gains))
    for gain in reversed(after):
        row = before.index(gain) + (after.index(gain) - before.index(gain)) * counted
        place = 1 + sum(other.side.score > gain.side.score for other in gains)
        _draw_row(
            canvas, Box(table.x, table.y + row * step, table.width, step - 4), gain, place, counted, age
        )
    arrived = ease_out((age - _NEXT_GAME_AFTER) / 0.4) if is_animated else 1
    if arrived:
        card, has_teams = (
            canvas.child(0, 30 * (1 - arrived), alpha=arrived),
            any(len(each.side.seats) > 1 for each in gains),
        )
        draw_round_card(card, _NEXT_GAME, games, next_index, has_teams)


def _draw_row(canvas: Canvas, box: Box, gain: Gain, place: int, counted: float, age: float) -> None:
    side, is_settled = gain.side, counted >= 1
    rank, rest = box.split_left(72, 2)
    bar, total = rest.split_left(rest.width - 112, 2)
    size = min(38, round(box.height * 0.55))
    face = block(canvas, rank, "gold" if place == 1 and is_settled else "card")
    lettering(canvas, number(place) if is_settled else "", *face.center, size, face.width)
    face = block(canvas, bar, side.color)
    picture = min(face.height + 6, 200 / len(side.avatars))
    for at, avatar in enumerate(side.avatars):
        spot = Box(face.x + 6 + at * picture, face.center[1] - picture / 2, picture, picture)
        avatar.draw(canvas, spot, "win" if place == 1 and is_settled else "calm", age)
    x, y = face.x + 16 + picture * len(side.avatars), face.center[1]
    lettering(canvas, side.name, x, y, round(size * 0.8), face.right - 90 - x, align="left")
    lettering(canvas, Figure(f"+{gain.points}"), face.right - 14, y, round(size * 0.9), 72, "gold", "right")
    face = block(canvas, total, "card")
    lettering(canvas, number(side.score - round(gain.points * (1 - counted))), *face.center, size, face.width)
