"""Learn's first tab, which suggests ten minutes of training for today."""

from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import filled, tr, tr_count
from tetris.profile.daily.daily_training import DailyTraining
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import Page, Shortcuts
from tetris.scenes.learn.course_end import play_a_game
from tetris.scenes.learn.course_page import EMBLEMS
from tetris.scenes.services.shell import Shell
from tetris.training.daily.activities import Activity
from tetris.training.daily.limited_course import LimitedCourse
from tetris.training.daily.plan import DailyPlan, PlanPart
from tetris.training.habits.drills import GameDrill
from tetris.training.puzzles.request import PuzzleRequest
from tetris.ui.widgets.basics import GUTTER, centered_paragraph, meter, panel
from tetris.ui.widgets.blocks import lettering
from tetris.ui.widgets.items import MainAction
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.pictogram import draw_badge
from tetris.ui.widgets.tabs import Tab

_BUTTON_HEIGHT, _ROW_HEIGHT = 80, 112


class SuggestionPage(Page):
    """The suggestion page shows today's plan and its reason, with one button that plays the next part."""

    menu: ListMenu

    def __init__(self, shell: Shell, settings: Settings, training: DailyTraining) -> None:
        self._button = MainAction(tr("Start"), self._press)
        super().__init__(
            Tab(tr("For you"), "star"), ListMenu([self._button], shell.audio.play, _BUTTON_HEIGHT)
        )
        self._shell, self._settings, self._training = shell, settings, training
        self._plan: DailyPlan | None = None
        self._rows: list[tuple[PlanPart, Activity]] = []
        self.update(0)

    def refresh(self) -> None:
        self._rows, self._plan = self._training.activities(), self._training.plan
        if self._plan and not self._plan.next_part:
            self._button.label = tr("Play a game")
        else:
            self._button.label = tr("Continue") if self._plan and self._plan.progress else tr("Start")

    def update(self, seconds: float) -> None:
        self._training.update(seconds)
        if self._training.plan is not self._plan:
            self.refresh()

    def _press(self) -> None:
        if self._plan and (part := self._plan.next_part):
            self._start(part)
        elif self._plan:
            play_a_game(self._shell)

    def _start(self, part: PlanPart) -> None:
        content, go = self._training.start(part).content, self._shell.go
        if isinstance(content, GameDrill):
            go.play(content.setup(self._settings.workable_options_for(content.mode)))
        elif isinstance(content, PuzzleRequest):
            go.puzzles(content, partial(self._finish, part))
        else:
            course = LimitedCourse(self._training.log, content, part)
            go.train(course, partial(self._end_course, part, course))

    def _end_course(self, part: PlanPart, course: LimitedCourse) -> None:
        self._training.count_progress()
        if course.is_mostly_skipped:
            self._set_skipped([part], True)
        else:
            self._finish(part)

    def _finish(self, part: PlanPart) -> None:
        self._training.finish(part)
        self._shell.audio.play("level_up")
        self.refresh()

    def _set_skipped(self, parts: list[PlanPart], skipped: bool) -> None:
        self._training.set_skipped(parts, skipped)
        self._shell.audio.play("menu_move")
        self.refresh()

    def shortcuts(self) -> Shortcuts:
        if self._plan and (part := self._plan.next_part):
            return {"edit": (tr("Skip this part"), partial(self._set_skipped, [part], True))}
        if skipped := [part for part, _ in self._rows if not part.is_done]:
            return {"edit": (tr("Undo skips"), partial(self._set_skipped, skipped, False))}
        return {}

    def arrange(self, box: Box) -> None:
        self.card, self._parts_box = box.split(0.46, GUTTER)
        self.content, button = self.card.inset(24).split_bottom(_BUTTON_HEIGHT, 12)
        self.menu.place(button)

    def draw(self, canvas: Canvas, active: bool) -> None:
        panel(canvas, self.card, alpha=0.88)
        panel(canvas, self._parts_box, alpha=0.88)
        self.menu.draw(canvas.child(0, 0, alpha=1 if self._plan else 0.35), active)
        if not self._plan:
            centered_paragraph(canvas, filled("{}...", tr("Looking at your games")), self.content, "dim", 22)
            return
        self._draw_summary(canvas, self._plan)
        area = self._parts_box.inset(16)
        height = min(_ROW_HEIGHT, area.height / len(self._rows))
        top = area.center[1] - height * len(self._rows) / 2
        for index, (part, activity) in enumerate(self._rows):
            row = Box(area.x, top + index * height, area.width, height).inset(0, 5)
            if part is self._plan.next_part:
                canvas.rectangle(*row, "white", 0.1, radius=12)
            _draw_part(canvas, row.inset(16, 0), part, activity, f"piece.{EMBLEMS[index]}")

    def _draw_summary(self, canvas: Canvas, plan: DailyPlan) -> None:
        heading, rest = self.content.split_top(70)
        text, footer = rest.split_bottom(60)
        reason = next((activity.reason for part, activity in self._rows if part.is_waiting), "")
        title = tr("Today's training") if reason else tr("Done for today")
        lettering(canvas, title, *heading.center, 38, heading.width)
        centered_paragraph(
            canvas, reason or tr("Tomorrow brings a new suggestion."), text.inset(8, 0), size=26
        )
        left = _minutes_text(plan.seconds_left) if reason else ""
        done = tr("{index} of {count}", index=sum(part.is_done for part in plan.parts), count=len(plan.parts))
        canvas.text(done, footer.x + 4, footer.y + 16, 18, "dim", face="body")
        canvas.text(left, footer.right - 4, footer.y + 16, 18, "dim", align="right", face="body")
        meter(canvas, Box(footer.x + 4, footer.y + 36, footer.width - 8, 12), plan.progress, "good")


def _minutes_text(seconds: int) -> str:
    return tr_count("About {count} minute", "About {count} minutes", max(1, round(seconds / 60)))


def _draw_part(canvas: Canvas, box: Box, part: PlanPart, activity: Activity, color: str) -> None:
    x, y = box.x + 82, box.center[1]
    icon, color = ("check", "good") if part.is_done else (activity.icon, color)
    count = tr("Done") if part.is_done else f"{part.done}/{part.count}"
    if part.skipped and not part.is_done:
        canvas, count = canvas.child(0, 0, alpha=0.55), tr("Skipped")
    draw_badge(canvas, icon, Box(box.x, y - 32, 64, 64), color)
    canvas.text(activity.title, x, y - 20, 23, "dim" if part.is_done else "text", room=box.right - x)
    canvas.text(_minutes_text(part.total_seconds), x, y + 9, 18, "dim", face="body")
    canvas.text(count, box.right, y + 9, 17, "gold", align="right")
    meter(canvas, Box(x, y + 27, box.right - x, 6), part.done / part.count, "good")
