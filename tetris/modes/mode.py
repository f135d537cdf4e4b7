"""What the catalog knows of a mode."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from tetris.components.level import Level
from tetris.engine.buttons import Button
from tetris.engine.game import Game
from tetris.modes.opening import Opening, open_level
from tetris.rules.options import Option
from tetris.rules.ruleset import Ruleset

SECOND_PLAYER = "p2_"
"""The prefix of the second player's handling options."""

Options = Mapping[str, Any]
Builder = Callable[[int, Options, Opening], Game]
"""Makes a game from a seed, checked options and an opening position."""


@dataclass(frozen=True)
class Mode:
    name: str
    tagline: str
    """One line, for the menu."""
    help: tuple[str, ...]
    build: Builder
    options: tuple[Option, ...] = ()
    ranked_by: Literal["score", "time"] | None = "score"
    readouts: tuple[str, ...] = ("score", "level", "lines", "time")
    """The figures beside the well, most important first."""
    emblem: str = "T"
    """The tile that stands for the mode in menus."""
    skin: str = ""
    """Another tile set, with colours that follow the level."""
    shows_statistics: bool = False
    keys: tuple[str, ...] = ("blocks",)
    """The key map of each player."""
    reserves_ctrl: bool = False
    mouse_buttons: tuple[Button, ...] = ()
    """Buttons that are on screen too."""

    @property
    def title(self) -> str:
        return self.name.capitalize()

    def key_contexts(self, options: Options) -> tuple[str, ...]:
        """Those of the people who play. Against the bot, a player has their usual keys."""
        return ("blocks",) if options.get("opponent") == "bot" else self.keys


def block_game(rules: Callable[[Options], Ruleset]) -> Builder:
    """The builder of a one-player mode that is nothing but a ruleset."""

    def build(seed: int, options: Options, opening: Opening) -> Level:
        return open_level(rules(options), seed, options, opening)

    return build
