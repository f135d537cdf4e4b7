"""What the graphics, sound and input libraries find on this machine."""

from tetris.app.desktop.graphics import open_sound_driver, starting_graphics


def devices() -> dict[str, str]:
    """Describe the devices for `tetris doctor`. Raises GameError if there is no OpenGL."""
    with starting_graphics(offscreen=True):
        open_sound_driver()
        import arcade
        import pyglet
        from pyglet.media import get_audio_driver

        from tetris.app.desktop.gamepads import Gamepads

        window = arcade.Window(64, 64, antialiasing=False, visible=False, enable_polling=False)
    info, pads = window.ctx.info, Gamepads([], lambda event: None, float)
    driver = get_audio_driver()  # type: ignore[no-untyped-call]
    found = {
        "opengl": f"{pyglet.gl.gl_info.get_version_string()}; {info.RENDERER}; {info.VENDOR}",
        "sound": type(driver).__name__.removesuffix("Driver").removesuffix("Audio"),
    }
    if pyglet.options.headless:
        found["screen"] = "none; a window needs a desktop session"
    else:
        screen = window.screen
        found["screen"] = f"{screen.width} by {screen.height}, scaled to {screen.get_scale():.0%}"
        pads.watch()
    window.close()
    return found | {"gamepads": ", ".join(pads.names) or "none"}
