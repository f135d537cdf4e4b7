"""The cards under Together, and the menus for hosting and joining a room."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Protocol

from tetris.engine.box import Box
from tetris.engine.errors import GameError
from tetris.engine.text.files import without_controls
from tetris.engine.text.words import tr
from tetris.network.addresses import Invitation, new_code, read_invitation, read_server
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.card_scene import CardScene
from tetris.scenes.common.options import OptionsScene
from tetris.scenes.common.text_entry import NAME_PROMPT, Control, Prompt, TextEntryScene
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.cards import PictureCard
from tetris.ui.widgets.items import Item, Link, MainAction

if TYPE_CHECKING:
    from tetris.network.sockets.discovery import RoomBrowser

_SECONDS_BEFORE_ADVICE = 6
_ADDRESS_KEYS = ("abcdefghijklm", "nopqrstuvwxyz", "1234567890", ":/.-", (Control.DELETE, Control.DONE))


class RoomOpener(Protocol):
    """A room opener opens the scene of a room, or tells the player why it cannot."""

    @property
    def name(self) -> str: ...

    def host(self) -> None: ...

    def join(self, invitations: Sequence[Invitation], creates: bool = False) -> None: ...


class TogetherScene(CardScene):
    """The Together scene offers play at one screen, on the local network or across the internet."""

    def __init__(self, shell: Shell, settings: Settings, host: Host, opener: RoomOpener) -> None:
        super().__init__(shell, tr("Together"))
        self._parts = shell, settings, host, opener

    def cards(self) -> Sequence[Item]:
        push = self.shell.scenes.push
        return [
            PictureCard(
                tr("Same screen"),
                self.shell.go.same_screen,
                picture="same-screen",
                about=tr("Share a keyboard, or use gamepads."),
            ),
            PictureCard(
                tr("Nearby"),
                lambda: push(NearbyScene(*self._parts)),
                picture="nearby",
                about=tr("Up to eight computers on one network."),
            ),
            PictureCard(
                tr("Online"),
                lambda: push(OnlineScene(*self._parts)),
                picture="online",
                about=tr("Join friends anywhere, by invitation."),
            ),
        ]

    def place_cards(self, box: Box) -> Sequence[Box]:
        return super().place_cards(
            box if box.is_tall else box.centered(box.width, min(box.height, box.width / 3 + 110))
        )


class _RoomMenuScene(OptionsScene):
    """This scene lists some ways into a room, and then the invitations and the player's name."""

    def __init__(self, shell: Shell, settings: Settings, host: Host, opener: RoomOpener, title: str) -> None:
        self._settings, self._host, self._opener = settings, host, opener
        self._typed = ""
        super().__init__(shell, title, self.rows)

    def rows(self) -> list[Item]:
        tip, example = (
            tr("The host finds it in their room, under Copy the invitation."),
            "ws://192.168.1.5:7654/k3m9x2pq7d",
        )
        paste = Link(tr("Paste an invitation"), lambda: self._try(self._join, self._host.clipboard()))
        type_in = Link(
            tr("Type an invitation"),
            lambda: self._ask_address(tr("Invitation"), example, self._typed, self._join_typed),
        )
        name = Link(tr("Your name"), self._ask_name, lambda: self._opener.name)
        return [
            paste.described(tip, "chains"),
            type_in.described(tip, "keyboard"),
            name.described(tr("The others see it."), "person"),
        ]

    def _ask_address(self, title: str, example: str, text: str, take: Callable[[str], None]) -> None:
        prompt = Prompt(title, tr("Such as {example}", example=example), _ADDRESS_KEYS, 200, without_controls)
        self.shell.scenes.push(TextEntryScene(self.shell, prompt, text, partial(self._try, take)))

    def _try(self, take: Callable[[str], None], text: str) -> None:
        try:
            take(text)
        except GameError as error:
            self.shell.notices.flash(str(error))

    def _join_typed(self, text: str) -> None:
        self._typed = text  # Keep the text, so that a typo can be corrected.
        self._join(text)

    def _join(self, text: str) -> None:
        self._opener.join([read_invitation(text)])

    def _ask_name(self) -> None:
        rename = partial(self._settings.set, "rooms", "name")
        self.shell.scenes.push(TextEntryScene(self.shell, NAME_PROMPT, self._opener.name, rename))


class OnlineScene(_RoomMenuScene):
    """The Online scene opens a room on a server, or joins one by its invitation."""

    def __init__(self, shell: Shell, settings: Settings, host: Host, opener: RoomOpener) -> None:
        super().__init__(shell, settings, host, opener, tr("Online"))

    def rows(self) -> list[Item]:
        tip = tr(
            "For friends across the internet. There is no public server: one of you runs “tetris "
            "serve” on a machine that all can reach."
        )
        *invitations, name = super().rows()
        return [
            *invitations,
            Link(tr("Open a room on a server"), self._ask_server).described(tip, "globe"),
            name,
        ]

    def _ask_server(self) -> None:
        self._ask_address(tr("Server"), "wss://example.org", self._settings["rooms"]["server"], self._open_on)

    def _open_on(self, text: str) -> None:
        self._settings.set("rooms", "server", text)
        self._opener.join([Invitation(read_server(text), new_code())], creates=True)


class NearbyScene(_RoomMenuScene):
    """The Nearby scene hosts a room, and lists those on the local network while it is on top."""

    def __init__(self, shell: Shell, settings: Settings, host: Host, opener: RoomOpener) -> None:
        self._room_browser: RoomBrowser | None = None
        super().__init__(shell, settings, host, opener, tr("Nearby"))

    def rows(self) -> list[Item]:
        host = MainAction(tr("Host a room"), self._opener.host)
        found = [
            Link(
                tr("{name}’s room", name=room.name), partial(self._opener.join, room.ways), lambda: tr("Join")
            ).described(tr("You wait at the door until its host lets you in."), "together")
            for room in (self._room_browser.rooms if self._room_browser else ())
        ]
        return [host, *found, *super().rows()]

    @property
    def tip(self) -> str:
        browser = self._room_browser
        if tip := super().tip:
            return tip
        if browser and browser.failure:
            return tr(
                "Rooms cannot be looked for here ({reason}). An invitation still works.",
                reason=browser.failure,
            )
        if (browser and browser.rooms) or self.age < _SECONDS_BEFORE_ADVICE:
            return tr("One of you hosts. The others open this screen, and see the room in the list.")
        return tr("No room is seen yet. Some networks and firewalls hide them; an invitation may still work.")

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
