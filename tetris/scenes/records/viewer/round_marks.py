"""What the viewer shows of a match's rounds."""

from collections.abc import Collection, Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.stage import STAGE_WIDTH
from tetris.game.scripted.rounds import ListedRound
from tetris.ui.widgets.timeline import Timeline

_NOTE = Box(240, 2, STAGE_WIDTH - 480, 26)
_NOTE_TICKS = 4 * TICKS_PER_SECOND


def draw_rounds(
    canvas: Canvas, timeline: Timeline, starts: Collection[int], listed: Sequence[ListedRound], tick: int
) -> None:
    """Divide the timeline into rounds, by those that an imported match lists, or else at the `starts`.

    Rounds that are left out get a red divider, and a note each in turn.
    """
    left_out = [each for each in listed if not each.ticks]
    for start in [each.start for each in listed if each.ticks and each.start] or starts:
        timeline.draw_divider(canvas, start, "text")
    for each in left_out:
        timeline.draw_divider(canvas, each.start, "danger")
    if left_out:
        note = left_out[tick // _NOTE_TICKS % len(left_out)].note
        canvas.rectangle(*_NOTE, "panel", 0.9, radius=8)
        canvas.text(note, *_NOTE.center, 16, "gold", align="center", face="body", room=_NOTE.width - 16)
