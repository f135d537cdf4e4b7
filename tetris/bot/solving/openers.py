"""The known openers.

Each file of resources/openers/ has a `name`, an `about` and its `[[bags]]`. A bag's `board` lists its rows,
top first, with its pieces in lower case and X for earlier cells. A bag that is drawn on the first one's board
is a variant, and one that is drawn on the board that an earlier bag leaves is its continuation. A bag may
also have `spin`; `held`, a piece left from a perfect clear; and `perfect_clear`, the lines of the next one.
"""

from functools import cache
from typing import Any, NamedTuple

from tetris.bot.solving.stages import Stage, tree_of
from tetris.bot.solving.targets import Target
from tetris.engine.resources import resource_path
from tetris.engine.text.toml_reader import read_toml
from tetris.engine.text.words import tr


class Opener(NamedTuple):
    """An opener is a known way to stack the first bags, with its variants and their continuations."""

    name: str
    title: str
    about: str
    variants: tuple[Stage, ...]

    @property
    def key(self) -> str:
        return f"openers/{self.name}"

    @property
    def follows_perfect_clear(self) -> bool:
        return bool(self.variants[0].held)

    @property
    def starts_a_game(self) -> bool:
        return not self.follows_perfect_clear and not self.variants[0].board_before

    def mirror(self) -> "Opener":
        variants = tuple(stage.mirror() for stage in self.variants)
        return self._replace(title=tr("{title}, mirrored", title=self.title), variants=variants)

    def first_bag(self) -> "Opener":
        return self._replace(variants=tuple(each._replace(then=(), clear_lines=0) for each in self.variants))


def _stage(bag: dict[str, Any]) -> Stage:
    return Stage(
        tuple(bag["board"]), bag.get("spin", False), bag.get("held", ""), bag.get("perfect_clear", 0)
    )


@cache
def openers() -> dict[str, Opener]:
    found = {}
    for path in sorted(resource_path("openers").glob("*.toml")):
        data, name = read_toml(path.read_text("utf-8")), path.stem.partition("-")[2]
        variants = tree_of([_stage(bag) for bag in data["bags"]])
        found[name] = Opener(name, tr(data["name"]), tr(data["about"]), variants)
    return found


@cache
def first_bags(name: str) -> list[Target]:
    """Return what the bots build: the first variant as it is drawn, and its mirror image."""
    stage = openers()[name].variants[0]
    return [stage.target, stage.mirror().target]


@cache
def openers_and_mirrors() -> list[Opener]:
    return [each for opener in openers().values() for each in (opener, opener.mirror())]
