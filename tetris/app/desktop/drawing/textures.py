"""Textures in the form that a software driver reads fastest."""

from arcade.gl import Context, Texture2D
from pyglet import gl


def new_texture(context: Context, size: tuple[int, int]) -> Texture2D:
    """Make a texture that is read pixel for pixel."""
    nearest, clamped = context.NEAREST, context.CLAMP_TO_EDGE
    texture = context.texture(size, components=4, filter=(nearest, nearest), wrap_x=clamped, wrap_y=clamped)
    texture.use(context.default_texture_unit)
    # With the window's byte order, Mesa can copy from it directly, which is up to 20 times faster.
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
    return texture
