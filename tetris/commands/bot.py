"""The bot, playing without a window."""

import json
from argparse import Namespace
from collections.abc import Iterator

from tetris.bot.pilot import HANDLING, Pilot
from tetris.bot.strengths import STRENGTHS
from tetris.commands.playing import checked_setup
from tetris.commands.progress import show_progress
from tetris.components.level import Level
from tetris.components.sandbox import Sandbox
from tetris.engine.errors import GameError
from tetris.formats.replay import encoded, opening_lines
from tetris.modes.setup import Setup
from tetris.play.playback import header_for
from tetris.play.session import Session
from tetris.storage.games.recording import Transcript

MODES = ("marathon", "sprint", "ultra", "dig", "practice")
ENDLESS_PIECES = 500
"""Where a mode without an end stops, if not told."""


def bot_session(setup: Setup, strength: int) -> tuple[Session, Level]:
    level = setup.start()
    assert isinstance(level, Level)
    session, pilot = (
        Session(setup, level, Transcript(header_for(setup, rankable=False))),
        Pilot(STRENGTHS[strength], setup.seed),
    )
    session.pilots[0] = lambda: pilot.choose(level)
    return session, level


def play_pieces(session: Session, level: Level, limit: int | None) -> Iterator[float]:
    """Yields the progress after each piece."""
    goal = level.rules.goal
    while not session.ended and level.tally.pieces != limit:
        if isinstance(level, Sandbox) and level.topped_out:
            return
        before = level.tally.pieces
        session.step()
        if level.tally.pieces > before:
            yield max(
                level.count(goal.measure) / goal.target if goal else 0,
                level.tally.pieces / limit if limit else 0,
            )


def bot(arguments: Namespace) -> None:
    if arguments.record and not arguments.record.parent.is_dir():
        raise GameError(f"{arguments.record.parent}: no such folder")
    session, level = bot_session(
        checked_setup(arguments.mode, arguments.seed, **HANDLING), arguments.strength
    )
    limit = arguments.pieces or (None if level.rules.goal else ENDLESS_PIECES)
    show_progress(play_pieces(session, level, limit), "Playing")
    print(json.dumps(level.state() | {"attack": level.tally.attack}))
    if arguments.record and (transcript := session.recording):
        transcript.finish(level, f"Bot {arguments.strength}", ranked=False)
        arguments.record.write_bytes(encoded(opening_lines(transcript.header) + transcript.lines))
