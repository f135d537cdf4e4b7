"""Every key of a mode file, by its dotted path, with its limits."""

from dataclasses import fields
from typing import Any

from tetris.components.mechanics.grades import GRADES
from tetris.formats import fumen
from tetris.formats.notation import LONGEST_QUEUE
from tetris.formats.replay import LAST_TICK
from tetris.modes.files.parts import MEASURES, READOUTS, RULES, SHAPE_SETS
from tetris.modes.files.value_kinds import (
    Letters,
    Name,
    Names,
    Number,
    Paragraphs,
    Rate,
    Rows,
    Seconds,
    Shapes,
    Targets,
    Values,
    Words,
)
from tetris.modes.mode import JOURNEY
from tetris.modes.rankings import RANKINGS
from tetris.rules.attack import COMBO_RULES
from tetris.rules.field import WIDEST
from tetris.rules.options import Option, plain_label
from tetris.rules.progress import Measure

LONGEST_NAME = 30
MOST_READOUTS = 5
TARGET_TABLES = ("goal", "limit")
_A_MINUTE = 3600
_SPIN_TITLES = {"t": "T only", "all": "All", "all-mini": "All-mini", "all-mini+": "All-mini+", "none": "None"}
_KINDS_OF_CLEAR = ("tetrises", "spins", "mini_spins", "t_spin_singles", "t_spin_doubles", "t_spin_triples")


def _switch(path: str, title: str, default: bool, tip: str = "") -> Option:
    return Option(path, title, (False, True), default, tip=tip)


def _number(path: str, title: str, low: int, high: int, default: int | None = None, **more: Any) -> Option:
    more.setdefault("label", "{:,}".format)
    return Number(path, title, range(low, high + 1), default, **more)


def _ticks(path: str, title: str, low: int, high: int = 10 * _A_MINUTE, **more: Any) -> Option:
    return _number(path, title, low, high, label="{:,} ticks".format, **more)


def _chance(path: str, title: str, tip: str) -> Option:
    return Number(path, title, range(0, 101, 5), None, "{}%".format, tip=tip)


def _rule(path: str, title: str, tip: str, **more: Any) -> Option:
    return Name(path, title, tuple(RULES[path]), next(iter(RULES[path])), tip=tip, **more)


def _measure_label(key: str) -> str:
    return MEASURES[key].title


def _shapes_label(shapes: str | list[str]) -> str:
    return shapes if isinstance(shapes, str) else f"{len(shapes)} drawn"


def _target(table: str, measure: Measure) -> Option:
    path = f"{table}.{measure.key}"
    if measure is Measure.TICKS:
        return Seconds(path, "Seconds", range(1, LAST_TICK // 60 + 1), None)
    if measure is Measure.GRADE:
        return Name(path, measure.title, GRADES[1:], None, str)
    return _number(path, measure.title, 1, 999_999_999)


def _garbage_in_attacks(path: str) -> list[Option]:
    return [
        _chance(
            f"{path}.messiness",
            "Messiness between attacks",
            "The chance that a new attack has its hole drawn afresh.",
        ),
        _chance(
            f"{path}.messiness_within",
            "Messiness within an attack",
            "The chance that the next row of one attack has its hole drawn afresh.",
        ),
        _switch(
            f"{path}.holes_repeat",
            "A new hole may be the same",
            True,
            "Whether a hole that is drawn afresh may land in the same column.",
        ),
        _ticks(f"{path}.wait_ticks", "Wait before it rises", 0, step=10),
        _number(f"{path}.most_at_once", "Most rows at once", 1, 40),
    ]


_WORDS = (
    Words("name", "Name", range(1, LONGEST_NAME + 1), None, str),
    Words("about", "About", range(121), "", str),
    Paragraphs("help", "Help", range(401), [], step=6),
    Name("emblem", "Emblem", tuple("TIJLOSZABCDEFGH12345678"), "T", str),
    Words("based_on", "Based on", range(1, 61), None, str),
    Name("kind", "Played as", ("solo", "versus", "practice"), "solo"),
    Name("look", "Look", ("modern", "console", "arcade"), "modern"),
    Name("theme", "Theme", (*JOURNEY, "console"), JOURNEY[0]),
    _switch("mouse", "Buttons for the mouse", False),
)
_WELL = (
    _number("width", "Width", 1, WIDEST, 10),
    _number("height", "Height", 4, 40, 20, tip="The rows that you see."),
    _number("rows_above", "Hidden rows above", 0, 20, 20, tip="What locks any higher is lost."),
    Rows("board", "Start board", (), []),
    Words("fumen", "Fumen", range(1, fumen.LONGEST + 1), None),
    _number("page", "Page", 1, 100_000, 1),
    Letters("queue", "Queue", (), "", str, step=LONGEST_QUEUE, tip="These come first."),
    Letters("held", "In the hold", (), "", str, step=1),
)
_PIECES = (
    Shapes("shapes", "Shapes", tuple(SHAPE_SETS), None, _shapes_label),
    _rule("dealing", "Dealing", "Bags deal each shape once. With none, the queue is all that there is."),
    _number("dealing.draws", "Draws to avoid a repeat", 1, 20),
    _number("previews", "Previews", 0, 5),
    _switch("hold", "Hold", True),
    _switch("ghost", "Ghost", True),
    _switch("hard_drop", "Hard drop", True),
    _switch("turns", "Turns", True),
    _switch("half_turn", "Half turn", True),
)
_RULES = (
    _rule("controls", "Controls", "Console and arcade have their own auto-shift, and ignore your handling."),
    _rule("spawning", "Pieces appear", "Above the well, landed on the stack, or inside its top row."),
    _rule(
        "rotation",
        "Rotation",
        "SRS+ changes only the I piece, which then kicks alike to the left and the right.",
        label=str.upper,
    ),
    _rule("gravity", "Gravity", "Steady and instant are the same at every level."),
    _number("gravity.speed", "Speed", 1, 120_000, step=25, tip="100 is one row a second."),
    _rule("falling", "Falling by", "Whole rows, or smoothly."),
    _ticks("falling.first_hang", "First piece hangs", 0, step=6),
    _rule(
        "locking", "Locking", "Delay: moves restart it. Step: only falling does. By hand: only a drop locks."
    ),
    _ticks("locking.ticks", "Lock delay", 1, tip="A tick is a sixtieth of a second."),
    _number("locking.resets", "Resets", 1, 1000),
    _rule(
        "clearing", "Clearing", "Full rows; the same with patches of colour that fall; or runs of a colour."
    ),
    _ticks("clearing.ticks", "A clear takes", 0, 600),
    _ticks("clearing.beat", "A clear ends on a beat of", 1, 60),
    _number("clearing.length", "A match needs", 2, 10),
    _switch("clearing.diagonals", "Diagonals match", False),
    _rule("entry", "Wait between pieces", "The console's grows with the height of the lock."),
    _ticks("entry.ticks", "The wait", 0, 600),
    _rule(
        "top_out",
        "Topping out",
        "Lock out: no room to appear, or a lock above the well. Block out: the first.",
    ),
    _rule(
        "spins",
        "Spins",
        "All: any piece stuck after a turn has spun. All-mini: as a mini. All-mini+: a stuck T too.",
        label=_SPIN_TITLES.__getitem__,
    ),
    _rule("scoring", "Scoring", "Only the guideline's has spins, combos, back-to-back and attack."),
    _rule(
        "attack_table",
        "Attack table",
        "Chaining: back-to-back grows with the chain. Charging: a long chain ends in a surge.",
    ),
    Name(
        "combos",
        "Combos",
        ("usual", *COMBO_RULES),
        "usual",
        tip="Usual is adding for the guideline table, and multiplying for chaining and charging.",
    ),
    _number("level", "Start level", 0, 998, 1),
    _rule("levels", "Levels", "Waiting: a higher start waits for the count to catch up with it."),
    Name("levels.measure", "Levels follow", tuple(MEASURES), None, _measure_label),
    _number("levels.step", "Each level takes", 1, 1_000_000),
    Rate("tick_rate", "Ticks a second", range(1, 241), 60),
)
_MECHANICS = (
    _switch("mechanics.finesse", "Count finesse faults", False),
    _switch("mechanics.splits", "Splits", False, "The time at every tenth line."),
    _switch("mechanics.piece_counts", "Count each piece", False, "The console look shows them."),
    _switch("mechanics.throttle", "Throttle", False, "Keys set the speed, which scales the points."),
    _number("mechanics.throttle.step", "Step", 1, 10_000, step=10),
    _number("mechanics.throttle.lowest", "Lowest speed", 1, 120_000, step=25),
    _number("mechanics.throttle.highest", "Highest speed", 1, 120_000, step=25),
    _switch("mechanics.buried", "The start board is garbage", False, "So a goal can count its rows."),
    _switch("mechanics.rubble", "Rubble", False, "Partly filled rows to start on."),
    _number("mechanics.rubble.rows", "Pre-filled rows", 0, 39),
    _switch("mechanics.dig", "Garbage to dig", False, "It fills half the well, until all has come."),
    _number("mechanics.dig.rows", "Garbage rows", 1, 100_000),
    _switch("mechanics.rising_garbage", "Rising garbage", False, "A row by the clock, sooner each time."),
    _ticks("mechanics.rising_garbage.first_wait", "First wait", 1, step=30),
    _number("mechanics.rising_garbage.halved_after", "Rows until it is halved", 1, 100_000),
    _switch("mechanics.attacks", "Attacks on an opponent", False, "Versus needs it."),
    *_garbage_in_attacks("mechanics.attacks"),
    _switch("mechanics.backfire", "Attacks come back", False),
    *_garbage_in_attacks("mechanics.backfire"),
    _switch("mechanics.siege", "Siege", False, "Attacks come by the clock. Yours cancel them."),
    _ticks("mechanics.siege.gap", "Between attacks", 1, step=30),
    _number("mechanics.siege.first_rows", "Rows in the first", 1, 40),
    _number("mechanics.siege.grows_after", "Attacks of each size", 1, 1000),
    *_garbage_in_attacks("mechanics.siege"),
    _switch("mechanics.sections", "Arcade levels", False, "Pieces and lines raise the level, to 999."),
    _number("mechanics.sections.ghost_until", "Ghost until level", 0, 1000, step=100),
    _switch("mechanics.grades", "Grades", False, "From 9 to GM, by score."),
    _switch("mechanics.only", "Only one kind of clear", False, "Any other ends the game."),
    Name("mechanics.only.clears", "That kind", (*_KINDS_OF_CLEAR, "perfect_clears"), None, _measure_label),
    _switch("mechanics.unbroken", "Unbroken combo", False, "After the first clear, every piece must clear."),
    _switch("mechanics.perfect_run", "Perfect clears only", False, "Stacking over the line ends the game."),
    _number("mechanics.perfect_run.rows", "Rows for each", 1, 20),
    _switch("mechanics.sinking", "Sinking stack", False, "A high stack sinks, so you cannot top out."),
    _number("mechanics.sinking.headroom", "Rows kept free", 4, 39),
    _switch("mechanics.fading", "Fading stack", False),
    _ticks("mechanics.fading.after", "Fades after", 0, step=15),
    _ticks("mechanics.fading.over", "Fading takes", 1, step=15),
    _ticks("mechanics.fading.glimpse", "A clear shows it for", 0, step=15),
)
_OUTCOME = (
    *(Targets(table, table.capitalize(), (False,), False) for table in TARGET_TABLES),
    *(_target(table, measure) for table in TARGET_TABLES for measure in Measure),
    Name("ranking", "Ranked by", tuple(RANKINGS), None, lambda name: plain_label(name).replace("_", " ")),
    Values("medals", "Medals", (0, 4), [], tip="Four results to aim at, the easiest first."),
    Names("readouts", "Readouts", tuple(READOUTS), None, step=MOST_READOUTS),
    Names("figures", "More figures in the results", tuple(READOUTS), [], step=3),
)
_OPTION = (
    _switch("options.*", "", True),
    Words("options.*.title", "", range(1, LONGEST_NAME + 1), None),
    Values("options.*.sets", "", range(1, 9), None),
    Name("options.*.removes", "", TARGET_TABLES, None),
    Values("options.*.choices", "", range(2, 101), None),
    _number("options.*.from", "", 0, 999_999_999),
    _number("options.*.to", "", 0, 999_999_999),
    _number("options.*.step", "", 1, 1_000_000, 1),
    _switch("options.*.ranked", "", True),
)

KEYS = {key.name: key for key in (*_WORDS, *_WELL, *_PIECES, *_RULES, *_MECHANICS, *_OUTCOME, *_OPTION)}


def settings_of(path: str, kind: type[Any]) -> dict[str, Any]:
    """The keys that a rule or mechanic takes, each with its default."""
    defaults = {f"{path}.{field.name}": field.default for field in fields(kind)}
    return {
        key: default.key if isinstance(default, Measure) else default
        for key, default in defaults.items()
        if key in KEYS
    }
