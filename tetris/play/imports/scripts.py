"""Write what a reader found in one well as the commands of a scripted level."""

from collections.abc import Iterator

from tetris.engine.commands import Script
from tetris.game.scripted import steps
from tetris.game.scripted.steps import MOVES, NOT_DUE, SPINS, Step, step_text
from tetris.play.imports.games import HoldStep, LockStep, MeterStep, MoveStep, PlayerGame, RiseStep, SpawnStep

_DEALT_AHEAD = 100
"""At least this many pieces wait in the queue, if the game had them, for a review or for Practice."""
_LONGEST_SCRIPT = 50_000


def last_frame(player: PlayerGame) -> int:
    return max(player.frames, player.steps[-1].frame if player.steps else 0)


def scripts_of(player: PlayerGame, seat: int | None) -> Iterator[tuple[int, Script]]:
    """Yield a command for each piece, with its frame. Each ends as the next piece appears.

    Garbage that rises under a falling piece ends a command too, so that a review sees the new board.
    """
    words: list[str] = []
    start = now = size = dealt = pieces = 0
    is_new_piece = True
    for frame, letter, numbers in _steps_of(player, has_meter=seat is not None):
        if not words:
            start = now = frame
        words.append(step_text(frame - now, letter, numbers))
        now, size = frame, size + len(words[-1]) + 1
        if letter == steps.LOCK:
            is_new_piece, pieces = True, pieces + 1
        elif letter in (steps.SPAWN if is_new_piece else steps.RISE, steps.END) or size > _LONGEST_SCRIPT:
            names = player.queue[dealt : dealt + 2 * _DEALT_AHEAD] if dealt <= pieces + _DEALT_AHEAD else ""
            yield start, Script(" ".join(words), names, player=seat)
            words, size, dealt = [], 0, dealt + len(names)
            is_new_piece = is_new_piece and letter != steps.SPAWN


def _steps_of(player: PlayerGame, has_meter: bool) -> list[Step]:
    found: list[Step] = []
    locks = player.locks
    chains = (after.chain for after in (*locks[1:], *locks[-1:]))
    score, keys, level = 0, 0, 1
    for step in player.steps:
        if type(step) is MoveStep:
            _add_move(found, step.frame, step.state, step.x, step.y)
        elif type(step) is SpawnStep:
            found.append((step.frame, steps.SPAWN, (step.state, step.x, step.y)))
        elif type(step) is LockStep:
            if step.hard_drop:
                found.append((step.frame, steps.DROP, ()))
            else:
                _add_move(found, step.frame, step.state, step.x, step.y)
            found.append(
                (step.frame, steps.LOCK, (step.keys - keys, step.score - score, *_clear(step, next(chains))))
            )
            if step.level != level:
                found.append((step.frame, steps.LEVEL, (step.level,)))
            score, keys, level = step.score, step.keys, step.level
        elif type(step) is HoldStep:
            found.append((step.frame, steps.HOLD, ()))
        elif type(step) is RiseStep and step.holes:
            found.append((step.frame, steps.RISE, step.holes))
        elif type(step) is MeterStep and has_meter:
            packets = ((rows, NOT_DUE if due is None else due) for rows, due in step.packets)
            found.append((step.frame, steps.METER, tuple(number for each in packets for number in each)))
    return [*found, (last_frame(player), steps.END, (max(0, player.score - score),))]


def _add_move(found: list[Step], frame: int, state: int, x: int, y: int) -> None:
    """Add a move. Of those that follow each other within a frame, only the last can be seen."""
    if found and found[-1][0] == frame and found[-1][1] in MOVES:
        del found[-1]
    found.append((frame, MOVES[state], (x, y)))


def _clear(lock: LockStep, next_chain: int) -> tuple[int, ...]:
    """Return a lock's spin, chain and attacks. A perfect clear may add more than one to the chain."""
    if not lock.lines:
        return (SPINS.index(lock.spin),) if lock.spin is not SPINS[0] else ()
    chain = max(lock.chain + 1, next_chain) if lock.difficult else 0
    return SPINS.index(lock.spin), chain, sum(lock.attacks) - lock.sent, *lock.attacks
