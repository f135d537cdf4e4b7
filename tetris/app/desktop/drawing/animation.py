"""A replay as an animated GIF."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from tetris.app.desktop.graphics import starting_graphics
from tetris.game.formats.replay import Replay
from tetris.play.playback import Playback
from tetris.profile import disk
from tetris.scenes.play.picture import GamePicture, frames
from tetris.ui.style.style import StyleOptions, style_for

if TYPE_CHECKING:
    from PIL import Image

    from tetris.app.desktop.drawing.offscreen import OffscreenRenderer

_SIZE = (854, 480)
_MILLISECONDS = 50
_PALETTE_SAMPLES = 12


@cache
def camera() -> "OffscreenRenderer":
    with starting_graphics(offscreen=True):
        from tetris.app.desktop.drawing.offscreen import OffscreenRenderer

        return OffscreenRenderer()


def render_picture(picture: GamePicture, choices: StyleOptions, size: tuple[int, int]) -> "Image.Image":
    return camera().shoot(style_for(choices, picture.view.mood.place), picture.draw, size)


def draw_gif(
    playback: Playback, start: int, end: int, choices: StyleOptions, file: BinaryIO
) -> Iterator[float]:
    """Write the GIF, and yield the progress from 0 to 1."""
    from tetris.app.desktop.drawing.gif import shared_palette, write_gif

    samples = frames(playback, start, end, max(1, (end - start) / _PALETTE_SAMPLES) / playback.game.tick_rate)
    palette = shared_palette([render_picture(picture, choices, _SIZE) for picture in samples])
    pictures = (
        render_picture(each, choices, _SIZE) for each in frames(playback, start, end, _MILLISECONDS / 1000)
    )
    for _ in write_gif(file, pictures, palette, _MILLISECONDS):
        yield (playback.game.tick - start) / max(1, end - start)


def save_gif(replay: Replay, start: int, end: int, choices: StyleOptions, path: Path) -> None:
    """Save a part of a replay as a GIF. Call this only in a process that has no window."""
    playback, file = Playback(replay, thorough=False), BytesIO()
    for _ in chain(playback.prepare(), draw_gif(playback, start, end, choices, file)):
        pass
    disk.write_atomically(path, file.getvalue())
