"""Opens the scenes in which rated puzzles are played."""

from collections.abc import Callable

from tetris.game.modes.setup import fresh_seed
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.imports.collection import Collection
from tetris.profile.profile import Profile
from tetris.profile.puzzles.files import open_stock
from tetris.profile.puzzles.latest_games import LatestGames
from tetris.scenes.learn.puzzle import RatedPuzzleScene
from tetris.scenes.learn.rush import RushScene
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.puzzles.rated_course import RatedCourse
from tetris.training.puzzles.request import PuzzleRequest
from tetris.training.puzzles.rush import PuzzleRush
from tetris.training.puzzles.supply import PuzzleSupply


class PuzzleLauncher:
    """A puzzle launcher holds one profile's puzzles, and starts rated courses and rushes on them."""

    def __init__(
        self, shell: Shell, host: Host, profile: Profile, writer: DiskWriter, collection: Collection
    ) -> None:
        self._shell, self._host, self._profile = shell, host, profile
        stock, games = open_stock(profile.paths.puzzles, writer), LatestGames(profile.archive, collection)
        self.supply = PuzzleSupply(stock, games, host.submit_slow)

    def rated(self, request: PuzzleRequest, on_end: Callable[[], None] | None) -> None:
        course = RatedCourse(self._profile.training, self.supply, request)
        self._shell.scenes.push(
            RatedPuzzleScene(self._shell, self._profile.settings, self._host, course, on_end)
        )

    def rush(self) -> None:
        rush = PuzzleRush(self._profile.training, self.supply.stock, fresh_seed())
        self._shell.scenes.push(RushScene(self._shell, self._profile.settings, self._host, rush))
