"""Serving rooms, and joining one."""

import gc
import json
import time
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import Any

from tetris.app.cli.output import REPLAY, Output
from tetris.app.cli.playing import graceful_shutdown, open_window
from tetris.app.cli.terminal import print_error
from tetris.bot.api import STRENGTHS, BotPlayer, SearchAdviser, warm_up
from tetris.engine.errors import GameError
from tetris.game.modes.battle import SPECTATOR
from tetris.game.modes.opponents import OPPONENTS
from tetris.network.addresses import EVERY_ADDRESS, Invitation, bind_address, read_invitation
from tetris.network.guest.live_match import LiveMatch
from tetris.network.messages import Hello
from tetris.network.reasons import disconnect_text
from tetris.network.room_client import Bot, bot_controller_factory
from tetris.play.header import BOT_MARK
from tetris.play.transcript import Transcript
from tetris.profile.crash_log import report_crash


def serve(arguments: Namespace) -> None:
    import asyncio

    from tetris.network.sockets.server import Server, listen

    wanted = arguments.bind or bind_address() or "127.0.0.1"
    listener = listen(wanted, arguments.port)
    address, port = listener.getsockname()[:2]
    address = wanted if wanted in EVERY_ADDRESS else address
    print(f"Serving rooms at {Invitation.at(address, port, 'CODE')}", flush=True)
    gc.freeze()  # Otherwise each full collection would scan every loaded module and stall all the rooms.
    stop = Event()
    with graceful_shutdown(stop.set):
        asyncio.run(Server(lambda error: print_error(report_crash(error))).run(listener, stop.is_set))


def join(arguments: Namespace) -> None:
    invitation = read_invitation(arguments.url)
    if arguments.bot:
        _join_as_bot(invitation, arguments, arguments.record and Output(arguments.record, REPLAY))
    elif arguments.record:
        raise GameError("--record is for --bot; the window keeps every match in your replays")
    elif arguments.team or arguments.players:
        raise GameError("--team and --players are for --bot; in the window, choose a team in the room")
    else:
        open_window(lambda app: app.flow.rooms.join([invitation]), arguments)


def _join_as_bot(invitation: Invitation, arguments: Namespace, output: Output | None) -> None:
    from tetris.network.sockets.client import SocketLink

    strength, stop = arguments.bot, Event()
    hello = Hello(OPPONENTS[strength], bot=strength, creates=True, team=arguments.team or 0)
    with ThreadPoolExecutor(1) as executor:
        skill = STRENGTHS[strength]
        executor.submit(warm_up, skill.style)
        make_controller = bot_controller_factory(
            lambda seed: BotPlayer(skill, seed, SearchAdviser(skill, executor.submit)),
            lambda: bot.match.opponent_of(bot.member) if bot.match else None,
        )
        bot: Bot[LiveMatch] = Bot(
            SocketLink([invitation]),
            hello,
            partial(LiveMatch, make_controller=make_controller, record=_bots_transcript),
        )
        bot.wanted_players = arguments.players or 0
        with graceful_shutdown(stop.set):
            try:
                while not (stop.is_set() or bot.disconnect_reason or _own_match(bot)):
                    bot.update()
                    time.sleep(1 / 120)
            finally:
                bot.leave()
            match = _own_match(bot)
            if match and output:
                transcript = match.recorder.transcript
                transcript.finish(match.recorder.battle, match.players[match.seat].name, ranked=False)
                output.write_replay(transcript)
    if not match or not match.places:
        raise GameError(disconnect_text(bot.disconnect_reason))
    print(json.dumps({"won": match.recorder.battle.won, "place": match.places[match.seat]}))


def _bots_transcript(header: dict[str, Any]) -> Transcript:
    return Transcript(header | {"owner": BOT_MARK})


def _own_match(bot: Bot[LiveMatch]) -> LiveMatch | None:
    """Return the first finished match that the bot played in, and did not only watch."""
    return next((match for match in bot.ended if match.seat != SPECTATOR), None)
