"""Export the position of a running game, as a fumen or as the start of another game."""

from tetris.engine.text.words import tr
from tetris.game.formats import fumen
from tetris.game.formats.quiz import Quiz
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.modes.opening import Opening
from tetris.game.scripted.parts import ScriptedAttacks

_TETROMINOES = set("IJLOSTZ")
_BAGS_AHEAD = 20


def suits_fumen(level: Level) -> bool:
    names = {shape.name for shape in level.rules.dealing.shapes}
    return level.board.width == fumen.WIDTH and names <= _TETROMINOES and len(level.board.rows) <= 40


def coming_pieces(level: Level, count: int) -> str:
    """Return the pieces that follow the one in play, whether or not the player can see them."""
    generator = level.generator.copy()
    return "".join(generator.next_piece().name for _ in range(count) if generator.has_more())


def _known(level: Level) -> str:
    in_play = [level.piece.shape] if level.piece.active else []
    return "".join(shape.name for shape in (*in_play, *level.generator.known))


def _held(level: Level) -> str:
    return level.hold.shape.name if level.hold.shape else ""


def whole_position(level: Level) -> Opening:
    """Return an opening with the board, the pieces beyond the previews, the streaks and the incoming rows."""
    in_play = level.piece.shape.name if level.piece.active else ""
    queue = in_play + coming_pieces(level, len(level.generator.queue) + _BAGS_AHEAD * len(_TETROMINOES))
    streaks = level.tally.combo, level.tally.back_to_back
    return Opening(list(level.board.rows[::-1]), queue, None, _held(level), _incoming(level), *streaks)


def _incoming(level: Level) -> list[list[int]]:
    """An imported game chose each hole only as its row rose, so its holes come from the seed."""
    meter = level.copy().find(Attacks)
    if isinstance(meter, ScriptedAttacks):
        return [list(meter.next_holes(len(each.holes))) for each in meter.waiting]
    return [list(each.holes) for each in meter.waiting] if meter else []


def fumen_of(level: Level) -> str:
    """Encode the board, with the hold and known queue as a quiz. Raise ValueError if no fumen fits."""
    if not suits_fumen(level):
        raise ValueError(tr("a fumen is for tetrominoes, in a well ten wide"))
    return fumen.encode(level.board.rows[::-1], Quiz(_held(level), _known(level)))
