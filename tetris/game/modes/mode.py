"""The base classes of all modes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from tetris.engine.buttons import Button
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.game import Ending, FinalPlace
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
"""The second player's handling options have this prefix."""

LEVEL_THEMES = ("dawn", "deep", "city", "aurora", "orbit")
"""A game passes through these themes as its level rises."""

Options = Mapping[str, Any]


class Layout(Enum):
    """A layout selects the view that shows a game."""

    WELL = auto()
    CONSOLE = auto()
    ARCADE = auto()
    WELL_WITH_TOOLS = auto()
    STAGE = auto()
    TWO_WELLS = auto()
    BATTLE = auto()
    SCRIPTED_MATCH = auto()
    SHARED_WELL = auto()
    MAZE = auto()


class Seat(NamedTuple):
    """A seat is one player's place in a game."""

    name: str = tr("You")
    keys: str = "blocks"
    """A person in this seat uses the key map of this name."""
    bot: Opponent | None = None
    color: int | None = None
    """If this is None, the colour follows from the seat's number."""
    team: int = 0
    pace: float = 0
    """A bot in this seat places this many pieces a second. At 0, it keeps its own pace."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Mode(ABC):
    """A mode describes one way to play, and starts its games.

    Two modes are equal if they have the same name and play alike, so that they can share high scores.
    """

    players: ClassVar[int] = 1
    """This is 2 for a duel. A battle leaves it at 1, and lists its players in its options."""
    layouts: ClassVar[tuple[Layout, ...]]
    """These layouts can show this kind of game."""

    name: str
    title: str
    tagline: str
    """The menu shows this one line."""
    help: tuple[str, ...]
    layout: Layout = Layout.WELL
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = ()
    """The options that these presets set are shown on a separate screen."""
    ranking: Ranking = HighestScore()
    medals: tuple[float, ...] = ()
    """These four results, easiest first, earn a medal under the default options."""
    readouts: tuple[Readout, ...] = ()
    """These are shown beside the well, the most important first."""
    figures: tuple[Readout, ...] = ()
    """These are shown in the results."""
    definition: dict[str, Any] | None = None
    """This holds every value of the mode's file, if it has one."""
    modifiers: tuple[str, ...] = ()
    """These modifiers have been applied to the definition. The title names them too."""
    emblem: str = "T"
    """The mode's pictogram has the colour of this tile."""
    place: str = LEVEL_THEMES[0]
    """The mode's games begin in this theme."""
    mouse_buttons: tuple[Button, ...] = ()
    """These buttons are also drawn on screen, to be clicked."""

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Mode) and self.name == other.name and self._gameplay == other._gameplay
        )

    def __hash__(self) -> int:
        return hash(self.name)

    @cached_property
    def _gameplay(self) -> object:
        """Return everything that decides how a game plays and is ranked."""
        return self.ranking.measure

    @property
    def shows_attack(self) -> bool:
        """Tell whether the garbage that a clear sends matters in this mode."""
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
        """Start a game. The options are already checked, and include the handling."""

    def blueprint_for(self, options: Options) -> Blueprint | None:
        """Return the blueprint for these options, or None if the game has no falling pieces."""
        return None

    def has_default_ranked_options(self, options: Options) -> bool:
        return all(options[each.name] == each.default for each in self.options if each.ranked)

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return (Seat(),)

    def line_up(self, options: Options) -> str | None:
        """Say what kind of battle this is, in the words that the score database stores."""
        return None

    def title_for(self, options: Options) -> str:
        return self.title

    def own_seat(self, options: Options) -> int:
        """Return the seat of the player whose game this is."""
        return 0

    def local_seats(self, options: Options) -> list[int]:
        """Return the seats that people played at the computer that recorded the game."""
        return [at for at, seat in enumerate(self.seats(options)) if seat.bot is None]

    def is_watched(self, options: Options) -> bool:
        """Tell whether the person who recorded the game was only a spectator."""
        return False

    def why_unranked(self, options: Options) -> str:
        """Say why a game with these options cannot enter the top ten, or return ""."""
        return ""

    def can_continue(self, options: Options) -> bool:
        """Tell whether the players at this computer can take over from a replay by themselves."""
        return True

    def ending_of(self, game: Game) -> Ending:
        return Ending.WON if game.won else Ending.LOST

    def final_place(self, game: Game) -> FinalPlace | None:
        """Return the player's place in a finished match of three or more sides."""
        return None

    def key_contexts(self, options: Options) -> list[str]:
        """Return the names of the key maps that the human players use."""
        return [seat.keys for seat in self.seats(options) if seat.bot is None]


@dataclass(frozen=True, kw_only=True, eq=False)
class BlockMode(Mode):
    """A block mode starts a game of falling pieces, by default for one player."""

    layouts: ClassVar[tuple[Layout, ...]] = (Layout.WELL, Layout.CONSOLE, Layout.ARCADE)
    blueprint: Callable[[Options], Blueprint]
    opening: Opening = Opening()
    """Games start from this position, unless they are given another."""
    _built: dict[str, Blueprint] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        """Refuse an unplayable mode now, and not when a player chooses it."""
        blueprint = self.blueprint_for(self.defaults)
        if self.ranking.needs_goal and not blueprint.goals:
            reason = tr("takes only games that are won, and it has no goal")
            raise BadModeError(self.name, tr("its ranking"), reason, "ranking")

    @classmethod
    def own_options(cls, blueprint: Blueprint) -> tuple[Option, ...]:
        """Return the options that every mode of this class has."""
        return ()

    def incompatibility(self, blueprint: Blueprint) -> tuple[str, str] | None:
        """Return a key of the mode file that this kind of game cannot have, and why, or None."""
        return None

    def adapted(self, blueprint: Blueprint, options: Options) -> Blueprint:
        """Return the blueprint with the effect of the options in `own_options`, if they have one."""
        return blueprint

    @cached_property
    def _gameplay(self) -> object:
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
        """Build the blueprint, or raise ValueError if these options do not work together."""
        chosen = repr([options[option.name] for option in self.options])
        blueprint = self._built.get(chosen)
        if blueprint is None:  # The last one is cached, since checking it is slower than starting a game.
            blueprint = self.adapted(self.blueprint(options), options)
            if incompatibility := self.incompatibility(blueprint):
                raise BadModeError(self.name, tr("its kind of game"), incompatibility[1], incompatibility[0])
            self._built.clear()
            self._built[chosen] = blueprint
        return blueprint

    def start(self, seed: int, options: Options, opening: Opening, rules_version: RulesVersion) -> Game:
        blueprint = rules_version.adapt(self.blueprint_for(options))
        return open_level(Level, blueprint, opening.with_defaults(self.opening), seed, handling_in(options))
