"""The bot, playing without a window."""

import json
from argparse import Namespace

from tetris.bot.pilot import HANDLING
from tetris.bot.repertoire import can_play
from tetris.bot.strengths import STRENGTHS
from tetris.commands.output import REPLAY, Output
from tetris.commands.playing import checked_setup
from tetris.commands.terminal import show_progress
from tetris.formats.replay import encoded, opening_lines
from tetris.modes.catalog import MODES
from tetris.play.bot_game import bot_session, play_pieces

ENDLESS_PIECES = 500
"""Where a mode without a goal stops, if not told."""


def playable_modes() -> list[str]:
    alone = [mode for mode in MODES.values() if mode.players == 1]
    return [mode.name for mode in alone if can_play(mode.blueprint_for(mode.defaults))]


def bot(arguments: Namespace) -> None:
    output = arguments.record and Output(arguments.record, REPLAY)
    setup = checked_setup(arguments.mode, arguments.seed, **HANDLING)
    session = bot_session(setup, STRENGTHS[arguments.strength])
    level = session.game.levels[0]
    limit = arguments.pieces or (None if level.blueprint.goal else ENDLESS_PIECES)
    show_progress(play_pieces(session, limit), "Playing")
    if output and (transcript := session.transcript):
        transcript.finish(level, f"Bot {arguments.strength}", ranked=False)
        output.write(encoded(opening_lines(transcript.header) + transcript.lines))
    print(json.dumps(level.state()))
