"""The scene of the Practice mode."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, cast

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.commands import AddGarbage, Command, Redo, SetBoard, SetGravity, SetQueue, Undo
from tetris.engine.events import Event, FinesseFault
from tetris.engine.input import Input, KeyDown, PointerDown
from tetris.engine.rng import Rng, Stream
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH, Size
from tetris.engine.text.words import tr
from tetris.game.modes.draft import puzzle_from
from tetris.game.modes.files.assembly import assembled
from tetris.game.modes.setup import Setup
from tetris.game.sandbox import Sandbox
from tetris.profile.games.archive import Archive
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.text_entry import QUEUE_PROMPT, TextEntryScene
from tetris.scenes.play.play import PlayContext, PlayScene
from tetris.scenes.play.practice.brush import Brush
from tetris.scenes.play.practice.clear_finder import ClearFinder
from tetris.scenes.play.practice.coach import Coach
from tetris.scenes.play.practice.fumen_book import FumenBook, copy_fumen
from tetris.scenes.services.host import Host
from tetris.scenes.services.keys import CTRL_KEYS
from tetris.scenes.services.shell import Shell
from tetris.training.finder import reachable_goal
from tetris.ui.text.key_labels import action_title, key_label
from tetris.ui.views.level_view import LevelView
from tetris.ui.widgets.basics import MEDIUM, SMALL, keycap, panel

_TOOLS = Box(990, 80, 264, 600)
_ROW_HEIGHT = 36
_SAME_HOLE_SECONDS = 0.6
_PAGE_TOOLS = ("previous_page", "next_page")
_WITH_CTRL = {"undo": "z", "redo": "y", "paste": "v", "copy": "c"}
_SHOWN_WITH_CTRL = ("paste", "copy")


class _Tool(NamedTuple):
    """A tool is an action in Practice's side panel. One that toggles also has `is_on`."""

    run: Callable[[], object]
    is_on: Callable[[], bool] | None = None


class PracticeScene(PlayScene):
    """The practice scene adds undo, hints, painting and other tools to the play scene."""

    def __init__(
        self, shell: Shell, archive: Archive, settings: Settings, play_context: PlayContext, host: Host
    ) -> None:
        super().__init__(shell, archive, settings, play_context)
        self.level = cast(Sandbox, self.game)  # A mode with this layout always starts a Sandbox.
        self.coach = Coach(shell.keys, shell.bots.for_hints(), self.level)
        self.finder = ClearFinder(host.submit, self.level)
        self._rng = Rng(self.level.seed, Stream.GARBAGE)
        self._hole, self._since_garbage = 0, _SAME_HOLE_SECONDS
        assert isinstance(self.view, LevelView)
        self._well_box = self.view.well_box
        self._brush = Brush(self.level, self._well_box, (_TOOLS.x + 20, _TOOLS.bottom - 48))
        self._book = FumenBook(self.level, self._edit)
        self._has_run = self.level.tick > 0
        self._tools = {
            "undo": _Tool(partial(self._edit, Undo())),
            "redo": _Tool(partial(self._edit, Redo())),
            "hint": _Tool(self.coach.ask_for_hint),
            "finder": _Tool(self.finder.toggle, lambda: self.finder.is_on),
            "coach": _Tool(self._toggle_coach, lambda: settings["practice"]["coach"]),
            "gravity": _Tool(self._toggle_gravity, lambda: self.level.piece.has_gravity),
            "queue": _Tool(self._ask_for_queue),
            "garbage": _Tool(self._add_garbage),
            "clear": _Tool(partial(self._edit, SetBoard())),
            "paste": _Tool(lambda: self.load_fumen(host.clipboard())),
            "copy": _Tool(partial(copy_fumen, shell, host, self.level)),
            "puzzle": _Tool(self._save_as_puzzle),
            "previous_page": _Tool(partial(self._book.turn, -1)),
            "next_page": _Tool(partial(self._book.turn, 1)),
        }
        self.session.listeners.append(self._watch_finesse)

    def shown(self) -> None:
        super().shown()
        if self._has_run and not self.level.piece.falls:  # Without gravity, no countdown is needed.
            self.skip_countdown()

    def skip_countdown(self) -> None:
        self._has_run = True
        super().skip_countdown()

    def handle(self, event: Input) -> None:
        if stroke := self._brush.handle(event):
            self._edit(stroke)
        elif tool := self._tool_for(event):
            self._tools[tool].run()
        else:
            super().handle(event)

    def _tool_for(self, event: Input) -> str | None:
        """Return the tool that the event picks. Ctrl shortcuts come first, then game keys, then tool keys."""
        if isinstance(event, KeyDown):
            if shortcut := self._shortcut_for(event):
                return shortcut
            return None if self.seats.button_for(event) else self.shell.keys.action("practice", event.key)
        if isinstance(event, PointerDown):
            return next((name for name, box in self._tool_boxes() if box.holds(event)), None)
        return None

    def _shortcut_for(self, event: KeyDown) -> str | None:
        keys = self.shell.keys
        ctrl_plays = any(held.key in CTRL_KEYS and self.seats.button_for(held) for held in keys.down)
        if not event.ctrl or ctrl_plays:
            return None
        # As in other programs, shortcuts follow the letter that is printed on the key.
        return next((tool for tool, letter in _WITH_CTRL.items() if event.key in keys.places([letter])), None)

    def _tool_boxes(self) -> list[tuple[str, Box]]:
        names = [name for name in self._tools if len(self._book.pages) > 1 or name not in _PAGE_TOOLS]
        return [
            (name, Box(_TOOLS.x + 20, _TOOLS.y + 10 + row * _ROW_HEIGHT, _TOOLS.width - 40, _ROW_HEIGHT))
            for row, name in enumerate(names)
        ]

    # Tools

    def _edit(self, command: Command) -> None:
        self.coach.forget()
        try:
            self.session.perform([command])
        except ValueError as error:  # For example, the mode may not have the requested piece.
            self.shell.notices.flash(tr("Not changed: {error}.", error=error))

    def _toggle_coach(self) -> None:
        self._settings.set("practice", "coach", not self._settings["practice"]["coach"])

    def _toggle_gravity(self) -> None:
        self.session.perform([SetGravity(not self.level.piece.has_gravity)])

    def _add_garbage(self) -> None:
        """Add a garbage row. Rows that are added in quick succession share one hole."""
        width, continues = self.level.board.width, self._since_garbage < _SAME_HOLE_SECONDS
        if not continues:
            self._hole = (self._hole + 1 + self._rng.below(max(1, width - 1))) % width
        self._since_garbage = 0.0
        self.shell.audio.play("garbage")
        self._edit(AddGarbage(self._hole, continues=continues))

    def _watch_finesse(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, FinesseFault) and self._settings["practice"]["coach"]:
                self._edit(Undo())
                self.coach.correct(event)

    def _ask_for_queue(self) -> None:
        def set_queue(names: str) -> None:
            if names:
                self._edit(SetQueue(names))

        self.session.stop()
        self.shell.scenes.push(TextEntryScene(self.shell, QUEUE_PROMPT, "", set_queue))

    def load_fumen(self, text: str) -> None:
        try:
            self._book.load(text)
        except ValueError as error:
            self.shell.notices.flash(tr("Not loaded: {error}.", error=error))

    def carry_over(self, earlier: PlayScene) -> None:
        """Keep the finder's state and the open fumen page across a restart."""
        before = cast(Sandbox, earlier.game)
        self.finder.is_on = cast(PracticeScene, earlier).finder.is_on
        if before.fumen and not self.level.fumen:
            with suppress(ValueError):
                self._book.load(before.fumen, before.page)

    def _save_as_puzzle(self) -> None:
        if not self.level.piece.active:
            self.shell.notices.flash(tr("Undo first: a puzzle needs a piece in play."))
            return
        self.session.stop()
        puzzle = puzzle_from(self.level, self.session.setup)
        with suppress(ValueError):  # The custom game editor will show the error.
            puzzle |= reachable_goal(Setup.checked(assembled(puzzle)).start().levels[0])
        self.shell.go.custom_game(puzzle, page=tr("Goal"))

    # Scene

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.coach.update()
        self.finder.update()
        self._since_garbage += seconds

    def closed(self) -> None:
        self.finder.cancel()
        super().closed()

    @property
    def needed_size(self) -> Size:
        return STAGE_WIDTH, STAGE_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        panel(canvas, _TOOLS, alpha=0.86)
        super().draw(canvas)
        well = self.view.well(canvas)
        self._draw_tools(canvas)
        self._book.draw(canvas, well)
        self.finder.draw(canvas, well)
        self.coach.draw(canvas, well)
        if not self.level.takes_input():
            x, y = self._well_box.center
            panel(canvas, Box(x - 130, y - 50, 260, 100), alpha=0.94)
            canvas.text(tr("Topped out"), x, y - 18, MEDIUM, "gold", align="center")
            canvas.text(tr("Undo"), x - 16, y + 20, 18, align="right", face="body")
            keycap(canvas, self._key_for("undo"), x - 4, y + 20)

    def _key_for(self, tool: str) -> str:
        keys = self.shell.keys
        has_shortcuts = keys.reserved_ctrl_keys(self.mode) or not keys.ctrl_makes_shortcuts
        if tool in _SHOWN_WITH_CTRL and has_shortcuts and not keys.using_pad:
            return key_label(f"{keys.platform_keys.shortcut_key}_{_WITH_CTRL[tool]}")
        return next(map(key_label, keys.printed_keymap("practice")[tool]), "-")

    def _draw_tools(self, canvas: Canvas) -> None:
        for name, box in self._tool_boxes():
            is_on, y = self._tools[name].is_on, box.center[1]
            title, color = action_title(name), "text"
            if is_on and is_on():
                title, color = tr("{title}: on", title=title), "good"
            elif is_on:
                title = tr("{title}: off", title=title)
            canvas.text(title, box.x, y, 16, color, face="body")
            keycap(canvas, self._key_for(name), box.right, y, "right", "dim")
        canvas.text(
            tr("Click the well to paint"), _TOOLS.x + 20, _TOOLS.bottom - 68, SMALL, "dim", face="body"
        )
        self._brush.draw(canvas)
