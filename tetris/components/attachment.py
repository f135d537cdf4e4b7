"""The base of what a mode attaches to its level: the controls, and any mechanics."""

from copy import copy
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, TypeVar

from tetris.engine.component import Component, clone
from tetris.engine.rng import Rng

if TYPE_CHECKING:
    from tetris.components.level import Level
    from tetris.rules.ruleset import Ruleset

T = TypeVar("T", bound="Attachment")


@dataclass
class Attachment(Component):
    """Its dataclass fields are its settings. A mode keeps one as a pattern, and each game gets a copy."""

    name: ClassVar[str]
    level: "Level" = field(init=False, repr=False, compare=False)

    def objection(self, rules: "Ruleset") -> str | None:
        """Why it cannot work under these rules, if it cannot."""
        return None

    def start(self) -> None:
        """Set up the state of one game. The board is there, and the first piece is still to come."""

    def attached_to(self: T, level: "Level") -> T:
        attached = clone(self, level=level)
        attached.start()
        return attached

    def copy(self: T, level: "Level") -> T:
        """Lists, dicts, sets and random streams are copied. Any other state must be immutable."""
        mutable = {
            name: copy(value) for name, value in vars(self).items() if type(value) in (list, dict, set, Rng)
        }
        return clone(self, **mutable, level=level)
