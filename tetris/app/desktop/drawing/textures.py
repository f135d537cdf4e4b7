"""Textures and framebuffers, in the form that a software driver reads fastest."""

from arcade.gl import Context, Framebuffer, Texture2D
from pyglet import gl

Area = tuple[int, int, int, int]
"""An area of a framebuffer is its first column and row, its width and its height."""


def new_texture(context: Context, size: tuple[int, int]) -> Texture2D:
    """Make a texture that is read pixel for pixel."""
    nearest, clamped = context.NEAREST, context.CLAMP_TO_EDGE
    texture = context.texture(size, components=4, filter=(nearest, nearest), wrap_x=clamped, wrap_y=clamped)
    texture.use(context.default_texture_unit)
    # With the window's byte order, Mesa can copy from it directly, which is up to 20 times faster.
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    return texture


def new_picture(context: Context, size: tuple[int, int]) -> Framebuffer:
    return context.framebuffer(color_attachments=[new_texture(context, size)])


def copy_area(picture: Framebuffer, target: Framebuffer, area: Area, flipped: bool = False) -> None:
    """Copy an area of a picture to the same place in `target`, which must be the active framebuffer."""
    left, bottom, width, height = area
    right, top = left + width, bottom + height
    source = (left, top, right, bottom) if flipped else (left, bottom, right, top)
    _read_from(picture)
    gl.glBlitFramebuffer(*source, left, bottom, right, top, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
    _read_from(target)


def _read_from(source: Framebuffer) -> None:
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
