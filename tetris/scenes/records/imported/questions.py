"""The dialogs about importing: the ways in, and which name is the player's."""

from collections.abc import Callable
from functools import partial

from tetris.engine.input import Input, KeyDown
from tetris.engine.text.files import escaped
from tetris.engine.text.words import tr, tr_count
from tetris.profile.imports.collection import Collection
from tetris.profile.imports.identity import names_in
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.items import Action

_MOST_ROWS = 7


def is_paste(shell: Shell, event: Input) -> bool:
    return isinstance(event, KeyDown) and event.ctrl and event.key in shell.keys.places(["v"])


class ImportHelpScene(QuestionScene):
    """This dialog explains the ways to import, and offers to paste."""

    def __init__(self, shell: Shell) -> None:
        lines = [
            tr("TETR.IO: download replays, and drop the files or their folder on this window."),
            tr("Jstris: copy a replay’s text, and paste it here."),
            tr("Your files are never changed, and the game never contacts either site."),
        ]
        self._paste = answer(shell, tr("Paste"), shell.go.paste_replay)
        super().__init__(shell, tr("Import"), lines, [self._paste, Action(tr("Back"), shell.scenes.pop)])

    def handle(self, event: Input) -> None:
        if is_paste(self.shell, event):
            self._paste.run()
        else:
            super().handle(event)


class OwnNameScene(QuestionScene):
    """This dialog asks which name is the player's, and suggests the one that most games share."""

    def __init__(self, shell: Shell, collection: Collection, then: Callable[[], object] = bool) -> None:
        """`then` is called as the dialog closes, even without an answer."""
        self._collection, self._then = collection, then
        names = names_in(collection.entries)
        rows = [
            answer(
                shell,
                escaped(name),
                partial(self._choose, name),
                tr_count("{count} game", "{count} games", count),
            )
            for name, count in names
        ]
        start = 1 if len(rows) >= _MOST_ROWS else 0  # In a list that scrolls, the last row would be hidden.
        rows.insert(0 if start else len(rows), answer(shell, tr("None of these"), partial(self._choose, "")))
        lines = [tr("Games without you are kept as someone else’s. You can change this later, in Records.")]
        super().__init__(shell, tr("Which name is yours?"), lines, rows[:_MOST_ROWS])
        self.menu.items = rows
        chosen = (at for at, (name, _) in enumerate(names) if name == collection.identity.name)
        self.menu.focus(start + next(chosen, 0))

    def _choose(self, name: str) -> None:
        self._collection.choose_name(name)
        self._then()

    def back(self) -> None:
        super().back()
        self._then()
