"""The way into the analysis board."""

from tetris.game.formats.replay import Replay
from tetris.profile.settings.settings import Settings
from tetris.scenes.records.review.analysis.board import AnalysisScene
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.review.placements import Moment


def open_analysis(shell: Shell, settings: Settings, host: Host, replay: Replay, seat: int, moment: Moment) -> None:
    """Push the analysis board, at the piece that this seat had in play. The game must have an `aim_of`."""
    shell.scenes.push(AnalysisScene(shell, settings, host, replay, seat, moment))
