"""What a guest and a room say to each other. docs/protocol.md describes it."""

from typing import NamedTuple

from tetris.game.formats.replay import RULES_VERSION

PROTOCOL_VERSION = 2

# From a guest


class Hello(NamedTuple):
    name: str
    protocol: int = PROTOCOL_VERSION
    rules: int = RULES_VERSION
    token: str = ""
    """To take a seat back."""
    seen: int = 0
    """How many messages of the journal have come."""
    bot: int = 0
    """Its strength."""
    sponsor: str = ""
    """The host's token, for one of the host's bots."""
    creates: bool = False
    """Whether a server may open a room that is not there."""


class Pong(NamedTuple):
    now: float


class Ready(NamedTuple):
    on: bool


class Watch(NamedTuple):
    on: bool


class Lines(NamedTuple):
    round: int
    first: int
    """How many came before these, in this round."""
    lines: list[str]
    tick: int


class Leave(NamedTuple):
    pass


class Active(NamedTuple):
    """The person has touched a key, a button or the mouse."""


class Promote(NamedTuple):
    """The host passes their role on. While the host is away, anyone may take it."""

    member: int


# From the host


class Choose(NamedTuple):
    game: str
    rounds: int


class Handicap(NamedTuple):
    member: int
    rows: int


class Admit(NamedTuple):
    member: int


class Remove(NamedTuple):
    member: int


class Stop(NamedTuple):
    """Break off the match."""


# From the room, to one guest


class Welcome(NamedTuple):
    member: int
    token: str
    now: float
    seen: int
    """Where in the journal it goes on from."""


class Refused(NamedTuple):
    why: str


class Ping(NamedTuple):
    now: float
    pings: list[list[int]]
    """Pairs of a member and their round trip, in ms."""


class Card(NamedTuple):
    member: int
    name: str
    bot: int = 0
    handicap: int = 0
    ready: bool = False
    watches: bool = False
    connected: bool = True
    matches_won: int = 0


class Lobby(NamedTuple):
    host: int
    game: str
    rounds: int
    playing: bool
    members: list[Card]
    knocking: list[Card]
    host_is_away: bool = False
    starts_in: int = 0
    """The seconds until the match begins without those who are not ready; 0 if none is due."""


# From the room, to all: the journal of a match


class Begin(NamedTuple):
    seed: int
    game: str
    rounds: int
    players: list[Card]


class Round(NamedTuple):
    round: int
    at: float
    """The room's time at tick 0."""


class Played(NamedTuple):
    seat: int
    lines: list[str]
    tick: int
    done: bool


class Garbage(NamedTuple):
    seat: int
    sender: int
    rows: int


class Targets(NamedTuple):
    seats: list[int]
    """Whom each attacks; their own seat if nobody."""


class Verdict(NamedTuple):
    places: list[int]


class End(NamedTuple):
    places: list[int]
    """Empty if the match was broken off."""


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
