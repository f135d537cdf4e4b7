"""The review scene."""

from collections.abc import Callable
from functools import partial

from tetris.engine.background_task import BackgroundTask
from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, PointerDown, PointerMoved, PointerUp, Scrolled
from tetris.engine.text.words import joined, tr
from tetris.play.playback import Playback
from tetris.scenes.common.menu_scene import Hint, WholeStageScene
from tetris.scenes.records.review.accuracy_card import AccuracyCard
from tetris.scenes.records.review.boards import ReviewBoards
from tetris.scenes.records.review.cursor import ReviewCursor, ReviewStop
from tetris.scenes.records.review.graph import RoundGraph
from tetris.scenes.records.review.look import ClickArea, draw_card, seat_color
from tetris.scenes.records.review.move_card import draw_move_card
from tetris.scenes.records.review.round_card import RoundCard
from tetris.scenes.records.review.round_tabs import RoundTabs
from tetris.scenes.records.review.time_card import draw_time_card
from tetris.scenes.services.shell import Shell
from tetris.training.review.placements import Moment
from tetris.training.review.report import RaceTime
from tetris.training.review.review import Review
from tetris.ui.text.key_labels import key_label
from tetris.ui.widgets.basics import centered_paragraph, meter

_TOP, _BOARDS, _GRAPH = Box(20, 12, 784, 34), Box(20, 54, 784, 452), Box(20, 514, 784, 138)
_ACCURACY, _MOVE, _ROUND = Box(816, 12, 444, 222), Box(816, 242, 444, 168), Box(816, 418, 444, 234)
_PROGRESS = Box(_GRAPH.x + 12, _GRAPH.bottom + 2, _GRAPH.width - 24, 6)
_BETTER_BUTTON = Box(_MOVE.x + 10, _MOVE.bottom - 42, _MOVE.width - 20, 34)
_MOMENT_BUTTON = Box(_ROUND.right - 176, _ROUND.y + 6, 168, 34)


class ReviewScene(WholeStageScene):
    """The review scene shows a game one piece at a time, with the engine's findings as they arrive."""

    def __init__(
        self,
        shell: Shell,
        playback: Playback,
        review: Review,
        analyse: Callable[[int, Moment], object],
        best_race: BackgroundTask[RaceTime | None] | None,
    ) -> None:
        """It opens where `playback` is, and moves it. `analyse` opens the analysis board for a seat."""
        super().__init__(shell)
        self.review, self._playback, self._analyse, self._best_race = review, playback, analyse, best_race
        start = ReviewStop(Moment(playback.game.tick, playback.position), playback.setup.own_seat)
        self.cursor = ReviewCursor(review.report, start, len(playback.replay.lines))
        self.boards = ReviewBoards(_BOARDS, playback, self.cursor, shell.audio.play)
        self._tabs = RoundTabs(_TOP, self.cursor, start.seat)
        self._dragging = False
        self._build_cards()

    def _build_cards(self) -> None:
        """The cards and the graph change only with the report, the round or the player."""
        cursor, setup = self.cursor, self._playback.setup
        self._built_for = cursor.round_index, cursor.seat
        self._accuracy = AccuracyCard(_ACCURACY, setup, cursor, self.boards.compared_seats)
        self._round_card = RoundCard(_ROUND, setup, cursor)
        self.graph = None
        if cursor.round and cursor.player:
            color = seat_color(setup, cursor.seat)
            self.graph = RoundGraph(_GRAPH, cursor.report.aim, cursor.round, cursor.player, color)

    def _move_cursor(self, move: Callable[[], bool]) -> None:
        if move():
            self.shell.audio.play("menu_move")
            self.boards.follow()
            if self._built_for != (self.cursor.round_index, self.cursor.seat):
                self._build_cards()

    # Input

    def _step_to_error(self, direction: int) -> bool:
        if self.cursor.step_to_error(direction):
            return True
        if self.review.done:
            self.shell.notices.flash(
                tr("There is no later error.") if direction > 0 else tr("There is no earlier error.")
            )
        return False

    def _open_analysis(self) -> None:
        cursor = self.cursor
        if not cursor.is_at_end and self._playback.game.levels[cursor.seat].piece.active:
            self.boards.stop_better_line()
            self._analyse(cursor.seat, Moment(self._playback.game.tick, self._playback.position))
        else:
            self.shell.notices.flash(tr("No piece is in play here."))

    def act(self, action: str) -> None:
        cursor = self.cursor
        moves: dict[str, Callable[[], bool]] = {
            "left": partial(cursor.step, -1),
            "right": partial(cursor.step, 1),
            "up": partial(self._step_to_error, -1),
            "down": partial(self._step_to_error, 1),
            "page_up": partial(cursor.open_round, cursor.round_index - 1),
            "page_down": partial(cursor.open_round, cursor.round_index + 1),
            "take_over": cursor.switch_player,
            "review": cursor.step_to_key_moment,
        }
        if action in moves:
            self._move_cursor(moves[action])
        elif action == "select":
            self.boards.toggle_better_line()
        elif action == "edit":
            self._open_analysis()
        elif action == "back":
            self.back()

    def hints(self) -> list[Hint]:
        labels = {
            "back": tr("Back"),
            "left": tr("Piece back"),
            "right": tr("Next piece"),
            "up": tr("Previous error"),
            "down": tr("Next error"),
            "take_over": tr("Other player") if len(self.cursor.seats) > 1 else "",
            "edit": tr("Analyse"),
        }
        return [self.hint_for(action, label) for action, label in labels.items() if label]

    def placed_hints(self) -> list[tuple[Box, Hint]]:
        """Two hints are on the cards that they belong to."""
        cursor, hints = self.cursor, super().placed_hints()
        if cursor.move and cursor.move.judgement.better:
            label = tr("Stop the better line") if self.boards.better else tr("Play the better line")
            hints.append((_BETTER_BUTTON.inset(6, 0), self.hint_for("select", label)))
        if self._round_card.leads_somewhere:
            hints.append((_MOMENT_BUTTON, self.hint_for("review", tr("Show me"))))
        return hints

    def _click_areas(self) -> list[ClickArea]:
        areas = self._accuracy.click_areas() + self._round_card.click_areas() + self.boards.click_areas()
        return areas + (self._tabs.click_areas() if self._has_tabs else [])

    def point(self, event: Input) -> None:
        cursor, graph = self.cursor, self.graph
        match event:
            case Scrolled():
                self._move_cursor(partial(cursor.step, event.steps))
            case PointerDown() if graph and (stop := graph.mark_at(event)):
                self._move_cursor(partial(cursor.go_to, stop))
            case PointerDown() if graph and graph.plot.inset(-10).holds(event):
                self._dragging = True
                self._move_cursor(partial(cursor.go_to_tick, graph.tick_at(event.x)))
            case PointerMoved() if graph and self._dragging:
                self._move_cursor(partial(cursor.go_to_tick, graph.tick_at(event.x)))
            case PointerUp():
                self._dragging = False
            case PointerDown() if hit := [each for each in self._click_areas() if each.box.holds(event)]:
                self._move_cursor(hit[0].run)

    # Running

    def shown(self) -> None:
        super().shown()
        self._dragging = False

    def closed(self) -> None:
        self.review.cancel()
        if self._best_race:
            self._best_race.cancel()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._playback.look_ahead()
        self.boards.update(seconds)
        if self._best_race:
            self._best_race.update()
        self.review.hurry(self.cursor.round_index)
        self.review.update()
        if self.review.report is not self.cursor.report:
            self.cursor.follow(self.review.report)
            self.boards.follow()
            self._build_cards()

    def is_still(self, focused: bool) -> bool:
        is_busy = not self.review.done or self.boards.better or (self._best_race and not self._best_race.done)
        return not is_busy and super().is_still(focused)

    # Drawing

    @property
    def _has_tabs(self) -> bool:
        return len(self._playback.setup.seats) > 1 and bool(self.cursor.report.rounds)

    def draw_content(self, canvas: Canvas) -> None:
        cursor, setup, keys = self.cursor, self._playback.setup, self.shell.keys
        if self._has_tabs:
            self._tabs.draw(canvas, (key_label(keys.hint("page_up")), key_label(keys.hint("page_down"))))
        else:
            title = joined(" · ", [tr("Review"), setup.mode.title_for(setup.options)])
            canvas.text(title, _TOP.x + 4, _TOP.center[1], 22, face="headline", room=_TOP.width)
        self.boards.draw(canvas)
        if cursor.player and cursor.player.race_time:
            best = self._best_race.result if self._best_race and cursor.seat == setup.own_seat else None
            draw_time_card(canvas, self.boards.spare_box, cursor.player.race_time, best)
        self._accuracy.draw(canvas)
        draw_move_card(canvas, _MOVE, cursor, not self.review.done)
        self._round_card.draw(canvas)
        if self.graph:
            self.graph.draw(canvas, cursor.stop, setup.seats[cursor.seat].name if self._has_tabs else "")
        else:
            draw_card(canvas, _GRAPH)
        self._draw_status(canvas)

    def _draw_status(self, canvas: Canvas) -> None:
        review, note = self.review, ""
        if not review.done:
            meter(canvas, _PROGRESS, review.progress, "gold")
        if review.failure:
            note = tr("The review is not finished: {failure}.", failure=review.failure)
        elif not self.graph:
            note = (
                tr("No piece was placed, so there is nothing to review.") if review.done else tr("Reviewing")
            )
        if note:
            box = _GRAPH.centered(_GRAPH.width - 80, 44)
            canvas.rectangle(*box, "card", radius=8)
            centered_paragraph(canvas, note, box.inset(8, 0), "danger" if review.failure else "text", 18)
