"""Running the files in the replays folder to verify what they hold. This may happen in another process."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError
from dataclasses import replace
from datetime import datetime, timezone
from pathlib import Path
from typing import NamedTuple

from tetris.engine.errors import GameError
from tetris.engine.game import Amount, Ending
from tetris.engine.text.words import filled, tr
from tetris.game.formats.replay import Replay, ReplayResult
from tetris.game.modes.game import Game
from tetris.game.modes.setup import Setup
from tetris.game.modes.versus import MatchMode
from tetris.play.header import amount_played, day_of, header_for, owner_in, retried_after, setup_from
from tetris.play.playback import Playback
from tetris.profile.games.record import Record, Role, Table
from tetris.profile.games.replay_files import load_replay

_LONGEST_SUSPENDED_NAME = 250
"""This limit is in bytes, and leaves room for the extension of the marker's name."""


class ScanResult(NamedTuple):
    """A scan result says what one file holds. With no record and no problem, it is a suspended game."""

    record: Record | None = None
    problem: str = ""


def _ending_of(setup: Setup, game: Game) -> Ending:
    """Giving up against a bot is a loss, but nobody wins a duel that two people end early."""
    if isinstance(setup.mode, MatchMode) and setup.opponent == "human" and not game.over:
        return Ending.NOT_FINISHED
    return setup.mode.ending_of(game)


def record_for(file: str, replay: Replay, game: Game | None) -> Record:
    """Build a record. `game` is the replay's final state; pass None if it fails to verify, to unrank it."""
    assert replay.closing
    header, setup = replay.header, setup_from(replay.header)
    role = Role.PLAYED if retried_after(header) is None else Role.RETRIED
    if setup.mode.is_watched(setup.options):
        role = Role.WATCHED
    counts = game is not None and role is Role.PLAYED
    rankable = header_for(setup, header.get("rankable") is True)["rankable"]
    earned = counts and rankable and setup.mode.ranking.qualifies(replay.closing)
    return Record(
        file,
        Table.of(setup.mode, setup.options),
        replace(replay.closing, ranked=replay.closing.ranked and earned),
        statistics=game.statistics() if game else None,
        opponent=setup.opponent,
        day=day_of(header, setup) if counts else None,
        chosen_seed=header.get("chosen_seed") is True,
        role=role,
        owner=owner_in(header),
        ending=_ending_of(setup, game) if game else Ending.WON if replay.closing.won else Ending.LOST,
        seed=setup.seed,
        retried_after=retried_after(header),
        final_place=setup.mode.final_place(game) if game else None,
    )


def scan_replays(paths: Sequence[Path], is_cancelled: Callable[[], bool] = bool) -> list[ScanResult]:
    """Scan each file. Raises CancelledError soon after `is_cancelled` returns true."""
    return [_examine(path, is_cancelled) for path in paths]


def _examine(path: Path, is_cancelled: Callable[[], bool]) -> ScanResult:
    if is_cancelled():
        raise CancelledError
    try:
        replay = load_replay(path)
    except GameError as error:
        return ScanResult(problem=tr("{error}. The file is left as it is.", error=error))
    setup = setup_from(replay.header)
    if not replay.closing and setup.mode.can_continue(setup.options):
        return _suspended(path)
    try:
        return ScanResult(_run(path, replay, is_cancelled))
    except GameError as error:
        if not replay.closing:
            cause = filled("{}: {}", path.name, error)
            return ScanResult(problem=tr("{error}. The file is left as it is.", error=cause))
        return ScanResult(
            record_for(path.name, replay, None),
            tr("{name}: {error}. It is listed, but unranked.", name=path.name, error=error),
        )


def _suspended(path: Path) -> ScanResult:
    if len(os.fsencode(path.name)) > _LONGEST_SUSPENDED_NAME:
        return ScanResult(
            problem=tr("{name}: give this suspended game a shorter name, to continue it.", name=path.name)
        )
    return ScanResult()


def _run(path: Path, replay: Replay, is_cancelled: Callable[[], bool]) -> Record:
    playback = Playback(replay, thorough=False)

    def run_to(tick: int) -> None:
        for _ in playback.steps_to(tick):
            if is_cancelled():
                raise CancelledError

    earlier = None
    if tick := _unmarked_take_over(replay, playback.setup):
        run_to(tick)
        earlier = amount_played(playback.game)
    run_to(playback.length)
    if not replay.closing:
        replay = replace(replay, closing=_closing_after_a_crash(replay, playback.game))
    record = record_for(path.name, replay, playback.game)
    return _as_unmarked_retry(record, earlier) if earlier else record


def _closing_after_a_crash(replay: Replay, game: Game) -> ReplayResult:
    """Make up the missing result of a network battle, which ends where its file does."""
    try:
        when = datetime.fromisoformat(str(replay.header.get("began"))).astimezone(timezone.utc)
    except (OSError, OverflowError, ValueError):
        raise GameError(tr("its last line is missing")) from None
    result = game.result().with_counts_capped()
    return ReplayResult("", when.isoformat(timespec="milliseconds"), False, **result._asdict())


def _unmarked_take_over(replay: Replay, setup: Setup) -> int:
    """Return the tick at which a replay from an earlier release may have been taken over, or 0.

    Those releases did not mark a retry. They made it unrankable, and recorded the player's handling as it
    began. Continuing a saved game recorded the handling too, so this is only a guess.
    """
    header = replay.header
    if owner_in(header) or header.get("rankable") or header.get("chosen_seed"):
        return 0
    if not setup.mode.can_continue(setup.options):
        return 0
    last = next((line for line in reversed(replay.lines) if ' do {"do":"handling"' in line), "0")
    return int(last.partition(" ")[0])


def _as_unmarked_retry(record: Record, earlier: Amount) -> Record:
    """Mark a retry. A mode with no top ten is never rankable, so `Index.games` decides for it."""
    role = Role.RETRIED if record.ranking.has_table else record.role
    return record._replace(role=role, retried_after=earlier)
