"""Another program on the X server, which drags things and owns the clipboard."""

import ctypes
import time

from pyglet.libs.x11 import xlib


class Peer:
    def __init__(self):
        self.display = xlib.XOpenDisplay(None)
        root = xlib.XDefaultRootWindow(self.display)
        self.window = xlib.XCreateSimpleWindow(self.display, root, 0, 0, 1, 1, 0, 0, 0)

    def atom(self, name):
        return xlib.XInternAtom(self.display, name.encode(), False)

    def own(self, selection):
        xlib.XSetSelectionOwner(self.display, self.atom(selection), self.window, 0)
        xlib.XSync(self.display, False)

    def send(self, to, name, *data):
        event = xlib.XEvent()
        event.xclient.type, event.xclient.format = xlib.ClientMessage, 32
        event.xclient.window, event.xclient.message_type = to._window, self.atom(name)
        event.xclient.data.l[: len(data) + 1] = (self.window, *data)
        xlib.XSendEvent(self.display, to._window, False, 0, ctypes.byref(event))
        xlib.XSync(self.display, False)

    def wait_for(self, kind, pumping=None):
        event, deadline = xlib.XEvent(), time.monotonic() + 20  # Only so that a fault ends the test.
        while not xlib.XCheckTypedEvent(self.display, kind, ctypes.byref(event)):
            assert time.monotonic() < deadline
            if pumping:
                pump(pumping)
        return event

    def hand_over(self, content, pumping=None):
        request = self.wait_for(xlib.SelectionRequest, pumping).xselectionrequest
        data = (ctypes.c_ubyte * len(content)).from_buffer_copy(content)
        place = request.requestor, request.property, request.target
        xlib.XChangeProperty(self.display, *place, 8, xlib.PropModeReplace, data, len(content))
        event = xlib.XEvent()
        notice = event.xselection
        notice.type, notice.selection = xlib.SelectionNotify, request.selection
        notice.requestor, notice.property, notice.target = place
        xlib.XSendEvent(self.display, request.requestor, False, 0, ctypes.byref(event))
        xlib.XSync(self.display, False)

    def paste(self, pumping):
        clipboard, kind = self.atom("CLIPBOARD"), self.atom("UTF8_STRING")
        xlib.XConvertSelection(self.display, clipboard, kind, clipboard, self.window, 0)
        self.wait_for(xlib.SelectionNotify, pumping)
        data, count, _ = pumping.get_single_property(self.window, clipboard, kind)
        return ctypes.string_at(data, count)

    def drop(self, window, kind, content):
        """Drag something of one type by version 5 of XDND, and say whether it was accepted."""
        self.own("XdndSelection")
        self.send(window, "XdndEnter", 5 << 24, self.atom(kind))
        self.send(window, "XdndDrop")
        if kind == "text/uri-list":
            self.hand_over(content, window)
        finished = self.wait_for(xlib.ClientMessage, window).xclient
        assert finished.message_type == self.atom("XdndFinished")
        return bool(finished.data.l[1])


def pump(window, until=lambda: True):
    deadline = time.monotonic() + 20  # Only so that a fault ends the test.
    while True:
        xlib.XSync(window._x_display, False)
        window.display.select()
        window.dispatch_pending_events()
        if until():
            return
        assert time.monotonic() < deadline
        time.sleep(0.005)
