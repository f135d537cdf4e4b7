"""The messages between a guest and a room, with their limits. See docs/programmers/protocol.md."""

from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from tetris.game.formats.replay import RULES_VERSION

PROTOCOL_VERSION = 3

_T = TypeVar("_T")
Whole = Annotated[int, Meta(ge=0, le=10**12)]
Seconds = Annotated[float, Meta(ge=-(10**12), le=10**12)]
Text = Annotated[str, Meta(max_length=400)]
GameText = Annotated[str, Meta(max_length=24 * 1024)]
"""This holds what `RoundGame.entry` gives, as JSON."""
ShortList = Annotated[list[_T], Meta(max_length=100)]


class NetworkMessage(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    """A message is sent as a JSON object, whose "type" is the name of its class in lower case."""


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    """A card holds what everyone in a room may know about one player or spectator."""

    member: Whole
    name: Text
    bot: Whole = 0
    handicap: Whole = 0
    ready: bool = False
    watches: bool = False
    connected: bool = True
    matches_won: Whole = 0
    team: Whole = 0
    color: Whole = 0
    attack: Whole = 100
    speed: Whole = 100
    beside: Whole = 0  # Unless this is 0, they play at the computer of the member with this number.

    @property
    def owner(self) -> int:
        """Return the number of the member whose connection speaks for this player."""
        return self.beside or self.member


class Person(Struct, frozen=True, forbid_unknown_fields=True):
    """A person is one of those who play at a guest's computer."""

    name: Text
    color: Whole = 0  # They get this colour unless another player has it.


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
    team: Whole = 0
    color: Whole = 0


class Pong(NetworkMessage, frozen=True):
    """A guest answers a ping by sending its time back."""

    now: Seconds


class Ready(NetworkMessage, frozen=True):
    """A guest says whether it is ready for the next match."""

    on: bool
    terms: Whole = 0  # This is the number that the guest last saw in `Lobby.terms`.


class Seats(NetworkMessage, frozen=True):
    """A guest lists everyone who plays at its computer. The first is the member itself."""

    people: ShortList[Person]


class Team(NetworkMessage, frozen=True):
    """A guest puts one of its own players on a team, or on none. The host may do so for anyone."""

    member: Whole
    team: Whole


class Color(NetworkMessage, frozen=True):
    """A guest gives one of its own players a colour that is free. The host may do so for anyone."""

    member: Whole
    color: Whole


class Watch(NetworkMessage, frozen=True):
    """A guest chooses between watching and playing."""

    on: bool


class Lines(NetworkMessage, frozen=True):
    """A player sends a batch of their replay lines, and the tick that their level has reached."""

    round: Whole
    first: Whole  # This many lines came before these in the round.
    lines: ShortList[Text]
    tick: Whole
    seat: Whole = 0


class Leave(NetworkMessage, frozen=True):
    """A guest leaves the room and gives up its seat."""


class Active(NetworkMessage, frozen=True):
    """The person has touched a key, a button or the mouse."""


class Promote(NetworkMessage, frozen=True):
    """The host passes their role on. While the host is away, anyone may take it."""

    member: Whole


# From the host


class Choose(NetworkMessage, frozen=True):
    """The host chooses what is played, and the room passes the choice on to everyone."""

    game: Text = "guideline"
    rounds: Whole = 1
    balance: bool = False
    mode: GameText = ""  # Unless this is empty, it is played in place of `game`.
    party: Whole = 0  # Unless this is 0, a party of this many rounds is played in place of both.


class Handicap(NetworkMessage, frozen=True):
    """The host sets a player's handicaps."""

    member: Whole
    rows: Whole
    attack: Whole = 100
    speed: Whole = 100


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
    """The room sends its members whenever they change."""

    host: Whole
    terms: Whole  # This counts the changes of game, teams and handicaps.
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
    balance: bool = False
    games: ShortList[GameText] = []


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
    Seats,
    Team,
    Color,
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
FROM_ROOMS = (Welcome, Refused, Ping, Choose, Lobby, *JOURNAL)
