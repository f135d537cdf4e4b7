"""The referee of the opener drills."""

from collections.abc import Sequence
from itertools import dropwhile, groupby

from tetris.bot.api import Hand, from_cells
from tetris.engine.clears import Spin
from tetris.engine.events import Tile
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.tally import Lock
from tetris.training.exercises.referees import AttemptVerdict, ExerciseReferee, PerfectClearReferee, misplaced
from tetris.training.repertoire.builds import Build, builds_after


class OpenerReferee(ExerciseReferee):
    """This referee accepts any variant and continuation of its openers that the pieces can still build."""

    def __init__(self, builds: Sequence[Build], outline_strength: float) -> None:
        """Each opener's builds are together, and begin with one that is possible. The first is outlined."""
        self.builds, self.outline_strength = builds, outline_strength
        self._clear_referee: PerfectClearReferee | None = None

    def judge(self, level: Level, lock: Lock) -> AttemptVerdict | None:
        if self._clear_referee:
            return self._clear_referee.judge(level, lock)
        placed = level.board.last_piece, from_cells(lock.cells)
        followed = builds_after(self.builds, *placed, lock.spin)
        if not followed:
            if builds_after(self.builds, *placed, Spin.FULL):
                return misplaced(level, lock, tr("The {piece} must be turned in, last."))
            return misplaced(level, lock, tr("That piece does not go there."))
        possible = _possible(followed, Hand.of(level))
        self.builds = possible or followed
        if not possible:
            return misplaced(
                level, lock, tr("The {piece} went in too soon: the rest can no longer be built.")
            )
        complete = next((each for each in possible if each.is_complete), None)
        return self._go_on_from(complete, level) if complete else None

    def _go_on_from(self, build: Build, level: Level) -> AttemptVerdict | None:
        # One variant may be another with a piece more, so those that are not complete stay open.
        others = [each for each in self.builds if not each.is_complete]
        self.builds = _possible([*build.continuations(), *others], Hand.of(level)) if build.stage.then else []
        if self.builds:
            return None
        if build.stage.clear_lines:
            self._clear_referee = PerfectClearReferee(level.tally.lines + build.stage.clear_lines)
            return None
        return AttemptVerdict(True, build.opener.title)

    def outlines(self) -> list[list[Tile]]:
        return self.builds[0].target.outlines() if self.builds else []

    def remarks(self) -> list[str]:
        if self._clear_referee:
            return [tr("Now find the perfect clear.")]
        titles = list(dict.fromkeys(each.opener.title for each in self.builds))
        return [tr("Still possible:"), *titles] if len(titles) > 1 else titles


def _possible(builds: Sequence[Build], hand: Hand) -> list[Build]:
    """Drop each opener's builds up to the first that is possible. Checking the rest would cost a frame."""
    return [
        build
        for _, group in groupby(builds, lambda each: each.opener.title)
        for build in dropwhile(lambda each: not each.is_possible(hand), group)
    ]
