"""The page of achievements. Choosing one plays the game that earned it."""

from collections.abc import Callable
from math import ceil

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, PointerDown
from tetris.engine.text.words import joined, tr
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Record
from tetris.profile.progress.achievements import AchievementStanding
from tetris.scenes.common.pages import Page
from tetris.scenes.services.achievement_watcher import AchievementWatcher
from tetris.scenes.services.shell import Shell
from tetris.ui.text.dates import day_text
from tetris.ui.text.key_labels import key_label
from tetris.ui.widgets.award import award_color, draw_award
from tetris.ui.widgets.basics import centered_paragraph, keycap, keycap_width, meter, panel
from tetris.ui.widgets.blocks import block, lettering
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.menu import GridMenu
from tetris.ui.widgets.tabs import Tab

_DETAILS_WIDTH, _DETAILS_HEIGHT, _WORDS_HEIGHT = 330, 280, 236


class _Badge(Item):
    """A badge is one achievement in the grid. A locked one that has been begun has a meter."""

    padding = 0

    def __init__(self, standing: AchievementStanding, watch: Callable[[Record], object]) -> None:
        self.standing, self.label, self._watch = standing, standing.achievement.title, watch

    @property
    def replay(self) -> Record | None:
        game = self.standing.game
        return game if game and game.kept else None

    def select(self) -> bool:
        if self.replay:
            self._watch(self.replay)
        return self.replay is not None

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        standing, side = self.standing, int(min(box.width, box.height) * 0.9)
        badge = box.centered(side, side)
        draw_award(canvas, standing.achievement, badge, standing.is_earned)
        if standing.progress and not standing.is_earned:
            bar = Box(badge.x + side * 0.2, badge.bottom - 6, side * 0.6, 5)
            canvas.rectangle(*bar.inset(-2), "panel", radius=4)
            meter(canvas, bar, standing.share, award_color(standing.achievement))


class AchievementsPage(Page):
    """The achievements page has a grid of every badge, and a card that describes the focused one."""

    menu: GridMenu
    _summary = _details = _picture = _words = _button = Box()

    def __init__(self, shell: Shell, archive: Archive, watcher: AchievementWatcher) -> None:
        super().__init__(Tab(tr("Achievements"), "star"), GridMenu([], shell.audio.play))
        self._shell, self._archive, self._watcher = shell, archive, watcher
        self._make_badges()

    def _make_badges(self) -> None:
        self._standings = self._watcher.standings
        self.menu.items = self._badges = [_Badge(each, self._watch) for each in self._standings]

    def _watch(self, game: Record) -> None:
        self._shell.go.watch(lambda: self._archive.replay_of(game))

    @property
    def _focused(self) -> _Badge:
        return self._badges[self.menu.index]

    def update(self, seconds: float) -> None:
        if self._standings is not self._watcher.standings:
            self._make_badges()

    def arrange(self, box: Box) -> None:
        self.card, inside = box, box.inset(16)
        if box.is_tall:
            rest, self._details = inside.split_bottom(_DETAILS_HEIGHT, 12)
            self._picture, words = self._details.inset(20).split_left(_DETAILS_HEIGHT - 40, 20)
        else:
            rest, self._details = inside.split_left(
                inside.width - min(_DETAILS_WIDTH, box.width * 0.33) - 12, 12
            )
            height = min(self._details.height - 24, _WORDS_HEIGHT + 220)
            column = self._details.centered(self._details.width - 28, height)
            self._picture, words = column.split_bottom(_WORDS_HEIGHT)
        self._words, self._button = words.split_bottom(48, 4)
        self._summary, grid = rest.split_top(36, 4)
        count = len(self._badges)
        columns = max((4, 6, 8), key=lambda each: min(grid.width / each, grid.height / ceil(count / each)))
        self.menu.boxes = grid.grid(count, columns)

    def point(self, event: Input) -> bool:
        if isinstance(event, PointerDown) and self._button.holds(event):
            self.menu.act("select")
            return True
        return super().point(event)

    def draw(self, canvas: Canvas, active: bool) -> None:
        panel(canvas, self.card, alpha=0.88)
        self._draw_summary(canvas, self._summary.inset(10, 0))
        self.menu.draw(canvas, active)
        self._draw_details(canvas, self._focused.standing)
        if self._focused.replay:
            self._draw_button(canvas, active)

    def _draw_summary(self, canvas: Canvas, box: Box) -> None:
        earned, total, y = (
            sum(each.is_earned for each in self._standings),
            len(self._standings),
            box.center[1],
        )
        text = tr("{count} of {total} earned", count=earned, total=total)
        text = text if self._watcher.is_ready else tr("Reading replays")
        width = min(box.width / 2, canvas.text_width(text, 18))
        canvas.text(text, box.x, y, 18, "gold", room=box.width / 2)
        meter(canvas, Box(box.x + width + 18, y - 4, box.width - width - 18, 8), earned / total, "gold")

    def _draw_details(self, canvas: Canvas, standing: AchievementStanding) -> None:
        achievement, words = standing.achievement, self._words
        canvas.rectangle(*self._details, "panel", 0.8, radius=14)
        side = int(min(self._picture.width, self._picture.height))
        badge = self._picture.centered(side, side)
        if standing.is_earned:
            canvas.rectangle(*self._details, award_color(achievement), 0.3, radius=14, fade=-1)
            canvas.glow(*badge.inset(-side * 0.12), award_color(achievement), 0.6)
        draw_award(canvas, achievement, badge, standing.is_earned)
        title, rest = words.split_top(44)
        about, status = rest.split_bottom(60)
        lettering(canvas, achievement.title, *title.center, 26, title.width)
        centered_paragraph(canvas, achievement.about, about, size=19)
        self._draw_status(canvas, standing, status)

    @staticmethod
    def _draw_status(canvas: Canvas, standing: AchievementStanding, box: Box) -> None:
        x, game, target = box.center[0], standing.game, standing.achievement.target
        if standing.is_earned:
            text = joined(" · ", [tr("Earned"), day_text(game.local_time) if game else ""])
            canvas.text(text, x, box.y + 16, 17, "gold", align="center", room=box.width)
            where = game.table.mode.title if game else tr("Learn")
            canvas.text(where, x, box.y + 42, 18, "dim", align="center", face="body", room=box.width)
        elif target > 1:
            text = tr("{index} of {count}", index=standing.progress, count=target)
            canvas.text(text, x, box.y + 16, 18, align="center", room=box.width)
            bar = box.centered(min(box.width, 260), 8).moved(0, 12)
            meter(canvas, bar, standing.share, award_color(standing.achievement))
        else:
            canvas.text(tr("Not earned yet"), x, box.y + 16, 17, "dim", align="center", room=box.width)

    def _draw_button(self, canvas: Canvas, active: bool) -> None:
        face = block(canvas, self._button.centered(min(self._button.width, 320), 48), "piece.J").inset(10, 0)
        if active:
            key = key_label(self._shell.keys.hint("select"))
            keycap(canvas, key, face.right, face.center[1], "right", "white")
            face = face._replace(width=face.width - keycap_width(canvas, key) - 6)
        canvas.text(tr("Watch that game"), *face.center, 17, "white", align="center", room=face.width)
