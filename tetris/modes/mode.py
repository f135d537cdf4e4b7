"""What the catalog knows of a mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from tetris.components.blueprint import Blueprint
from tetris.components.level import Level
from tetris.components.readout import Readout
from tetris.engine.buttons import Button
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.modes.editions import Edition
from tetris.modes.game import Game
from tetris.modes.opening import Opening, handling_in, open_level
from tetris.modes.rankings import HighestScore, Ranking
from tetris.modes.readouts import BASICS, EFFORT, SKILL, LevelNumber, Lines, Score, Time
from tetris.rules.options import Option, Preset
from tetris.rules.progress import Measure
from tetris.rules.rule import BadModeError

SECOND_PLAYER = "p2_"
"""The prefix of the second player's handling options."""

Options = Mapping[str, Any]


class Layout(Enum):
    """How a game is shown. Each has a view."""

    WELL = auto()
    CONSOLE = auto()
    WELL_WITH_TOOLS = auto()
    TWO_WELLS = auto()
    MAZE = auto()


class Seat(NamedTuple):
    """One player's place in a game."""

    name: str = "You"
    keys: str = "blocks"
    """The key map of a person who sits here."""
    bot_strength: int | None = None


@dataclass(frozen=True, kw_only=True)
class Mode(ABC):
    players: ClassVar[int] = 1
    layouts: ClassVar[tuple[Layout, ...]]
    """Those that can show its kind of game."""

    name: str
    tagline: str
    """One line, for the menu."""
    help: tuple[str, ...]
    layout: Layout = Layout.WELL
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = ()
    """Sets of rules. The options that they give values to have a screen of their own."""
    ranking: Ranking = HighestScore()
    readouts: tuple[Readout, ...] = (Score(), LevelNumber(), Lines(), Time())
    """Beside the well, most important first."""
    figures: tuple[Readout, ...] = (*BASICS, *EFFORT, *SKILL)
    """In the results."""
    emblem: str = "T"
    """The tile that stands for the mode in menus."""
    mouse_buttons: tuple[Button, ...] = ()
    """Buttons that are on screen too."""

    def __post_init__(self) -> None:
        """Refuse it now, and not when a player chooses it."""
        if self.layout not in self.layouts:
            raise BadModeError(
                self.name, f"its layout ({self.layout.name.lower()})", "is for another kind of game"
            )
        blueprint = self.blueprint_for(self.defaults)
        if blueprint and blueprint.name != self.name:
            raise BadModeError(self.name, "its blueprint", f"is called {blueprint.name}")
        if self.ranking.measure is Measure.TICKS and self.tick_rate != TICKS_PER_SECOND:
            raise BadModeError(self.name, "its ranking", f"reads times at {TICKS_PER_SECOND} ticks a second")
        if blueprint and self.ranking.needs_goal and not blueprint.goal:
            raise BadModeError(self.name, "its ranking", "takes only games that are won, and it has no goal")

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def shows_attack(self) -> bool:
        """Where the player chooses the attack table, what a clear sends matters."""
        return any(option.name == "attack_table" for option in self.options)

    @cached_property
    def tick_rate(self) -> float:
        blueprint = self.blueprint_for(self.defaults)
        return blueprint.rules.tick_rate if blueprint else TICKS_PER_SECOND

    @property
    def defaults(self) -> Options:
        return {option.name: option.default for option in self.options}

    @abstractmethod
    def start(self, seed: int, options: Options, opening: Opening, edition: Edition) -> Game:
        """The options are checked, and include the handling."""

    def blueprint_for(self, options: Options) -> Blueprint | None:
        """None if the game has no falling pieces."""
        return None

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return (Seat(),)

    def key_contexts(self, options: Options) -> list[str]:
        """The key maps of the people who play."""
        return [seat.keys for seat in self.seats(options) if seat.bot_strength is None]


@dataclass(frozen=True, kw_only=True)
class BlockMode(Mode):
    """One player and one well."""

    layouts: ClassVar[tuple[Layout, ...]] = (Layout.WELL, Layout.CONSOLE)

    blueprint: Blueprint | Callable[[Options], Blueprint]
    """A function, if the options change it."""
    _built: dict[str, Blueprint] = field(default_factory=dict, init=False, repr=False, compare=False)

    def blueprint_for(self, options: Options) -> Blueprint:
        if not callable(self.blueprint):
            return self.blueprint
        chosen = repr([options[option.name] for option in self.options])
        if chosen not in self._built:  # Checking one takes longer than starting its game.
            self._built.clear()
            self._built[chosen] = self.blueprint(options)
        return self._built[chosen]

    def start(self, seed: int, options: Options, opening: Opening, edition: Edition) -> Game:
        return open_level(
            Level, edition.adapt(self.blueprint_for(options)), opening, seed, handling_in(options)
        )
