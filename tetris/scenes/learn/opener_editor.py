"""The dialogs in which players save and change their own openers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tetris.bot.api import Stage
from tetris.engine.background_task import BackgroundTask, single_job
from tetris.engine.text.words import tr
from tetris.profile.repertoire.records import LONGEST_TITLE
from tetris.profile.repertoire.repertoire import Repertoire, name_for
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.common.text_entry import TextEntryScene, words_prompt
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.training.repertoire.fumens import read_stages
from tetris.ui.widgets.items import Action


class FumenReadingScene(QuestionScene):
    """This dialog stays open while a worker reads a fumen, and can cancel it."""

    def __init__(self, shell: Shell, task: BackgroundTask[Any], finish: Callable[[], None]) -> None:
        super().__init__(shell, tr("Reading the fumen"), [], [Action(tr("Cancel"), shell.scenes.pop)])
        self._task, self._finish = task, finish

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._task.update()
        if self._task.done:
            self.shell.scenes.pop()
            self._finish()

    def closed(self) -> None:
        self._task.cancel()

    def is_still(self, focused: bool) -> bool:
        return False


class OpenerEditor:
    """An opener editor saves the clipboard's fumen as an opener, and extends, renames or deletes one."""

    def __init__(
        self, shell: Shell, host: Host, repertoire: Repertoire, changed: Callable[[str], None]
    ) -> None:
        """`changed` is called with the name of each opener that is saved or deleted."""
        self._shell, self._host, self._repertoire, self._changed = shell, host, repertoire, changed

    def create(self) -> None:
        def ask_title(text: str, stages: Sequence[Stage]) -> None:
            if known := self._repertoire.own.get(name_for(text)):
                self._refuse(tr("this fumen is already saved as {title}", title=known.title))
            else:
                self._ask_title(name_for(text), "", stages)

        self._read_clipboard([], ask_title)

    def open(self, name: str) -> None:
        shell, stages, title = self._shell, self._repertoire.stages_of(name), self._repertoire.title_of(name)
        answers = [
            Action(tr("Back"), shell.scenes.pop),
            answer(
                shell,
                tr("Add a variant or continuation"),
                partial(self._read_clipboard, stages, lambda text, more: self._extend(name, title, more)),
            ),
            answer(shell, tr("Rename"), partial(self._ask_title, name, title, stages)),
            answer(shell, tr("Delete"), partial(self._confirm_deletion, name)),
        ]
        advice = tr(
            "To add to it, copy a fumen first. Draw a continuation on the grey board that a bag leaves."
        )
        shell.scenes.push(QuestionScene(shell, self._repertoire.own[name].title, [advice], answers))

    def _read_clipboard(self, stages: Sequence[Stage], then: Callable[[str, list[Stage]], None]) -> None:
        def finish() -> None:
            if task.result:
                then(*task.result)
            else:
                self._refuse(task.failure)

        job = single_job(partial(read_stages, self._host.clipboard(), stages))
        task = BackgroundTask(job, self._host.submit_urgent)
        self._shell.scenes.push(FumenReadingScene(self._shell, task, finish))

    def _refuse(self, reason: str) -> None:
        answers = [Action(tr("Back"), self._shell.scenes.pop)]
        text = tr("Sorry: {failure}.", failure=reason)
        self._shell.scenes.push(QuestionScene(self._shell, tr("Not saved"), [text], answers))

    def _extend(self, name: str, title: str, stages: Sequence[Stage]) -> None:
        self._repertoire.save(name, title, stages)
        self._changed(name)
        self._shell.notices.flash(tr("Added to {title}.", title=self._repertoire.own[name].title))

    def _ask_title(self, name: str, title: str, stages: Sequence[Stage]) -> None:
        def save(typed: str) -> None:
            try:
                self._repertoire.save(name, typed, stages)
            except ValueError as error:
                self._ask_title(name, typed, stages)
                self._shell.notices.flash(tr("Sorry: {failure}.", failure=error))
            else:
                self._changed(name)

        prompt = words_prompt(tr("The opener’s name"), LONGEST_TITLE)
        self._shell.scenes.push(TextEntryScene(self._shell, prompt, title, save))

    def _confirm_deletion(self, name: str) -> None:
        def delete() -> None:
            self._repertoire.delete(name)
            self._changed(name)

        shell = self._shell
        answers = [Action(tr("Cancel"), shell.scenes.pop), answer(shell, tr("Delete"), delete)]
        text = tr(
            "{title} will be deleted, with its variants and continuations.",
            title=self._repertoire.own[name].title,
        )
        shell.scenes.push(QuestionScene(shell, tr("Delete this opener?"), [text], answers))
