"""The mode that the player is editing."""

from typing import Any

from tetris.engine.text.toml_reader import read_toml
from tetris.engine.text.words import capitalised, filled
from tetris.game.level import Level
from tetris.game.modes.catalog import BUILT_IN, is_built_in
from tetris.game.modes.files.assembly import check_every_option, name_from
from tetris.game.modes.files.building import BlueprintBuilder
from tetris.game.modes.files.definition import BadKeyError, Definition, checked, merged, without
from tetris.game.modes.files.keys import LONGEST_NAME
from tetris.game.modes.files.mode_options import with_options
from tetris.game.modes.files.parts import MECHANICS, RULES
from tetris.game.modes.files.reading import base_of, mode_from
from tetris.game.modes.files.writing import mode_text
from tetris.game.modes.mode import Mode
from tetris.game.modes.setup import Setup
from tetris.game.rules.shapes import EMPTY

BLANK: Definition = {"name": "My mode", "goal": False, "goal.lines": 20}


def starting_from(mode: Mode) -> Definition:
    if is_built_in(mode):
        return {"name": f"My {mode.title}"[:LONGEST_NAME], "based_on": mode.name}
    return without(mode.definition or BLANK, "modifiers")


def puzzle_from(level: Level, setup: Setup) -> Definition:
    """Define a mode with no goal from this position, its rules and the pieces that the player can see."""
    played = with_options(setup.mode.definition or {}, setup.options)
    kept = without(played, "about", "help", "emblem", "kind", "modifiers")
    kept = without(kept, "dealing", "mechanics", "options", "ranking", "readouts", "medals")
    plain = BlueprintBuilder({})
    rules = {key: value for key, value in kept.items() if value != plain[key]}
    queue = (level.piece.shape, *level.generator.known)
    return rules | {
        "name": "My puzzle",
        "board": list(level.board.rows[::-1]),
        "queue": "".join(shape.name for shape in queue),
        "held": level.hold.shape.name if level.hold.shape else "",
        "dealing": "none",
        "locking": "by hand",
    }


def read_draft(text: str) -> Definition:
    """Read a draft's saved text. If it is not valid, return a blank draft."""
    try:
        own = checked(read_toml(text))
        base_of(own, BUILT_IN)
    except ValueError:
        return BLANK
    return own or BLANK


def _fitted(board: list[str], width: int) -> list[str]:
    return [row[:width].ljust(width, EMPTY) for row in board]


class Draft:
    """A draft is a mode that is edited one key at a time, with undo, and that may be unplayable."""

    def __init__(self, own: Definition) -> None:
        self.earlier: list[Definition] = []
        self._widest_board: list[str] = []
        """The board is kept as it was before a narrower well cut it, so that widening restores it."""
        self._load(own)

    def become(self, own: Definition) -> None:
        if own != self.own:
            self.earlier.append(self.own)
            self._load(own)

    def undo(self) -> None:
        if self.earlier:
            self._load(self.earlier.pop())

    def _load(self, own: Definition) -> None:
        self.own, self.values = own, self._values_of(own)
        self.mode: Mode | None = None
        self.problem = ""
        try:
            mode = mode_from(own, BUILT_IN)
            check_every_option(mode)
            self.mode = mode
        except BadKeyError as error:
            self.problem = filled("{}.", capitalised(str(error)))

    @staticmethod
    def _values_of(own: Definition) -> BlueprintBuilder:
        return BlueprintBuilder(merged(base_of(own, BUILT_IN), own))

    @property
    def base(self) -> str | None:
        return name_from(self.own["based_on"]) if "based_on" in self.own else None

    @property
    def text(self) -> str:
        return mode_text(self.own)

    def set(self, key: str, value: Any) -> None:
        """Set a key. A value that only repeats the base is left out, so that the text stays short."""
        part = key.rpartition(".")[0]
        own = without(self.own, key) if key in RULES or key in MECHANICS else dict(self.own)
        own.pop(key, None)
        if self._values_of(own)[key] != value:
            own |= {part: True, key: value} if part in MECHANICS else {key: value}
        if key == "width" and (board := self.values["board"]):
            if _fitted(self._widest_board, len(board[0])) != board:
                self._widest_board = board
            own["board"] = _fitted(self._widest_board, value)
        self.become(own)

    def set_targets(self, table: str, targets: dict[str, Any]) -> None:
        """Replace the targets, by measure, of the "goal" or the "limit" table."""
        self.become(
            without(self.own, table) | {table: False} | {f"{table}.{key}": n for key, n in targets.items()}
        )

    def start_from(self, base: str | None) -> None:
        """Change the base mode, and keep only the name, the description and the help."""
        words = {key: value for key, value in self.own.items() if key in ("name", "about", "help")}
        self.become(words | ({"based_on": base} if base else {}))
