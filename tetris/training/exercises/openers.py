"""Deal the bags for opener drills."""

from collections.abc import Sequence

from tetris.bot.api import (
    BuildStep,
    ClearProblem,
    Hand,
    Opener,
    Target,
    build_order,
    clear_rows,
    openers_and_mirrors,
    solve,
    starting_board,
)
from tetris.engine.rng import Rng, Stream
from tetris.engine.text.words import tr
from tetris.training.exercises.exercise import Exercise, position
from tetris.training.exercises.referees import PerfectClearReferee, TargetReferee

BAG = "IJLOSTZ"
ANY_BAG = "any-bag"
_MOST_DEALS = 300


def random_bags(rng: Rng, pieces: int = 1) -> str:
    """Return enough whole bags to supply this many pieces."""
    return "".join(name for _ in range(0, pieces, len(BAG)) for name in rng.shuffled(BAG))


def _deal_stage(target: Target, left_over: str, rng: Rng) -> tuple[str, list[BuildStep]]:
    """Return a queue that builds the target, and the steps. A fumen may need a queue that no bags give."""
    for _ in range(_MOST_DEALS):
        bags = random_bags(rng, max(1, len(target.pieces) - len(left_over)))
        if steps := build_order(*target, Hand(left_over + bags)):
            return bags, steps
    steps = build_order(*target, None) or []
    return "".join(step.name for step in steps), steps


def deal_perfect_clear(board: int, held: str, rng: Rng) -> tuple[str, list[BuildStep]]:
    """Return a bag that gives this board a four-line perfect clear, and the steps, or raise ValueError."""
    for _ in range(_MOST_DEALS):
        bag = random_bags(rng)
        if steps := solve(ClearProblem(board, Hand(held + bag), 4)):
            return bag, steps
    raise ValueError(tr("no bag was found that clears this board"))


def _exercise(
    opener: Opener, instruction: str, queue: str, referee: TargetReferee, steps: Sequence[BuildStep]
) -> Exercise:
    rows = max(10, *(len(stage.rows) for stage in opener.stages))
    start = position(starting_board(opener.stages[0].rows), queue, rows)
    return Exercise(opener.key, opener.title, instruction, start, referee, steps)


def buildable_drill(opener: Opener, seed: int, outline_strength: float) -> Exercise:
    rng, queue, left_over, solution = Rng(seed, Stream.PIECES), "", "", list[BuildStep]()
    for stage in opener.stages:
        bags, steps = _deal_stage(stage.target, left_over, rng)
        queue, left_over, solution = queue + bags, left_over + bags, [*solution, *steps]
        for step in steps:
            left_over = left_over.replace(step.name, "", 1)
    then = None
    if opener.ends_in_perfect_clear:
        site, pieces = opener.stages[-1].target
        built = site.filled + sum(piece.cells for piece in pieces)
        bag, steps = deal_perfect_clear(clear_rows(built), left_over, rng)
        queue, solution, then = queue + bag, [*solution, *steps], PerfectClearReferee()
    referee = TargetReferee({opener.title: opener.target}, outline_strength, then)
    instruction = tr("These pieces can build it. Use {hold} for one that comes too soon.")
    return _exercise(opener, instruction, queue, referee, solution)


def any_bag_drill(wanted: Opener, seed: int, outline_strength: float) -> Exercise:
    """Deal a bag and accept any opener that it builds. Outline `wanted` if it is one of them."""
    rng = Rng(seed, Stream.PIECES)
    others = sorted(openers_and_mirrors(), key=lambda opener: opener.name != wanted.name)
    candidates = [each.first_bag() for each in (wanted, *others) if not each.stages[0].target.site.filled]
    possible: dict[Opener, list[BuildStep]] = {}
    while not possible:
        bag = random_bags(rng)
        orders = {each: build_order(*each.stages[0].target, Hand(bag)) for each in candidates}
        possible = {each: steps for each, steps in orders.items() if steps}
    referee = TargetReferee({opener.title: opener.target for opener in possible}, outline_strength)
    first, steps = next(iter(possible.items()))
    chosen = first._replace(name=ANY_BAG, title=tr("Any bag"))
    instruction = tr("Choose an opener that these pieces can build, and build its first bag.")
    return _exercise(chosen, instruction, bag, referee, steps)
