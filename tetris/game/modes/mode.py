"""What the catalog knows of a mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from tetris.engine.buttons import Button
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.game import Ending
from tetris.engine.text.words import tr
from tetris.game.blueprint import Blueprint
from tetris.game.level import Level
from tetris.game.mechanics.attacks import Attacks
from tetris.game.modes.game import Game
from tetris.game.modes.opening import Opening, handling_in, open_level
from tetris.game.modes.opponents import Opponent
from tetris.game.modes.rankings import HighestScore, Ranking
from tetris.game.readout import Readout
from tetris.game.rules.options import Option, Preset
from tetris.game.rules.progress import Measure
from tetris.game.rules.rule import BadModeError
from tetris.game.versions.catalog import RulesVersion

SECOND_PLAYER = "p2_"
"""The prefix of the second player's handling options."""

JOURNEY = ("dawn", "deep", "city", "aurora", "orbit")
"""The themes through which the levels lead."""

Options = Mapping[str, Any]


class Layout(Enum):
    """How a game is shown. Each has a view."""

    WELL = auto()
    CONSOLE = auto()
    ARCADE = auto()
    WELL_WITH_TOOLS = auto()
    TWO_WELLS = auto()
    BATTLE = auto()
    MAZE = auto()


class Seat(NamedTuple):
    """One player's place in a game."""

    name: str = tr("You")
    keys: str = "blocks"
    """The key map of a person who sits here."""
    bot: Opponent | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Mode(ABC):
    """Two are equal if they have one name and play alike, and so can share their high scores."""

    players: ClassVar[int] = 1
    layouts: ClassVar[tuple[Layout, ...]]
    """Those that can show its kind of game."""

    name: str
    title: str
    tagline: str
    """One line, for the menu."""
    help: tuple[str, ...]
    layout: Layout = Layout.WELL
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = ()
    """Sets of rules. The options that they give values to have a screen of their own."""
    ranking: Ranking = HighestScore()
    medals: tuple[float, ...] = ()
    """Four results to aim at, the easiest first. They are for the usual options."""
    readouts: tuple[Readout, ...] = ()
    """Beside the well, most important first."""
    figures: tuple[Readout, ...] = ()
    """In the results."""
    definition: dict[str, Any] | None = None
    """All that its file says, if it has one."""
    emblem: str = "T"
    """The tile that stands for the mode in menus."""
    place: str = JOURNEY[0]
    """The theme in which its games begin."""
    mouse_buttons: tuple[Button, ...] = ()
    """Buttons that are on screen too."""

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Mode) and self.name == other.name and self._play == other._play
        )

    def __hash__(self) -> int:
        return hash(self.name)

    @cached_property
    def _play(self) -> object:
        """All that decides a game and its rank."""
        return self.ranking.measure

    @property
    def shows_attack(self) -> bool:
        """Whether what a clear sends matters."""
        return False

    @cached_property
    def tick_rate(self) -> float:
        blueprint = self.blueprint_for(self.defaults)
        return blueprint.rules.tick_rate if blueprint else TICKS_PER_SECOND

    @property
    def defaults(self) -> Options:
        return {option.name: option.default for option in self.options}

    @abstractmethod
    def start(self, seed: int, options: Options, opening: Opening, rules_version: RulesVersion) -> Game:
        """The options are checked, and include the handling."""

    def blueprint_for(self, options: Options) -> Blueprint | None:
        """None if the game has no falling pieces."""
        return None

    def has_usual_table(self, options: Options) -> bool:
        return all(options[each.name] == each.default for each in self.options if each.ranked)

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return (Seat(),)

    def own_seat(self, options: Options) -> int:
        """Whose game it is."""
        return 0

    def is_watched(self, options: Options) -> bool:
        """Whether the person whose replay it is has no seat in the game."""
        return False

    def can_continue(self, options: Options) -> bool:
        """Whether play can go on from a replay, with nobody but the players at this computer."""
        return True

    def ending_of(self, game: Game) -> Ending:
        return Ending.WON if game.won else Ending.LOST

    def key_contexts(self, options: Options) -> list[str]:
        """The key maps of the people who play."""
        return [seat.keys for seat in self.seats(options) if seat.bot is None]


@dataclass(frozen=True, kw_only=True, eq=False)
class BlockMode(Mode):
    """One player and one well."""

    layouts: ClassVar[tuple[Layout, ...]] = (Layout.WELL, Layout.CONSOLE, Layout.ARCADE)
    blueprint: Callable[[Options], Blueprint]
    opening: Opening = Opening()
    """What its games start from, unless they are given something else."""
    _built: dict[str, Blueprint] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        """Refuse it now, and not when a player chooses it."""
        if self.ranking.needs_goal and not self.blueprint_for(self.defaults).goals:
            raise BadModeError(
                self.name,
                tr("its ranking"),
                tr("takes only games that are won, and it has no goal"),
                "ranking",
            )
        self.blueprint_for(self.defaults)

    @classmethod
    def own_options(cls, blueprint: Blueprint) -> tuple[Option, ...]:
        """Those that every mode of its kind has."""
        return ()

    def incompatibility(self, blueprint: Blueprint) -> tuple[str, str] | None:
        """A key of its file, and why its kind of game cannot have that."""
        return None

    @cached_property
    def _play(self) -> object:
        blueprint, given = self.blueprint_for(self.defaults), self.definition or {}
        offers = {
            each.name: (
                each.ranked,
                *(given.get(f"options.{each.name}.{how}") for how in ("sets", "removes")),
            )
            for each in self.options
        }
        return type(self), blueprint, self.opening, type(self.ranking), offers

    @cached_property
    def shows_attack(self) -> bool:
        blueprint = self.blueprint_for(self.defaults)
        return (
            any(option.name == "attack_table" for option in self.options)
            or any(isinstance(mechanic, Attacks) for mechanic in blueprint.mechanics)
            or blueprint.ranked_by is Measure.ATTACK
        )

    def blueprint_for(self, options: Options) -> Blueprint:
        """Raises ValueError if these options do not work together."""
        chosen = repr([options[option.name] for option in self.options])
        blueprint = self._built.get(chosen)
        if blueprint is None:  # Checking one takes longer than starting its game.
            blueprint = self.blueprint(options)
            if incompatibility := self.incompatibility(blueprint):
                raise BadModeError(self.name, tr("its kind of game"), incompatibility[1], incompatibility[0])
            self._built.clear()
            self._built[chosen] = blueprint
        return blueprint

    def start(self, seed: int, options: Options, opening: Opening, rules_version: RulesVersion) -> Game:
        blueprint = rules_version.adapt(self.blueprint_for(options))
        return open_level(Level, blueprint, opening.over(self.opening), seed, handling_in(options))
