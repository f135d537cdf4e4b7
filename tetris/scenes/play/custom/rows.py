"""The pages of the custom game, and the rows that change its draft."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import dropwhile
from pathlib import Path
from typing import Any

from tetris.engine.text.words import filled, joined, tr, tr_as, tr_count
from tetris.game.formats import fumen
from tetris.game.modes.catalog import BUILT_IN, MODES, STAGES
from tetris.game.modes.draft import Draft
from tetris.game.modes.files.definition import checked_value
from tetris.game.modes.files.keys import KEYS
from tetris.game.modes.files.parts import MEASURES, MECHANICS, READOUTS, RULES, SHAPE_SETS
from tetris.game.modes.files.value_kinds import Letters, Paragraphs, Values, Words
from tetris.game.rules.options import Option, plain_label
from tetris.game.rules.shapes import EMPTY, TETROMINO_OUTLINES
from tetris.scenes.common.grid import GridScene
from tetris.scenes.common.setting_rows import option_row
from tetris.scenes.common.text_entry import QUEUE_PROMPT, TextEntryScene, words_prompt
from tetris.scenes.play.picker.shape_choice import ShapeChoiceScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.items import Choice, Item, Link

PAGES = {
    tr("Well"): "width height rows_above board top_out",
    tr("Pieces"): "shapes dealing queue held previews hold ghost hard_drop turns half_turn",
    tr("Speed"): "gravity level levels falling locking entry spawning tick_rate",
    tr("Rules"): "based_on kind controls rotation clearing scoring spins attack_table combos",
    tr("Mechanics"): " ".join(MECHANICS),
    tr("Goal"): "goal limit ranking medals stars",
    tr_as("what is shown", "Display"): "name about help emblem readouts figures look theme mouse",
}
_FIRST_TARGETS = {
    "seconds": 120,
    "score": 10_000,
    "lines": 20,
    "pieces": 50,
    "garbage": 10,
    "level": 10,
    "grade": "1",
}
_NONE = "none"
_INDENT = "     "


def name_label(name: str) -> str:
    return MEASURES[name].title if name in MEASURES else plain_label(name)


class CustomGameRows:
    """This class builds the menu rows that edit each key of a draft mode."""

    def __init__(self, shell: Shell, draft: Draft, shapes_folder: Path, clipboard: Callable[[], str]) -> None:
        self._shell, self._draft = shell, draft
        self._shapes_folder, self._clipboard = shapes_folder, clipboard

    def of_page(self, title: str) -> list[Item]:
        return [row for key in PAGES[title].split() for row in self._for_key(key)]

    def _for_key(self, key: str) -> Iterator[Item]:
        """Yield the key's rows. A rule, or a mechanic that is on, is followed by its settings."""
        match key:
            case "based_on":
                yield self._base_row()
            case "board":
                yield Link(
                    tr("Start board"),
                    self._draw_board,
                    lambda: tr_count("{count} row", "{count} rows", len(self._draft.values[key])),
                )
                yield Link(tr("Paste a fumen as the board"), self._paste_fumen)
            case "shapes":
                yield self._row(key)
                yield Link(tr("Choose shapes one by one"), self._choose_shapes)
            case "goal" | "limit":
                yield from self._target_rows(key)
            case "readouts" | "figures":  # The `step` of these keys is the most names that they hold.
                yield from (self._readout_row(key, slot) for slot in range(KEYS[key].step))
            case _:
                yield self._row(key)
        if key in RULES or (key in MECHANICS and self._draft.values[key]):
            for setting in self._draft.values.settings(key):
                if (key, self._draft.values[key]) != ("levels", "fixed"):
                    yield self._row(setting, _INDENT)

    def basics(self) -> list[Item]:
        return [self._row(key) for key in ("name", "width", "level")]

    def _row(self, key: str, indent: str = "") -> Item:
        option = replace(KEYS[key], title=joined("", [indent, KEYS[key].title]))
        put = partial(self._draft.set, key)
        if not isinstance(option, Words | Letters | Values):
            return option_row(self._shell, option, lambda: self._draft.values[key], put)
        row = Link(option.title, partial(self._ask_for_text, option), partial(self._text_of, option))
        row.tip = option.tip
        return row

    def _text_of(self, option: Option) -> str:
        value = self._draft.values[option.name] or ""
        separator = " | " if isinstance(option, Paragraphs) else ", "
        return joined(separator, map(str, value)) if isinstance(value, list) else str(value)

    def _ask_for_text(self, option: Option) -> None:
        def take(text: str) -> None:
            try:
                written = text.replace("|", "\n\n") if isinstance(option, Paragraphs) else text
                self._draft.set(option.name, checked_value(option.title, option, written))
            except ValueError as error:
                self._shell.notices.flash(filled("{}.", error))

        if isinstance(option, Letters):
            prompt = QUEUE_PROMPT._replace(title=option.title, note=option.tip, longest=option.step)
        elif option.name == "stars":
            prompt = words_prompt(option.title, 80)._replace(note=option.tip)
        elif isinstance(option, Values):
            prompt = words_prompt(option.title, 80)._replace(
                note=tr("Four results, the easiest first."),
                rows=("1234567890", ":.,SGM", QUEUE_PROMPT.rows[-1]),
            )
        else:
            prompt = words_prompt(option.title, option.choices[-1] * option.step)
        self._shell.scenes.push(TextEntryScene(self._shell, prompt, self._text_of(option), take))

    def _base_row(self) -> Item:
        bases = (None, *(name for name, mode in MODES.items() if mode.definition), *STAGES)
        option = Option(
            "based_on",
            tr("Start afresh from"),
            bases,
            None,
            lambda name: BUILT_IN[name].title if name else tr("Plain"),
        )
        row = Choice(option, lambda: self._draft.base, self._draft.start_from)
        row.tip = tr("Takes all the rules of that mode, in place of your changes.")
        return row

    def _draw_board(self) -> None:
        def take(rows: list[str]) -> None:
            self._draft.set("board", list(dropwhile(lambda row: not row.strip(EMPTY), rows)))

        values = self._draft.values
        width, board = values["width"], values["board"]
        rows = [""] * (values["height"] - len(board)) + board
        note = tr("Drag to paint. A full row clears with the first piece.")
        grid = [row[:width].ljust(width, EMPTY) for row in rows]
        self._shell.scenes.push(GridScene(self._shell, tr("Start board"), note, grid, take))

    def _paste_fumen(self) -> None:
        try:
            page = fumen.decode(self._clipboard())[0]
        except ValueError as error:
            self._shell.notices.flash(tr("Not pasted: {error}.", error=error))
            return
        self._draft.set("width", fumen.WIDTH)
        self._draft.set("board", page.board)
        if page.quiz:
            self._draft.set("queue", page.quiz.queue)
            self._draft.set("held", page.quiz.hold)

    def _choose_shapes(self) -> None:
        shapes = self._draft.values["shapes"]
        if isinstance(shapes, str):
            drawn = (
                [shape.name for shape in SHAPE_SETS[shapes]()] if shapes in ("small", "pentominoes") else []
            )
            shapes = [each for each in drawn if KEYS["shapes"].allows([each])] or list(TETROMINO_OUTLINES)
        choose = partial(self._draft.set, "shapes")
        self._shell.scenes.push(ShapeChoiceScene(self._shell, self._shapes_folder, shapes, choose))

    def _target_rows(self, table: str) -> Iterator[Item]:
        """Yield the rows for each target, and a blank row that adds another."""
        targets = self._draft.values.written_targets(table)

        def put(old: str, measure: str, target: Any = None) -> None:
            pairs = [
                (measure, target or _FIRST_TARGETS.get(measure, 1)) if key == old else (key, n)
                for key, n in (targets | {_NONE: None}).items()
            ]
            self._draft.set_targets(table, {key: n for key, n in pairs if key != _NONE})

        titles = (tr("Won by"), tr("And by")) if table == "goal" else (tr("Lost by"), tr("Or by"))
        for index, measure in enumerate([*targets, _NONE]):
            choices = (_NONE, *(key for key in MEASURES if key == measure or key not in targets))
            option = Option(table, titles[min(index, 1)], choices, _NONE, name_label)
            yield Choice(option, partial(str, measure), partial(put, measure))
            if measure != _NONE:
                option = replace(
                    KEYS[f"{table}.{measure}"], title=joined("", [_INDENT, tr_as("this number", "At")])
                )
                yield option_row(
                    self._shell, option, partial(targets.get, measure), partial(put, measure, measure)
                )

    def _readout_row(self, key: str, slot: int) -> Item:
        names = list(self._draft.values[key])

        def put(name: str) -> None:
            self._draft.set(
                key, [each for each in (*names[:slot], name, *names[slot + 1 :]) if each != _NONE]
            )

        own = names[slot] if names[slot:] else _NONE
        choices = (_NONE, *(name for name in READOUTS if name == own or name not in names))
        title = filled(
            "{}, {}", tr("Beside the well") if key == "readouts" else tr("In the results too"), slot + 1
        )
        row = Choice(Option(key, title, choices, _NONE, name_label), lambda: own, put)
        row.tip = tr("What decides the game is always shown, and what it does not count never is.")
        return row
