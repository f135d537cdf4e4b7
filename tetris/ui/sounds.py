"""Which sound answers which event."""

from tetris.engine.events import Cleared, Cue, Event, GameOver, HardDropped, LevelUp, Locked, Spin

_CUES = {Cue.SHIFTED: "move", Cue.TURNED: "turn", Cue.HELD: "hold", Cue.LANDED: "land"}
_HIGHEST_CHAIN = 8


def sounds_for(events: list[Event]) -> list[str]:
    """Each sound once, however many events of one moment ask for it."""
    names = list(dict.fromkeys(name for event in events for name in _answer(event)))
    return [name for name in names if name != "lock" or "impact" not in names]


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
        case LevelUp():
            return ["level_up"]
        case GameOver():
            return ["victory" if event.won else "game_over"]
    return []
