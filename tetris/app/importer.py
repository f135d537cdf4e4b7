"""Leads from a dropped or pasted replay of another game to the viewer, or to the summary of its import."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path

from tetris.engine.background_task import BackgroundTask, single_job
from tetris.engine.text.words import tr
from tetris.play.imports.reading import is_import
from tetris.profile.imports.batch import Batch
from tetris.profile.imports.collection import Collection
from tetris.profile.imports.jobs import GetText, ImportOutcome, Status, file_text, take_in, with_file_name
from tetris.profile.imports.store import text_in
from tetris.scenes.records.imported.progress import ImportingScene
from tetris.scenes.records.imported.questions import OwnNameScene
from tetris.scenes.records.imported.summary import ImportSummaryScene
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell

_MOST_NOTICES = 3


class Importer:
    """The importer starts the jobs that read other games' replays, and opens the scene that follows each."""

    def __init__(self, shell: Shell, host: Host, collection: Collection) -> None:
        self._shell, self._host, self._collection = shell, host, collection

    # One game

    def import_file(self, path: Path) -> None:
        self._open(partial(file_text, path), self._collection.folder, path.name)

    def paste(self) -> None:
        text = self._host.clipboard()
        if is_import(text):
            self._open(partial(str, text), self._collection.folder)
        else:
            self._shell.notices.flash(tr("The clipboard holds no replay. Copy its text, not its link."))

    def watch_stored(self, path: Path) -> None:
        self._open(partial(text_in, path))

    def _open(self, get_text: GetText, folder: Path | None = None, name: str = "") -> None:
        job = partial(take_in, get_text, folder, self._collection.identity)
        task = BackgroundTask(single_job(job), self._host.submit_urgent)
        import_module("tetris.scenes.records.viewer.viewer")  # Load the viewer while the worker reads.

        def follow() -> None:
            self._after_one(task.result or ImportOutcome(Status.REFUSED, (task.failure,)), get_text, name)

        self._shell.scenes.push(ImportingScene(self._shell, task, follow))

    def _after_one(self, outcome: ImportOutcome, get_text: GetText, name: str) -> None:
        collection, notices, entry = self._collection, self._shell.notices, outcome.entry
        if not entry:
            notices.add(with_file_name(name, outcome.problems[0]))
            return
        if outcome.status not in (Status.ADDED, Status.ALREADY_THERE):
            self.watch(outcome)
            return
        is_new = outcome.status is Status.ADDED
        notices.add(tr("The game is added to Records.") if is_new else tr("That game is already in Records."))
        side = collection.identity.player_in(entry)
        collection.note([entry])

        def watch() -> None:
            if collection.identity.player_in(entry) == side:
                self.watch(outcome)
            else:  # The replay was made before we knew whose side to show.
                self._open(get_text)

        if collection.must_ask_name and entry.has_names:
            self._shell.scenes.push(OwnNameScene(self._shell, collection, watch))
        else:
            watch()

    def watch(self, outcome: ImportOutcome) -> None:
        """Open the viewer, and say which rounds are left out."""
        for problem in outcome.problems[:_MOST_NOTICES]:
            self._shell.notices.add(problem)
        if replay := outcome.replay:
            self._shell.go.watch(lambda: replay)

    # Many games

    def import_all(self, paths: Sequence[Path]) -> None:
        batch = Batch(paths, self._collection.folder)
        task = BackgroundTask(batch.steps(), self._host.submit_slow)
        self._shell.scenes.push(
            ImportingScene(self._shell, task, partial(self._after_all, batch, task), batch)
        )

    def _after_all(self, batch: Batch, task: BackgroundTask[None]) -> None:
        shell = self._shell
        batch.failure = batch.failure or task.failure
        if not batch.total:
            shell.notices.add(batch.failure)
            return
        self._collection.note(batch.entries)
        shell.scenes.push(ImportSummaryScene(shell, batch, shell.go.imported_games))
        if self._collection.must_ask_name:
            shell.scenes.push(OwnNameScene(shell, self._collection))
