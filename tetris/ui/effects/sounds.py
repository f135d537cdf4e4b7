"""The sound effects for a block game's events."""

from typing import Protocol

from tetris.engine.clears import FocusClear, MatchClear, Spin
from tetris.engine.events import (
    BossHurt,
    Cleared,
    Cue,
    Dissolved,
    Event,
    GameOver,
    HardDropped,
    LevelUp,
    Locked,
    PhaseBegan,
    Promoted,
)
from tetris.game.level import Level
from tetris.ui.effects.focus_look import sunk_rows, tier_of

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
    Cue.TARGET_CHANGED: "menu_move",
    Cue.FOCUS_READY: "focus_ready",
    Cue.FOCUS_BEGAN: "focus_begin",
    Cue.FOCUS_ENDED: "focus_end",
    Cue.TEMPO_ROSE: "rush",
    Cue.TEMPO_FELL: "calm",
    Cue.BOSS_STRUCK: "boss_strike",
}
_HIGHEST_CHAIN, _HIGHEST_SINK = 8, 10
_PANNED = ("move", "turn", "land", "lock", "impact")


class PlaySound(Protocol):
    """A function of this type plays a sound effect by name."""

    def __call__(self, name: str, pan: float = 0) -> None:
        """Play the sound. `pan` runs from -1, on the left, to 1, on the right."""


def silence(name: str, pan: float = 0) -> None:
    pass


def play_sounds(events: list[Event], sound: PlaySound, level: Level) -> None:
    """Play each sound once, however many events ask for it. The piece's sounds are panned to its column."""
    names = list(dict.fromkeys(name for event in events for name in _sounds_for(event, level)))
    # The sounds of a victory and of a rising chain replace that of a new level.
    chained = any(isinstance(event, Cleared) and isinstance(event.kind, MatchClear) for event in events)
    muted = {"lock": "impact" in names, "level_up": chained or "victory" in names}
    muted["focus_end"] = any(name.startswith("release") for name in names)
    for name in names:
        if not muted.get(name):
            sound(name, _pan(events, level) if name in _PANNED else 0)


def _pan(events: list[Event], level: Level) -> float:
    locked = (event.cells for event in events if isinstance(event, Locked))
    cells = next(locked, None) or (level.piece.cells if level.piece.active else ())
    return (2 * sum(x for x, _ in cells) / len(cells) + 1) / level.board.width - 1 if cells else 0


def _sounds_for(event: Event, level: Level) -> list[str]:
    match event:
        case Cue.ROWS_SANK:  # If these rows have also ended Focus, the release is heard instead.
            return [f"sink{min(rows, _HIGHEST_SINK)}"] if (rows := sunk_rows(level)) else []
        case Cue():
            return [_CUES[event]]
        case HardDropped():
            return ["impact"]
        case Locked():
            return ["lock"]
        case Cleared(kind=MatchClear(chain)):
            return ["clear1", f"chain{min(chain, _HIGHEST_CHAIN)}"]
        case Cleared(kind=FocusClear(lines)):
            return [f"release{1 + tier_of(lines)}", *(["perfect"] if event.perfect else [])]
        case BossHurt():
            return ["boss_hurt"]
        case PhaseBegan():
            return ["boss_phase"]
        case Cleared():
            chain_step = event.combo or event.step - 1
            wanted = {
                f"clear{min(event.lines, 4)}": event.lines,
                f"chain{min(chain_step, _HIGHEST_CHAIN)}": chain_step,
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
