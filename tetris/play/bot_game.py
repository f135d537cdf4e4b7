"""Let the bot play a one-player game, with no screen."""

from collections.abc import Iterator

from tetris.bot.api import Adviser, BotPlayer, Strength
from tetris.game.modes.setup import Setup
from tetris.play.controllers import BotController
from tetris.play.header import BOT_MARK, header_for
from tetris.play.session import Session
from tetris.play.transcript import Transcript


def bot_session(setup: Setup, strength: Strength, adviser: Adviser | None = None) -> Session:
    game = setup.start()
    bot = BotController(0, game, BotPlayer(strength, setup.seed, adviser))
    session = Session(setup, game, [bot], Transcript(header_for(setup, rankable=False) | {"owner": BOT_MARK}))
    session.start()
    return session


def play_pieces(session: Session, limit: int | None) -> Iterator[float]:
    """Play until the game ends or `limit` pieces have locked. Yield the progress after each piece."""
    level = session.game.levels[0]
    while level.takes_input() and not session.ended and level.tally.pieces != limit:
        before = level.tally.pieces
        session.step()
        if level.tally.pieces > before:
            to_goal = min(
                (level.count(goal.measure) / goal.target for goal in level.blueprint.goals), default=0
            )
            yield max(to_goal, level.tally.pieces / limit if limit else 0)
