"""What all the scenes of the analysis board draw alike."""

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.training.analysis.positions import RecordedGame
from tetris.ui.views.small_well import draw_small_well
from tetris.ui.widgets.basics import panel
from tetris.ui.widgets.blocks import small_title

WELL = Box(256, 56, 610, 590)
INFO = Box(28, 76, 220, 200)
OPPONENT = Box(28, 292, 220, 350)
SIDE = Box(874, 28, 378, 614)
_TITLE = Box(40, 16, 380, 40)


def draw_title(canvas: Canvas, title: str) -> None:
    small_title(canvas, title, _TITLE, "piece.T")


def shown_name(game: RecordedGame) -> str:
    """Name the player whose moves are shown. A solo game is named after its mode."""
    setup = game.playback.setup
    return setup.seats[game.seat].name if len(setup.seats) > 1 else setup.mode.title


def draw_opponent(canvas: Canvas, game: RecordedGame, opponent: Level | None) -> None:
    if not opponent:
        return
    seats = game.playback.setup.seats
    panel(canvas, OPPONENT, seats[1 - game.seat].name if len(seats) == 2 else tr("Opponent"))
    draw_small_well(canvas, opponent, OPPONENT.split_top(50)[1].inset(24, 0).split_bottom(18)[0], "dim")
