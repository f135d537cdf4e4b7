"""The dialog that interrupts quitting while a game or the settings cannot be written."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import FileDropped, Input
from tetris.engine.text.files import escaped
from tetris.engine.text.words import filled, joined, tr, tr_count
from tetris.profile.disk_writer import DiskWriter, reason_for
from tetris.profile.games.replay_files import is_replay_name
from tetris.profile.paths import Paths
from tetris.profile.rescue import rescue, spare_folders
from tetris.scenes.common.question import QuestionScene
from tetris.scenes.common.text_entry import FOLDER_PROMPT, TextEntryScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import BODY, MEDIUM
from tetris.ui.widgets.items import Action


@dataclass(kw_only=True)
class _FolderAction(Action):
    """A folder action is a menu row that shows a folder's path after its label."""

    folder: Path

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        super().draw(canvas, box, focused)
        x = canvas.text_width(self.label, MEDIUM, "display") + 14
        folder, color = escaped(str(self.folder)), "text" if focused else "dim"
        canvas.text(folder, box.x + x, box.center[1], BODY + 2, color, face="body", room=box.width - x)


class UnsavedScene(QuestionScene):
    """The unsaved scene offers to retry failed writes, save them elsewhere or quit without them."""

    takes_files = confirms_quit = True

    def __init__(self, shell: Shell, writer: DiskWriter, paths: Paths) -> None:
        self._writer, self._paths = writer, paths
        self._waiting_for_space = True
        shell.notices.waiting.clear()  # The notices would cover this scene with the same message.
        names = [pending_write.name for pending_write in writer.pending_writes if pending_write.content]
        games = sum(map(is_replay_name, names))
        unsaved = [tr("your settings")] if games < len(names) else []
        if games:
            unsaved.append(tr_count("{count} game", "{count} games", games))
        if len(unsaved) == 2:
            unsaved = [tr("{one} and {other}", one=unsaved[0], other=unsaved[1])]
        lines = [
            tr(
                "Could not write {names}: {last_failure}.",
                names=joined("", unsaved),
                last_failure=writer.last_failure,
            ),
            tr("Make room and try again, or save to another folder. You can drop one on this window."),
        ]
        answers = [
            Action(tr("Try again"), self._try_again),
            *(
                _FolderAction(tr("Save in"), partial(self._save_in, folder), folder=folder)
                for folder in spare_folders()
            ),
            Action(tr("Save in another folder"), self._ask_for_folder),
            Action(tr("Quit without saving"), self._quit),
        ]
        super().__init__(shell, tr("Not saved"), lines, answers)

    def handle(self, event: Input) -> None:
        if isinstance(event, FileDropped):
            self._save_in(event.path)
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._waiting_for_space and not any(
            pending_write.content for pending_write in self._writer.pending_writes
        ):
            self._waiting_for_space = False
            self.ask(
                tr("Saved"),
                [tr("There is room again, and all is written.")],
                [Action(tr("Quit"), self._quit)],
            )

    def _try_again(self) -> None:
        if self._writer.unsaved_writes():
            self.shell.notices.flash(
                tr("Still not saved: {last_failure}.", last_failure=self._writer.last_failure)
            )
        else:
            self.shell.scenes.clear()

    def _ask_for_folder(self) -> None:
        self.shell.scenes.push(
            TextEntryScene(self.shell, FOLDER_PROMPT, "", lambda text: self._save_in(Path(text.strip('"'))))
        )

    def _save_in(self, folder: Path) -> None:
        try:
            saved = rescue(self._writer.unsaved_writes(), folder.expanduser().absolute())
        except (OSError, RuntimeError) as error:  # An unknown "~user" raises RuntimeError.
            self.shell.notices.flash(filled("{}: {}", folder, reason_for(error)))
            return
        lines = [
            tr("The files are in {saved}.", saved=saved),
            tr("When you can, move the replays to {replays}", replays=self._paths.replays),
            tr("and any settings to {config}.", config=self._paths.config),
        ]
        self.ask(tr("Saved"), lines, [Action(tr("Quit"), self._quit)])

    def _quit(self) -> None:
        for pending_write in self._writer.unsaved_writes():
            self._writer.stop_trying(pending_write)
        self.shell.scenes.clear()
