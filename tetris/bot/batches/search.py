"""A wide beam search. The first moves are found exactly, and each layer after them in batches."""

from collections.abc import Collection, Sequence

import numpy as np

from tetris.bot.batches.beam import HASH_SHIFT, Beam, Ply, scored
from tetris.bot.batches.boards import Array, from_bitboards, to_bitboard
from tetris.bot.batches.judges import is_race, layer_of, steps_for
from tetris.bot.batches.placements import SPINS, Places
from tetris.bot.placements import resting_places
from tetris.bot.search import TYPICAL_BRANCHING, Advice, Effort, piece_choices
from tetris.bot.situation import Move, Situation

_LINES_KEPT = 12  # These are lines of play, not rows. The search for the next piece follows them up.


def first_moves(situation: Situation) -> list[Move]:
    return [
        Move(uses_hold, name, cells, spin)
        for uses_hold, name, _, _ in piece_choices(situation)
        for cells, spin in resting_places(situation.board, name, situation.rules, thorough=False).items()
    ]


class Search:
    """A search scores some first moves, of which there must be at least one, and follows them up."""

    def __init__(self, situation: Situation, firsts: Sequence[Move], depth: int) -> None:
        self.situation, self.firsts = situation, firsts
        step, *self._steps = steps_for(situation, depth)
        spins, pieces = np.array([(SPINS.index(move.spin), ord(move.name)) for move in firsts], np.int32).T
        moves = Places(np.zeros_like(spins), from_bitboards([move.cells for move in firsts]), spins, pieces)
        layer = scored(layer_of(situation), moves, step, situation.rules).layer
        self._first = Ply(layer, moves._replace(parent=np.arange(len(firsts))))

    def width_for(self, nodes: int) -> int:
        return max(1, nodes // TYPICAL_BRANCHING // max(1, len(self._steps)))

    def together(self, width: int, kept: Collection[int] = ()) -> list[Ply]:
        """Let all the moves compete in one beam, which is the quickest way to find the best."""
        return self._followed(self._first, width, kept)

    def apart(self, chosen: Sequence[int], width: int, kept: Collection[int] = ()) -> list[Ply]:
        """Give each of these first moves a beam of its own, so that their values can be compared."""
        first = self._first.only(np.array(chosen))
        first.layer.group[:] = np.arange(len(chosen))
        return self._followed(first, width, kept)

    def _followed(self, first: Ply, width: int, kept: Collection[int]) -> list[Ply]:
        is_kept = np.zeros(1 << (32 - HASH_SHIFT), bool)
        is_kept[np.array(list(kept), np.uint32) >> HASH_SHIFT] = True
        beam = Beam(self.situation.rules, width, is_kept)
        first = beam.best(first)
        return [first, *beam.follow(first.layer, self._steps)]

    def ranking(self, plies: Sequence[Ply]) -> list[int]:
        """Order the first moves. One that lasted deeper into the search ranks above one that dropped out."""
        shallow = np.argsort(-self._first.layer.value)
        roots = _roots(plies[: self._end(plies, 0)[0]])
        return list(dict.fromkeys(np.concatenate([*roots[::-1], shallow]).tolist()))

    def line(self, plies: Sequence[Ply], group: int) -> tuple[tuple[Move, ...], float]:
        """Return a group's best line, and its value."""
        length, index = self._end(plies, group)
        value, places = float(plies[length - 1].layer.value[index]), list[Places]()
        for ply in plies[1:length][::-1]:
            places.insert(0, ply.moves.only(np.array([index])))
            index = ply.moves.parent[index]
        line, situation = [self.firsts[plies[0].moves.parent[index]]], self.situation
        for _, cells, spin, piece in places:
            situation, name = situation.after(line[-1]), chr(piece[0])
            line.append(Move(name != situation.queue[:1], name, to_bitboard(cells[:, 0]), SPINS[spin[0]]))
        return tuple(line), value

    def _end(self, plies: Sequence[Ply], group: int) -> tuple[int, int]:
        """Return the length of a group's best line, and its index in that ply. A race stops at its goal."""
        end = 0, 0
        for length, ply in enumerate(plies, 1):
            if len(own := np.flatnonzero(ply.layer.group == group)):
                end = length, int(own[0])
                if is_race(self.situation) and ply.layer.value[own[0]] == -length:
                    break
        return end


def search(situation: Situation, effort: Effort, kept: Collection[int] = ()) -> Advice:
    """Rank the moves. Positions in `kept`, from the last advice, are followed however poor they look."""
    if not (firsts := first_moves(situation)):
        return Advice([])
    tree = Search(situation, firsts, effort.depth)
    plies = tree.together(tree.width_for(effort.nodes), kept)
    order = tree.ranking(plies)
    return Advice([firsts[index] for index in order], positions_along(plies, order[:1]))


def positions_along(plies: Sequence[Ply], firsts: Sequence[int]) -> tuple[int, ...]:
    """Return the hashes of the positions on the best lines that start with these moves."""
    kept: list[int] = []
    roots = _roots(plies)[-1]
    lines = np.concatenate([np.flatnonzero(roots == first)[:_LINES_KEPT] for first in firsts])
    for ply in plies[:0:-1]:
        kept, lines = kept + ply.layer.hashes()[lines].tolist(), ply.moves.parent[lines]
    return tuple(kept)


def _roots(plies: Sequence[Ply]) -> list[Array]:
    """For each position of each ply, return the index of the first move that led to it."""
    roots = [plies[0].moves.parent]
    for ply in plies[1:]:
        roots.append(roots[-1][ply.moves.parent])
    return roots
