"""Playing in Practice, with its tools."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tetris.app.app import App
from tetris.components.sandbox import Sandbox
from tetris.engine.canvas import Canvas
from tetris.engine.events import Event, FinesseFault
from tetris.engine.game import Command
from tetris.engine.input import Input, KeyDown, PointerDown
from tetris.formats import fumen
from tetris.play.session import Session
from tetris.scenes.common.text_entry import QUEUE_PROMPT, TextEntryScreen
from tetris.scenes.play.play import PlayScene
from tetris.scenes.practice.brush import Brush
from tetris.scenes.practice.coach import Coach
from tetris.scenes.practice.fumen_book import FumenBook
from tetris.storage.games.recording import Recording
from tetris.storage.settings.keymaps import action_for
from tetris.ui.text.key_labels import action_title, key_label
from tetris.ui.views.level_view import LevelView
from tetris.ui.widgets.basics import MEDIUM, SMALL, Box, keycap, panel

_TOOLS = Box(990, 80, 264, 600)
_ROW_HEIGHT = 42
_WITH_CTRL = {"z": "undo", "y": "redo", "v": "paste", "c": "copy"}


class _Tool(NamedTuple):
    run: Callable[[], object]
    is_on: Callable[[], bool] | None = None


class PracticeScene(PlayScene):
    def __init__(
        self,
        app: App,
        session: Session,
        recording: Recording,
        again: Callable[[], None],
        show_results: Callable[[PlayScene], None],
    ) -> None:
        super().__init__(app, session, recording, again, show_results)
        assert isinstance(self.game, Sandbox) and isinstance(self.view, LevelView)
        self.level = self.game
        self.coach = Coach(app, self.level)
        self._well_box = self.view.box
        self._brush = Brush(self.level, self.view.box, (_TOOLS.x + 20, _TOOLS.bottom - 48))
        self._book = FumenBook(self.level, self._edit)
        self._has_run = self.level.tick > 0
        self._tools = {
            "undo": _Tool(partial(self._step_history, "undo")),
            "redo": _Tool(partial(self._step_history, "redo")),
            "hint": _Tool(self.coach.ask_for_hint),
            "coach": _Tool(self._toggle_coach, lambda: app.settings["practice"]["coach"]),
            "gravity": _Tool(self._toggle_gravity, lambda: self.level.piece.falls),
            "queue": _Tool(self._ask_for_queue),
            "clear": _Tool(partial(self._edit, {"do": "board", "rows": []})),
            "paste": _Tool(lambda: self.load_fumen(app.host.clipboard())),
            "copy": _Tool(self._copy_fumen),
            "previous_page": _Tool(partial(self._book.turn, -1)),
            "next_page": _Tool(partial(self._book.turn, 1)),
        }
        session.listeners.append(self._watch_finesse)
        app.host.submit(int)  # Starts the worker before the first hint.

    def shown(self) -> None:
        super().shown()
        if self._has_run and not self.level.piece.falls:  # With nothing moving, there is no need to count.
            self.skip_countdown()

    def skip_countdown(self) -> None:
        self._has_run = True
        super().skip_countdown()

    def handle(self, event: Input) -> None:
        if stroke := self._brush.handle(event):
            self._edit(stroke)
        elif tool := self._tool_for(event):
            self._tools[tool].run()
        elif not (isinstance(event, KeyDown) and (event.ctrl or event.key.endswith("_ctrl"))):
            super().handle(event)

    def _tool_for(self, event: Input) -> str | None:
        if isinstance(event, KeyDown):
            return (
                _WITH_CTRL.get(event.key)
                if event.ctrl
                else action_for(self.app.settings.keys["practice"], event.key)
            )
        if isinstance(event, PointerDown):
            return next((name for name, box in self._tool_boxes() if box.holds(event)), None)
        return None

    def _tool_boxes(self) -> list[tuple[str, Box]]:
        names = [name for name in self._tools if len(self._book.pages) > 1 or not name.endswith("_page")]
        return [
            (name, Box(_TOOLS.x + 20, _TOOLS.y + 10 + row * _ROW_HEIGHT, _TOOLS.width - 40, _ROW_HEIGHT))
            for row, name in enumerate(names)
        ]

    # Tools

    def _edit(self, command: Command) -> None:
        self.coach.forget()
        self.session.apply(command)

    def _step_history(self, direction: str) -> None:
        self._edit({"do": direction})
        self._book.follow_board()

    def _toggle_coach(self) -> None:
        self.app.settings.set("practice", "coach", not self.app.settings["practice"]["coach"])

    def _toggle_gravity(self) -> None:
        self.session.apply({"do": "gravity", "on": not self.level.piece.falls})

    def _watch_finesse(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, FinesseFault) and self.app.settings["practice"]["coach"]:
                self._edit({"do": "undo"})
                self.coach.correct(event)

    def _ask_for_queue(self) -> None:
        def set_queue(names: str) -> None:
            if names:
                self._edit({"do": "queue", "names": names})

        self.session.stop()
        self.app.scenes.push(TextEntryScreen(self.app, QUEUE_PROMPT, "", set_queue))

    def load_fumen(self, text: str) -> None:
        try:
            self._book.load(text)
        except ValueError as error:
            self.app.notices.flash(f"Not loaded: {error}.")

    def _copy_fumen(self) -> None:
        try:
            self.app.host.set_clipboard(fumen.encode(self.level.state()["board"]))
            self.app.notices.flash("The board is copied, as a fumen.")
        except ValueError as error:
            self.app.notices.flash(f"Not copied: {error}.")

    # Scene

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.coach.update()

    def draw(self, canvas: Canvas) -> None:
        panel(canvas, _TOOLS)
        super().draw(canvas)
        well = self.view.first_well(canvas)
        self._draw_tools(canvas)
        self._book.draw(canvas, well)
        self.coach.draw(canvas, well)
        if self.level.topped_out:
            x, y = self._well_box.center
            panel(canvas, Box(x - 130, y - 50, 260, 100), alpha=0.94)
            canvas.text("Topped out", x, y - 18, MEDIUM, "gold", align="center")
            canvas.text("Undo", x - 16, y + 20, 18, align="right", face="body")
            keycap(canvas, self._key_for("undo"), x - 4, y + 20)

    def _key_for(self, tool: str) -> str:
        keys = self.app.keys_in_hand("practice").get(tool)
        with_ctrl = [
            f"ctrl {key}" for key, name in _WITH_CTRL.items() if name == tool and not self.app.using_pad
        ]
        return key_label(keys[0]) if keys else next(iter(with_ctrl), "-")

    def _draw_tools(self, canvas: Canvas) -> None:
        for name, box in self._tool_boxes():
            is_on, y = self._tools[name].is_on, box.center[1]
            state = "" if is_on is None else ": on" if is_on() else ": off"
            canvas.text(
                action_title(name) + state, box.x, y, 16, "good" if state == ": on" else "text", face="body"
            )
            keycap(canvas, self._key_for(name), box.right, y, "right", "dim")
        canvas.text("Click the well to paint", _TOOLS.x + 20, _TOOLS.bottom - 68, SMALL, "dim", face="body")
        self._brush.draw(canvas)
