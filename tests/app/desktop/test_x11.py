"""What a real desktop does to the window. A failure that says "can go" means that pyglet has been fixed."""

import os
import subprocess
from contextlib import contextmanager

import pytest

START = """
        import os, pytest, subprocess, threading
        from tests.app.desktop.x11_peer import Peer, pump, xlib
"""


@contextmanager
def changed(display, change, undo, text=""):
    environment = os.environ | {"DISPLAY": display}
    subprocess.run(change.split(), env=environment, input=text.encode(), check=True)
    try:
        yield
    finally:
        subprocess.run(undo.split(), env=environment, check=True)


def test_scaled_text_sets_a_fractional_density_and_the_picture_fills_the_window(display, on_x11):
    with changed(display, "xrdb -nocpp", "xrdb -remove", "Xft.dpi: 143.9\n"):
        on_x11(f"""{START}
        with pytest.raises(ValueError):  # Or else `read_fractional_dpi` can go.
            pyglet.display.get_display().get_default_screen().get_dpi()
        read_fractional_dpi()
        window = X11Window(200, 100, antialiasing=False, resizable=True)
        subprocess.run(["xdotool", "windowsize", "--sync", str(window._window), "401", "302"], check=True)
        pump(window, lambda: window.get_framebuffer_size() == (401, 302))

        def viewport():
            pyglet.gl.glGetIntegerv(pyglet.gl.GL_VIEWPORT, found := (pyglet.gl.GLint * 4)())
            return list(found)

        assert viewport() != [0, 0, 401, 302], "`fit_viewport` can go"
        window.fit_viewport()
        assert (window.scale, viewport()) == (1.5, [0, 0, 401, 302])
        """)


def test_only_files_are_taken_from_a_drop(on_x11):
    on_x11(f"""{START}
        peer, plain = Peer(), GameWindow(64, 64, antialiasing=False)
        with pytest.raises(TypeError):  # Or else `_event_drag_enter` can go.
            peer.send(plain, "XdndEnter", 5 << 24, peer.atom("UTF8_STRING"))
            pump(plain)
        with pytest.raises(TypeError):  # Or else `_event_drag_drop` can go.
            peer.send(plain, "XdndDrop")
            pump(plain)
        window, drops = X11Window(64, 64, antialiasing=False), []
        window.push_handlers(on_file_drop=lambda x, y, paths: drops.append(paths))
        assert not peer.drop(window, "UTF8_STRING", b"words")
        assert not peer.drop(window, "text/uri-list", b"https://example.org/a.replay\\r\\n")
        assert peer.drop(window, "text/uri-list", b"# two\\r\\nfile:///a%20%23%C3%A9\\r\\nfile://pc/%E9\\r\\n")
        pump(window)
        assert drops == [["/a #\\xe9", os.fsdecode(b"/\\xe9")]], drops
    """)


def test_the_clipboard_is_fresh_after_fullscreen_and_a_silent_owner_is_not_waited_for(on_x11):
    on_x11(f"""{START}
        peer, plain = Peer(), GameWindow(64, 64, antialiasing=False)
        plain.set_clipboard_text("\\u2605 a")
        assert peer.paste(plain) != "\\u2605 a".encode(), "`_MeasuredInBytes` can go"
        plain.set_fullscreen(True)
        peer.own("CLIPBOARD")
        pump(plain)
        assert plain._clipboard_str, "`get_clipboard_text` and `fill_monitor` may be able to go"
        plain.close()

        window = X11Window(64, 64, antialiasing=False, resizable=True)
        window.set_clipboard_text("\\u2605 a")
        window.fill_monitor(True)
        pump(window, lambda: window.get_size() == (1600, 900))
        assert peer.paste(window) == "\\u2605 a".encode()
        peer.own("CLIPBOARD")
        threading.Thread(target=peer.hand_over, args=(b"theirs",)).start()
        assert [window.get_clipboard_text() for _ in range(2)] == ["theirs", ""]
    """)


@pytest.mark.parametrize(
    ("layout", "keys", "typed"), [("ara", "56", "\u0644\u0627"), ("de", "21 26", "\xe9")], ids=["two", "dead"]
)
def test_a_key_may_type_two_characters_or_none(display, on_x11, layout, keys, typed):
    with changed(display, f"setxkbmap {layout}", "setxkbmap us"):
        on_x11(
            f"""{START}
        window, seen = X11Window(64, 64, antialiasing=False), []
        window.push_handlers(on_text=seen.append)
        window.set_typing(True)
        subprocess.run(["xdotool", "windowactivate", "--sync", str(window._window)], check=True)
        pump(window)
        # With the pointer over it, keys go to a child window.
        subprocess.run(["xdotool", "mousemove", "--window", str(window._window), "9", "9"], check=True)
        subprocess.run(["xdotool", "key", *{keys.split()}], check=True)
        pump(window, lambda: seen)
        assert seen == [{typed!a}], seen
        """,
            LC_ALL="C.UTF-8",
            XMODIFIERS="@im=absent",
        )
