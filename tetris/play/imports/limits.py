"""How much a file may ask for. All but the limit on waiting attacks are checked before a game is run."""

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.errors import GameError
from tetris.engine.text.words import tr

LONGEST_TEXT = 16 * 1024 * 1024
LONGEST_PACKED = 1024 * 1024
LARGEST_EXPANSION = 4
"""These two limit Jstris' text, before and after it is unpacked. A real one hardly grows."""
DEEPEST_NESTING = 32
MOST_ROUNDS = 100
MOST_PACKETS = 64
MOST_EVENTS = 300_000
MOST_FRAMES = 6 * 3600 * TICKS_PER_SECOND
"""This limit and the one on events are for all the games of a file together."""
FREE_FRAMES = 10 * 60 * TICKS_PER_SECOND
FRAMES_PER_EVENT = TICKS_PER_SECOND
"""Beyond the free frames, a file needs an event a second, so a small one cannot ask for long work."""


def check_size(length: int, limit: int = LONGEST_TEXT) -> None:
    if length > limit:
        raise GameError(tr("longer than the limit of {limit} characters", limit=limit))


def check_rounds(rounds: int) -> None:
    if rounds > MOST_ROUNDS:
        raise GameError(tr("longer than the limit of {limit} rounds", limit=MOST_ROUNDS))


def check_events(events: int) -> None:
    if events > MOST_EVENTS:
        raise GameError(tr("longer than the limit of {limit} events", limit=MOST_EVENTS))


def check_frames(frames: int, events: int) -> None:
    limit = min(MOST_FRAMES, FREE_FRAMES + FRAMES_PER_EVENT * events)
    if frames > limit:
        raise GameError(tr("longer than the limit of {limit} frames for this much input", limit=limit))
