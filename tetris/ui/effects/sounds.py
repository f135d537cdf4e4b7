"""Which sound answers which event."""

from collections.abc import Callable

from tetris.engine.clears import MatchClear, Spin
from tetris.engine.events import (
    Cleared,
    Cue,
    Dissolved,
    Event,
    GameOver,
    HardDropped,
    LevelUp,
    Locked,
    Promoted,
)

_CUES = {
    Cue.SHIFTED: "move",
    Cue.TURNED: "turn",
    Cue.HELD: "hold",
    Cue.LANDED: "land",
    Cue.TOPPED_OUT: "danger",
    Cue.REWOUND: "menu_back",
    Cue.GARBAGE_ROSE: "garbage",
    Cue.ATTACK_CAME: "attack",
    Cue.SPEED_CHANGED: "menu_move",
}
_HIGHEST_CHAIN = 8


def play_sounds(events: list[Event], sound: Callable[[str], None]) -> None:
    """Each sound once, however many events of one moment ask for it."""
    names = list(dict.fromkeys(name for event in events for name in _answer(event)))
    drowned = {"lock"} if "impact" in names else set()
    if any(isinstance(event, Cleared) and isinstance(event.kind, MatchClear) for event in events):
        drowned.add("level_up")  # The rising chain says it.
    for name in names:
        if name not in drowned:
            sound(name)


def _answer(event: Event) -> list[str]:
    match event:
        case Cue():
            return [_CUES[event]]
        case HardDropped():
            return ["impact"]
        case Locked():
            return ["lock"]
        case Cleared(kind=MatchClear(chain)):
            return ["clear1", f"chain{min(chain, _HIGHEST_CHAIN)}"]
        case Cleared():
            link = event.combo or event.step - 1
            wanted = {
                f"clear{min(event.lines, 4)}": event.lines,
                f"chain{min(link, _HIGHEST_CHAIN)}": link,
                "spin": event.spin is not Spin.NONE,
                "perfect": event.perfect,
            }
            return [name for name, due in wanted.items() if due]
        case Dissolved():
            return ["spin"]
        case LevelUp() | Promoted():
            return ["level_up"]
        case GameOver():
            return ["victory" if event.won else "game_over"]
    return []
