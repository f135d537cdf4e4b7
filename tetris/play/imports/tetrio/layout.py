"""Finding a game's options, input and results, in either layout of file."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from msgspec import Raw

from tetris.play.imports.parsing import parsed
from tetris.play.imports.refusals import damaged
from tetris.play.imports.tetrio.options import TetrioOptions, read_old_options, read_options
from tetris.play.imports.tetrio.records import (
    EventRecord,
    GameRecord,
    OldStartRecord,
    ResultsRecord,
    WellRecord,
)

_DEATHS = ("topout", "garbagesmash")
_WINS = ("winner", "clear")


@dataclass(frozen=True)
class StatedGame:
    """A stated game is what a file says about one player's game."""

    options: TetrioOptions
    events: list[EventRecord]
    """These are in order, and the last is `end`."""
    results: ResultsRecord
    well: WellRecord | None

    @property
    def last_frame(self) -> int:
        return self.events[-1].frame

    @property
    def topped_out(self) -> bool:
        return self.results.gameoverreason in _DEATHS

    @property
    def won(self) -> bool:
        return self.results.gameoverreason in _WINS


def read_game(raw: Raw) -> StatedGame:
    game = parsed(raw, GameRecord)
    options = read_options(parsed(game.options, dict[str, Any]))
    events = _until_end(game.events)
    well = events[-1].data.game
    has_well = bytes(well) != b"null"
    results = parsed(game.results, ResultsRecord)
    return StatedGame(options, events, results, parsed(well, WellRecord) if has_well else None)


def read_old_game(raw: Raw) -> StatedGame:
    events = _until_end(parsed(raw, GameRecord).events)
    start = events[_first(events, "full")].data
    handling = parsed(start.game, OldStartRecord).handling
    options = read_old_options(parsed(start.options, dict[str, Any]), handling)
    results = parsed(events[-1].data.export, ResultsRecord)
    return StatedGame(options, events, results, results.game)


def _until_end(events: list[EventRecord]) -> list[EventRecord]:
    events = events[: _first(events, "end") + 1]
    for earlier, later in pairwise(events):
        if later.frame < earlier.frame:
            raise damaged(f"frame {later.frame} < {earlier.frame}")
    return events


def _first(events: list[EventRecord], kind: str) -> int:
    for index, event in enumerate(events):
        if event.type == kind:
            return index
    raise damaged(f"no `{kind}` event")
