"""Screenshots and animations."""

from argparse import Namespace
from io import BytesIO
from typing import TYPE_CHECKING

from tetris.commands.output import PNG, Output
from tetris.commands.playing import checked_setup
from tetris.commands.terminal import show_progress
from tetris.engine.errors import GameError
from tetris.formats.numbers import clock
from tetris.frontend.graphics import starting_graphics
from tetris.play.playback import Playback
from tetris.scenes.play.picture import after_ticks, frames
from tetris.ui.style.theme import Theme

if TYPE_CHECKING:
    from tetris.frontend.drawing.offscreen import Camera

_GIF_SIZE = (854, 480)
_GIF_MILLISECONDS = 50
_PALETTE_SAMPLES = 12


def _camera() -> "Camera":
    with starting_graphics(offscreen=True):
        from tetris.frontend.drawing.offscreen import Camera

        return Camera()


def screenshot(arguments: Namespace) -> None:
    setup = checked_setup(arguments.mode, arguments.seed)
    output, encoded = Output(arguments.file, PNG), BytesIO()
    picture = after_ticks(setup, arguments.ticks)
    _camera().shoot(Theme(), picture.draw).save(encoded, "PNG")
    output.write(encoded.getvalue())


def export_gif(playback: Playback, output: Output, from_second: float, to_second: float | None) -> None:
    from tetris.frontend.drawing.gif import shared_palette, write_gif

    rate = playback.game.tick_rate
    start = round(from_second * rate)
    end = playback.length if to_second is None else min(playback.length, round(to_second * rate))
    if start > end or (start == end and playback.length):
        raise GameError(
            f"--from must come before --to, and before the end at {clock(playback.length / rate, 1)}"
        )
    camera, theme, seconds = _camera(), Theme(), (end - start) / rate

    samples = frames(playback, start, end, max(1 / rate, seconds / _PALETTE_SAMPLES))
    palette = shared_palette([camera.shoot(theme, picture.draw, _GIF_SIZE) for picture in samples])
    animation = BytesIO()
    pictures = (
        camera.shoot(theme, picture.draw, _GIF_SIZE)
        for picture in frames(playback, start, end, _GIF_MILLISECONDS / 1000)
    )
    written = write_gif(animation, pictures, palette, _GIF_MILLISECONDS)
    show_progress(((playback.game.tick - start) / max(1, end - start) for _ in written), "Drawing")
    output.write(animation.getvalue())
