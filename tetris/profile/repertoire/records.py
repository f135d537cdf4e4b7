"""The lines of repertoire.jsonl. Each is one change, and a later line overrides an earlier one."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal

import msgspec

from tetris.bot.api import Stage
from tetris.profile.json_files import decoded
from tetris.training.repertoire.fumens import MOST_ROWS, MOST_STAGES

LONGEST_TITLE = 30

_Row = Annotated[str, msgspec.Meta(pattern=r"\A[.Xijlostz]{10}\Z")]


class StoredBag(msgspec.Struct, frozen=True):
    """A stored bag is the drawing of one stage."""

    board: Annotated[tuple[_Row, ...], msgspec.Meta(min_length=1, max_length=MOST_ROWS)]
    spin: bool = False


class _Change(msgspec.Struct, tag_field="change", kw_only=True, frozen=True):
    """A change concerns one opener, whose results the training log keeps under openers/NAME."""

    version: Literal[1] = 1


class OpenerChosen(_Change, tag="chosen", frozen=True):
    """This change puts an opener into the repertoire, or takes it out."""

    name: str
    chosen: bool


class OpenerSaved(_Change, tag="saved", frozen=True):
    """This change holds the whole of one of the player's own openers."""

    name: Annotated[str, msgspec.Meta(pattern=r"\Afumen-[0-9a-f]{8}\Z")]
    title: Annotated[str, msgspec.Meta(min_length=1, max_length=LONGEST_TITLE)]
    bags: Annotated[tuple[StoredBag, ...], msgspec.Meta(min_length=1, max_length=MOST_STAGES)]

    @classmethod
    def of(cls, name: str, title: str, stages: Sequence[Stage]) -> "OpenerSaved":
        return cls(name, title, tuple(StoredBag(stage.rows, stage.spun) for stage in stages))

    @property
    def stages(self) -> list[Stage]:
        return [Stage(bag.board, bag.spin) for bag in self.bags]


class OpenerDeleted(_Change, tag="deleted", frozen=True):
    """This change removes one of the player's own openers."""

    name: str


Change = OpenerChosen | OpenerSaved | OpenerDeleted
_CHANGE = msgspec.json.Decoder(Change)


def read_changes(lines: Iterable[str]) -> Iterator[Change]:
    """Skip each line that is damaged, or is from a later version. It stays in the file."""
    return filter(None, (decoded(line, _CHANGE) for line in lines))
