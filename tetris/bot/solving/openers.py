"""The known openers."""

from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

from tetris.bot.solving.targets import Target, drawing_from_fumen, joined, mirrored, parse_target
from tetris.engine.resources import resource_path
from tetris.engine.text.toml_reader import read_toml
from tetris.engine.text.words import tr, tr_count
from tetris.game.formats import fumen


class Stage(NamedTuple):
    """A stage is the drawing of one bag of an opener."""

    rows: tuple[str, ...]
    spun: bool = False

    @property
    def target(self) -> Target:
        return _cached_target(self.rows, self.spun)


_cached_target = lru_cache(maxsize=256)(parse_target)


@lru_cache(maxsize=64)
def _whole_target(stages: tuple[Stage, ...]) -> Target:
    return joined([stage.target for stage in stages])


class Opener(NamedTuple):
    """An opener is a known way to stack the first bags of a game."""

    name: str
    title: str
    about: str
    stages: tuple[Stage, ...]
    ends_in_perfect_clear: bool = False

    @property
    def key(self) -> str:
        return f"openers/{self.name}"

    @property
    def target(self) -> Target:
        return _whole_target(self.stages)

    def mirror(self) -> "Opener":
        stages = tuple(Stage(tuple(mirrored(stage.rows)), stage.spun) for stage in self.stages)
        return self._replace(title=tr("{title}, mirrored", title=self.title), stages=stages)

    def first_bag(self) -> "Opener":
        return self._replace(stages=self.stages[:1], ends_in_perfect_clear=False)


@cache
def openers() -> dict[str, Opener]:
    found = {}
    for path in sorted(resource_path("openers").glob("*.toml")):
        data, name = read_toml(path.read_text("utf-8")), path.stem.partition("-")[2]
        stages = tuple(Stage(tuple(bag["board"]), bag.get("spin", False)) for bag in data["bags"])
        title, about = tr(data["name"]), tr(data["about"])
        found[name] = Opener(name, title, about, stages, data.get("perfect_clear", False))
    return found


@cache
def first_bags(name: str) -> list[Target]:
    """Return the first bag of an opener and that of its mirror image."""
    opener = openers()[name]
    return [each.stages[0].target for each in (opener, opener.mirror())]


def openers_and_mirrors() -> list[Opener]:
    return [each for opener in openers().values() for each in (opener, opener.mirror())]


def opener_from_fumen(text: str) -> Opener:
    """Make a one-stage opener from a fumen. Raise ValueError if it cannot be built."""
    stage = Stage(tuple(drawing_from_fumen(fumen.decode(text))))
    about = tr_count("{count} piece to build.", "{count} pieces to build.", len(stage.target.pieces))
    return Opener(f"fumen-{crc32(text.encode()):08x}", tr("Your fumen"), about, (stage,))
