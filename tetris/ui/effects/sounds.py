"""Which sound answers which event."""

from collections.abc import Callable

from tetris.engine.events import Cleared, Cue, Event, GameOver, HardDropped, LevelUp, Locked, Matched, Spin

_CUES = {
    Cue.SHIFTED: "move",
    Cue.TURNED: "turn",
    Cue.HELD: "hold",
    Cue.LANDED: "land",
    Cue.TOPPED_OUT: "danger",
    Cue.REWOUND: "menu_back",
    Cue.GARBAGE_ROSE: "garbage",
    Cue.SPEED_CHANGED: "menu_move",
}
_HIGHEST_CHAIN = 8


def play_sounds(events: list[Event], sound: Callable[[str], None]) -> None:
    """Each sound once, however many events of one moment ask for it."""
    names = list(dict.fromkeys(name for event in events for name in _answer(event)))
    drowned = {"lock"} if "impact" in names else set()
    if any(isinstance(event, Matched) for event in events):  # Every match is a level; the chain says so.
        drowned.add("level_up")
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
        case Cleared():
            wanted = {
                f"clear{min(event.lines, 4)}": event.lines,
                f"chain{min(event.combo, _HIGHEST_CHAIN)}": event.combo,
                "spin": event.spin is not Spin.NONE,
                "perfect": event.perfect,
            }
            return [name for name, due in wanted.items() if due]
        case Matched():
            return ["clear1", f"chain{min(event.chain, _HIGHEST_CHAIN)}"]
        case LevelUp():
            return ["level_up"]
        case GameOver():
            return ["victory" if event.won else "game_over"]
    return []
