"""The bot, playing without a window."""

import json
from argparse import Namespace

from tetris.bot.pilot import HANDLING
from tetris.bot.strengths import STRENGTHS
from tetris.commands.output import REPLAY, Output
from tetris.commands.playing import checked_setup
from tetris.commands.terminal import show_progress
from tetris.engine.errors import GameError
from tetris.formats.replay import encoded, opening_lines
from tetris.modes.repertoire import can_play
from tetris.play.bot_game import bot_session, play_pieces

ENDLESS_PIECES = 500
"""Where a mode without a goal stops, if not told."""


def bot(arguments: Namespace) -> None:
    output = arguments.record and Output(arguments.record, REPLAY)
    setup = checked_setup(arguments.mode, arguments.seed, **HANDLING)
    if setup.mode.players > 1 or not can_play(setup.mode.blueprint_for(setup.options)):
        raise GameError(f"the bot cannot play {setup.mode.name}: it needs one well, under the modern rules")
    session = bot_session(setup, STRENGTHS[arguments.strength])
    level = session.game.levels[0]
    limit = arguments.pieces or (None if level.blueprint.goals else ENDLESS_PIECES)
    show_progress(play_pieces(session, limit), "Playing")
    if output and (transcript := session.transcript):
        transcript.finish(level, f"Bot {arguments.strength}", ranked=False)
        output.write(encoded(opening_lines(transcript.header) + transcript.lines))
    print(json.dumps(level.state()))
