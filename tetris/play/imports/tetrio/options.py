"""A game's settings, and the refusal of those that we cannot run. The names are the file's own."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tetris.play.imports.parsing import converted
from tetris.play.imports.refusals import unsupported

INSTANT_SOFT_DROP = 41

Amount = Annotated[float, Meta(ge=0, le=1000)]
Count = Annotated[int, Meta(ge=0, le=1000)]
Fraction = Annotated[float, Meta(ge=0, le=1)]
Frames = Annotated[float, Meta(ge=0)]

_VERSION = 19
_OLD_VERSION = 15
_OLD_NAMES = {"gbase": "levelgbase", "gspeed": "levelgspeed", "infinitemovement": "infinite_movement"}

_ALLOWED_VALUES: dict[str, tuple[object, ...]] = {
    "boardwidth": (10,),
    "boardheight": (20,),
    "kickset": ("SRS+",),
    "bagtype": ("7-bag", "7bag"),
    "spinbonuses": ("T-spins", "all-mini+"),
    "garbageentry": ("instant",),
    "passthrough": ("zero",),
    "roundmode": ("down",),
    "combotable": ("multiplier",),
    "garbageblocking": ("combo blocking",),
    "garbageholesize": (0, 1),
}
_MUST_BE_OFF = (
    "map", "are", "lineclear_are", "stock", "usebombs", "survivalmode", "can_undo", "infinite_movement",
    "infinite_hold", "inverted", "masterlevels", "room_handling", "b2bextras", "allclear_charges",
    "garbagequeue", "garbagephase", "garbagetargetbonus", "garbagecapincrease", "garbageabsolutecap",
    "garbageattackcap", "messiness_nosame", "messiness_center", "messiness_timeout",
)  # fmt: skip
_OFF = (None, False, "", "none")


class TetrioHandling(Struct, frozen=True):
    """This is how a player has set their keys to respond. Times are in frames."""

    das: Amount
    arr: Amount
    sdf: Amount
    dcd: Amount = 0
    safelock: bool = False
    cancel: bool = False
    may20g: bool = False
    irs: Literal["off", "hold", "tap"] = "tap"
    ihs: Literal["off", "hold", "tap"] = "tap"


class TetrioOptions(Struct, frozen=True):
    """These are the settings that change how a game runs, with the defaults that a file leaves out."""

    seed: Annotated[int, Meta(ge=0)]
    handling: TetrioHandling
    no_szo: bool = False
    objective_type: str = ""
    objective_count: Annotated[int, Meta(ge=0, le=1_000_000)] = 0

    g: Amount = 0.02
    gincrease: Amount = 0
    gmargin: Frames = 0
    gravitymay20g: bool = True
    levels: bool = False
    levelspeed: Annotated[float, Meta(ge=0.001, le=1000)] = 1
    levelgbase: Fraction = 0.8
    levelgspeed: Fraction = 0.007

    allow180: bool = False
    spinbonuses: str = "T-spins"
    locktime: Frames = 30
    lockresets: Count = 15
    clutch: bool = True
    nolockout: bool = False

    hasgarbage: bool = False
    garbagemultiplier: Amount = 1
    garbageincrease: Amount = 0
    garbagemargin: Frames = 0
    garbagespecialbonus: bool = False
    b2bchaining: bool = False
    b2bcharging: bool = False
    b2bcharge_at: Count = 4
    b2bcharge_base: Count = 0
    allclear_garbage: Count = 10
    allclear_b2b: Count = 0
    allclear_b2b_dupes: bool = True
    allclear_b2b_sends: bool = False

    openerphase: Count = 0
    garbagespeed: Annotated[int, Meta(ge=0, le=100_000)] = 20
    garbagecap: Annotated[int, Meta(ge=0, le=100)] = 8
    messiness_change: Amount = 1
    messiness_inner: Amount = 0


def read_options(stated: Mapping[str, Any]) -> TetrioOptions:
    return _checked(stated, _VERSION)


def read_old_options(stated: Mapping[str, Any], handling: object) -> TetrioOptions:
    renamed = {_OLD_NAMES.get(name, name): value for name, value in stated.items()}
    objective = converted(stated.get("objective") or {}, dict[str, Any])
    renamed |= {f"objective_{name}": value for name, value in objective.items()}
    return _checked(renamed | {"handling": handling}, _OLD_VERSION)


def _checked(stated: Mapping[str, Any], version: int) -> TetrioOptions:
    if stated.get("version") != version:
        raise unsupported("options.version", stated.get("version"))
    for name, allowed in _ALLOWED_VALUES.items():
        if name in stated and stated[name] not in allowed:
            raise unsupported(name, stated[name])
    for name in _MUST_BE_OFF:
        if stated.get(name) not in _OFF:
            raise unsupported(name, stated[name])
    return converted(stated, TetrioOptions)
