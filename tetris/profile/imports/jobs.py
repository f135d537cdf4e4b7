"""Reading, storing and converting one game. The window runs these jobs in another process."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from tetris.engine.errors import GameError
from tetris.engine.text.files import decode, read_limited
from tetris.engine.text.words import filled, tr
from tetris.game.formats.replay import LARGEST_FILE, Replay
from tetris.play.imports.convert import replay_of
from tetris.play.imports.games import ImportedGame
from tetris.play.imports.reading import read_import
from tetris.profile.crash_log import report_crash
from tetris.profile.disk_writer import reason_for
from tetris.profile.imports.entry import Entry
from tetris.profile.imports.identity import Identity
from tetris.profile.imports.sources import is_folder
from tetris.profile.imports.store import store
from tetris.profile.review_files import remove_review

GetText = Callable[[], str]
"""This gives a replay's text, or raises GameError. It must be possible to pickle it."""


class Status(Enum):
    """A status says what became of one file."""

    ADDED = auto()
    ALREADY_THERE = auto()
    REFUSED = auto()
    NOT_SAVED = auto()
    ONLY_READ = auto()


class ImportOutcome(NamedTuple):
    """An outcome is the result of importing or opening one game."""

    status: Status
    problems: tuple[str, ...] = ()
    """These say why the game, or some of its rounds, were refused or not saved."""
    entry: Entry | None = None
    replay: Replay | None = None


def file_text(path: Path) -> str:
    if is_folder(path):
        raise GameError(tr("this folder cannot be read"))
    text = decode(read_limited(path, LARGEST_FILE))
    if text.lstrip().startswith("tetris-replay "):
        raise GameError(tr("this is one of our own replays; open it alone to watch it"))
    return text


def with_file_name(name: str, problem: str) -> str:
    """Put a file's name before a problem, unless it is there already."""
    return filled("{}: {}", name, problem) if name and not problem.startswith(f"{name}:") else problem


def _left_out(game: ImportedGame) -> tuple[str, ...]:
    return tuple(
        tr("Round {number} is left out: {cause}", number=each.number, cause=each.cause)
        for each in game.refused
    )


def _stored(folder: Path, text: str, entry: Entry, problems: tuple[str, ...]) -> ImportOutcome:
    try:
        return ImportOutcome(
            Status.ADDED if store(folder, entry, text) else Status.ALREADY_THERE, problems, entry
        )
    except OSError as error:
        problem = tr("It cannot be saved ({reason}). Import it again later.", reason=reason_for(error))
        return ImportOutcome(Status.NOT_SAVED, (problem, *problems), entry)


def take_in(get_text: GetText, folder: Path | None, watcher: Identity | None = None) -> ImportOutcome:
    """Read a game, and store it if there is a folder. With a `watcher`, make its replay from their side."""
    try:
        text = get_text()
        game = read_import(text)
        entry, replay = Entry.of(game), None
        if watcher:
            player = watcher.player_in(entry)
            replay = replay_of(game, player.name if player else None)
        if not folder:
            return ImportOutcome(Status.ONLY_READ, _left_out(game), entry, replay)
        return _stored(folder, text, entry, _left_out(game))._replace(replay=replay)
    except GameError as error:
        return ImportOutcome(Status.REFUSED, (str(error),))
    except Exception as error:  # One strange file must not end the import of the others.
        return ImportOutcome(Status.REFUSED, (report_crash(error),))


def remove_review_of(text: str, reviews: Path) -> None:
    """Remove the review of a game that has been deleted. Its name comes from running the game once more."""
    remove_review(reviews, lambda: replay_of(read_import(text), None))
