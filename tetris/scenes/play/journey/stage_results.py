"""The scenes that follow a stage."""

from collections.abc import Callable, Sequence
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import filled, joined, tr
from tetris.game.level import Level
from tetris.game.modes.catalog import STAGES
from tetris.game.modes.opponents import OPPONENTS
from tetris.game.modes.stage import DIFFICULTY, StageMode
from tetris.game.modes.worlds import world_of
from tetris.profile.games.record import Record
from tetris.profile.games.records import Records
from tetris.profile.progress.journey import Journey, stage_after
from tetris.profile.settings.settings import Settings
from tetris.scenes.play.journey.bosses import boss_in
from tetris.scenes.play.journey.difficulty import assists_label
from tetris.scenes.play.journey.guide import Guide
from tetris.scenes.play.journey.star_ceremony import StarCeremony
from tetris.scenes.play.journey.stars import draw_lines
from tetris.scenes.play.journey.timed_scene import TimedScene
from tetris.scenes.play.journey.title_card import draw_speaker, split_for_character, stage_heading
from tetris.scenes.play.play import PlayScene
from tetris.scenes.play.results.ending import EndingScene
from tetris.scenes.services.shell import Shell
from tetris.ui.views.goal_panel import goal_progress
from tetris.ui.widgets.basics import meter, panel
from tetris.ui.widgets.blocks import across_window, band
from tetris.ui.widgets.items import Item, MainAction, PushButton
from tetris.ui.widgets.portrait import Avatar

_SECONDS_TO_NEXT = 6.5


def _result_of(played: PlayScene) -> str:
    return filled("{}: {}", *played.view.summary().result)


def _win_headline(stage: StageMode) -> str:
    boss = boss_in(stage)
    return tr("{name} is defeated!", name=OPPONENTS[boss.opponent]) if boss else tr("Stage clear!")


def _loss_headline(level: Level) -> str:
    """Say why the stage was lost, unless the player ended it."""
    return level.verdict or (tr("The stack reached the top") if level.over else tr("Not this time"))


def _watch_button(shell: Shell, played: PlayScene) -> Item:
    watch = partial(shell.go.watch, lambda: played.recording.replay)
    return PushButton(tr("Watch replay"), watch).described(icon="play")


class StageWonScene(TimedScene):
    """This scene awards the stars for a stage of the Journey, and then leads on."""

    def __init__(
        self, shell: Shell, guide: Guide, records: Records, played: PlayScene, record: Record
    ) -> None:
        self._guide, self._played = guide, played
        self.stage = stage = STAGES[played.mode.name]
        super().__init__(shell, _win_headline(stage), stage_heading(stage), stage.place, _SECONDS_TO_NEXT)
        self._next = stage_after(stage.name)
        before = Journey(records, without=record).progress[stage.name].stars
        self._ceremony = StarCeremony(record, before, shell.audio.play)
        is_best = (
            records.place(record) == 1 and sum(each.closing.won for each in records.top(record.table)) > 1
        )
        self._remark = (
            tr("New personal best") if is_best else DIFFICULTY.label(record.table.option(DIFFICULTY))
        )
        if self._ceremony.has_new_star or is_best:
            self.celebrate()

    def toast_top(self, area: Box) -> float:
        """A boss earns an achievement, whose toast must not cover the stage's name."""
        return self.header.bottom

    def go_on(self) -> None:
        self.shell.scenes.replace(self._guide.after_win(self.stage))

    def back(self) -> None:
        self.shell.audio.play("menu_back")
        self._guide.show_map((self._next or self.stage).name)

    def shortcut(self, action: str) -> None:
        if action == "restart":
            self._played.play_again()

    def button_rows(self) -> tuple[Sequence[Item], Sequence[Item]]:
        label = tr("Continue")
        if self._next and self._next.name in world_of(self.stage.name).stages:
            label = tr("Next: {title}", title=self._next.title)
        return [MainAction(label, self.go_on)], [
            PushButton(tr("Play again"), self._played.play_again).described(icon="replay"),
            _watch_button(self.shell, self._played),
            PushButton(tr("Map"), self.back),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._ceremony.update(seconds)

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        self._ceremony.draw(canvas, box, joined(" · ", [_result_of(self._played), self._remark]))


class SideStageWonScene(EndingScene):
    """This scene shows the stars of a win outside the Journey, such as one in a player's own stage."""

    def __init__(
        self,
        shell: Shell,
        stage: StageMode,
        played: PlayScene,
        record: Record,
        show_results: Callable[[], None],
    ) -> None:
        super().__init__(shell, _win_headline(stage), stage.title, stage.place)
        self._played, self._show_results = played, show_results
        self._ceremony = StarCeremony(record, None, shell.audio.play)

    def shortcut(self, action: str) -> None:
        if action == "restart":
            self._played.play_again()

    def button_rows(self) -> tuple[Sequence[Item], Sequence[Item]]:
        return [MainAction(tr("Play again"), self._played.play_again).described(icon="replay")], [
            PushButton(tr("Result"), self._show_results).described(icon="bars"),
            _watch_button(self.shell, self._played),
            PushButton(tr("Back"), self.back),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._ceremony.update(seconds)

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        self._ceremony.draw(canvas, box, tr("These stars do not count in the Journey."))


class StageLostScene(EndingScene):
    """This scene offers another try at a stage and, after several, some help or a way round."""

    def __init__(
        self, shell: Shell, guide: Guide, settings: Settings, records: Records, played: PlayScene
    ) -> None:
        self._guide, self._settings, self._played = guide, settings, played
        self.stage = stage = STAGES[played.mode.name]
        super().__init__(shell, _loss_headline(played.game.levels[0]), stage_heading(stage), stage.place)
        self._progress = Journey(records).progress[stage.name]
        self._chosen_before = dict(settings["journey"])
        self._way_round = (
            stage_after(stage.name) if self._progress.opens_next and not self._progress.is_won else None
        )

    def shown(self) -> None:
        super().shown()
        self.menu.focus(0)

    def _try_again(self) -> None:
        if self._settings["journey"] == self._chosen_before:
            self._played.play_again()
        else:
            self.shell.scenes.replace(self._guide.game(self.stage))

    def _try_on(self, difficulty: str) -> None:
        self._settings.set("journey", DIFFICULTY.name, difficulty)
        self.shell.scenes.replace(self._guide.game(self.stage))

    def _skip_to(self, stage: StageMode) -> None:
        if boss_in(self.stage):
            self._guide.show_map(stage.name)
        else:
            self.shell.scenes.replace(self._guide.opening(stage))

    def back(self) -> None:
        self.shell.audio.play("menu_back")
        self._guide.show_map(self.stage.name)

    def shortcut(self, action: str) -> None:
        if action == "restart":
            self._try_again()

    def button_rows(self) -> tuple[Sequence[Item], Sequence[Item]]:
        large, small = [MainAction(tr("Try again"), self._try_again).described(icon="replay")], []
        scenes, guide = self.shell.scenes, self._guide
        if self._progress.needs_help:
            if rank := DIFFICULTY.choices.index(self._played.session.setup.options[DIFFICULTY.name]):
                easier = DIFFICULTY.choices[rank - 1]
                label = tr("Try on {difficulty}", difficulty=DIFFICULTY.label(easier))
                large.append(PushButton(label, partial(self._try_on, easier)))
            assists = PushButton(assists_label(self._settings), lambda: scenes.push(guide.assists()))
            small.append(assists.described(icon="sliders"))
            if self.stage.lesson:
                lesson = PushButton(
                    tr("Lesson"), lambda: scenes.replace(guide.lesson(self.stage, leads_on=True))
                )
                small.append(lesson.described(icon="learn"))
        if self._way_round:
            large.append(PushButton(tr("Skip this stage"), partial(self._skip_to, self._way_round)))
        return large, [*small, _watch_button(self.shell, self._played), PushButton(tr("Map"), self.back)]

    def _encouragement(self) -> str:
        if self._way_round:
            return tr("You can go on to the next stage, and come back whenever you like.")
        if self._progress.needs_help:
            return tr("This one is tricky. A gentler pace or an assist earns the same stars.")
        return tr("Every try teaches you something. One more?")

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        character, card = split_for_character(box)
        wall = character.inset(0, character.height * 0.22).moved(0, character.height * 0.1)
        band(canvas, across_window(canvas, wall), "piece.T")
        Avatar().draw(canvas, draw_speaker(canvas, character, self._encouragement()), "calm", self.age)
        panel(canvas, card, alpha=0.96)
        goal, tip = card.inset(30, 22).grid(2, 1, 20)
        canvas.text(tr("Goal"), goal.x, goal.y + 10, 18, "gold", room=goal.width)
        words, bar = goal.split_top(24)[1].split_bottom(34)
        draw_lines(canvas, self.stage.tagline, words, 36, "white")
        bar, figure = bar.split_left(bar.width - 90)
        share = goal_progress(self._played.game.levels[0])
        meter(canvas, bar.inset(0, 8), share, "gold")
        canvas.text(f"{int(100 * share)}%", figure.right, figure.center[1], 24, align="right", room=82)
        canvas.text(tr("Tip"), tip.x, tip.y + 20, 18, "gold", room=tip.width)
        draw_lines(canvas, joined(" ", self.stage.help), tip.split_top(36)[1].split_top(100)[0], 25)
