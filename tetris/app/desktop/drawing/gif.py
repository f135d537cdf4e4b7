"""Writes an animated GIF a frame at a time, so that its length costs no memory.

Pillow's own writer holds every frame in memory.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops

_UNCHANGED = 255
_LEAVE_IN_PLACE = 1


def shared_palette(samples: Sequence[Image.Image]) -> Image.Image:
    """Make one palette for all frames. One index is left free, to mark unchanged pixels."""
    width, height = samples[0].size
    strip = Image.new("RGB", (width, height * len(samples)))
    for index, sample in enumerate(samples):
        strip.paste(sample, (0, index * height))
    # Choosing by frequency alone would give the whole palette to the dark backdrop.
    vivid = (strip.quantize(175, Image.Quantize.MAXCOVERAGE).getpalette() or [])[: 175 * 3]
    common = (strip.quantize(80).getpalette() or [])[: 80 * 3]
    palette = Image.new("P", (1, 1))
    palette.putpalette((vivid + common + common[:3] * 255)[: 255 * 3])
    return palette


def write_gif(
    file: BinaryIO, pictures: Iterable[Image.Image], palette: Image.Image, milliseconds: int
) -> Iterator[None]:
    """Write the pictures as a looping GIF, and yield after each frame."""
    previous = None
    for picture in pictures:
        frame = picture.quantize(palette=palette, dither=Image.Dither.NONE)
        indices = Image.frombytes("L", frame.size, frame.tobytes())
        area = (0, 0, *frame.size)
        if previous is None:
            file.writelines(GifImagePlugin.getheader(frame, info={"loop": 0, "optimize": False})[0])
        else:
            changed = ImageChops.difference(indices, previous)
            area = changed.getbbox() or (0, 0, 1, 1)
            frame.paste(_UNCHANGED, mask=changed.point(lambda difference: 0 if difference else 255))
        style = {"duration": milliseconds, "transparency": _UNCHANGED, "disposal": _LEAVE_IN_PLACE}
        file.writelines(GifImagePlugin.getdata(frame.crop(area), area[:2], **style))
        previous = indices
        yield
    file.write(b";")
