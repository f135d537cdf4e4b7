"""The plain search: a beam over the previews and the hold, a board at a time, judged by weights."""

from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from tetris.bot import bitboard
from tetris.bot.bitboard import BELOW, STRIDE, full_rows, without_rows
from tetris.bot.evaluation import evaluate
from tetris.bot.placements import resting_places
from tetris.bot.weights import Weights
from tetris.engine.clears import Spin
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.rules.attack import ClearInfo
from tetris.game.rules.ruleset import Ruleset

_WELL = BELOW[20]
_SPAWN_AREA = bitboard.from_cells((x, y) for x in range(3, 7) for y in (20, 21))
TYPICAL_BRANCHING = 50
LOST = -1_000_000


class Situation(NamedTuple):
    """What a player can see."""

    board: int
    queue: str
    """The piece in play, then the previews."""
    hold: str = ""
    may_hold: bool = True
    back_to_back: int = 0
    combo: int = 0
    threat: int = 0
    rules: Ruleset = Ruleset()

    @classmethod
    def of(cls, level: Level) -> "Situation":
        queue = "".join(shape.name for shape in (level.piece.shape, *level.generator.previews))
        hold = level.hold.shape.name if level.hold.shape else ""
        chains = level.tally.back_to_back, level.tally.combo
        attacks = level.find(Attacks)
        board = bitboard.from_masks(level.board.masks)
        return cls(
            board, queue, hold, not level.hold.used, *chains, attacks.incoming if attacks else 0, level.rules
        )

    def after(self, move: "Move") -> "Situation":
        """As far as the board and the pieces go. The threat is forgotten."""
        hold, queue = (
            (self.queue[:1], self.queue[1 if self.hold else 2 :])
            if move.uses_hold
            else (self.hold, self.queue[1:])
        )
        full = full_rows(board := self.board | move.cells)
        is_difficult = self.rules.attack.is_difficult(ClearInfo(full.bit_count(), move.spin))
        chain, combo = (
            ((self.back_to_back + 1) * is_difficult, self.combo + 1) if full else (self.back_to_back, 0)
        )
        return Situation(without_rows(board, full), queue, hold, True, chain, combo, 0, self.rules)


class Move(NamedTuple):
    uses_hold: bool
    name: str
    cells: int
    spin: Spin


class Advice(NamedTuple):
    moves: Sequence[Move]
    """Best first."""
    kept: tuple[int, ...] = ()
    """What the search for the next piece may go on from."""

    def led_by(self, move: Move | None) -> "Advice":
        return Advice([move, *(each for each in self.moves if each != move)]) if move else self


class Effort(NamedTuple):
    nodes: int
    """The most boards to judge, give or take the moves of one piece."""
    depth: int


class Node(NamedTuple):
    value: int
    earned: int
    """By the moves so far, as against what the board promises."""
    situation: Situation
    first: Move
    sent: int


def rank_moves(
    situation: Situation, weights: Weights, effort: Effort, only: int = 0
) -> list[tuple[Move, int]]:
    """The first moves with their values, best first. `only` allows just the move that fills those cells."""
    layer = [node for node in expand(situation, weights) if only in (0, node.first.cells)]
    layers, budget = [layer], effort.nodes - len(layer)
    for remaining in range(min(effort.depth, len(situation.queue)) - 1, 0, -1):
        layer.sort(key=itemgetter(0), reverse=True)
        rate_limiter, spent = budget // remaining, 0
        best: dict[tuple[int, str], Node] = {}
        for parent in layer:
            if spent + TYPICAL_BRANCHING // 2 > rate_limiter:
                break
            for child in expand(parent.situation, weights, parent):
                spent += 1
                key = child.situation.board, child.situation.hold
                if key not in best or child.value > best[key].value:
                    best[key] = child
        if not best:
            break
        layer, budget = list(best.values()), budget - spent
        layers.append(layer)

    # A move that lasted deeper into the search ranks above one that dropped out.
    ranking: dict[Move, int] = {}
    for layer in reversed(layers):
        for node in sorted(layer, key=itemgetter(0), reverse=True):
            ranking.setdefault(node.first, node.value)
    return list(ranking.items())


def _choices(situation: Situation) -> Iterator[tuple[bool, str, str, str]]:
    """Whether hold is used, the piece to place, and the hold and queue that follow."""
    queue, hold = situation.queue, situation.hold
    if queue:
        yield False, queue[0], hold, queue[1:]
    if situation.may_hold and hold and queue and hold != queue[0]:
        yield True, hold, queue[0], queue[1:]
    elif situation.may_hold and not hold and len(queue) > 1:
        yield True, queue[1], queue[0], queue[2:]


def expand(situation: Situation, weights: Weights, parent: Node | None = None) -> Iterator[Node]:
    """Where each possible move leads."""
    start, rules, earned_before = situation.board, situation.rules, parent.earned if parent else 0
    for uses_hold, name, hold, queue in _choices(situation):
        held_value = weights.holding_t if hold == "T" else 0
        for cells, spin in resting_places(start, name, rules, thorough=False).items():
            board = start | cells
            earned = earned_before + weights.landing_height * (cells.bit_length() // STRIDE)
            chain, combo, sent = situation.back_to_back, 0, 0
            if full := full_rows(board):
                board, combo = without_rows(board, full), situation.combo + 1
                clear_info = ClearInfo(full.bit_count(), spin, situation.combo, chain, not board, piece=name)
                chain = chain + 1 if rules.attack.is_difficult(clear_info) else 0
                sent = sum(rules.attack.attacks(clear_info))
                earned += weights.attack * sent + _clear_value(clear_info.lines, spin, weights)
                earned += weights.combo * bool(clear_info.combo)
            if name == "T" and not (full and chain):
                earned += weights.wasted_t
            if board & _SPAWN_AREA or not (full or cells & _WELL):
                earned += LOST
            threat = max(0, situation.threat - sent)
            value = (
                earned + evaluate(board, weights, threat) + held_value + weights.back_to_back * (chain > 0)
            )
            first = parent.first if parent else Move(uses_hold, name, cells, spin)
            yield Node(
                value, earned, Situation(board, queue, hold, True, chain, combo, threat, rules), first, sent
            )


def _clear_value(lines: int, spin: Spin, weights: Weights) -> int:
    if spin is Spin.NONE:
        return weights.tetris if lines >= 4 else weights.burn
    if spin is Spin.MINI:
        return weights.mini
    return weights.spin_single if lines == 1 else weights.spin_double
