"""The known openers, and dealing the bags that build them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

from tetris.bot.bitboard import full_rows, without_rows
from tetris.engine.rng import Rng, Stream
from tetris.formats import fumen
from tetris.formats.resources import resource_path
from tetris.formats.toml_text import read_toml
from tetris.training.exercises.exercise import Exercise, position
from tetris.training.exercises.referees import PerfectClearReferee, TargetReferee
from tetris.training.solving.building import Hand, Step, order_for
from tetris.training.solving.perfect_clears import Question, solve
from tetris.training.solving.targets import Target, board_under, drawing_in, joined, mirrored, target_in

BAG = "IJLOSTZ"
ANY_BAG = "any-bag"
_MOST_DEALS = 300


class Stage(NamedTuple):
    rows: tuple[str, ...]
    spun: bool = False

    @property
    def target(self) -> Target:
        return _target_of(self)


@lru_cache(maxsize=256)
def _target_of(stage: Stage) -> Target:
    return target_in(*stage)


@lru_cache(maxsize=64)
def _whole_target(stages: tuple[Stage, ...]) -> Target:
    return joined([stage.target for stage in stages])


class Opener(NamedTuple):
    name: str
    title: str
    about: str
    stages: tuple[Stage, ...]
    """One for each bag."""
    ends_in_perfect_clear: bool = False

    @property
    def key(self) -> str:
        return f"openers/{self.name}"

    @property
    def target(self) -> Target:
        return _whole_target(self.stages)

    def mirror(self) -> "Opener":
        stages = tuple(Stage(tuple(mirrored(stage.rows)), stage.spun) for stage in self.stages)
        return self._replace(title=f"{self.title}, mirrored", stages=stages)

    def first_bag(self) -> "Opener":
        return self._replace(stages=self.stages[:1], ends_in_perfect_clear=False)


@cache
def openers() -> dict[str, Opener]:
    found = {}
    for path in sorted(resource_path("openers").glob("*.toml")):
        data, name = read_toml(path.read_text("utf-8")), path.stem.partition("-")[2]
        stages = tuple(Stage(tuple(bag["board"]), bag.get("spin", False)) for bag in data["bags"])
        found[name] = Opener(name, data["name"], data["about"], stages, data.get("perfect_clear", False))
    return found


def both_ways() -> list[Opener]:
    return [each for opener in openers().values() for each in (opener, opener.mirror())]


def opener_in(text: str) -> Opener:
    """From a fumen. Raises ValueError."""
    stage = Stage(tuple(drawing_in(fumen.decode(text))))
    return Opener(
        f"fumen-{crc32(text.encode()):08x}",
        "Your fumen",
        f"{len(stage.target.pieces)} pieces to build.",
        (stage,),
    )


def random_bags(rng: Rng, pieces: int = 1) -> str:
    """Enough whole ones for so many pieces."""
    return "".join(name for _ in range(0, pieces, len(BAG)) for name in rng.shuffled(BAG))


def _deal_stage(target: Target, left_over: str, rng: Rng) -> tuple[str, list[Step]]:
    """Pieces that build it, and how. A fumen may need some that no bags give."""
    for _ in range(_MOST_DEALS):
        bags = random_bags(rng, max(1, len(target.pieces) - len(left_over)))
        if steps := order_for(*target, Hand(left_over + bags)):
            return bags, steps
    steps = order_for(*target, None) or []
    return "".join(step.name for step in steps), steps


def deal_perfect_clear(board: int, held: str, rng: Rng) -> tuple[str, list[Step]]:
    """A bag with which this board has a perfect clear of four lines. Raises ValueError."""
    for _ in range(_MOST_DEALS):
        bag = random_bags(rng)
        if steps := solve(Question(board, Hand(held + bag), 4)):
            return bag, steps
    raise ValueError("no bag was found that clears this board")


def _exercise(
    opener: Opener, instruction: str, queue: str, referee: TargetReferee, steps: Sequence[Step]
) -> Exercise:
    rows = max(10, *(len(stage.rows) for stage in opener.stages))
    start = position(board_under(opener.stages[0].rows), queue, rows)
    return Exercise(opener.key, opener.title, instruction, start, referee, steps)


def buildable_drill(opener: Opener, seed: int, outline_strength: float) -> Exercise:
    rng, queue, left_over, solution = Rng(seed, Stream.PIECES), "", "", list[Step]()
    for stage in opener.stages:
        bags, steps = _deal_stage(stage.target, left_over, rng)
        queue, left_over, solution = queue + bags, left_over + bags, [*solution, *steps]
        for step in steps:
            left_over = left_over.replace(step.name, "", 1)
    then = None
    if opener.ends_in_perfect_clear:
        site, pieces = opener.stages[-1].target
        built = site.filled + sum(piece.cells for piece in pieces)
        bag, steps = deal_perfect_clear(without_rows(built, full_rows(built)), left_over, rng)
        queue, solution, then = queue + bag, [*solution, *steps], PerfectClearReferee()
    referee = TargetReferee({opener.title: opener.target}, outline_strength, then)
    return _exercise(
        opener, "These pieces can build it. Use {hold} for one that comes too soon.", queue, referee, solution
    )


def any_bag_drill(wanted: Opener, seed: int, outline_strength: float) -> Exercise:
    """Any opener's first bag will do. The one that is wanted is outlined if it can be built."""
    rng = Rng(seed, Stream.PIECES)
    others = sorted(both_ways(), key=lambda opener: opener.name != wanted.name)
    while True:
        bag = random_bags(rng)
        orders = {
            each.first_bag(): order_for(*each.stages[0].target, Hand(bag)) for each in (wanted, *others)
        }
        if possible := {
            opener: steps
            for opener, steps in orders.items()
            if steps and not opener.stages[0].target.site.filled
        }:
            break
    referee = TargetReferee({opener.title: opener.target for opener in possible}, outline_strength)
    first, steps = next(iter(possible.items()))
    chosen = first._replace(name=ANY_BAG, title="Any bag")
    return _exercise(
        chosen, "Choose an opener that these pieces can build, and build its first bag.", bag, referee, steps
    )
