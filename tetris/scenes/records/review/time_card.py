"""The card that splits a race's time."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import filled, number, tr
from tetris.scenes.records.review.look import CARD_MARGIN, STALL_COLOR, draw_card
from tetris.training.review.report import RaceTime
from tetris.ui.widgets.basics import meter

_COSTS = (
    (tr("Stalls"), STALL_COLOR),
    (tr("Extra keys"), "gold"),
    (tr("Soft drops"), "piece.I"),
    (tr("Extra pieces"), "piece.L"),
)
_COLUMN_WIDTH, _FIRST_ROW = 96, 76


def _seconds_of(race: RaceTime) -> list[float | None]:
    """An imported race does not say which keys were extra."""
    return [*(each.seconds if each else None for each in race.costs), race.steady_seconds, race.seconds]


def draw_time_card(canvas: Canvas, box: Box, race: RaceTime, best: RaceTime | None) -> None:
    """Give the seconds of each kind of waste, beside those of the player's best other race."""
    draw_card(canvas, box, tr("Where the time went"))
    inside = box.inset(CARD_MARGIN, 0)
    rows = inside.split_top(_FIRST_ROW)[1].split_bottom(8)[0].grid(len(_COSTS) + 2, 1)
    room = inside.width - (2 if best else 1) * _COLUMN_WIDTH
    _draw_labels(canvas, rows, room, race)
    own_right = inside.x + room + _COLUMN_WIDTH
    _draw_column(canvas, rows, own_right, tr("This race"), race, "text")
    if not best:
        return
    title = tr("Second best") if race.seconds < best.seconds else tr("Your best")
    _draw_column(canvas, rows, inside.right, title, best, "dim")
    for own, other, row in zip(_seconds_of(race), _seconds_of(best), rows, strict=True):
        if own is not None and other is not None and (gap := round(round(own, 1) - round(other, 1), 1)):
            text, color = (
                filled("+{}" if gap > 0 else "-{}", number(abs(gap), 1)),
                "danger" if gap > 0 else "good",
            )
            canvas.text(text, own_right, row.y + 43, 15, color, align="right", face="body")


def _draw_labels(canvas: Canvas, rows: Sequence[Box], room: float, race: RaceTime) -> None:
    labels, longest = [], max(0.01, *(each.seconds for each in race.costs if each))
    for (title, color), cost, row in zip(_COSTS, race.costs, rows, strict=False):
        labels.append(filled("{} ×{}", title, number(cost.count)) if cost else title)
        meter(canvas, Box(row.x, row.y + 40, room, 7), cost.seconds / longest if cost else 0, color)
    for label, row in zip([*labels, tr("Steady play"), tr("Total")], rows, strict=True):
        canvas.rectangle(*row._replace(height=1), "white", 0.14)
        canvas.text(label, row.x, row.y + 22, 18, face="body", room=room)


def _draw_column(
    canvas: Canvas, rows: Sequence[Box], right: float, title: str, race: RaceTime, color: str
) -> None:
    room = _COLUMN_WIDTH - 14
    canvas.text(title, right, rows[0].y - 18, 15, "dim", align="right", face="body", room=room)
    for seconds, row in zip(_seconds_of(race), rows, strict=True):
        text = "–" if seconds is None else tr("{seconds} s", seconds=number(seconds, 1))
        canvas.text(text, right, row.y + 22, 19, color, align="right", face="body", room=room)
