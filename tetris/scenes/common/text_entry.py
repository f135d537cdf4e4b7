"""Typing a short text, or picking its letters with the mouse or the arrows."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown, PointerDown, Typed
from tetris.engine.text.files import without_controls
from tetris.engine.text.words import tr
from tetris.game.formats.replay import LONGEST_NAME
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import LARGE, panel

_WIDEST = 900


class Control(Enum):
    """A control is an on-screen key that edits or confirms the text. Its value is its label."""

    SPACE = tr("Space")
    DELETE = tr("Delete")
    DONE = tr("Done")


class Prompt(NamedTuple):
    """A prompt describes a text field: its wording, its on-screen keys and what it accepts."""

    title: str
    note: str
    rows: Sequence[Sequence[str | Control]]
    """These are the rows of the on-screen keyboard."""
    longest: int
    accept: Callable[[str], str]
    """This converts a typed character, and returns "" if it is not allowed."""


NAME_PROMPT = Prompt(
    tr("Your name"),
    tr("Type it, or pick the letters."),
    ("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-.'!", "1234567890", tuple(Control)),
    LONGEST_NAME,
    without_controls,
)
FOLDER_PROMPT = Prompt(
    tr("Another folder"),
    tr("Type where it is."),
    ("abcdefghijklm", "nopqrstuvwxyz", "1234567890", "/\\:~.-_", tuple(Control)),
    1024,
    without_controls,
)
QUEUE_PROMPT = Prompt(
    tr("Set the queue"),
    tr("The first is the piece in play. After the last, bags take over."),
    ("IJLOSTZ", (Control.DELETE, Control.DONE)),
    28,
    lambda character: character.upper() if character in "IJLOSTZijlostz" else "",
)


def words_prompt(title: str, longest: int) -> Prompt:
    return NAME_PROMPT._replace(title=title, longest=longest)


def number_prompt(title: str, note: str, units: Sequence[str]) -> Prompt:
    rows = ("1234567890", (".", *units), (Control.DELETE, Control.DONE))
    return Prompt(title, note, rows, 12, without_controls)


class TextEntryScene(MenuScene):
    """A text entry scene edits one line of text, with the keyboard or with on-screen keys."""

    takes_text = True

    def __init__(self, shell: Shell, prompt: Prompt, text: str, done: Callable[[str], None]) -> None:
        super().__init__(shell)
        self.text = text
        self._prompt, self._rows, self._done = prompt, prompt.rows, done
        self._selected = bool(text)
        """As in any text field, typing replaces selected text."""
        self._row, self._column = len(self._rows) - 1, len(self._rows[-1]) - 1

    @property
    def takes_every_key(self) -> bool:
        return True

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        height = min(self.body.height, 104 + len(self._rows) * (130 if self.body.is_tall else 84))
        self._field, keys = self.body.centered(min(self.body.width, _WIDEST), height).split_top(84, 20)
        self._key_rows = keys.grid(len(self._rows), 1)

    def _key_box(self, row: int, column: int) -> Box:
        return self._key_rows[row].grid(len(self._rows[row]), len(self._rows[row]))[column]

    def handle(self, event: Input) -> None:
        match event:
            case Typed():
                self._type("".join(map(self._prompt.accept, event.text)))
            case KeyDown(key="backspace"):
                self._pick(Control.DELETE)
            case KeyDown(key="space"):
                pass  # A space also arrives as a Typed event.
            case _:
                super().handle(event)

    def _type(self, text: str) -> None:
        if text:
            self.text = (("" if self._selected else self.text) + text).lstrip(" ")[: self._prompt.longest]
            self._selected = False

    def _pick(self, key: str | Control) -> None:
        self.shell.audio.play("menu_move")
        if key is Control.DONE:
            self.shell.scenes.pop()
            self._done(self.text.strip(" "))
        elif key is Control.DELETE:
            self.text, self._selected = "" if self._selected else self.text[:-1], False
        else:
            self._type(key if isinstance(key, str) else " ")

    def act(self, action: str) -> None:
        if action in ("left", "right"):
            self._column = (self._column + (1 if action == "right" else -1)) % len(self._rows[self._row])
        elif action in ("up", "down"):
            across = (self._column + 0.5) / len(self._rows[self._row])
            self._row = (self._row + (1 if action == "down" else -1)) % len(self._rows)
            self._column = int(across * len(self._rows[self._row]))
        elif action == "select":
            self._pick(self._rows[self._row][self._column])
        elif action == "back":
            self.back()

    def point(self, event: Input) -> None:
        for row, keys in enumerate(self._rows):
            for column, key in enumerate(keys):
                if isinstance(event, PointerDown) and self._key_box(row, column).holds(event):
                    self._pick(key)

    def hints(self) -> list[Hint]:
        return [self.hint_for("back", tr("Cancel"))]

    def draw_content(self, canvas: Canvas) -> None:
        panel(canvas, self._field, alpha=0.8)
        self.draw_heading(canvas, self._prompt.title, self._prompt.note)
        text = self.text[-80:]
        while canvas.text_width(text, LARGE, "body") > self._field.width - 40:  # Keep the end in view.
            text = text[1:]
        width, (x, y) = canvas.text_width(text, LARGE, "body"), self._field.center
        if self._selected:
            canvas.rectangle(x - width / 2 - 4, y - 22, width + 8, 44, "accent", 0.3, radius=4)
        elif self.age % 1 < 0.6:
            canvas.rectangle(x + width / 2 + 3, y - 20, 2, 40, "accent")
        canvas.text(text, x, y, LARGE, align="center", face="body")
        for row, keys in enumerate(self._rows):
            for column, key in enumerate(keys):
                box, focused = self._key_box(row, column).inset(4), (row, column) == (self._row, self._column)
                canvas.rectangle(*box, "accent" if focused else "panel", 1 if focused else 0.85, radius=12)
                label = key if isinstance(key, str) else key.value
                canvas.text(
                    label, *box.center, 24, "panel" if focused else "text", align="center", room=box.width - 8
                )
