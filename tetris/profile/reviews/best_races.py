"""The player's best race of a kind, with which a review compares another."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from tetris.engine.background_task import BackgroundTask, Submit, single_job
from tetris.engine.errors import GameError
from tetris.game.formats.replay import Replay
from tetris.game.modes.imported import ImportedMode
from tetris.game.modes.setup import Setup
from tetris.play.header import setup_from
from tetris.play.imports.convert import mode_name, replay_of
from tetris.play.imports.reading import read_import
from tetris.profile.autosaved_text import text_if_any
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.profile.games.replay_files import load_replay
from tetris.profile.imports.identity import Identity
from tetris.profile.imports.store import list_folder, text_in
from tetris.profile.paths import Paths
from tetris.profile.review_files import review_name
from tetris.training.review.race_time import race_time_of
from tetris.training.review.report import RaceTime
from tetris.training.review.tracking import rounds_in


class BestRaces:
    """This class finds where the time went in the player's own best races."""

    def __init__(self, paths: Paths, archive: Archive) -> None:
        self._paths, self._archive = paths, archive

    def other_than(self, replay: Replay, submit: Submit) -> BackgroundTask[RaceTime | None]:
        """Start timing the best other race of the replay's score table. The result is None if there is none.

        An imported race is compared with the player's imported races of the same site, kind and goal.
        """
        setup = setup_from(replay.header)
        top = self._archive.records.top(Table.of(setup.mode, setup.options))
        files = [self._archive.replay_path(each.file) for each in top if each.kept]
        return BackgroundTask(single_job(partial(_best_time, replay, files, self._paths)), submit)


def _best_time(replay: Replay, files: Sequence[Path], paths: Paths) -> RaceTime | None:
    """Pass over any game that has been damaged or deleted since it was listed."""
    setup, name = setup_from(replay.header), review_name(replay)
    is_imported = isinstance(setup.mode, ImportedMode)
    for path in _fastest_imports(setup, paths) if is_imported else files:
        with suppress(GameError):
            other = replay_of(read_import(text_in(path)), None) if is_imported else load_replay(path)
            if review_name(other) != name:
                return next(_race_times(other), None)
    return None


def _fastest_imports(setup: Setup, paths: Paths) -> list[Path]:
    identity, frames = Identity.read(text_if_any(paths.imported_name)), {}
    for path, entry in list_folder(paths.imports).entries.items():
        is_alike = (mode_name(entry.site, entry.kind), entry.goal) == (
            setup.mode.name,
            setup.options.get("goal"),
        )
        if is_alike and (own := identity.player_in(entry)) and own.wins:
            frames[path] = own.frames
    return sorted(frames, key=frames.__getitem__)


def _race_times(replay: Replay) -> Iterator[RaceTime | None]:
    seat = setup_from(replay.header).own_seat
    return (race_time_of(side) for each in rounds_in(replay) for side in each.sides if side.seat == seat)
