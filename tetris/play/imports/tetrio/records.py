"""The JSON records of a file, with the fields that we read. A `Raw` field is parsed only if it is needed."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct, field

_ABSENT = Raw(b"null")

Mino = Literal["i", "j", "l", "o", "s", "t", "z"]


class UserRecord(Struct):
    """This names a player."""

    username: str = ""
    id: str = ""


class FileRecord(Struct):
    """This is the top of a file. The old layout has no `version`, and has `gametype`, `user` and `data`."""

    version: Any = None
    ts: Any = None
    gamemode: str | None = None
    users: list[UserRecord] = field(default_factory=list)
    replay: Raw = _ABSENT
    gametype: str | None = None
    ismulti: bool = False
    user: UserRecord = field(default_factory=UserRecord)
    data: Raw = _ABSENT


class EntrantRecord(Struct, gc=False):
    """This is one player's part in a round."""

    id: str
    username: str = ""
    alive: bool = False
    replay: Raw = _ABSENT


class MatchRecord(Struct):
    """This is the `replay` of a match. That of a solo game has no rounds."""

    rounds: list[Raw] | None = None


class GarbageRecord(Struct):
    """This is an attack by the rival, who had seen our attacks up to the number `ackiid`."""

    amt: Annotated[int, Meta(ge=0, le=10_000)]
    gameid: int
    iid: int
    ackiid: int


class EventData(Struct, gc=False):
    """This has the fields of every type of event."""

    key: str = ""
    subframe: Annotated[float, Meta(ge=0, le=1)] = 0
    hoisted: bool = False
    type: str = ""
    data: Raw = _ABSENT
    options: Raw = _ABSENT
    game: Raw = _ABSENT
    export: Raw = _ABSENT


class EventRecord(Struct, gc=False):
    """This is a key, a message from the server, or the start or end of the game."""

    frame: Annotated[int, Meta(ge=0)]
    type: str
    data: EventData = field(default_factory=EventData)


class GarbageStats(Struct):
    """These are rows of garbage. The rows received are left out, since a lost round may count more."""

    attack: int
    sent: int
    cleared: int


class StatsRecord(Struct):
    """These are the totals of a game."""

    piecesplaced: int
    lines: int
    score: int
    topcombo: int
    topbtb: int
    clears: dict[str, int]
    garbage: GarbageStats


class HoldRecord(Struct):
    """This is what the hold has in it."""

    piece: Mino | None = None


class WellRecord(Struct):
    """This is a picture of the well, which only some files have. The top row is first."""

    board: list[list[Mino | Literal["gb"] | None]]
    hold: HoldRecord


class OldStartRecord(Struct):
    """In the old layout, this is the state in which a game starts."""

    handling: Any


class ResultsRecord(Struct):
    """This says how a game ended. In the old layout it has the well too."""

    stats: StatsRecord
    gameoverreason: str | None = None
    game: WellRecord | None = None


class GameRecord(Struct):
    """This is one player's game. In the old layout, the options and results are inside its events."""

    events: list[EventRecord]
    options: Raw = _ABSENT
    results: Raw = _ABSENT
