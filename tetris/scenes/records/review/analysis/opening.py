"""The way into the analysis board."""

from collections.abc import Iterator
from functools import partial

from tetris.engine.background_task import BackgroundTask, single_job
from tetris.engine.text.words import tr
from tetris.game.formats.replay import Replay
from tetris.play.playback import Playback
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.loading import LoadingScene
from tetris.scenes.records.review.analysis.board import AnalysisScene
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.analysis.positions import RecordedGame
from tetris.training.review.aims import aim_of
from tetris.training.review.jobs import outline_rounds
from tetris.training.review.placements import Moment
from tetris.training.review.tracking import reviewed_seats


def open_analysis(
    shell: Shell, settings: Settings, host: Host, replay: Replay, seat: int, moment: Moment
) -> None:
    """Push the analysis board, at the piece that this seat had in play. The game must have an `aim_of`."""
    shell.scenes.push(AnalysisLoadingScene(shell, settings, host, Playback(replay, False), seat, moment))


class AnalysisLoadingScene(LoadingScene):
    """This scene prepares a playback while a worker lists the game's moves, and then opens the board."""

    def __init__(
        self, shell: Shell, settings: Settings, host: Host, playback: Playback, seat: int, moment: Moment
    ) -> None:
        super().__init__(shell, tr("Opening the replay"), self._prepare())
        aim = aim_of(playback.setup)
        assert aim
        self._settings, self._host, self._playback = settings, host, playback
        self._aim, self._seat, self._moment = aim, seat, moment
        self._is_prepared = False
        job = partial(outline_rounds, playback.replay, aim)
        self._reading = BackgroundTask(single_job(job), host.submit_urgent)

    def _prepare(self) -> Iterator[float]:
        yield from self._playback.prepare()
        self._is_prepared = True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._reading.update()
        if self._is_prepared and self._reading.done:
            self._open_board()

    def _open_board(self) -> None:
        playback, outlines, failure = self._playback, self._reading.result or [], self._reading.failure
        every = (RecordedGame(playback, self._aim, outlines, seat) for seat in reviewed_seats(playback.setup))
        games = [game for game in every if game.moves]
        if game := next((each for each in games if each.seat == self._seat), None):
            board = AnalysisScene(self.shell, self._settings, self._host, games, game, self._moment)
            self.shell.scenes.replace(board)
            return
        nothing = tr("This player placed no piece, so there is nothing to analyse.")
        self.shell.notices.add(tr("Sorry: {failure}.", failure=failure) if failure else nothing)
        self.shell.scenes.pop()

    def closed(self) -> None:
        super().closed()
        self._reading.cancel()
