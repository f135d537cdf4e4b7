"""What a player can see when they choose a move."""

from typing import NamedTuple

from tetris.bot import bitboard
from tetris.bot.bitboard import full_rows, without_rows
from tetris.engine.clears import Spin
from tetris.game.formats.replay import LAST_TICK
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.rules.attack import ClearInfo
from tetris.game.rules.dealing import Bags
from tetris.game.rules.progress import Measure
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.shapes import TETROMINOES
from tetris.game.scripted.parts import ScriptedQueue

_USUAL_PACE, _PACE_PIECES = 30, 6
_GOALS_IN_SIGHT = (Measure.LINES, Measure.GARBAGE, Measure.PIECES)


class Move(NamedTuple):
    """A move says which piece locks on which cells, and whether the hold is used first."""

    uses_hold: bool
    name: str
    cells: int
    spin: Spin


class Situation(NamedTuple):
    """A situation is what a player can see: the board, the pieces, the streaks and the incoming garbage."""

    board: int
    queue: str
    """The piece in play comes first, and the previews follow."""
    hold: str = ""
    may_hold: bool = True
    back_to_back: int = 0
    combo: int = 0
    threat: int = 0
    """This many rows of garbage are incoming."""
    rules: Ruleset = Ruleset()
    not_due: tuple[int, ...] = ()
    """For each lock to come, at the player's recent pace, this many of those rows cannot rise yet."""
    bag: str = ""
    """These pieces follow the queue, in an unknown order. It is "" if nothing is known."""
    garbage: int = 0
    """This many of the board's lowest rows are garbage."""
    is_calm: bool = False
    """This is true in a game where no garbage can come."""
    goal: tuple[Measure, int] | None = None
    """The game ends after this many more lines, rows of garbage or pieces."""
    opponent: "Situation | None" = None

    @classmethod
    def of(cls, level: Level, opponent: Level | None = None) -> "Situation":
        """Describe a level. In a match, `Match.opponent_of` gives the opponent."""
        queue = "".join(shape.name for shape in (level.piece.shape, *level.generator.previews))
        attacks, rival = level.find(Attacks), None
        if attacks and opponent and not opponent.over:
            rival = cls.of(opponent)
            rival = rival if opponent.piece.active else rival._replace(queue=rival.queue[1:], may_hold=True)
        return cls(
            bitboard.from_masks(level.board.masks),
            queue,
            level.hold.shape.name if level.hold.shape else "",
            not level.hold.used,
            level.tally.back_to_back,
            level.tally.combo,
            attacks.incoming if attacks else 0,
            level.rules,
            _not_due(level, attacks, len(queue)) if attacks and attacks.incoming else (),
            rest_of_bag(level),
            level.board.garbage_rows,
            not attacks and Measure.GARBAGE not in level.blueprint.measures,
            _goal(level),
            rival,
        )

    def after(self, move: Move) -> "Situation":
        """Return the board, the pieces and the streaks after a move. The garbage and goal are left out."""
        hold, queue = self.hold, self.queue[1:]
        if move.uses_hold:
            hold, queue = self.queue[:1], self.queue[1 if self.hold else 2 :]
        chain, combo = self.back_to_back, 0
        full = full_rows(board := self.board | move.cells)
        board = without_rows(board, full)
        if fresh := full ^ full_rows(self.board):
            clear = ClearInfo(fresh.bit_count(), move.spin, perfect=not board)
            chain, combo = chain + 1 if self.rules.attack.is_difficult(clear) else 0, self.combo + 1
        return Situation(board, queue, hold, True, chain, combo, 0, self.rules)

    def attack_of(self, move: Move) -> int:
        """Return the rows that a move attacks with, whether they are sent or cancel incoming ones."""
        full = full_rows(board := self.board | move.cells)
        if not full:
            return 0
        is_perfect, digs = not without_rows(board, full), bool(full % (1 << self.garbage * bitboard.STRIDE))
        clear = ClearInfo(
            full.bit_count(), move.spin, self.combo, self.back_to_back, is_perfect, digs, move.name
        )
        return sum(self.rules.attack.attacks(clear))


def rest_of_bag(level: Level) -> str:
    """Return the unseen pieces of the bag, sorted to hide their order, or "" without bags of seven."""
    generator, size = level.generator, len(TETROMINOES)
    if not isinstance(generator.dealing, Bags) or generator.dealing.shapes != TETROMINOES:
        return ""
    if isinstance(generator, ScriptedQueue):  # It holds only what was dealt, so count as a player would.
        latest = level.hold.shape if level.hold.used and level.hold.shape else level.piece.shape
        seen = (latest, *generator.previews)
        dealt = (level.tally.pieces + (1 if level.hold.shape else 0) + len(seen)) % size
        taken = set(seen[len(seen) - dealt :])
        left = set(TETROMINOES) - taken if len(taken) == dealt else set()
    else:
        unseen = generator.queue[generator.shown :]  # The queue always ends at the end of a bag.
        left = set(unseen[: len(unseen) % size] or TETROMINOES)
    return "".join(sorted(shape.name for shape in left))


def _not_due(level: Level, attacks: Attacks, locks: int) -> tuple[int, ...]:
    newest = oldest = level.tally.last_lock
    pieces = 0
    while oldest and oldest.before and pieces < _PACE_PIECES:
        oldest, pieces = oldest.before, pieces + 1
    pace = (newest.tick - oldest.tick) / pieces if newest and oldest and pieces else _USUAL_PACE
    first = max(level.tick, (newest.tick if newest else 0) + pace)
    # In an imported game, an attack that is still on its way has no time yet.
    times = [(each.arrived + attacks.wait_ticks, len(each.holes)) for each in attacks.waiting]
    times = [(due if due < LAST_TICK else level.tick + attacks.wait_ticks, rows) for due, rows in times]
    return tuple(sum(rows for due, rows in times if due > first + lock * pace) for lock in range(locks))


def _goal(level: Level) -> tuple[Measure, int] | None:
    goals = level.blueprint.goals
    if len(goals) != 1 or (measure := goals[0].measure) not in _GOALS_IN_SIGHT:
        return None
    return (measure, left) if (left := goals[0].target - level.count(measure)) > 0 else None
