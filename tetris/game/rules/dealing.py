"""Which shapes come, in what order, and how many of them the player sees."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from tetris.engine.rng import Rng
from tetris.engine.text.words import tr
from tetris.game.rules.rule import Rule
from tetris.game.rules.shapes import ARCADE_TETROMINOES, CLASSIC_TETROMINOES, TETROMINOES, Shape

MOST_PREVIEWS = 5
HISTORY = 4
_CONSOLE_IDS = {"T": 2, "J": 7, "Z": 8, "O": 10, "S": 11, "L": 14, "I": 18}


@dataclass(frozen=True)
class Dealing(Rule):
    """A dealing rule, or randomizer, chooses the order of the pieces."""

    shapes: tuple[Shape, ...] = TETROMINOES
    previews: int = MOST_PREVIEWS

    @abstractmethod
    def deal(self, rng: Rng, recent: Sequence[Shape]) -> list[Shape]:
        """Return the next shape, or several. `recent` holds the last few that were dealt, oldest first."""

    def problem(self) -> str | None:
        if not self.shapes:
            return tr("has no shapes")
        if not 0 <= self.previews <= MOST_PREVIEWS:
            return tr(
                "can show 0 to {most_previews} previews, not {previews}",
                most_previews=MOST_PREVIEWS,
                previews=self.previews,
            )
        return None


@dataclass(frozen=True)
class Bags(Dealing):
    """This randomizer deals every shape once, in a shuffled order, and then starts again."""

    name = "bags"

    def deal(self, rng: Rng, recent: Sequence[Shape]) -> list[Shape]:
        return rng.shuffled(self.shapes)


@dataclass(frozen=True)
class Uniform(Dealing):
    """This randomizer picks each shape independently, with equal chances."""

    name = "uniform"

    def deal(self, rng: Rng, recent: Sequence[Shape]) -> list[Shape]:
        return [self.shapes[rng.below(len(self.shapes))]]


@dataclass(frozen=True)
class ConsoleDraw(Dealing):
    """The console's randomizer rolls one of eight, and rolls once more on the unused eighth or a repeat."""

    name = "console"
    shapes: tuple[Shape, ...] = CLASSIC_TETROMINOES
    previews: int = 1

    def deal(self, rng: Rng, recent: Sequence[Shape]) -> list[Shape]:
        index, last = rng.below(8), recent[-1] if recent else None
        if index == 7 or self.shapes[index] == last:
            last_id = _CONSOLE_IDS[last.name] if last else 0
            index = (rng.below(8) + last_id) % 7
        return [self.shapes[index]]

    def problem(self) -> str | None:
        if sorted(shape.name for shape in self.shapes) != sorted(_CONSOLE_IDS):
            return tr("deals only the seven tetrominoes")
        return super().problem()


@dataclass(frozen=True)
class History(Dealing):
    """This randomizer draws up to `draws` times to avoid the last four shapes, which start as four Zs."""

    name = "history"
    shapes: tuple[Shape, ...] = ARCADE_TETROMINOES
    previews: int = 1
    draws: int = 4

    def deal(self, rng: Rng, recent: Sequence[Shape]) -> list[Shape]:
        if not recent:
            openers = [shape for shape in self.shapes if shape.name not in ("O", "S", "Z")] or self.shapes
            return [openers[rng.below(len(openers))]]
        avoided = [*"Z" * HISTORY, *(shape.name for shape in recent)][-HISTORY:]
        draws = (self.shapes[rng.below(len(self.shapes))] for _ in range(self.draws - 1))
        fresh = next((shape for shape in draws if shape.name not in avoided), None)
        return [fresh or self.shapes[rng.below(len(self.shapes))]]


@dataclass(frozen=True)
class NoDealing(Dealing):
    """This rule deals nothing, so the game has only the queue that it starts with."""

    name = "none"

    def deal(self, rng: Rng, recent: Sequence[Shape]) -> list[Shape]:
        return []
