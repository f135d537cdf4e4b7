"""The Journey's worlds, and the order of their stages."""

from typing import NamedTuple

from tetris.engine.text.words import tr_as


class World(NamedTuple):
    """A world is a run of stages in one theme. Its last stage is a boss."""

    title: str
    theme: str
    stages: tuple[str, ...]
    """Each is the name of a mode file in `resources/journey`."""


def _world(title: str, theme: str, stages: str) -> World:
    return World(title, theme, tuple(stages.split()))


WORLDS = (
    _world(
        tr_as("world", "Sunrise Hills"),
        "dawn",
        "first-light morning-walk the-kite four-at-once still-air sprouts-garden",
    ),
    _world(
        tr_as("world", "The Deep"), "deep", "the-shallows kelp-gap high-tide the-whale sea-cave ripples-reef"
    ),
    _world(
        tr_as("world", "Neon City"),
        "city",
        "night-shift rush-hour green-wave last-train barricade flints-tower",
    ),
    _world(
        tr_as("world", "Frozen North"), "aurora", "thin-ice corkscrew the-fox whiteout avalanche quartzs-cave"
    ),
    _world(
        tr_as("world", "High Orbit"), "orbit", "lift-off space-junk low-fuel deep-focus meltdown comets-tail"
    ),
    _world(
        tr_as("world", "The Machine"),
        "console",
        "insert-coin long-wait zoom-in high-score overdrive zeniths-throne",
    ),
)
STAGE_NAMES = tuple(name for world in WORLDS for name in world.stages)


def world_of(stage: str) -> World:
    return next(world for world in WORLDS if stage in world.stages)


def stage_number(stage: str) -> str:
    """Return the number by which players know a stage, such as "2-5"."""
    world = world_of(stage)
    return f"{WORLDS.index(world) + 1}-{world.stages.index(stage) + 1}"
