"""The openers that a player has chosen or saved."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from zlib import crc32

import msgspec

from tetris.bot.api import Opener, Stage, openers, tree_of
from tetris.engine.text.files import escaped, is_blank
from tetris.engine.text.words import tr
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.line_file import LineFile
from tetris.profile.repertoire.records import Change, OpenerChosen, OpenerDeleted, OpenerSaved, read_changes
from tetris.training.exercises.progress import Log, solved
from tetris.training.repertoire.needs import OpenerNeed, opener_needs

_FIRST_OPENER = "tki-3"


def name_for(fumen_text: str) -> str:
    """Name an opener after its first fumen. The training log keeps its results under that name."""
    return f"fumen-{crc32(fumen_text.encode()):08x}"


class Repertoire:
    """A repertoire holds the player's own openers, and knows which openers they want to keep up."""

    def __init__(self, path: Path, writer: DiskWriter, log: Log) -> None:
        self._file, self.log = LineFile(path, writer), log
        self._choices: dict[str, bool] = {}
        self._saved: dict[str, OpenerSaved] = {}
        self.own: dict[str, Opener] = {}
        for change in read_changes(self._file.read()):
            self._apply(change)

    @property
    def available(self) -> list[Opener]:
        return [*openers().values(), *self.own.values()]

    @property
    def chosen(self) -> list[Opener]:
        """Unless the player has said otherwise, these are TKI-3, their own, and any that they have built."""
        built = solved(self.log.outcomes)
        return [
            each
            for each in self.available
            if self._choices.get(each.name, each.key in built or each.name in (_FIRST_OPENER, *self.own))
        ]

    def needs(self, today: date) -> list[OpenerNeed]:
        """List the chosen openers that are weak, due or new, the most urgent first."""
        return opener_needs(self.chosen, self.log.outcomes, today)

    def choose(self, name: str, chosen: bool) -> None:
        self._change(OpenerChosen(name, chosen))

    def stages_of(self, name: str) -> list[Stage]:
        return self._saved[name].stages

    def title_of(self, name: str) -> str:
        return self._saved[name].title

    def save(self, name: str, title: str, stages: Sequence[Stage]) -> None:
        """Add or replace one of the player's own openers. Raises ValueError if the title cannot be used."""
        if is_blank(title):
            raise ValueError(tr("an opener needs a name"))
        if any(each.name != name and each.title.casefold() == title.casefold() for each in self.available):
            raise ValueError(tr("another opener is called {title}", title=title))
        self._change(OpenerSaved.of(name, title, stages))

    def delete(self, name: str) -> None:
        self._change(OpenerDeleted(name))

    def _change(self, change: Change) -> None:
        self._apply(change)
        self._file.append(msgspec.json.encode(change))

    def _apply(self, change: Change) -> None:
        name = change.name
        if isinstance(change, OpenerChosen):
            self._choices[name] = change.chosen
        elif isinstance(change, OpenerSaved):
            self._saved[name] = change
            self.own[name] = Opener(
                name, escaped(change.title), tr("Your own opener."), tree_of(change.stages)
            )
        else:
            for by_name in (self._choices, self._saved, self.own):
                by_name.pop(name, None)
