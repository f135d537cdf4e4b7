"""The achievements, in the order in which they are shown."""

from collections.abc import Callable
from dataclasses import dataclass

from tetris.engine.clears import TETRIS_LINES, LineClear, PerfectClear, Spin
from tetris.engine.text.words import tr, tr_as
from tetris.game.mechanics.grades import GRADES
from tetris.game.modes.opponents import OPPONENTS
from tetris.game.modes.worlds import STAGE_NAMES, WORLDS, World
from tetris.profile.progress import achievement_rules as rules
from tetris.profile.progress.achievement_rules import Counter, Filter, in_mode, is_fair
from tetris.profile.progress.journey import STARS_A_STAGE
from tetris.profile.progress.medals import has_medals


@dataclass(frozen=True, eq=False)
class Achievement:
    """An achievement is a moment worth remembering. It is earned when some figure reaches its target."""

    key: str
    """This names its pictogram, and `tetris stats` prints it. A released key must never change."""
    title: str
    about: str
    target: int


@dataclass(frozen=True, eq=False)
class GameAchievement(Achievement):
    """A game achievement is earned by a stored game."""

    applies_to: Filter
    new_counter: Callable[[], Counter]


@dataclass(frozen=True, eq=False)
class TrainingAchievement(Achievement):
    """A training achievement is earned under Learn."""

    count: Callable[[set[str]], int]
    """This takes the keys of the exercises that were solved."""


def _in_one_game(
    key: str, title: str, about: str, applies_to: Filter, counter: Counter, target: int = 1
) -> Achievement:
    return GameAchievement(key, title, about, target, applies_to, lambda: counter)


def _boss(key: str, title: str, world: World) -> Achievement:
    about = tr("Beat the boss of {world}, on the Journey.", world=world.title)
    return _in_one_game(key, title, about, in_mode(world.stages[-1]), rules.is_won)


_CLEARS = (
    _in_one_game(
        "tetris",
        tr_as("achievement", "Four on the floor"),
        tr("Clear four lines with one piece."),
        is_fair,
        rules.clears_of(LineClear(TETRIS_LINES)),
    ),
    _in_one_game(
        "ten-tetrises",
        tr_as("achievement", "Worth the wait"),
        tr("Make ten Tetrises in one game."),
        is_fair,
        rules.clears_of(LineClear(TETRIS_LINES)),
        10,
    ),
    _in_one_game(
        "t-spin-double",
        tr_as("achievement", "Plot twist"),
        tr("Clear two lines with a T-spin."),
        is_fair,
        rules.clears_of(LineClear(2, Spin.FULL)),
    ),
    _in_one_game(
        "t-spin-triple",
        tr_as("achievement", "Triple axel"),
        tr("Clear three lines with a T-spin."),
        is_fair,
        rules.clears_of(LineClear(3, Spin.FULL)),
    ),
    _in_one_game(
        "perfect-clear",
        tr_as("achievement", "Clean slate"),
        tr("Clear every tile from a well of full width."),
        is_fair,
        rules.clears_of(PerfectClear()),
    ),
    _in_one_game(
        "combo",
        tr_as("achievement", "On a roll"),
        tr("Reach a combo of 8 in a well of full width."),
        is_fair,
        rules.best_combo,
        8,
    ),
    _in_one_game(
        "focus",
        tr_as("achievement", "And breathe out"),
        tr("Clear 12 lines with one Focus."),
        rules.is_stage,
        rules.best_focus,
        12,
    ),
    GameAchievement(
        "lines",
        tr_as("achievement", "The bottom line"),
        tr("Clear 10,000 lines, over all your games."),
        10_000,
        rules.any_game,
        rules.LineCount,
    ),
)
_MODES = (
    _in_one_game(
        "marathon",
        tr_as("achievement", "In the long run"),
        tr("Clear all 150 lines of a Marathon."),
        in_mode("marathon"),
        lambda game: game.closing.lines,
        150,
    ),
    _in_one_game(
        "sprint-2-minutes",
        tr_as("achievement", "Soft-boiled"),
        tr("Finish a 40-line Sprint in under two minutes."),
        in_mode("sprint"),
        rules.sprint_under(120),
    ),
    _in_one_game(
        "sprint-1-minute",
        tr_as("achievement", "Just a minute"),
        tr("Finish a 40-line Sprint in under a minute."),
        in_mode("sprint"),
        rules.sprint_under(60),
    ),
    _in_one_game(
        "dig",
        tr_as("achievement", "Rock bottom"),
        tr("Reach the floor in Dig."),
        in_mode("dig"),
        rules.is_won,
    ),
    _in_one_game(
        "classic",
        tr_as("achievement", "Old school"),
        tr("Score 100,000 points in Classic."),
        in_mode("classic"),
        lambda game: game.closing.score,
        100_000,
    ),
    _in_one_game(
        "master",
        tr_as("achievement", "Making the grade"),
        tr("Reach grade S1 in Master."),
        in_mode("master"),
        lambda game: game.closing.tally >= GRADES.index("S1"),
    ),
    _in_one_game(
        "maze",
        tr_as("achievement", "Dot to dot"),
        tr("Score 10,000 points in Maze."),
        in_mode("maze"),
        lambda game: game.closing.score,
        10_000,
    ),
    _in_one_game(
        "modifiers",
        tr_as("achievement", "Asking for trouble"),
        tr("Clear 20 lines in a game with two or more modifiers."),
        rules.has_two_modifiers,
        lambda game: game.closing.lines,
        20,
    ),
)
_JOURNEY = (
    _boss("world-1", tr_as("achievement", "Early bird"), WORLDS[0]),
    _boss("world-2", tr_as("achievement", "Making waves"), WORLDS[1]),
    _boss("world-3", tr_as("achievement", "Talk of the town"), WORLDS[2]),
    _boss("world-4", tr_as("achievement", "Icebreaker"), WORLDS[3]),
    _boss("world-5", tr_as("achievement", "Rocket science"), WORLDS[4]),
    _boss("world-6", tr_as("achievement", "Pulling the plug"), WORLDS[5]),
    GameAchievement(
        "fifty-stars",
        tr_as("achievement", "Stargazer"),
        tr("Collect 50 stars on the Journey."),
        50,
        rules.is_stage,
        rules.StarCount,
    ),
    GameAchievement(
        "every-star",
        tr_as("achievement", "The whole sky"),
        tr("Collect every star on the Journey."),
        STARS_A_STAGE * len(STAGE_NAMES),
        rules.is_stage,
        rules.StarCount,
    ),
)
_CAREER = (
    _in_one_game(
        "first-win",
        tr_as("achievement", "Stepping stone"),
        tr("Beat any opponent in a one-on-one match in Vs CPU."),
        in_mode("versus"),
        rules.strength_beaten,
    ),
    _in_one_game(
        "strongest-bot",
        tr_as("achievement", "Lonely at the top"),
        tr("Beat {name}, the strongest opponent in Vs CPU.", name=OPPONENTS[max(OPPONENTS)]),
        in_mode("versus"),
        rules.strength_beaten,
        max(OPPONENTS),
    ),
    _in_one_game(
        "battle",
        tr_as("achievement", "Last one stacking"),
        tr("Win a battle, in a room or against several bots."),
        in_mode("battle"),
        lambda game: rules.is_won(game) and game.closing.lines > 0,
    ),
    _in_one_game(
        "friend",
        tr_as("achievement", "Elbow room"),
        tr("Clear a line with or against a friend on the same screen."),
        lambda table: table.mode.players > 1 or table.mode.name in ("battle", "coop"),
        rules.is_with_friend,
    ),
    GameAchievement(
        "streak",
        tr_as("achievement", "Creature of habit"),
        tr("Play the daily game to its end on seven days in a row."),
        7,
        rules.any_game,
        rules.StreakCount,
    ),
    GameAchievement(
        "gold-medals",
        tr_as("achievement", "Heavy metal"),
        tr("Earn a gold medal in five modes."),
        5,
        lambda table: rules.is_ours(table) and has_medals(table),
        rules.GoldCount,
    ),
    TrainingAchievement(
        "lessons",
        tr_as("achievement", "Teacher’s pet"),
        tr("Finish ten lessons."),
        10,
        rules.lessons_finished,
    ),
    TrainingAchievement(
        "puzzles", tr_as("achievement", "Eureka"), tr("Solve 25 puzzles."), 25, rules.puzzles_solved
    ),
)

GROUPS = {"clears": _CLEARS, "modes": _MODES, "journey": _JOURNEY, "career": _CAREER}
"""The badges of a group have the same frame."""
ACHIEVEMENTS = tuple(each for group in GROUPS.values() for each in group)


def group_of(achievement: Achievement) -> str:
    return next(name for name, group in GROUPS.items() if achievement in group)
