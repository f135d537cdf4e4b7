"""The base of what a mode attaches to its level: the controls, and any mechanics."""

from copy import copy
from typing import TYPE_CHECKING, ClassVar, TypeVar

from tetris.engine.component import Component, clone
from tetris.engine.rng import Rng

if TYPE_CHECKING:
    from tetris.game.blueprint import Blueprint
    from tetris.game.level import Level

T = TypeVar("T", bound="Attachment")


class Attachment(Component):
    """A dataclass, whose fields are its settings. A mode keeps one as a pattern; each game gets a copy."""

    name: ClassVar[str]
    level: "Level"

    def incompatibility(self, blueprint: "Blueprint") -> str | None:
        """Why it cannot work beside the other parts, if it cannot."""
        return None

    def start(self) -> None:
        """Set up the state of one game. The board is there, and the first piece is still to come."""

    def forget_presses(self) -> None:
        """Those made between pieces will not act after all."""

    def streams(self) -> list[Rng]:
        return [value for value in vars(self).values() if type(value) is Rng]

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
