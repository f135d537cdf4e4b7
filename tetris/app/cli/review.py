"""The `review` command."""

import json
import time
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from tetris.app.cli.profiles import chosen_paths, read_archive
from tetris.app.cli.review_summary import summary_lines
from tetris.app.cli.stored import checked_playback, open_foreign
from tetris.app.cli.terminal import print_error, show_progress
from tetris.app.desktop.worker import Priority, Worker
from tetris.engine.background_task import Submit
from tetris.engine.errors import GameError
from tetris.engine.text.files import escaped
from tetris.game.formats.replay import Replay
from tetris.game.modes.battle import PARTY
from tetris.game.modes.bot_support import can_play
from tetris.game.modes.mode import Seat
from tetris.game.modes.setup import Setup
from tetris.play.header import setup_from
from tetris.profile.disk_writer import DiskWriter
from tetris.profile.games.replay_files import load_replay
from tetris.profile.imports.sources import is_foreign
from tetris.profile.notice_queue import NoticeQueue
from tetris.profile.paths import Paths
from tetris.profile.reviews.best_races import BestRaces
from tetris.profile.reviews.store import ReviewStore
from tetris.training.review.aims import Aim, aim_of
from tetris.training.review.report import PlayerReview, RaceTime, Report
from tetris.training.review.review import Review

_LANES = 2
_POLL_SECONDS = 1 / 60


def review(arguments: Namespace) -> None:
    path, paths = arguments.file, chosen_paths(arguments)
    replay = open_foreign(path, paths)[1] if is_foreign(path) else _load_own(path)
    setup = setup_from(replay.header)
    if not (aim := aim_of(setup)):
        raise GameError(f"{path.name}: {setup.mode.title} cannot be reviewed, since {_obstacle(setup)}")
    names = _names(replay, setup)
    with ExitStack() as stack:
        lanes = [stack.enter_context(closing(Worker(Priority.NORMAL))).submit for _ in range(_LANES)]
        finished = _run(replay, aim, paths, lanes)
        if finished.failure:
            raise GameError(f"{path.name}: {finished.failure}")
        report = finished.report
        if not report.rounds:
            raise GameError(f"{path.name}: no piece was placed, so there is nothing to review")
        if arguments.json:
            print(json.dumps(_as_json(report, names)))
            return
        best = _best_other_race(replay, paths, lanes[0]) if aim is Aim.PIECES else None
    for line in summary_lines(report, setup, names, best):
        print(escaped(line))


def _load_own(path: Path) -> Replay:
    return checked_playback(load_replay(path), path).replay


def _obstacle(setup: Setup) -> str:
    if setup.opponent == PARTY:
        return "each round of a party has rules of its own"
    if can_play(setup.mode.blueprint_for(setup.options)):
        return "the engine does not know its goal or its set of pieces"
    return "the engine knows only the modern well, pieces, controls and rules"


def _names(replay: Replay, setup: Setup) -> list[str]:
    """A seat that is only called "You" gets the name that the game was signed with."""
    signed = replay.closing.name if replay.closing else ""
    return [signed if signed and seat.name == Seat().name else seat.name for seat in setup.seats]


def _run(replay: Replay, aim: Aim, paths: Paths, lanes: Sequence[Submit]) -> Review:
    """Open the kept review, or run one and keep it."""
    with closing(DiskWriter(NoticeQueue())) as writer:
        running = ReviewStore(paths.reviews, writer).review(replay, aim, lanes)
        if not running.done:
            show_progress(_until_done(running), "Reviewing")
    if writer.pending_writes:
        print_error(f"the review cannot be kept in {paths.reviews} ({writer.last_failure})")
    return running


def _until_done(running: Review) -> Iterator[float]:
    while not running.done:
        yield running.progress
        time.sleep(_POLL_SECONDS)
        running.update()


def _best_other_race(replay: Replay, paths: Paths, submit: Submit) -> RaceTime | None:
    task = BestRaces(paths, read_archive(paths)).other_than(replay, submit)
    while not task.done:
        time.sleep(_POLL_SECONDS)
        task.update()
    return task.result


def _as_json(report: Report, names: Sequence[str]) -> dict[str, Any]:
    rounds = [[_player_json(player, names[player.seat]) for player in each.players] for each in report.rounds]
    return {"rounds": rounds}


def _player_json(player: PlayerReview, name: str) -> dict[str, Any]:
    moves = [
        {
            "number": each.number,
            "piece": each.step.piece,
            "cells": each.step.cells,
            "loss": float(each.judgement.loss),
            "verdict": each.judgement.verdict.value,
        }
        for each in player.moves
    ]
    stalls = [each.number for each in player.stalls]
    return {"name": name, "won": player.won, "accuracy": player.accuracy, "moves": moves, "stalls": stalls}
