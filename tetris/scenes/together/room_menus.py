"""The menus for hosting and joining a room."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Protocol

from tetris.engine.canvas import Canvas
from tetris.engine.errors import GameError
from tetris.engine.text.files import without_controls
from tetris.engine.text.words import tr
from tetris.network.addresses import Invitation, new_code, read_invitation, read_server
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import MenuScene
from tetris.scenes.common.text_entry import NAME_PROMPT, Control, Prompt, TextEntryScene
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import BODY, MARGIN, Box, heading, panel, paragraph
from tetris.ui.widgets.items import Action, Item, Link
from tetris.ui.widgets.menu import Menu

if TYPE_CHECKING:
    from tetris.network.sockets.discovery import FoundRoom, RoomBrowser

_SECONDS_BEFORE_ADVICE = 6
_MENU = Box(MARGIN + 4, 110, 500, 538)
_NOTE = Box(620, 106, 570, 258)
_ADDRESS_KEYS = ("abcdefghijklm", "nopqrstuvwxyz", "1234567890", ":/.-", (Control.DELETE, Control.DONE))


class RoomOpener(Protocol):
    """A room opener opens the scene of a room, or tells the player why it cannot."""

    @property
    def name(self) -> str: ...

    def host(self) -> None: ...

    def join(self, invitations: Sequence[Invitation], creates: bool = False) -> None: ...

    def against_bots(self) -> None: ...


def _with_tip(item: Item, tip: str) -> Item:
    item.tip = tip
    return item


class _MenuWithTipScene(MenuScene):
    """This scene shows a menu beside an explanation of the focused row."""

    title = ""

    def _ask_address(self, title: str, example: str, text: str, take: Callable[[str], None]) -> None:
        prompt = Prompt(title, tr("Such as {example}", example=example), _ADDRESS_KEYS, 200, without_controls)
        self.shell.scenes.push(TextEntryScene(self.shell, prompt, text, partial(self._try, take)))

    def _try(self, take: Callable[[str], None], text: str) -> None:
        try:
            take(text)
        except GameError as error:
            self.shell.notices.flash(str(error))

    def draw_content(self, canvas: Canvas) -> None:
        heading(canvas, self.title)
        panel(canvas, self.menu.filled_box.inset(-4))
        self.menu.draw(canvas)
        panel(canvas, _NOTE)
        paragraph(canvas, self.menu.current.tip, _NOTE.x + 30, _NOTE.y + 40, _NOTE.width - 60, size=BODY + 2)


class TogetherScene(_MenuWithTipScene):
    """The Play together scene offers to host a room, join one or battle the bots."""

    title = tr("Play together")

    def __init__(self, shell: Shell, settings: Settings, host: Host, opener: RoomOpener) -> None:
        super().__init__(shell)
        self._settings, self._opener = settings, opener
        rows = [
            _with_tip(
                Action(tr("Host a room"), opener.host),
                tr(
                    "For up to eight on your network. The others choose Join a room, and see yours in the"
                    " list."
                ),
            ),
            _with_tip(
                Action(tr("Join a room"), lambda: shell.scenes.push(JoinScene(shell, host, opener))),
                tr("One on your network, or anywhere by its invitation."),
            ),
            _with_tip(
                Action(tr("Battle the bots"), opener.against_bots),
                tr(
                    "The same battle against up to seven bots, with no network. For two at one keyboard, "
                    "play Versus."
                ),
            ),
            _with_tip(
                Action(tr("Open a room on a server"), self._ask_server),
                tr(
                    "For friends across the internet. There is no public server: one of you runs “tetris "
                    "serve” on a machine that all can reach."
                ),
            ),
            _with_tip(Link(tr("Your name"), self._ask_name, lambda: opener.name), tr("The others see it.")),
        ]
        self.menu = Menu(rows, _MENU, shell.audio.play)

    def _ask_name(self) -> None:
        rename = partial(self._settings.set, "rooms", "name")
        self.shell.scenes.push(TextEntryScene(self.shell, NAME_PROMPT, self._opener.name, rename))

    def _ask_server(self) -> None:
        self._ask_address(tr("Server"), "wss://example.org", self._settings["rooms"]["server"], self._open_on)

    def _open_on(self, text: str) -> None:
        self._settings.set("rooms", "server", text)
        self._opener.join([Invitation(read_server(text), new_code())], creates=True)


class JoinScene(_MenuWithTipScene):
    """The join scene accepts an invitation, and looks for local rooms while it is on top."""

    title = tr("Join a room")

    def __init__(self, shell: Shell, host: Host, opener: RoomOpener) -> None:
        super().__init__(shell)
        self._opener = opener
        self._typed = ""
        self._room_browser: RoomBrowser | None = None
        self._rooms: list[FoundRoom] = []
        by_hand = tr("The host finds it in their room, under Copy the invitation.")
        example = "ws://192.168.1.5:7654/k3m9x2pq7d"
        self._by_invitation = [
            _with_tip(
                Action(tr("Paste an invitation"), lambda: self._try(self._join, host.clipboard())), by_hand
            ),
            _with_tip(
                Action(
                    tr("Type an invitation"),
                    lambda: self._ask_address(tr("Invitation"), example, self._typed, self._join_typed),
                ),
                by_hand,
            ),
        ]
        self.menu = Menu(self._by_invitation, _MENU, shell.audio.play)

    def _join_typed(self, text: str) -> None:
        self._typed = text  # Keep the text, so that a typo can be corrected.
        self._join(text)

    def _join(self, text: str) -> None:
        self._opener.join([read_invitation(text)])

    def shown(self) -> None:
        from tetris.network.sockets.discovery import RoomBrowser

        super().shown()
        try:
            self._room_browser = self._room_browser or RoomBrowser()
        except GameError as error:
            self.shell.notices.add(str(error))

    def closed(self) -> None:
        if self._room_browser:
            self._room_browser.close()
        self._room_browser = None

    update_beneath = closed

    def is_still(self, focused: bool) -> bool:
        return False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._room_browser and (rooms := self._room_browser.rooms) != self._rooms:
            tip = tr("You wait at the door until its host lets you in.")
            rows = [
                _with_tip(
                    Action(tr("{name}’s room", name=room.name), partial(self._opener.join, room.ways)), tip
                )
                for room in rooms
            ]
            self.menu.replace_items([*rows, *self._by_invitation])
            if not self._rooms:
                self.menu.focus(0)
            self._rooms = rooms

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        if self._room_browser and self._room_browser.failure:
            status = tr(
                "Rooms cannot be looked for here ({reason}). An invitation still works.",
                reason=self._room_browser.failure,
            )
        elif self._rooms or self.age < _SECONDS_BEFORE_ADVICE:
            status = tr("Looking for rooms on your network...")
        else:
            status = tr(
                "No room is seen yet. Some networks and firewalls hide them; an invitation may still work."
            )
        paragraph(canvas, status, _NOTE.x + 30, _NOTE.bottom - 70, _NOTE.width - 60, "accent")
