"""The modes of games that were played elsewhere. They can be watched and studied, but not played."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar

from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.game import Ending
from tetris.engine.text.words import joined, tr, tr_as
from tetris.game.blueprint import Blueprint
from tetris.game.controls.modern import ModernControls
from tetris.game.modes.battle import SPECTATOR
from tetris.game.modes.game import Game
from tetris.game.modes.mode import Layout, Mode, Options, Seat
from tetris.game.modes.opening import Opening
from tetris.game.modes.rankings import FastestTime, HighestScore, MostOf, Ranking, WonOrNot
from tetris.game.modes.readouts import Count, LevelNumber, PiecesPerSecond, Score, Stopwatch, Time, TimeLeft
from tetris.game.modes.roster import display_name
from tetris.game.readout import Readout
from tetris.game.rules.attack import Chaining, Charging, GuidelineAttack
from tetris.game.rules.field import BlockOut
from tetris.game.rules.options import Option
from tetris.game.rules.progress import Goal, Measure
from tetris.game.rules.rotation import MODERN_ROTATIONS
from tetris.game.rules.rule import by_name
from tetris.game.rules.ruleset import Ruleset
from tetris.game.rules.spins import AllMini, AllMiniPlus, AllSpins, TSpins
from tetris.game.scripted.parts import ScriptedAttacks, ScriptedGarbage
from tetris.game.scripted.rounds import ListedRound, RoundList, listed_rounds
from tetris.game.scripted.scripted_level import ScriptedLevel
from tetris.game.scripted.scripted_match import ScriptedMatch
from tetris.game.versions.catalog import RulesVersion

_SPINS = by_name(TSpins(), AllSpins(), AllMini(), AllMiniPlus())
_ATTACK_TABLES = by_name(GuidelineAttack(), Chaining(), Charging())
_BLITZ_TICKS = 120 * TICKS_PER_SECOND
_LARGEST_GOAL = 100_000


class _PlayerNames(Option):
    """This option names each player."""

    def allows(self, value: object) -> bool:
        return isinstance(value, list) and list(map(type, value)) == [str] * len(self.default)

    @property
    def limits(self) -> str:
        return f"a list of {len(self.default)} names"


@dataclass(frozen=True, kw_only=True, eq=False)
class ImportedMode(Mode):
    """An imported mode starts a scripted game, of one player or two, for one kind of another game's."""

    layouts: ClassVar[tuple[Layout, ...]] = (Layout.WELL, Layout.SCRIPTED_MATCH)
    like: str
    """This names the nearest of our own modes, whose pictogram it borrows."""
    goal: Measure | None = None
    """The option `goal` is a target for this count."""

    @property
    def is_match(self) -> bool:
        return self.layout is Layout.SCRIPTED_MATCH

    @property
    def shows_attack(self) -> bool:
        return self.is_match

    def start(self, seed: int, options: Options, opening: Opening, rules_version: RulesVersion) -> Game:
        blueprint, rounds = self.blueprint_for(options), self.rounds(options)
        if self.is_match:
            return ScriptedMatch(blueprint, rounds, self.own_seat(options))
        return ScriptedLevel(blueprint, seed, wins=rounds[0].winner == 0)

    def rounds(self, options: Options) -> tuple[ListedRound, ...]:
        return listed_rounds(options["rounds"])

    def blueprint_for(self, options: Options) -> Blueprint:
        """Return our rules that are nearest to the game's. Only a review or a rehearsal plays by them."""
        rules = options["rotation"], options["spins"], options["attack_table"]
        return _blueprint(self, *rules, options.get("goal", _BLITZ_TICKS))

    def seats(self, options: Options) -> tuple[Seat, ...]:
        return tuple(Seat(display_name(name, None)) for name in options["names"])

    def own_seat(self, options: Options) -> int:
        return max(0, int(options["seat"]))

    def is_watched(self, options: Options) -> bool:
        return bool(options["seat"] == SPECTATOR)

    def local_seats(self, options: Options) -> list[int]:
        return [] if self.is_watched(options) else [options["seat"]]

    def why_unranked(self, options: Options) -> str:
        return tr("Unranked: it was played in another game.")

    def can_continue(self, options: Options) -> bool:
        return False

    def ending_of(self, game: Game) -> Ending:
        if not game.over:
            return Ending.NOT_FINISHED
        if isinstance(game, ScriptedMatch) and game.winner is None:
            return Ending.DRAWN
        return super().ending_of(game)


@lru_cache(maxsize=64)
def _blueprint(mode: ImportedMode, rotation: str, spins: str, attack: str, goal: int) -> Blueprint:
    rules = Ruleset(
        rotation=MODERN_ROTATIONS[rotation],
        spins=_SPINS[spins],
        attack=_ATTACK_TABLES[attack],
        top_out=BlockOut(),
    )
    return Blueprint(
        mode.name,
        ModernControls(),
        rules,
        (ScriptedAttacks() if mode.is_match else ScriptedGarbage(),),
        (Goal(mode.goal, goal),) if mode.goal and goal else (),
        mode.ranking.tallied_measure,
    )


def _options(players: int) -> tuple[Option, ...]:
    return (
        _PlayerNames("names", "", (), [""] * players, ranked=False),
        Option("seat", "", range(SPECTATOR, players), 0, ranked=False),
        RoundList("rounds", "", range(players), [{"ticks": 1}], ranked=False),
        Option("rotation", "", tuple(MODERN_ROTATIONS), "srs+", ranked=False),
        Option("spins", "", tuple(_SPINS), "t", ranked=False),
        Option("attack_table", "", tuple(_ATTACK_TABLES), "chaining", ranked=False),
    )


def _mode(site: str, kind: str, title: str, like: str, **more: Any) -> ImportedMode:
    name = f"{site.lower().replace('.', '')}-{kind}"
    return ImportedMode(name=name, title=joined(" · ", [site, title]), tagline="", help=(), like=like, **more)


def _match(kind: str, title: str) -> ImportedMode:
    layout, options = Layout.SCRIPTED_MATCH, _options(2)
    return _mode(
        "TETR.IO",
        kind,
        title,
        "versus",
        layout=layout,
        options=options,
        ranking=WonOrNot(),
        emblem="Z",
        place="city",
    )


def _solo(
    site: str,
    kind: str,
    title: str,
    like: str,
    ranking: Ranking,
    *readouts: Readout,
    goal: Measure | None = None,
    usual: int = 0,
) -> ImportedMode:
    """If there is a `usual` goal, the game has the option `goal`."""
    own = (Option("goal", tr("Goal"), range(_LARGEST_GOAL + 1), usual),) if usual else ()
    options = (*_options(1), *own)
    return _mode(
        site,
        kind,
        title,
        like,
        ranking=ranking,
        readouts=readouts,
        figures=readouts,
        options=options,
        goal=goal,
    )


_LINES, _PIECES, _SPRINT = Count(Measure.LINES), Count(Measure.PIECES), tr_as("mode", "Sprint")
_RACE = FastestTime(), Stopwatch(), _LINES, _PIECES, PiecesPerSecond()
IMPORTED_MODES = {
    mode.name: mode
    for mode in (
        _match("league", tr("League")),
        _match("room", tr("Room")),
        _solo("TETR.IO", "sprint", _SPRINT, "sprint", *_RACE, goal=Measure.LINES, usual=40),
        _solo(
            "TETR.IO",
            "blitz",
            "Blitz",
            "ultra",
            HighestScore(),
            Score(),
            TimeLeft(),
            LevelNumber(),
            _LINES,
            goal=Measure.TICKS,
        ),
        _solo(
            "TETR.IO",
            "custom",
            tr("Custom game"),
            "zen",
            HighestScore(),
            Score(),
            Time(),
            _LINES,
            PiecesPerSecond(),
        ),
        _solo("Jstris", "sprint", _SPRINT, "sprint", *_RACE, goal=Measure.LINES, usual=40),
        _solo(
            "Jstris",
            "cheese",
            tr_as("mode", "Dig"),
            "dig",
            FastestTime(),
            Stopwatch(),
            Count(Measure.GARBAGE),
            _PIECES,
            PiecesPerSecond(),
            goal=Measure.GARBAGE,
            usual=100,
        ),
        _solo(
            "Jstris",
            "perfect-clears",
            tr_as("mode", "Perfect clears"),
            "perfect-clears",
            MostOf(Measure.PERFECT_CLEARS),
            Count(Measure.PERFECT_CLEARS),
            Time(),
            _PIECES,
            PiecesPerSecond(),
        ),
    )
}
"""Each is named by its site and its kind, such as `tetrio-league`."""
