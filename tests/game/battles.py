"""Battles between bots, for the tests and the benchmark."""

from tetris.bot.api import STRENGTHS, BotPlayer
from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.modes.catalog import BATTLE, BUILT_IN, modified
from tetris.game.modes.roster import Player
from tetris.game.modes.setup import Setup
from tetris.play.attack_router import AttackRouter
from tetris.play.controllers import BotController
from tetris.play.header import header_for
from tetris.play.session import Session
from tetris.play.transcript import Transcript

NAMES = "Ada", "Bo", "Cleo", "Dmitri", "Eve", "Finn", "Gus", "Hana"


def game_of(name, seconds=0, *modifiers, **options):
    return RoundGame(modified(BUILT_IN[name], modifiers), options, seconds)


def players_in(*teams, **alike):
    return [Player(name, team=team, **alike) for name, team in zip(NAMES, teams, strict=False)]


def battle_setup(players, *games, seed=1, **options):
    entries = {"players": [each.entry() for each in players], "games": [each.entry() for each in games]}
    return Setup.checked(BATTLE, seed, entries | options)


def session_of(setup):
    """Start a session in which each bot plays, and each person does nothing."""
    battle = setup.start()
    bots = [
        BotController(at, battle, BotPlayer(STRENGTHS[seat.bot], at))
        for at, seat in enumerate(setup.seats)
        if seat.bot
    ]
    session = Session(setup, battle, [*bots, AttackRouter(battle)], Transcript(header_for(setup, False)))
    session.start()
    return session


def play_out(session):
    while not session.game.over:
        session.step()
    return session.game
