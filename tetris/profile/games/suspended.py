"""The unfinished games. Their markers list them, so they are found at once however many replays there are."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from tetris.engine.errors import GameError
from tetris.engine.game import Amount
from tetris.game.modes.mode import Mode
from tetris.play.header import day_of, owner_in, retried_after, setup_from
from tetris.profile import disk
from tetris.profile.games.claim import Claim, TakenError
from tetris.profile.games.replay_files import FileStamp, load_replay, stamp_of
from tetris.profile.paths import Paths, files_in


class Suspended(NamedTuple):
    """A suspended game is unfinished, and no process is playing it."""

    saved: float
    path: Path
    mode: Mode
    seconds: float | None
    """This is the time played. It is None for a match, where only running the replay would tell."""
    stamp: FileStamp
    day: date | None = None
    """This is set only for the first try at a daily game."""
    owner: str = ""
    damaged: bool = False
    """This is set if the file, as it is now, was tried and could not be run."""

    @property
    def game_key(self) -> str:
        """Return the key under which `Ownership` stores the player's answer about this game."""
        return f"file {self.path.name}"


def mark_suspended(paths: Paths, names: Iterable[str]) -> None:
    for name in names:
        if not paths.has_marker(name):
            with suppress(TakenError):
                Claim(paths.marker(name), timeout=0).release()


def mark_damaged(paths: Paths, replay: Path) -> None:
    """Write the replay's stamp into its marker, so that a good copy in its place is offered again."""
    with suppress(FileNotFoundError):
        stamp = stamp_of(replay)
        disk.append(paths.marker(replay.name), f"\n{stamp}".encode())


def find_suspended(
    paths: Paths, known: Iterable[Suspended], on_finished: Callable[[], object]
) -> list[Suspended]:
    """List the unfinished games, newest first, except those that are being played."""
    by_stamp, found = {(game.path, game.stamp): game for game in known}, []
    for marker in files_in(paths.markers):
        path = paths.replays / marker.stem
        try:
            claim = Claim(marker, timeout=0)
        except (TakenError, OSError):
            continue
        try:
            claim.release()
            stamp = stamp_of(path)
            game = by_stamp.get((path, stamp)) or _read(path, stamp)
            if game:
                found.append(game._replace(damaged=stamp in marker.read_text("ascii", "replace").split()))
            else:  # The program was killed before it took the marker away, and the game cannot go on.
                claim.discard()
                on_finished()
        except (OSError, GameError):
            continue  # The replay is gone or damaged, and the indexer reports damage.
    return sorted(found, key=lambda game: (game.saved, game.path), reverse=True)


def _read(path: Path, stamp: FileStamp) -> Suspended | None:
    replay = load_replay(path)
    header, setup = replay.header, setup_from(replay.header)
    if replay.closing or not setup.mode.can_continue(setup.options):
        return None
    ticks = max(0, replay.last_tick - (retried_after(header) or Amount()).ticks)
    seconds = ticks / setup.mode.tick_rate if len(setup.seats) == 1 else None
    return Suspended(
        path.stat().st_mtime, path, setup.mode, seconds, stamp, day_of(header, setup), owner_in(header)
    )
