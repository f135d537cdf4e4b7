"""Every key of a mode file, by its dotted path, with its limits."""

from dataclasses import fields
from typing import Any

from tetris.engine.text.words import number, tr, tr_as, tr_count
from tetris.game.formats import fumen
from tetris.game.formats.notation import LONGEST_QUEUE
from tetris.game.formats.replay import LAST_TICK
from tetris.game.mechanics.boss_moves import BOSS_MOVES
from tetris.game.mechanics.grades import GRADES
from tetris.game.mechanics.picture import PICTURES
from tetris.game.modes.files.parts import MEASURES, READOUTS, RULES, SHAPE_SETS
from tetris.game.modes.files.value_kinds import (
    BoardRows,
    Letters,
    Name,
    Names,
    Number,
    Paragraphs,
    Rate,
    Seconds,
    Shapes,
    TargetCounts,
    Values,
    Words,
)
from tetris.game.modes.mode import LEVEL_THEMES
from tetris.game.modes.opponents import OPPONENTS, opponent_label
from tetris.game.modes.rankings import RANKINGS
from tetris.game.rules.attack import COMBO_RULES
from tetris.game.rules.field import WIDEST
from tetris.game.rules.options import Option, plain_label, switch
from tetris.game.rules.progress import Measure

LONGEST_NAME = 30
MOST_READOUTS = 5
MODIFIER_NAMES = (
    "invisible",
    "fading",
    "blind",
    "drought",
    "no-turns",
    "pentominoes",
    "big",
    "cascade",
    "20g",
)
"""Modifiers are applied and listed in this order, however they are given."""
SECTIONS = ("mechanics", "options")
TARGET_TABLES = ("goal", "limit")
_TICKS_A_MINUTE = 3600
_SPIN_TITLES = {
    "t": tr("T only"),
    "all": tr("All"),
    "all-mini": tr("All-mini"),
    "all-mini+": tr("All-mini+"),
    "none": tr("None"),
}
_KINDS_OF_CLEAR = ("tetrises", "spins", "mini_spins", "t_spin_singles", "t_spin_doubles", "t_spin_triples")


def _number(path: str, title: str, low: int, high: int, default: int | None = None, **more: Any) -> Option:
    more.setdefault("label", number)
    return Number(path, title, range(low, high + 1), default, **more)


def _ticks(path: str, title: str, low: int, high: int = 10 * _TICKS_A_MINUTE, **more: Any) -> Option:
    return _number(
        path, title, low, high, label=lambda ticks: tr_count("{count} tick", "{count} ticks", ticks), **more
    )


def _chance(path: str, title: str, tip: str) -> Option:
    return Number(path, title, range(0, 101, 5), None, "{}%".format, tip=tip)


def _rule(path: str, title: str, tip: str, **more: Any) -> Option:
    return Name(path, title, tuple(RULES[path]), next(iter(RULES[path])), tip=tip, **more)


def _measure_label(key: str) -> str:
    return MEASURES[key].title


def _ranking_label(name: str | None) -> str:
    way, _, key = str(name).partition(" ")
    if not key:
        return plain_label(way)
    title = _measure_label(key)
    return tr("Most: {what}", what=title) if way == "most" else tr("Fewest: {what}", what=title)


def _shapes_label(shapes: str | list[str]) -> str:
    return plain_label(shapes) if isinstance(shapes, str) else tr("{count} drawn", count=len(shapes))


def _target(table: str, measure: Measure) -> Option:
    path = f"{table}.{measure.key}"
    if measure is Measure.TICKS:
        return Seconds(path, tr("Seconds"), range(1, LAST_TICK // 60 + 1), None)
    if measure is Measure.GRADE:
        return Name(path, measure.title, GRADES[1:], None, str)
    return _number(path, measure.title, 1, 999_999_999)


def _garbage_in_attacks(path: str) -> list[Option]:
    return [
        _chance(
            f"{path}.messiness",
            tr("Messiness between attacks"),
            tr("The chance that a new attack has its hole drawn afresh."),
        ),
        _chance(
            f"{path}.messiness_within",
            tr("Messiness within an attack"),
            tr("The chance that the next row of one attack has its hole drawn afresh."),
        ),
        switch(
            f"{path}.holes_repeat",
            tr("A new hole may be the same"),
            True,
            tr("Whether a hole that is drawn afresh may land in the same column."),
        ),
        _ticks(f"{path}.wait_ticks", tr("Wait before it rises"), 0, step=10),
        _number(f"{path}.most_at_once", tr("Most rows at once"), 1, 40),
    ]


_PRESENTATION = (
    Words("name", tr_as("of a mode", "Name"), range(1, LONGEST_NAME + 1), None, str),
    Words("about", tr("About"), range(121), "", str),
    Paragraphs("help", tr("Help"), range(401), [], step=6),
    Name("emblem", tr("Emblem"), tuple("TIJLOSZABCDEFGH12345678"), "T", str),
    Words("based_on", tr("Based on"), range(1, 61), None, str),
    Names("modifiers", tr("Modifiers"), MODIFIER_NAMES, [], step=len(MODIFIER_NAMES)),
    Name("kind", tr("Played as"), ("solo", "versus", "practice", "stage"), "solo"),
    Name("look", tr("Look"), ("modern", "console", "arcade"), "modern"),
    Name("theme", tr("Theme"), (*LEVEL_THEMES, "console"), LEVEL_THEMES[0]),
    switch("mouse", tr("Buttons for the mouse"), False),
)
_WELL = (
    _number("width", tr("Width"), 1, WIDEST, 10),
    _number("height", tr("Height"), 4, 40, 20, tip=tr("The rows that you see.")),
    _number("rows_above", tr("Hidden rows above"), 0, 20, 20, tip=tr("What locks any higher is lost.")),
    BoardRows("board", tr("Start board"), (), []),
    Words("fumen", tr("Fumen"), range(1, fumen.LONGEST + 1), None),
    _number("page", tr("Page"), 1, 100_000, 1),
    Letters("queue", tr("Queue"), (), "", str, step=LONGEST_QUEUE, tip=tr("These come first.")),
    Letters("held", tr("In the hold"), (), "", str, step=1),
)
_PIECES = (
    Shapes("shapes", tr("Shapes"), tuple(SHAPE_SETS), None, _shapes_label),
    _rule(
        "dealing", tr("Dealing"), tr("Bags deal each shape once. With none, the queue is all that there is.")
    ),
    _number("dealing.draws", tr("Draws to avoid a repeat"), 1, 20),
    _number("previews", tr("Previews"), 0, 5),
    switch("hold", tr("Hold"), True),
    switch("ghost", tr("Ghost"), True),
    switch("hard_drop", tr("Hard drop"), True),
    switch("turns", tr("Turns"), True),
    switch("half_turn", tr("Half turn"), True),
)
_RULES = (
    _rule(
        "controls",
        tr("Controls"),
        tr("Console and arcade have their own auto-shift, and ignore your handling."),
    ),
    _rule("spawning", tr("Pieces appear"), tr("Above the well, landed on the stack, or inside its top row.")),
    _rule(
        "rotation",
        tr("Rotation"),
        tr("SRS+ changes only the I piece, which then kicks alike to the left and the right."),
        label=str.upper,
    ),
    _rule("gravity", tr("Gravity"), tr("Steady and instant are the same at every level.")),
    _number("gravity.speed", tr("Speed"), 1, 120_000, step=25, tip=tr("100 is one row a second.")),
    _rule("falling", tr("Falling by"), tr("Whole rows, or smoothly.")),
    _ticks("falling.first_hang", tr("First piece hangs"), 0, step=6),
    _rule(
        "locking",
        tr("Locking"),
        tr("Delay: moves restart it. Step: only falling does. By hand: only a drop locks."),
    ),
    _ticks("locking.ticks", tr("Lock delay"), 1, tip=tr("A tick is a sixtieth of a second.")),
    _number("locking.resets", tr("Resets"), 1, 1000),
    _rule(
        "clearing",
        tr("Clearing"),
        tr("Full rows; the same with patches of colour that fall; or runs of a colour."),
    ),
    _ticks("clearing.ticks", tr("A clear takes"), 0, 600),
    _ticks("clearing.beat", tr("A clear ends on a beat of"), 1, 60),
    _number("clearing.length", tr("A match needs"), 2, 10),
    switch("clearing.diagonals", tr("Diagonals match"), False),
    _rule("entry", tr("Wait between pieces"), tr("The console's grows with the height of the lock.")),
    _ticks("entry.ticks", tr("The wait"), 0, 600),
    _rule(
        "top_out",
        tr("Topping out"),
        tr("Lock out: no room to appear, or a lock above the well. Block out: the first."),
    ),
    _rule(
        "spins",
        tr("Spins"),
        tr("All: any piece stuck after a turn has spun. All-mini: as a mini. All-mini+: a stuck T too."),
        label=_SPIN_TITLES.__getitem__,
    ),
    _rule("scoring", tr("Scoring"), tr("Only the guideline's has spins, combos, back-to-back and attack.")),
    _rule(
        "attack_table",
        tr("Attack table"),
        tr("Chaining: back-to-back grows with the chain. Charging: a long chain ends in a surge."),
    ),
    Name(
        "combos",
        tr("Combos"),
        ("usual", *COMBO_RULES),
        "usual",
        tip=tr("Usual is adding for the guideline table, and multiplying for chaining and charging."),
    ),
    _number("level", tr("Start level"), 0, 998, 1),
    _rule("levels", tr("Levels"), tr("Waiting: a higher start waits for the count to catch up with it.")),
    Name("levels.measure", tr("Levels follow"), tuple(MEASURES), None, _measure_label),
    _number("levels.step", tr("Each level takes"), 1, 1_000_000),
    Rate("tick_rate", tr("Ticks a second"), range(1, 241), 60),
)
_MECHANICS = (
    switch("mechanics.finesse", tr("Count finesse faults"), False),
    switch("mechanics.splits", tr("Splits"), False, tr("The time at every tenth line.")),
    switch("mechanics.piece_counts", tr("Count each piece"), False, tr("The console look shows them.")),
    switch("mechanics.throttle", tr("Throttle"), False, tr("Keys set the speed, which scales the points.")),
    _number("mechanics.throttle.step", tr("Step"), 1, 10_000, step=10),
    _number("mechanics.throttle.lowest", tr("Lowest speed"), 1, 120_000, step=25),
    _number("mechanics.throttle.highest", tr("Highest speed"), 1, 120_000, step=25),
    switch("mechanics.buried", tr("The start board is garbage"), False, tr("So a goal can count its rows.")),
    switch("mechanics.rubble", tr("Rubble"), False, tr("Partly filled rows to start on.")),
    _number("mechanics.rubble.rows", tr("Pre-filled rows"), 0, 39),
    switch("mechanics.dig", tr("Garbage to dig"), False, tr("It fills half the well, until all has come.")),
    _number("mechanics.dig.rows", tr("Garbage rows"), 1, 100_000),
    switch(
        "mechanics.rising_garbage", tr("Rising garbage"), False, tr("A row by the clock, sooner each time.")
    ),
    _ticks("mechanics.rising_garbage.first_wait", tr("First wait"), 1, step=30),
    _number("mechanics.rising_garbage.halved_after", tr("Rows until it is halved"), 1, 100_000),
    switch("mechanics.attacks", tr("Attacks on an opponent"), False, tr("Versus needs it.")),
    *_garbage_in_attacks("mechanics.attacks"),
    switch("mechanics.backfire", tr("Attacks come back"), False),
    *_garbage_in_attacks("mechanics.backfire"),
    switch("mechanics.siege", tr("Siege"), False, tr("Attacks come by the clock. Yours cancel them.")),
    _ticks("mechanics.siege.gap", tr("Between attacks"), 1, step=30),
    _number("mechanics.siege.first_rows", tr("Rows in the first"), 1, 40),
    _number("mechanics.siege.grows_after", tr("Attacks of each size"), 1, 1000),
    *_garbage_in_attacks("mechanics.siege"),
    switch(
        "mechanics.feed", tr("Steady garbage"), False, tr("Attacks come by the clock. Yours cancel them.")
    ),
    _number("mechanics.feed.rate", tr("Rows a minute"), 1, 300, step=5),
    _number("mechanics.feed.rows", tr("Rows in each attack"), 1, 20),
    *_garbage_in_attacks("mechanics.feed"),
    switch("mechanics.sections", tr("Arcade levels"), False, tr("Pieces and lines raise the level, to 999.")),
    _number("mechanics.sections.ghost_until", tr("Ghost until level"), 0, 1000, step=100),
    switch("mechanics.grades", tr("Grades"), False, tr("From 9 to GM, by score.")),
    switch("mechanics.only", tr("Only one kind of clear"), False, tr("Any other ends the game.")),
    Name(
        "mechanics.only.clears", tr("That kind"), (*_KINDS_OF_CLEAR, "perfect_clears"), None, _measure_label
    ),
    switch(
        "mechanics.unbroken",
        tr("Unbroken combo"),
        False,
        tr("After the first clear, every piece must clear."),
    ),
    switch(
        "mechanics.perfect_run", tr("Perfect clears only"), False, tr("Stacking over the line ends the game.")
    ),
    _number("mechanics.perfect_run.rows", tr("Rows for each"), 1, 20),
    switch("mechanics.sinking", tr("Sinking stack"), False, tr("A high stack sinks, so you cannot top out.")),
    _number("mechanics.sinking.headroom", tr("Rows kept free"), 4, 39),
    switch("mechanics.fading", tr("Fading stack"), False),
    _ticks("mechanics.fading.after", tr("Fades after"), 0, step=15),
    _ticks("mechanics.fading.over", tr("Fading takes"), 1, step=15),
    _ticks("mechanics.fading.glimpse", tr("A clear shows it for"), 0, step=15),
    switch(
        "mechanics.focus", tr("Focus"), False, tr("Clears fill a meter, which stops gravity for a while.")
    ),
    _number("mechanics.focus.lines", tr("Lines to fill it"), 1, 1000),
    _ticks("mechanics.focus.ticks", tr("A full meter lasts"), 60, step=60),
    switch("mechanics.focus.starts_full", tr("It starts full"), False),
    switch("mechanics.boss", tr("Boss"), False, tr("Its health is the goal for damage.")),
    _number("mechanics.boss.opponent", tr("Opponent"), 1, len(OPPONENTS), label=opponent_label),
    Name("mechanics.boss.moves", tr("Its moves"), tuple(BOSS_MOVES), None),
    _ticks("mechanics.boss.gap", tr("Between attacks"), 60, step=30),
    _number("mechanics.boss.rows", tr("Garbage rows"), 0, 20),
    *_garbage_in_attacks("mechanics.boss"),
    switch("mechanics.flood", tr("Rising water"), False, tr("Each line drains a row of it.")),
    _ticks("mechanics.flood.ticks_a_row", tr("A row takes"), 1, step=15),
    _number("mechanics.flood.rows", tr("Depth at the start"), 0, 39),
    switch("mechanics.tempo", tr("Changing tempo"), False, tr("Calm spells take turns with rushes.")),
    _ticks("mechanics.tempo.calm", tr("A calm lasts"), 60, step=60),
    _ticks("mechanics.tempo.rush", tr("A rush lasts"), 60, step=60),
    _number("mechanics.tempo.levels", tr("Levels faster"), 1, 30),
    switch("mechanics.picture", tr("Hidden picture"), False, tr("Larger clears uncover more of it.")),
    Name("mechanics.picture.image", tr("Picture"), PICTURES, None),
    _number("mechanics.picture.columns", tr("Columns of panes"), 2, 10),
)
_OUTCOME = (
    *(TargetCounts(table, table.capitalize(), (False,), False) for table in TARGET_TABLES),
    *(_target(table, measure) for table in TARGET_TABLES for measure in Measure),
    Name("ranking", tr("Ranked by"), tuple(RANKINGS), None, _ranking_label),
    Values("medals", tr("Medals"), (0, 4), [], tip=tr("Four results to aim at, the easiest first.")),
    Values(
        "stars", tr("Stars"), (0, 2), [], tip=tr("Two targets for a stage, such as: tetrises 2, seconds 90")
    ),
    Words("lesson", tr("Lesson"), range(41), "", str),
    Names("readouts", tr("Readouts"), tuple(READOUTS), None, step=MOST_READOUTS),
    Names("figures", tr("More figures in the results"), tuple(READOUTS), [], step=3),
)
_OPTION = (
    switch("options.*", "", True),
    Words("options.*.title", "", range(1, LONGEST_NAME + 1), None),
    Values("options.*.sets", "", range(1, 9), None),
    Name("options.*.removes", "", TARGET_TABLES, None),
    Values("options.*.choices", "", range(2, 101), None),
    _number("options.*.from", "", 0, 999_999_999),
    _number("options.*.to", "", 0, 999_999_999),
    _number("options.*.step", "", 1, 1_000_000, 1),
    switch("options.*.ranked", "", True),
)

KEYS = {
    key.name: key for key in (*_PRESENTATION, *_WELL, *_PIECES, *_RULES, *_MECHANICS, *_OUTCOME, *_OPTION)
}


def settings_of(path: str, kind: type[Any]) -> dict[str, Any]:
    """Return the keys that a rule or mechanic takes, each with its default."""
    defaults = {f"{path}.{field.name}": field.default for field in fields(kind)}
    return {
        key: default.key if isinstance(default, Measure) else default
        for key, default in defaults.items()
        if key in KEYS
    }
