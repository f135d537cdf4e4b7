"""Telling the player's replays from other people's.

Each installation has a random mark, which it writes into its replays. The replays folder has a file
MARK.owner for each installation of the player's, so a copied folder still identifies their games. That
file also holds the answers that the player gave there about who owns a game.
"""

import json
import re
import secrets
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timezone
from pathlib import Path
from typing import NamedTuple

from tetris.engine.errors import GameError
from tetris.engine.text.files import read_limited
from tetris.profile import disk
from tetris.profile.autosaved_text import text_if_any
from tetris.profile.disk_writer import DiskWriter, PendingWrite
from tetris.profile.paths import Paths

_MARK = re.compile(r"[0-9a-f]{16}")
_OWNER_FILE = re.compile(rf"({_MARK.pattern}).*\.owner", re.IGNORECASE)
_LARGEST_FILE = 4 * 1024**2
_PREAMBLE = "Keep this file with your replays. It tells the game that they are yours."


def is_owner_file(name: str) -> bool:
    return bool(_OWNER_FILE.fullmatch(name))


class OwnershipAnswer(NamedTuple):
    """The player has said whether one game, or every game with one mark, is theirs."""

    date: str
    about: str
    """This is a mark, or the key of a game."""
    mine: bool


class Ownership:
    """This class holds the installation's mark, and decides whether a replay is the player's."""

    def __init__(self, paths: Paths, writer: DiskWriter) -> None:
        self._paths, self._writer = paths, writer
        found = _MARK.search(text_if_any(paths.mark))
        self.mark = found[0] if found else secrets.token_hex(8)
        self.is_first_start = not found and not paths.has_scores
        self._has_mark_file = bool(found)
        self._marks = {self.mark}
        self._stored_answers: dict[str, list[OwnershipAnswer]] = {}
        """Each key is the mark of the installation at which the answers were given."""
        self._new_answers: list[OwnershipAnswer] = []
        """These were given since the program started. The first `_saved` of them are in the file."""
        self._saved = 0
        self._verdicts: dict[str, bool] = {}
        self._file = paths.replays / f"{self.mark}.owner"
        self._write = PendingWrite(self._file.name, self._write_files, path=self._file)

    def is_mine(self, owner: str, game_key: str = "") -> bool:
        """A replay with no mark is from an earlier release, and is the player's unless they say otherwise."""
        verdicts = self._verdicts
        if game_key in verdicts:
            return verdicts[game_key]
        return not owner or owner == self.mark or verdicts.get(owner, owner in self._marks)

    @property
    def version(self) -> object:
        """Return a value that changes whenever `is_mine` may answer differently."""
        return self._marks, self._verdicts

    def answer(self, about: str, mine: bool) -> None:
        self._new_answers.append(OwnershipAnswer(datetime.now(timezone.utc).isoformat(), about, mine))
        self._merge_answers()
        self.save()

    def read(self, names: Iterable[str]) -> None:
        """Read the folder's .owner files."""
        found = [each for each in map(_OWNER_FILE.fullmatch, names) if each]
        self._marks = {self.mark, *(each[1].lower() for each in found)}
        self.is_first_start = self.is_first_start and len(self._marks) == 1
        self._stored_answers = {each[1].lower(): _answers_in(self._paths.replays / each[0]) for each in found}
        self._merge_answers()

    def _merge_answers(self) -> None:
        """Answers given here override the rest, and those given at a friend's installation are ignored."""
        here = {answer.about: answer.mine for answer in self._answers_here()}
        elsewhere = sorted(
            answer
            for mark, answers in self._stored_answers.items()
            if here.get(mark, True)
            for answer in answers
        )
        self._verdicts = {answer.about: answer.mine for answer in elsewhere} | here

    def _answers_here(self) -> list[OwnershipAnswer]:
        return [*self._stored_answers.get(self.mark, []), *self._new_answers]

    def save(self) -> None:
        """Write the files if they are missing or out of date, and keep trying until that succeeds."""
        self._writer.keep_trying(self._write)

    def save_mark(self) -> None:
        """Try once to save the mark. A failure loses nothing until a replay carries it."""

        def write() -> None:
            with suppress(OSError):
                self._write_mark()

        self._writer.do(write)

    def _write_mark(self) -> None:
        if not self._has_mark_file:
            disk.write_atomically(self._paths.mark, f"{self.mark}\n".encode())
            self._has_mark_file = True

    def _write_files(self) -> None:
        self._write_mark()
        count = len(self._new_answers)
        if not self._file.exists():
            disk.write_atomically(self._file, (_PREAMBLE + _lines(self._answers_here())).encode())
        elif self._saved < count:
            disk.append(self._file, _lines(self._new_answers[self._saved : count]).encode(), sync=True)
        self._saved = count


def _lines(answers: Iterable[OwnershipAnswer]) -> str:
    """Put a newline before each answer, so that a partly written one does not damage the next."""
    return "".join(f"\n{json.dumps(answer._asdict())}" for answer in answers)


def _answers_in(path: Path) -> list[OwnershipAnswer]:
    answers = []
    with suppress(GameError):
        for line in read_limited(path, _LARGEST_FILE).decode(errors="replace").split("\n"):
            if line.lstrip().startswith("{"):
                with suppress(ValueError, KeyError, RecursionError):
                    record = json.loads(line)
                    answers.append(
                        OwnershipAnswer(str(record["date"]), str(record["about"]), record["mine"] is True)
                    )
    return answers
