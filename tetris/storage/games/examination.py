"""Finding out what a file in the replays folder really holds. It may run in another process."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tetris.engine.errors import GameError
from tetris.engine.game import Statistics
from tetris.engine.words import tr
from tetris.formats.replay import Replay
from tetris.play.header import day_of, header_for, setup_from
from tetris.play.playback import Playback
from tetris.storage.games.records import Record, Table
from tetris.storage.games.replay_files import load_replay

_LONGEST_SUSPENDED_NAME = 250
"""In bytes. Its marker's name is longer still."""


class Finding(NamedTuple):
    record: Record | None = None
    """Of a finished game."""
    problem: str = ""


def record_for(file: str, replay: Replay, statistics: Statistics | None) -> Record:
    """Without statistics, the replay did not give its result, and so it is unranked."""
    assert replay.closing
    setup = setup_from(replay.header)
    rankable = header_for(setup, replay.header.get("rankable") is True)["rankable"]
    earned = rankable and statistics is not None and setup.mode.ranking.qualifies(replay.closing)
    closing = replace(replay.closing, ranked=replay.closing.ranked and earned)
    return Record(
        file,
        Table.of(setup.mode, setup.options),
        closing,
        statistics=statistics,
        opponent=setup.opponent,
        day=day_of(replay.header, setup) if statistics else None,
        chosen_seed=replay.header.get("chosen_seed") is True,
    )


def examine(path: Path) -> Finding:
    try:
        replay = load_replay(path)
    except GameError as error:
        return Finding(problem=tr("{error}. The file is left as it is.", error=error))
    if not replay.closing and len(os.fsencode(path.name)) > _LONGEST_SUSPENDED_NAME:
        return Finding(
            problem=tr("{name}: give this suspended game a shorter name, to continue it.", name=path.name)
        )
    if not replay.closing:
        return Finding()
    try:
        playback = Playback(replay, thorough=False)
        for tick in range(0, playback.length, playback.keyframe_ticks):  # In steps, as events pile up.
            playback.run_to(tick)
        playback.run_to(playback.length)
    except GameError as error:
        return Finding(
            record_for(path.name, replay, None),
            tr("{name}: {error}. It is listed, but unranked.", name=path.name, error=error),
        )
    return Finding(record_for(path.name, replay, playback.game.statistics()))


def examine_all(paths: Sequence[Path]) -> list[Finding]:
    return list(map(examine, paths))
