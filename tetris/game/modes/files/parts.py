"""Everything that a mode file can name. A new rule, mechanic or readout goes here, its keys in keys.py."""

from collections.abc import Callable
from functools import cache
from typing import Any

from tetris.engine.resources import resource_path
from tetris.game.controls.arcade import ArcadeControls
from tetris.game.controls.console import ConsoleControls
from tetris.game.controls.modern import ModernControls
from tetris.game.formats.shape_file import parse_shapes
from tetris.game.mechanics.attacks import Attacks, Backfire, Feed, NextAttack, Siege
from tetris.game.mechanics.boss import Boss
from tetris.game.mechanics.fading import Fading
from tetris.game.mechanics.finesse import Finesse
from tetris.game.mechanics.flood import Flood
from tetris.game.mechanics.focus import Focus
from tetris.game.mechanics.garbage import Buried, GarbageToDig, Rubble
from tetris.game.mechanics.grades import Grade, Grades
from tetris.game.mechanics.lose_conditions import OnlyClears, PerfectRun, Unbroken
from tetris.game.mechanics.mechanic import Mechanic
from tetris.game.mechanics.picture import Picture
from tetris.game.mechanics.piece_counts import PieceCounts
from tetris.game.mechanics.rising_garbage import NextRow, RisingGarbage
from tetris.game.mechanics.sections import Sections
from tetris.game.mechanics.sinking import Sinking
from tetris.game.mechanics.splits import Splits
from tetris.game.mechanics.tempo import NextTempo, Tempo
from tetris.game.mechanics.throttle import Multiplier, Speed, Throttle
from tetris.game.modes import readouts
from tetris.game.readout import Readout
from tetris.game.rules import (
    attack,
    clearing,
    dealing,
    falling,
    field,
    locking,
    progress,
    rotation,
    scoring,
    shapes,
    spins,
)
from tetris.game.rules.progress import Measure
from tetris.game.rules.shapes import Shape


def _named(*kinds: type[Any]) -> dict[str, type[Any]]:
    return {kind.name: kind for kind in kinds}


# The rules are listed by their key in a mode file, then by name. The first of each is the default.
RULES = {
    "controls": _named(ModernControls, ConsoleControls, ArcadeControls),
    "dealing": _named(dealing.Bags, dealing.Uniform, dealing.History, dealing.ConsoleDraw, dealing.NoDealing),
    "spawning": _named(field.AboveWell, field.OnTheStack, field.InsideWell, field.InsideWellLeft),
    "rotation": _named(
        rotation.SuperRotation,
        rotation.SuperRotationPlus,
        rotation.ArcadeKicks,
        rotation.SidewaysKicks,
        rotation.NoKicks,
    ),
    "gravity": _named(
        falling.ModernGravity,
        falling.SteadyGravity,
        falling.InstantGravity,
        falling.LinearGravity,
        falling.ConsoleGravity,
        falling.ArcadeGravity,
    ),
    "falling": _named(falling.ByRows, falling.ByPixels),
    "locking": _named(locking.LockDelay, locking.StepDelay, locking.ManualLock, locking.FailedFall),
    "clearing": _named(clearing.FullRows, clearing.Cascade, clearing.MatchRuns),
    "entry": _named(field.FixedEntry, field.ConsoleEntry),
    "top_out": _named(field.LockOut, field.BlockOut, field.TopRow, field.OverlappingLock),
    "spins": _named(spins.TSpins, spins.AllSpins, spins.AllMini, spins.AllMiniPlus, spins.NoSpins),
    "scoring": _named(
        scoring.GuidelineScoring,
        scoring.PlainScoring,
        scoring.ChainScoring,
        scoring.ConsoleScoring,
        scoring.ArcadeScoring,
        scoring.PieceScoring,
    ),
    "attack_table": _named(attack.GuidelineAttack, attack.Chaining, attack.Charging),
    "levels": _named(progress.Levels, progress.RisingLevels, progress.WaitingLevels, progress.ConsoleLevels),
}

# A game calls its mechanics in this order, whatever the order of its file. Replays depend on it.
MECHANICS: dict[str, type[Mechanic]] = {
    kind.key(): kind
    for kind in (
        Focus,
        Finesse,
        Splits,
        PieceCounts,
        Throttle,
        Buried,
        Rubble,
        GarbageToDig,
        RisingGarbage,
        Attacks,
        Backfire,
        Siege,
        Sections,
        Grades,
        OnlyClears,
        Unbroken,
        PerfectRun,
        Sinking,
        Fading,
        Boss,
        Flood,
        Tempo,
        Picture,
        Feed,
    )
}

MEASURES = {measure.key: measure for measure in Measure}

READOUTS: dict[str, Readout] = {
    **{key: readouts.Count(measure) for key, measure in MEASURES.items() if measure is not Measure.TICKS},
    "score": readouts.Score(),
    "level": readouts.LevelNumber(),
    "grade": Grade(),
    "time": readouts.Time(),
    "pace": readouts.PiecesPerSecond(),
    "keys_a_piece": readouts.KeysAPiece(),
    "tetris_rate": readouts.TetrisRate(),
    "speed": Speed(),
    "multiplier": Multiplier(),
    "next_row": NextRow(),
    "next_attack": NextAttack(),
    "next_tempo": NextTempo(),
}


@cache
def _shapes_in_file(file: str, *more: str) -> tuple[Shape, ...]:
    outlines = parse_shapes(resource_path("shapes", f"{file}.txt").read_text("utf-8")).outlines
    return tuple(map(shapes.shape_from_outline, [*outlines, *more]))


SHAPE_SETS: dict[str, Callable[[], tuple[Shape, ...]]] = {
    "tetrominoes": lambda: shapes.TETROMINOES,
    "console": lambda: shapes.CLASSIC_TETROMINOES,
    "arcade": lambda: shapes.ARCADE_TETROMINOES,
    "fixed": lambda: shapes.FIXED_TETROMINOES,
    "small": lambda: _shapes_in_file("small"),
    "pentominoes": lambda: _shapes_in_file("pentominoes", "XXXXX"),
    "panels": lambda: shapes.SINGLE_PANELS,
    "stacks": cache(shapes.panel_stacks),
}
