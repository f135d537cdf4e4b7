"""The messages between a guest and a room, with their limits. docs/protocol.md describes the protocol."""

from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from tetris.game.formats.replay import RULES_VERSION

PROTOCOL_VERSION = 2

_T = TypeVar("_T")
Whole = Annotated[int, Meta(ge=0, le=10**12)]
Seconds = Annotated[float, Meta(ge=-(10**12), le=10**12)]
Text = Annotated[str, Meta(max_length=400)]
ShortList = Annotated[list[_T], Meta(max_length=100)]


class NetworkMessage(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    """A message is sent as a JSON object, whose "type" is the name of its class in lower case."""


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    """A card holds what everyone in a room may know about one member."""

    member: Whole
    name: Text
    bot: Whole = 0
    handicap: Whole = 0
    ready: bool = False
    watches: bool = False
    connected: bool = True
    matches_won: Whole = 0


# From a guest


class Hello(NetworkMessage, frozen=True):
    """A guest opens each connection with this request to join."""

    name: Text
    protocol: Whole = PROTOCOL_VERSION
    rules: Whole = RULES_VERSION
    token: Text = ""  # A guest that reconnects sends its token to get its seat back.
    seen: Whole = 0  # The guest has received this many messages of the journal.
    bot: Whole = 0  # A bot sends its strength, and a person sends 0.
    sponsor: Text = ""  # The host's bots send the host's token.
    creates: bool = False  # If this is set, a server opens the room when it does not exist.


class Pong(NetworkMessage, frozen=True):
    """A guest answers a ping by sending its time back."""

    now: Seconds


class Ready(NetworkMessage, frozen=True):
    """A guest says whether it is ready for the next match."""

    on: bool


class Watch(NetworkMessage, frozen=True):
    """A guest chooses between watching and playing."""

    on: bool


class Lines(NetworkMessage, frozen=True):
    """A player sends a batch of their replay lines, and the tick that their level has reached."""

    round: Whole
    first: Whole  # This many lines came before these in the round.
    lines: ShortList[Text]
    tick: Whole


class Leave(NetworkMessage, frozen=True):
    """A guest leaves the room and gives up its seat."""


class Active(NetworkMessage, frozen=True):
    """The person has touched a key, a button or the mouse."""


class Promote(NetworkMessage, frozen=True):
    """The host passes their role on. While the host is away, anyone may take it."""

    member: Whole


# From the host


class Choose(NetworkMessage, frozen=True):
    """The host chooses the game and the number of rounds to win."""

    game: Text
    rounds: Whole


class Handicap(NetworkMessage, frozen=True):
    """The host sets a member's handicap."""

    member: Whole
    rows: Whole


class Admit(NetworkMessage, frozen=True):
    """The host lets in a guest who is knocking, which means asking to join without the code."""

    member: Whole


class Remove(NetworkMessage, frozen=True):
    """The host removes a member, or declines a guest who is knocking."""

    member: Whole


class Stop(NetworkMessage, frozen=True):
    """The host aborts the match."""


# From the room, to one guest


class Welcome(NetworkMessage, frozen=True):
    """The room accepts a guest, and gives it a member number and a token for reconnecting."""

    member: Whole
    token: Text
    now: Seconds
    seen: Whole  # The room sends the journal from this message number on.


class Refused(NetworkMessage, frozen=True):
    """The room says why it is closing the connection. reasons.py has the text for each reason."""

    why: Text


class Ping(NetworkMessage, frozen=True):
    """The room sends its clock, and each member's number paired with their round trip in milliseconds."""

    now: Seconds
    pings: ShortList[ShortList[Whole]]


class Lobby(NetworkMessage, frozen=True):
    """The room sends its members and settings whenever they change."""

    host: Whole
    game: Text
    rounds: Whole
    playing: bool
    members: ShortList[Card]
    knocking: ShortList[Card]
    host_is_away: bool = False
    starts_in: Whole = 0  # Unless this is 0, the match begins in this many seconds with those who are ready.


# From the room, to everyone. These make up the journal of a match.


class Begin(NetworkMessage, frozen=True):
    """A match begins. Each player's seat is their index in `players`."""

    seed: Whole
    game: Text
    rounds: Whole
    players: ShortList[Card]


class Round(NetworkMessage, frozen=True):
    """A round begins, and its tick 0 falls at the time `at` on the room's clock."""

    round: Whole
    at: Seconds


class Played(NetworkMessage, frozen=True):
    """The room relays the lines of one player that it has validated."""

    seat: Whole
    lines: ShortList[Text]
    tick: Whole
    done: bool


class Garbage(NetworkMessage, frozen=True):
    """The player in `seat` receives garbage rows from `sender`."""

    seat: Whole
    sender: Whole
    rows: Whole


class Targets(NetworkMessage, frozen=True):
    """The room says whom each player attacks. A player with no target has their own seat here."""

    seats: ShortList[Whole]


class Verdict(NetworkMessage, frozen=True):
    """The room announces each player's place in the round."""

    places: ShortList[Whole]


class End(NetworkMessage, frozen=True):
    """The room announces each player's place in the match. The list is empty if the match was aborted."""

    places: ShortList[Whole]


FROM_GUESTS = (
    Hello,
    Pong,
    Ready,
    Watch,
    Lines,
    Leave,
    Active,
    Promote,
    Choose,
    Handicap,
    Admit,
    Remove,
    Stop,
)
JOURNAL = (Begin, Round, Played, Garbage, Targets, Verdict, End)
FROM_ROOMS = (Welcome, Refused, Ping, Lobby, *JOURNAL)
