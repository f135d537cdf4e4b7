"""The commands that run bots without a window."""

import json
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial

from tetris.app.cli.output import REPLAY, Output
from tetris.app.cli.playing import checked_setup
from tetris.app.cli.terminal import print_error, show_progress
from tetris.bot.api import HANDLING, STRENGTHS, STRONGEST, AwaitedEngine, BotPlayer, encode_message, serve
from tetris.engine.errors import GameError
from tetris.engine.text.files import escaped
from tetris.game.formats.replay import clean_name
from tetris.game.modes.bot_support import can_play
from tetris.game.modes.opponents import OPPONENTS
from tetris.game.rules.options import shorten
from tetris.play.bot_game import bot_session, play_pieces
from tetris.play.duel import BotFactory, interval, play_round

ENDLESS_PIECES = 500
"""A mode without a goal stops after this many pieces, unless --pieces is given."""


def bot(arguments: Namespace) -> None:
    output = arguments.record and Output(arguments.record, REPLAY)
    setup = checked_setup(arguments.mode, arguments.seed, **HANDLING)
    blueprint = setup.mode.blueprint_for(setup.options)
    if setup.mode.players > 1 or blueprint is None:
        raise GameError(f"the bot cannot play {setup.mode.name}: it needs one player and one well")
    if arguments.engine is not None and not can_play(blueprint):
        raise GameError(f"an engine cannot play {setup.mode.name}: it needs the usual well, pieces and rules")
    strength = STRENGTHS[arguments.strength]
    with ExitStack() as stack:
        engine = None if arguments.engine is None else _engine(arguments.engine, stack)
        session = bot_session(
            setup, strength._replace(mistakes=0, misdrops=0) if engine else strength, engine
        )
        level = session.game.levels[0]
        limit = arguments.pieces or (None if level.blueprint.goals else ENDLESS_PIECES)
        show_progress(play_pieces(session, limit), "Playing")
    if output and (transcript := session.transcript):
        name = clean_name(engine.conversation.name) if engine else f"Bot {arguments.strength}"
        transcript.finish(level, name, ranked=False)
        output.write_replay(transcript)
    print(json.dumps(level.state()))


def _engine(command: str, stack: ExitStack) -> AwaitedEngine:
    """Start an external engine. It stops when `stack` closes, even if a signal ends this process."""
    for number in filter(None, (signal.SIGTERM, getattr(signal, "SIGHUP", None))):
        stack.callback(signal.signal, number, signal.signal(number, signal.default_int_handler))
    engine = stack.enter_context(AwaitedEngine(command))
    stack.callback(lambda: print_error(engine.remark) if engine.remark else None)
    return engine


def duel(arguments: Namespace) -> None:
    names, winners = (arguments.first, arguments.second), list[int | None]()

    def rounds(bots: list[BotFactory]) -> Iterator[float]:
        for number in range(arguments.rounds):
            yield number / arguments.rounds
            winners.append(play_round(bots, number, arguments.seed, arguments.rules))

    checked_setup("versus", arguments.seed + arguments.rounds)
    checked_setup("versus", arguments.seed)
    try:
        with ExitStack() as stack:
            show_progress(rounds([_bot_factory(name, stack) for name in names]), "Playing")
    finally:
        if winners:  # Print the score even if the duel was interrupted.
            print(_score(names, winners))


def _bot_factory(name: str, stack: ExitStack) -> BotFactory:
    name = next((str(strength) for strength, own in OPPONENTS.items() if own.lower() == name.lower()), name)
    if not name.strip().isdecimal():
        return partial(BotPlayer, STRONGEST, adviser=_engine(name, stack))
    if len(name) > 9 or int(name) not in STRENGTHS:
        raise GameError(f"a strength must be 1 to {max(STRENGTHS)}, not {shorten(name)}")
    return partial(BotPlayer, STRENGTHS[int(name)])


def _score(names: Sequence[str], winners: list[int | None]) -> str:
    won, lost, drawn = map(winners.count, (0, 1, None))
    low, high = interval(won, won + lost)
    share = (
        f"A won {won / (won + lost):.0%} of those decided (95% interval: {low:.0%} to {high:.0%})."
        if won + lost
        else "None was decided."
    )
    return f"A: {escaped(names[0])}\nB: {escaped(names[1])}\nA {won}, B {lost}, drawn {drawn}. {share}"


def tbp(arguments: Namespace) -> None:
    from importlib.metadata import version

    for message in serve(sys.stdin.buffer, version("tetris-arcade"), print_error):
        sys.stdout.buffer.write(encode_message(message))
        sys.stdout.flush()
