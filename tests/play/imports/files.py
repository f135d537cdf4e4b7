"""Small replays in other games' formats, made up for tests.

A script is words: `<` and `>` tap a direction, `<<` and `>>` go to the wall, `cw`, `ccw` and `180` turn,
`hold` holds, `soft` goes to the floor and `drop` locks. In TETR.IO, `+N` is an attack of N rows, and `wait`
lets it become due. Each word there takes ten frames, and `wait` takes thirty.

`SEED` deals JISZTLO LSIJZOT, and `JSTRIS_SEED` deals JZLSTIO.
"""

import base64
import json
import string

import msgspec

from tetris.play.imports.tetrio.layout import read_game
from tetris.play.imports.tetrio.running import run
from tetris.play.imports.tetrio.totals import stats_of

SEED = 191836487
JSTRIS_SEED = "4fkj9"
DATE = "2026-05-01T12:00:00.000Z"
HANDLING = {"das": 4, "arr": 0, "dcd": 0, "sdf": 41, "safelock": True, "cancel": False, "may20g": True}
VERSUS = {"hasgarbage": True, "b2bchaining": True}

SINGLE = "<< drop drop << drop << drop << drop >> drop"
"""The J, the I and the L fill the floor, and the S, Z and T are piled on the left."""
_PILES = "<< drop drop > > > drop"
_DIG = "4x9 cw >> drop"
CHEESE = (
    f"{_PILES} << drop drop {_DIG} > > > drop {_PILES} << drop {_DIG} "
    f"{_PILES} {_PILES} drop > > > drop {_DIG}"
)
"""Each of Jstris' first three I pieces clears four rows of garbage, and the rest are piled beside them."""
TOP_OUT = "drop " * 30

_KEYS = {
    "<": "moveLeft",
    ">": "moveRight",
    "<<": "moveLeft",
    ">>": "moveRight",
    "cw": "rotateCW",
    "ccw": "rotateCCW",
    "180": "rotate180",
    "hold": "hold",
    "soft": "softDrop",
    "drop": "hardDrop",
}


def key(frame, kind, name, subframe=0):
    return {"frame": frame, "type": kind, "data": {"key": name, "subframe": subframe}}


def attack(frame, rows, number=1, seen=0):
    """Return the two events of an incoming attack, whose sender has seen so many of ours."""
    garbage = {"type": "garbage", "amt": rows, "gameid": 7, "iid": number, "ackiid": seen}
    kinds = ("interaction", "interaction_confirm")
    return [{"frame": frame, "type": "ige", "data": {"type": kind, "data": garbage}} for kind in kinds]


def events(script):
    found, frame = [], 0
    for word in script.split():
        frame += 30 if word == "wait" else 10
        if word.startswith("+"):
            found += attack(frame, int(word), number=frame, seen=1000)
        elif word != "wait":
            held = 6 if word in ("<<", ">>") else 1
            found += [key(frame, "keydown", _KEYS[word]), key(frame + held, "keyup", _KEYS[word])]
    return found


def game(script, reason="clear", frames=None, handling=(), **options):
    """Make one player's game from a script or a list of events. Its totals are those that it runs to."""
    keys = events(script) if isinstance(script, str) else script
    options = {"version": 19, "seed": SEED, "allow180": True, "nolockout": True} | options
    options["handling"] = HANDLING | dict(handling)
    stats = dict.fromkeys(("piecesplaced", "lines", "score", "topcombo", "topbtb"), 0)
    stats |= {"clears": {}, "garbage": {"attack": 0, "sent": 0, "cleared": 0}}

    def ending_at(last):
        kept = [event for event in keys if event["frame"] <= last]
        return {
            "frames": last,
            "events": [
                {"frame": 0, "type": "start", "data": {}},
                *kept,
                {"frame": last, "type": "end", "data": {}},
            ],
            "options": options,
            "results": {"gameoverreason": reason, "stats": stats},
        }

    played = run(read_game(json.dumps(ending_at(frames or keys[-1]["frame"] + 10)).encode()))
    stats = msgspec.to_builtins(stats_of(played))
    return ending_at(played.frame)


def solo(played=None, name="ada", gamemode="40l"):
    """Make a .ttr file, as a dictionary."""
    played = played or game(SINGLE, objective_type="lines", objective_count=1)
    return {"version": 1, "ts": DATE, "gamemode": gamemode, "users": [{"username": name}], "replay": played}


def old_solo(played=None, name="ada"):
    """Make a .ttr file in the old layout, as a dictionary."""
    played = played or game(SINGLE)
    options = played["options"] | {"version": 15}
    start = {"options": options, "game": {"handling": options.pop("handling")}}
    *keys, end = played["events"]
    keys = [{"frame": 0, "type": "full", "data": start}, *keys, end | {"data": {"export": played["results"]}}]
    return {"ts": DATE, "gametype": "40l", "user": {"username": name}, "data": {"events": keys}}


def match(rounds=2, names=("ada", "bob"), gamemode="league"):
    """Make a .ttrm file, as a dictionary. The first name wins each round, and the order alternates.

    The winner clears a single and then takes two rows of garbage. The loser only drops pieces.
    """

    def entrant(index, played):
        return {"id": f"id{index}", "username": names[index], "alive": index == 0, "replay": played}

    def entrants():
        winner = game(f"{SINGLE} +2 wait drop", "winner", **VERSUS)
        return [entrant(0, winner), entrant(1, game(f"wait wait {TOP_OUT}", "topout", **VERSUS))]

    played = [entrants()[:: -1 if number % 2 else 1] for number in range(rounds)]
    return {"version": 1, "ts": DATE, "gamemode": gamemode, "users": [], "replay": {"rounds": played}}


_CODES = {
    "<": 0,
    ">": 1,
    "<<": 2,
    ">>": 3,
    "ccw": 4,
    "cw": 5,
    "180": 6,
    "drop": 7,
    "soft": 8,
    "fall": 9,
    "hold": 10,
}


def jstris(script, mode=0x10001, gap=100, **settings):
    """Make a Jstris replay, as a dictionary. `ROWSxHOLE` is garbage, and `:BITS` is a code with its data."""
    bits = ""
    for index, word in enumerate(script.split(), 1):
        rows, _, hole = word.partition("x")
        code = (
            f"1011{int(rows):05b}{int(hole):04b}"
            if hole
            else word[1:]
            if ":" in word
            else f"{_CODES[word]:04b}"
        )
        bits += f"{index * gap % 4094:012b}{code}"
    bits += "1" * (16 + -len(bits) % 8)
    actions = base64.b64encode(int(bits, 2).to_bytes(len(bits) // 8, "big")).decode()
    fixed = {"v": 3.3, "softDropId": 4, "gameStart": 1777636800000, "seed": JSTRIS_SEED, "m": mode, "r": 0}
    return {"c": fixed | settings, "d": actions}


def cheese(**settings):
    """Make a Jstris race through ten rows of garbage. It ends with twelve."""
    return jstris(CHEESE, 0x30001, **settings)


def packed(text):
    """Pack an ASCII text as lz-string's URI encoding does."""
    codes, written, bits, word = {}, set(), "", ""

    def write(value, width):
        nonlocal bits
        bits += f"{value:0{width}b}"[::-1]

    def write_word(known):
        width = (known + 2 if written else 3).bit_length()
        if len(word) == 1 and word not in written:
            write(0, width)
            write(ord(word), 8)
            written.add(word)
        else:
            write(codes[word], width)

    known = 0
    for letter in text:
        codes.setdefault(letter, len(codes) + 3)
        if word + letter in codes:
            word += letter
            continue
        write_word(known)
        codes[word + letter] = len(codes) + 3
        known = len(codes) - sum(len(each) == 1 and each not in written for each in codes)
        word = letter
    write_word(known)
    write(2, (len(codes) + 3).bit_length())
    alphabet = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+-"
    return "".join(alphabet[int(bits[at : at + 6].ljust(6, "0"), 2)] for at in range(0, len(bits), 6))
