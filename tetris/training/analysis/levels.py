"""Make a level that can be played from one that a replay has reached."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from tetris.engine.events import Cue, Event
from tetris.engine.rng import Rng, Stream
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attack, Attacks
from tetris.game.piece_generator import PieceGenerator
from tetris.game.rules.shapes import Shape
from tetris.game.scripted.parts import ScriptedAttacks, ScriptedQueue
from tetris.training.review.placements import Received

L = TypeVar("L", bound=Level)


@dataclass
class RecordedAttacks(Attacks):
    """This mechanic sends the attacks that a player really received. Clears can only cancel them."""

    name = "recorded attacks"
    to_come: tuple[Received, ...] = ()
    """These are in order, and their ticks are the level's."""

    def take_over_from(self, meter: Attacks) -> None:
        """Continue a recorded game's meter. An imported one has no holes, so they come from the seed."""
        vars(self).update({name: value for name, value in vars(meter).items() if name != "level"})
        if isinstance(meter, ScriptedAttacks):
            self.waiting = tuple(
                Attack(self.next_holes(len(each.holes)), min(each.arrived, self.level.tick))
                for each in meter.waiting
            )

    def update(self) -> list[Event]:
        self.take_outgoing()
        events: list[Event] = []
        while self.to_come and self.to_come[0].tick <= self.level.tick:
            self.receive(self.to_come[0].rows)
            self.to_come, events = self.to_come[1:], [Cue.ATTACK_CAME]
        return events


class ContinuedQueue(ScriptedQueue):
    """This queue deals an imported game's real pieces, and then bags from the seed."""

    def update(self) -> list[Event]:
        return PieceGenerator.update(self)


class StillLevel(Level):
    """In a still level, only the piece moves: the clock stands, and nothing falls or arrives."""

    def update(self) -> list[Event]:
        return [] if self.over else self.board.update() + self.controls.update() + self.piece.update()


def copy_as(kind: type[L], source: Level) -> L:
    """Copy a level's position into a level of this class, on which no button is held."""
    level = kind(source.blueprint, source.seed, source.handling, queue=[source.piece.shape])
    level.copy_state_from(source)
    level.tick, level.over, level.won, level.verdict = source.tick, source.over, source.won, source.verdict
    level.piece.set_soft_drop(0)
    return level


def playable(recorded: Level, attacks: Sequence[Received], dealt: Sequence[Shape]) -> Level:
    """Return an ordinary level in the same position, with its piece back at the top.

    `attacks` are those still to come. For an imported game, `dealt` holds every piece of the round.
    """
    level = copy_as(Level, recorded)
    if level.board.has_room_for(level.piece.shape):
        level.piece.spawn(level.piece.shape)
    if isinstance(recorded.generator, ScriptedQueue):
        rest = _to_end_of_bag(level, dealt)[pieces_dealt(level) :]
        level.generator = ContinuedQueue(level.rules.dealing, level.seed, rest)
        level.generator.update()
    meter = level.find(Attacks)
    if meter and type(meter) in (Attacks, ScriptedAttacks):
        replayed = RecordedAttacks(to_come=tuple(attacks)).attached_to(level)
        replayed.take_over_from(meter)
        level.mechanics = tuple(replayed if each is meter else each for each in level.mechanics)
    return level


def pieces_dealt(level: Level) -> int:
    """Count the pieces that have left the queue, including the one in play."""
    return level.tally.pieces + (2 if level.hold.shape else 1)


def _to_end_of_bag(level: Level, dealt: Sequence[Shape]) -> list[Shape]:
    shapes = level.rules.dealing.shapes
    begun = dealt[len(dealt) - len(dealt) % len(shapes) :]
    missing = [shape for shape in shapes if shape not in begun] if begun else []
    return [*dealt, *Rng(level.seed, Stream.PIECES).shuffled(missing)]
