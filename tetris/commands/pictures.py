"""Screenshots and animations."""

from argparse import Namespace
from io import BytesIO

from tetris.commands.output import PNG, Output
from tetris.commands.playing import checked_setup
from tetris.commands.terminal import show_progress
from tetris.commands.themes import theme_named
from tetris.engine.canvas import STAGE_HEIGHT, STAGE_WIDTH
from tetris.engine.errors import GameError
from tetris.formats.numbers import clock
from tetris.frontend.drawing.animation import draw_gif, photograph
from tetris.play.playback import Playback
from tetris.scenes.play.picture import after_ticks
from tetris.ui.style.style import Choices


def screenshot(arguments: Namespace) -> None:
    setup = checked_setup(arguments.mode, arguments.seed)
    choices = Choices(theme_named(arguments.theme))
    output, encoded = Output(arguments.file, PNG), BytesIO()
    picture = after_ticks(setup, arguments.ticks)
    photograph(picture, choices, (STAGE_WIDTH, STAGE_HEIGHT)).save(encoded, "PNG")
    output.write(encoded.getvalue())


def export_gif(playback: Playback, output: Output, from_second: float, to_second: float | None) -> None:
    rate = playback.game.tick_rate
    start = round(from_second * rate)
    end = playback.length if to_second is None else min(playback.length, round(to_second * rate))
    if start > end or (start == end and playback.length):
        raise GameError(
            f"--from must come before --to, and before the end at {clock(playback.length / rate, 1)}"
        )
    animation = BytesIO()
    show_progress(draw_gif(playback, start, end, Choices(), animation), "Drawing")
    output.write(animation.getvalue())
