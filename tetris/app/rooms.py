"""Opens the multiplayer scenes: hosting a room, and joining one."""

from collections.abc import Callable, Sequence
from functools import partial

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.network.addresses import Invitation
from tetris.network.messages import Hello
from tetris.network.room_client import HostingClient, RoomClient
from tetris.profile.crash_log import report_crash
from tetris.profile.player_name import player_name
from tetris.profile.profiles import Profile
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.scenes.together.local_seats import LocalSeats
from tetris.scenes.together.room import RoomScene
from tetris.scenes.together.room_menus import TogetherScene


class RoomLauncher:
    """The room launcher connects the player to a room and opens its scene."""

    def __init__(self, shell: Shell, host: Host, profile: Profile) -> None:
        self._shell, self._host, self._profile, self._settings = shell, host, profile, profile.settings

    @property
    def name(self) -> str:
        return player_name(self._settings, self._profile.archive)

    def open_menu(self) -> None:
        self._shell.scenes.push(TogetherScene(self._shell, self._settings, self._host, self))

    def host(self) -> None:
        hello = Hello(self.name, color=self._profile.color)
        seats = LocalSeats(self._shell.keys, self._profile)
        try:
            self._enter(HostingClient(hello, seats.open_match, self._shell.bots, report_crash), seats)
        except GameError as error:
            self._shell.notices.flash(tr("The room cannot be opened. {reason}", reason=error))

    def join(self, invitations: Sequence[Invitation], creates: bool = False) -> None:
        from tetris.network.sockets.client import SocketLink

        hello = Hello(self.name, creates=creates, color=self._profile.color)
        seats = LocalSeats(self._shell.keys, self._profile)
        invitation = str(invitations[0]) if invitations[0].code else ""
        client = RoomClient(
            partial(SocketLink, invitations), hello, seats.open_match, self._shell.bots, invitation
        )
        self._enter(client, seats, partial(self.join, invitations, creates=True))

    def _enter(
        self, client: RoomClient, seats: LocalSeats, create_room: Callable[[], None] | None = None
    ) -> None:
        self._host.submit(int)  # This empty job starts the worker, in which any bots will think.
        self._shell.scenes.push(
            RoomScene(self._shell, seats, self._settings, self._host, client, create_room)
        )
