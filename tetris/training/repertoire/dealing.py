"""Make the exercises of the opener drills. This searches, so it runs on a worker."""

from collections.abc import Sequence
from typing import NamedTuple

from tetris.bot.api import (
    BuildStep,
    ClearProblem,
    Hand,
    Opener,
    Stage,
    Target,
    build_order,
    solve,
    starting_board,
)
from tetris.engine.rng import Rng, Stream
from tetris.engine.text.words import tr
from tetris.training.exercises.bags import MOST_DEALS, deal_perfect_clear, random_bags
from tetris.training.exercises.exercise import Exercise, position
from tetris.training.repertoire.builds import first_builds, without
from tetris.training.repertoire.referee import OpenerReferee

ANY_BAG_KEY = "openers/any-bag"
_MOST_FRESH_STARTS = 8


class Deal(NamedTuple):
    """A deal is the pieces with which an opener is begun."""

    queue: str
    held: str = ""
    """This piece is left over from before a perfect clear."""


class _FittedStage(NamedTuple):
    """A fitted stage keeps only the continuations that one queue can build, and has a solution."""

    stage: Stage
    solution: list[BuildStep]


def _fit(stage: Stage, queue: str) -> _FittedStage | None:
    """Return None if the queue cannot build the stage. Otherwise its first form is one that can be built."""
    orders = ((form, build_order(*form, Hand(queue))) for form in stage.forms)
    form, steps = next((each for each in orders if each[1]), (None, None))
    if not form or not steps:
        return None
    queue = without(queue, (step.name for step in steps))
    later = [fitted for each in stage.then if (fitted := _fit(each, queue))]
    clear = (
        solve(ClearProblem(stage.board_after, Hand(queue), stage.clear_lines)) if stage.clear_lines else None
    )
    stage = stage._replace(
        clear_lines=stage.clear_lines if clear else 0,
        then=tuple(each.stage for each in later),
        known_forms=(form, *(each for each in stage.forms if each != form)),
    )
    return _FittedStage(stage, steps + (later[0].solution if later else clear or []))


def exercise_for(
    key: str, title: str, instruction: str, openers: Sequence[Opener], deal: Deal, outline_strength: float
) -> Exercise | None:
    """Accept whatever of these openers the deal can build, and outline the first. Return None if nothing."""
    possible, solution = [], list[BuildStep]()
    for opener in openers:
        variants = (each for each in opener.variants if each.held == deal.held)
        if fitted := [found for each in variants if (found := _fit(each, deal.held + deal.queue))]:
            possible.append(opener._replace(variants=tuple(each.stage for each in fitted)))
            solution = solution or fitted[0].solution
    if not possible:
        return None
    first = possible[0].variants[0]
    rows = max(10, *(len(stage.rows) for path in first.paths() for stage in path))
    start = position(starting_board(first.rows), deal.queue, rows) | (
        {"held": deal.held} if deal.held else {}
    )
    referee = OpenerReferee(first_builds(possible, deal.held), outline_strength)
    return Exercise(key, title, instruction, start, referee, solution)


def _deal_stage(target: Target, left_over: str, rng: Rng) -> str | None:
    """Return the further bags that build the target, or None if none were found."""
    if build_order(*target, Hand(left_over)):
        return ""
    for _ in range(MOST_DEALS if len(left_over) <= len(target.pieces) else 0):
        bags = random_bags(rng, max(1, len(target.pieces) - len(left_over)))
        if build_order(*target, Hand(left_over + bags)):
            return bags
    return None


def _deal_stages(path: Sequence[Stage], rng: Rng) -> str | None:
    queue, left_over = "", path[0].held
    for stage in path:
        if (bags := _deal_stage(stage.target, left_over, rng)) is None:
            return None
        queue, left_over = (
            queue + bags,
            without(left_over + bags, (each.name for each in stage.target.pieces)),
        )
    if lines := path[-1].clear_lines:
        queue += deal_perfect_clear(path[-1].board_after, left_over, rng, lines)[0]
    return queue


def deal_path(path: Sequence[Stage], rng: Rng) -> Deal:
    """Deal bags that build these stages in turn, and the perfect clear that follows them.

    A fumen may need a queue that no bags give. It gets its own pieces, in an order that works.
    """
    for _ in range(_MOST_FRESH_STARTS):  # A stage of a few pieces may leave ones that the next cannot use.
        if queue := _deal_stages(path, rng):
            return Deal(queue, path[0].held)
    return Deal("".join(step.name for stage in path for step in build_order(*stage.target, None) or []))


def _led_by(stages: Sequence[Stage], path: Sequence[Stage]) -> tuple[Stage, ...]:
    """Reorder a tree so that this path comes first, and is the one that is outlined."""
    if not path:
        return ()
    first = path[0]._replace(then=_led_by(path[0].then, path[1:]))
    return (first, *(each for each in stages if each != path[0]))


def buildable_drill(
    opener: Opener, seed: int, outline_strength: float, variant: int | None = None
) -> Exercise:
    """Deal for one path through the opener, by chance unless its variant is given. Any other counts too."""
    rng = Rng(seed, Stream.PIECES)
    first = opener.variants[rng.below(len(opener.variants)) if variant is None else variant]
    paths = list(first.paths())
    path = paths[rng.below(len(paths))]
    opener = opener._replace(variants=_led_by(opener.variants, path))
    instruction = tr("These pieces can build it. Use {hold} for one that comes too soon.")
    exercise = exercise_for(
        opener.key, opener.title, instruction, [opener], deal_path(path, rng), outline_strength
    )
    if not exercise:
        raise ValueError(tr("its pieces cannot be put there in any order"))
    return exercise


def any_bag_drill(wanted: Opener, others: Sequence[Opener], seed: int, outline_strength: float) -> Exercise:
    """Deal any bag, and accept the first bag of any opener that it builds. Outline `wanted` if it is one."""
    rng = Rng(seed, Stream.PIECES)
    others = sorted(others, key=lambda opener: opener.name != wanted.name)
    by_title = {
        each.title: each.first_bag() for each in (wanted, *others) if not each.variants[0].board_before
    }
    instruction = tr("Choose an opener that these pieces can build, and build its first bag.")
    while True:
        deal = Deal(random_bags(rng), wanted.variants[rng.below(len(wanted.variants))].held)
        openers = list(by_title.values())
        if exercise := exercise_for(ANY_BAG_KEY, tr("Any bag"), instruction, openers, deal, outline_strength):
            return exercise
