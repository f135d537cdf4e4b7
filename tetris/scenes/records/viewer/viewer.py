"""Watching a replay."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.clock import TickClock
from tetris.engine.input import Input, PointerDown, PointerMoved, PointerUp
from tetris.engine.scene import Mood
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import Figure, tr, tr_as
from tetris.game.modes.imported import ImportedMode
from tetris.play.playback import Playback
from tetris.scenes.common.menu_scene import Hint, WholeStageScene
from tetris.scenes.records.viewer.moment_tools import MomentTools
from tetris.scenes.records.viewer.round_marks import draw_rounds
from tetris.scenes.services.shell import Shell
from tetris.training.review.aims import aim_of
from tetris.ui.hud.key_lights import KeyLights
from tetris.ui.views.catalog import view_for
from tetris.ui.views.figures import draw_live_figures
from tetris.ui.views.game_view import GameView
from tetris.ui.widgets.basics import LARGE, SMALL
from tetris.ui.widgets.timeline import Timeline

SPEEDS = (0.25, 0.5, 1, 2, 4, 10)
SKIP_SECONDS = 5
_VIEW_SCALE = 0.8
_ARROWS = {
    "left": ("←", Box(28, 618, 40, 36)),
    "right": ("→", Box(STAGE_WIDTH - 68, 618, 40, 36)),
    "down": ("↓", Box(STAGE_WIDTH - 204, 20, 40, 36)),
    "up": ("↑", Box(STAGE_WIDTH - 68, 20, 40, 36)),
}
"""These menu keys are buttons at the ends of the timeline and beside the speed, and need no hints."""


class ViewerScene(WholeStageScene):
    """The viewer scene plays a replay, with controls for seeking and speed."""

    def __init__(
        self,
        shell: Shell,
        playback: Playback,
        figures: Mapping[str, bool],
        take_over: Callable[[], None],
        review: Callable[[], None],
        tools: MomentTools,
    ) -> None:
        super().__init__(shell)
        self.playback = playback
        self.paused = False
        self.speed: float = 1
        self.shows_keys = False
        self._figures, self._take_over, self._review = figures, take_over, review
        self._clock = TickClock(playback.game.tick_rate)
        self._dragging = False
        self._timeline = Timeline(playback.length, playback.game.tick_rate)
        mode = playback.setup.mode
        self._is_imported = isinstance(mode, ImportedMode)
        """An imported game holds no key presses, and cannot be taken over."""
        self._rounds = mode.rounds(playback.setup.options) if isinstance(mode, ImportedMode) else ()
        self._lights = KeyLights(playback.setup.seats[0].keys, playback.setup.own_seat)
        self._tools, self._can_review = tools, aim_of(playback.setup) is not None
        self._view: GameView
        self.seek(0)

    def seek(self, tick: int, position: int | None = None) -> None:
        self.playback.seek(tick, position)
        self._view_the_game()

    def _view_the_game(self) -> None:
        self._viewed = self.playback.game
        self._view = view_for(self._viewed, self.playback.setup, self._sound)
        self._view.chosen_figures = self._figures

    def _sound(self, name: str, pan: float = 0) -> None:
        if self.speed <= 2:
            self.shell.audio.play(name, pan)

    @property
    def _at_end(self) -> bool:
        return self.playback.game.tick >= self.playback.length

    def toggle_pause(self) -> None:
        if self._at_end:
            self.seek(0)
        self.paused = not self.paused

    def move(self, direction: int) -> None:
        """Seek by one tick while paused, and otherwise by a few seconds."""
        game = self.playback.game
        self.seek(game.tick + direction * (1 if self.paused else round(SKIP_SECONDS * game.tick_rate)))

    def step_by_piece(self, direction: int) -> None:
        """Seek to the moment at which the next or the previous piece spawns."""
        game = self.playback.game
        if not game.levels:
            self.move(direction)
            return
        starts = self.playback.piece_starts
        here = game.tick, self.playback.position
        at = bisect_right(starts, here) if direction > 0 else bisect_left(starts, here) - 1
        self.seek(*(starts[max(0, at)] if at < len(starts) else (self.playback.length,)))

    def offer_tools(self) -> None:
        self.paused = True
        label = tr("Hide the keys pressed") if self.shows_keys else tr("Show the keys pressed")
        toggle = partial(setattr, self, "shows_keys", not self.shows_keys)
        player = self.playback.setup.own_seat
        has_keys = self.playback.game.players <= 2 and not self._is_imported
        self._tools.offer(player, {label: toggle} if has_keys else {})

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]

    @property
    def _can_take_over(self) -> bool:
        setup = self.playback.setup
        return setup.mode.can_continue(setup.options)

    def play_from_here(self) -> None:
        if not self._can_take_over:
            self.shell.notices.flash(tr("A battle needs its room. More opens this moment in Practice."))
        elif self.playback.game.over:
            self.shell.notices.add(tr("The game is over here. Go back a little, and play from there."))
        else:
            self.paused = True
            self._take_over()

    def open_review(self) -> None:
        self.paused = True
        self._review()

    @property
    def _steps_by_piece(self) -> bool:
        return self.paused and bool(self.playback.game.levels)

    @property
    def _arrows(self) -> list[str]:
        return ["left", "right"] if self._steps_by_piece else list(_ARROWS)

    def _actions(self) -> dict[str, tuple[str, Callable[[], None]]]:
        """Return the label and the callback for each menu key."""
        actions: dict[str, tuple[str, Callable[[], None]]] = {
            "back": (tr("Back"), self.back),
            "select": (tr_as("a replay", "Play") if self.paused else tr("Pause"), self.toggle_pause),
            "left": (tr("Frame back") if self.paused else tr("Skip back"), partial(self.move, -1)),
            "right": (tr("Next frame") if self.paused else tr("Skip ahead"), partial(self.move, 1)),
            "down": (tr("Slower"), partial(self.change_speed, -1)),
            "up": (tr("Faster"), partial(self.change_speed, 1)),
        }
        if self._steps_by_piece:
            actions["down"] = tr("Next piece"), partial(self.step_by_piece, 1)
            actions["up"] = tr("Piece back"), partial(self.step_by_piece, -1)
        if self.playback.game.levels:
            actions["review"] = tr("Review"), self.open_review
        if not self._is_imported:
            actions["take_over"] = tr("Play from here"), self.play_from_here
        return actions | {"edit": (tr("More"), self.offer_tools)}

    def hints(self) -> list[Hint]:
        """The hints for studying a moment appear only while the replay is paused."""
        actions, keys = self._actions(), ["back", "select", "review", "edit"]
        if not self._can_review:  # The key still says why there is no review.
            keys.remove("review")
        keys += ["take_over"] if self.paused and self._can_take_over else []
        keys += ["up", "down"] if self._steps_by_piece else []
        return [Hint(self.shell.keys.hint(key), *actions[key]) for key in keys if key in actions]

    def shown(self) -> None:
        super().shown()
        if self._viewed is not self.playback.game:  # The review has moved to another moment.
            self._view_the_game()
        self._dragging = False

    def act(self, action: str) -> None:
        if chosen := self._actions().get(action):
            chosen[1]()

    def point(self, event: Input) -> None:
        if isinstance(event, PointerDown):
            for action in self._arrows:
                if _ARROWS[action][1].holds(event):
                    self.act(action)
                    return
        if isinstance(event, PointerDown | PointerUp):
            self._dragging = isinstance(event, PointerDown) and self._timeline.holds(event)
        if self._dragging and isinstance(event, PointerDown | PointerMoved):
            self.seek(self._timeline.tick_at(event))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        playback = self.playback
        playback.look_ahead()
        self._lights.update(seconds)
        if not self.paused and not self._dragging:
            start = playback.position
            self._view.listen(playback.run_to(playback.game.tick + self._clock.advance(seconds * self.speed)))
            self._lights.note(playback.replay.lines[start : playback.position])
            self.paused = self._at_end
        self._view.update(seconds * (1 if self.paused else self.speed))

    @property
    def mood(self) -> Mood:
        mood = self._view.mood
        return Mood(mood.place, pulse=mood.pulse, progress=mood.progress, in_focus=mood.in_focus)

    def is_still(self, focused: bool) -> bool:
        return self.paused and super().is_still(focused)

    def draw_content(self, canvas: Canvas) -> None:
        playback, game = self.playback, self.playback.game
        left = STAGE_WIDTH * (1 - _VIEW_SCALE) / 2
        stage = canvas.child(left, 24, _VIEW_SCALE, blend=0 if self.paused else self._clock.blend)
        view = self._view
        view.draw(stage)
        draw_live_figures(stage, view.figure_spots())
        if self.shows_keys:
            self._lights.draw(canvas, game, playback.held)
        for arrow, box in map(_ARROWS.__getitem__, self._arrows):
            canvas.rectangle(*box, "card", 0.9, radius=12)
            canvas.text(arrow, *box.center, 20, align="center")
        closing, title = playback.replay.closing, playback.setup.mode.title_for(playback.setup.options)
        canvas.text(tr("Replay · {title}", title=title), 28, 34, SMALL + 2, "dim")
        canvas.text(closing.name if closing else "", 28, 60, 16, face="body")
        status = tr("Paused") if self.paused else ""
        canvas.text(status, STAGE_WIDTH - 28, 74, SMALL + 2, "gold", align="right")
        canvas.text(Figure(f"{self.speed:g}×"), STAGE_WIDTH - 116, 38, LARGE, align="center", room=88)
        draw_rounds(canvas, self._timeline, playback.round_starts, self._rounds, game.tick)
        self._timeline.draw(canvas, game.tick)
