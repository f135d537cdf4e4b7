"""Review a player's matches one after another, and keep a summary of each."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from tetris.engine.background_task import BackgroundTask, Submit, single_job
from tetris.engine.errors import GameError
from tetris.game.formats.replay import Replay
from tetris.play.header import setup_from
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.json_files import CacheFile, read_json
from tetris.profile.listed_games import GameFile
from tetris.profile.progress.matches import PlayedMatch
from tetris.profile.review_files import review_name
from tetris.profile.reviews.store import REVIEW_VERSION, ReviewStore, read_review
from tetris.training.habits.habits import ReviewSummary, summary_of
from tetris.training.review.aims import Aim, aim_of
from tetris.training.review.review import Review

SUMMARIES_FILE = "summaries.json"


class Summaries(msgspec.Struct):
    """The summaries file saves reading every replay and review again. It can always be made anew."""

    version: int = REVIEW_VERSION
    by_key: dict[str, ReviewSummary | None] = {}
    """A match that the engine cannot judge has None."""
    other_games: set[str] = set()
    """These battles were not fought with garbage, which only their replays can tell."""


def read_summaries(folder: Path) -> Summaries:
    found = read_json(folder / SUMMARIES_FILE, msgspec.json.Decoder(Summaries))
    return found if found and found.version == REVIEW_VERSION else Summaries()


class _OpenedMatch(NamedTuple):
    """An opened match has its replay if it still needs a review, and otherwise its summary, if any."""

    aim: Aim | None
    seat: int
    replay: Replay | None = None
    summary: ReviewSummary | None = None


def _open_match(file: GameFile, folder: Path) -> _OpenedMatch | None:
    """Return None if the game's file cannot be read."""
    try:
        replay = file.load()
    except GameError:
        return None
    setup = setup_from(replay.header)
    opened = _OpenedMatch(aim_of(setup), setup.own_seat)
    if opened.aim is not Aim.WIN:
        return opened
    if report := read_review(folder / review_name(replay)):
        return opened._replace(summary=summary_of(report, opened.seat))
    return opened._replace(replay=replay)


class MatchSurvey:
    """A match survey reviews the matches that have no summary, newest first, for as long as it is updated."""

    def __init__(self, store: ReviewStore, writer: DiskWriter, lanes: Sequence[Submit]) -> None:
        self._store, self._file, self._lanes = store, CacheFile(store.folder / SUMMARIES_FILE, writer), lanes
        self.summaries = Summaries()
        self.changes = 0
        """This grows whenever the summaries change."""
        self._reading: BackgroundTask[Summaries] | None = BackgroundTask(
            single_job(partial(read_summaries, store.folder)), lanes[0]
        )
        self._waiting: list[tuple[str, GameFile]] = []
        self._failed: set[str] = set()
        """These could not be read or reviewed. The next survey tries them again."""
        self._key, self._seat = "", 0
        self._opening: BackgroundTask[_OpenedMatch | None] | None = None
        self._review: Review | None = None

    @property
    def left(self) -> int:
        """Count the matches that are still to be reviewed, with the one in hand."""
        return len(self._waiting) + (1 if self._key else 0)

    @property
    def progress(self) -> float:
        """Say how much of the match in hand is reviewed, from 0 to 1."""
        return self._review.progress if self._review else 0

    def follow(self, matches: Sequence[PlayedMatch]) -> None:
        """Give all the player's matches, oldest first. Call this again when they or the summaries change."""
        settled = {self._key, *self._failed, *self.summaries.by_key}
        self._waiting = [(each.key, each.file) for each in matches if each.file and each.key not in settled]

    def update(self, may_review: bool = True) -> None:
        if reading := self._reading:
            reading.update()
            if reading.done:
                self._reading, self.summaries = None, reading.result or Summaries()
                self.changes += 1
        elif self._opening:
            self._update_opening(self._opening)
        elif self._review:
            self._update_review(self._review)
        elif may_review and self._waiting:
            self._key, file = self._waiting.pop()
            job = single_job(partial(_open_match, file, self._store.folder))
            self._opening = BackgroundTask(job, self._lanes[0])

    def cancel(self) -> None:
        for work in (self._reading, self._opening, self._review):
            if work:
                work.cancel()

    def _update_opening(self, opening: BackgroundTask[_OpenedMatch | None]) -> None:
        opening.update()
        if not opening.done:
            return
        self._opening, opened = None, opening.result
        if not opened:
            self._give_up()
        elif opened.replay:
            self._seat, self._review = opened.seat, self._store.review(opened.replay, Aim.WIN, self._lanes)
        else:
            if opened.aim not in (Aim.WIN, None):
                self.summaries.other_games.add(self._key)
            self._keep(opened.summary)

    def _update_review(self, review: Review) -> None:
        review.update()
        if review.done:
            self._review = None
            if review.failure:
                self._give_up()
            else:
                self._keep(summary_of(review.report, self._seat))

    def _give_up(self) -> None:
        self._failed.add(self._key)
        self._key = ""

    def _keep(self, summary: ReviewSummary | None) -> None:
        self.summaries.by_key[self._key], self._key = summary, ""
        self.changes += 1
        self._file.keep(msgspec.json.encode(self.summaries))
