"""The map, from which the stages of the Journey are chosen."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.game.modes.catalog import STAGES
from tetris.game.modes.stage import DIFFICULTY, StageMode
from tetris.game.modes.worlds import STAGE_NAMES, WORLDS, World, stage_number, world_of
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Record, Table
from tetris.profile.progress.journey import Journey
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.play.journey.bosses import ruler_of
from tetris.scenes.play.journey.difficulty import assists_label
from tetris.scenes.play.journey.guide import Guide
from tetris.scenes.play.journey.stage_card import StageCard
from tetris.scenes.play.journey.stars import draw_star, star_count
from tetris.scenes.play.journey.world_map import StageNode, WorldMap, WorldTab
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.blocks import lettering
from tetris.ui.widgets.items import Item, MainAction, PushButton
from tetris.ui.widgets.menu import GridMenu

_TABS, _NODES = 0, 1
_CARD_WIDTH, _STRIP_HEIGHT, _TOTAL_WIDTH = 396, 70, 170
_HEIGHT_FOR_CARD_BELOW = 700


class _RowMenu(GridMenu):
    """A row menu moves Left and Right along a row, however its items lie, and Up and Down between rows."""

    def __init__(self, sound: Callable[[str], None]) -> None:
        super().__init__([], sound)
        self._starts = [0]
        self._entries: dict[int, int] = {}

    def set_rows(self, rows: list[list[Item]], entries: dict[int, int]) -> None:
        """The focus enters a row at the column in `entries`, or else at its first."""
        place = self.place if self.items else (0, 0)
        self.items, self._entries = [item for row in rows for item in row], entries
        self._starts = list(accumulate(map(len, rows), initial=0))
        self.focus(self.index_at(*place))

    @property
    def place(self) -> tuple[int, int]:
        """Return the row and the column of the focus."""
        row = max(row for row, start in enumerate(self._starts) if start <= self.index)
        return row, self.index - self._starts[row]

    def index_at(self, row: int, column: int) -> int:
        return min(self._starts[row] + max(0, column), self._starts[row + 1] - 1)

    def _neighbour(self, action: str, steps: int) -> int:
        row, column = self.place
        if action in ("up", "down"):
            row = (row + (1 if action == "down" else -1)) % (len(self._starts) - 1)
            return self.index_at(row, self._entries.get(row, 0))
        return self.index_at(row, column + {"left": -1, "right": 1}.get(action, 0))


class JourneyMapScene(MenuScene):
    """The map scene shows one world at a time, with a card for the chosen stage."""

    menu: _RowMenu

    def __init__(self, shell: Shell, archive: Archive, settings: Settings, guide: Guide) -> None:
        super().__init__(shell)
        self._archive, self._settings, self._guide = archive, settings, guide
        self.menu = _RowMenu(shell.audio.play)
        self._map = WorldMap(WORLDS[0])
        self._read_progress()
        self.go_to(self._first_choice())

    def _first_choice(self) -> str:
        saved = self._archive.latest_suspended()
        return (
            saved.mode.name if saved and STAGES.get(saved.mode.name) == saved.mode else self._journey.current
        )

    def _archive_state(self) -> tuple[object, ...]:
        archive = self._archive
        return archive.is_loading, archive.progress is None, len(archive.records.results)

    def _read_progress(self) -> None:
        self._read_at, self._journey = self._archive_state(), Journey(self._archive.records)

    # Choosing

    def go_to(self, stage: str) -> None:
        """Choose a stage, and put the focus on it."""
        self._read_progress()
        self._choose(stage)
        self.menu.focus(self.menu.index_at(_NODES, self._map.world.stages.index(stage)))

    def _choose(self, name: str) -> None:
        self.stage: StageMode = STAGES[name]
        if world_of(name) != self._map.world:
            self._map = WorldMap(world_of(name))
        if self._journey.is_open(name):
            self._map.walk_to(name)
        self._build_menu()

    def _stage_to_show_in(self, world: World) -> str:
        if world == self._map.world:
            return self.stage.name
        return self._journey.current if self._journey.current in world.stages else world.stages[0]

    def _select_stage(self, name: str) -> None:
        if name == self.stage.name:
            self._main_buttons()[0].select()
        else:
            self._choose(name)

    def act(self, action: str) -> None:
        """The arrows choose what they reach. The mouse must click, as it crosses other stages on its way."""
        world, (row, column) = self._map.world, self.menu.place
        step = {"left": -1, "right": 1, "page_up": -1, "page_down": 1}.get(action, 0)
        if action in ("page_up", "page_down"):
            self.shell.audio.play("menu_move")
            self.go_to(self._stage_to_show_in(WORLDS[(WORLDS.index(world) + step) % len(WORLDS)]))
        elif row == _NODES and step:
            at = STAGE_NAMES.index(world.stages[column]) + step
            if 0 <= at < len(STAGE_NAMES):
                self.shell.audio.play("menu_move")
                self.go_to(STAGE_NAMES[at])
        else:
            super().act(action)
            row, column = self.menu.place
            if row == _TABS and step and column < len(WORLDS):
                self._choose(self._stage_to_show_in(WORLDS[column]))

    # The menu

    def _build_menu(self) -> None:
        world = self._map.world
        self._rows = [
            self._tabs(),
            [self._node(name) for name in world.stages],
            self._main_buttons(),
            setting_rows(self.shell, self._settings, "journey", DIFFICULTY.name),
            self._small_buttons(),
        ]
        self.menu.set_rows(
            self._rows, {_TABS: WORLDS.index(world), _NODES: world.stages.index(self.stage.name)}
        )

    def _tabs(self) -> list[Item]:
        tabs: list[Item] = [
            WorldTab(
                world.title,
                partial(self._open_world, world),
                world=world,
                journey=self._journey,
                is_shown=world == self._map.world,
            )
            for world in WORLDS
        ]
        if self._journey.is_finished:
            tabs.append(PushButton(tr("Ending"), lambda: self.shell.scenes.push(self._guide.finale())))
        return tabs

    def _open_world(self, world: World) -> None:
        self.go_to(self._stage_to_show_in(world))

    def _node(self, name: str) -> Item:
        world = self._map.world
        return StageNode(
            stage_number(name),
            partial(self._select_stage, name),
            stars=self._journey.progress[name].stars,
            is_open=self._journey.is_open(name),
            is_chosen=name == self.stage.name,
            boss=ruler_of(world) if name == world.stages[-1] else None,
        )

    def _main_buttons(self) -> list[Item]:
        if saved := self._archive.latest_suspended(self.stage):
            resume = MainAction(tr("Continue"), partial(self.shell.go.continue_game, saved.path))
            return [resume, PushButton(tr("Restart"), self._play)]
        if self._journey.is_open(self.stage.name):
            return [MainAction(tr("Play"), self._play).described(icon="play")]
        return [PushButton(self._how_to_open(), self._play).described(icon="lock")]

    def _how_to_open(self) -> str:
        before = STAGE_NAMES[STAGE_NAMES.index(self.stage.name) - 1]
        return tr("Win {stage} to open it", stage=stage_number(before))

    def _play(self) -> None:
        if self._journey.is_open(self.stage.name):
            self.shell.scenes.push(self._guide.opening(self.stage))
        else:
            self.shell.notices.flash(self._how_to_open())

    def _small_buttons(self) -> list[Item]:
        push, guide = self.shell.scenes.push, self._guide
        buttons = [
            PushButton(assists_label(self._settings), lambda: push(guide.assists())).described(icon="sliders")
        ]
        if self.stage.lesson:
            lesson = PushButton(tr("Lesson"), lambda: push(guide.lesson(self.stage, leads_on=False)))
            buttons.append(lesson.described(icon="learn"))
        return buttons

    # Scene

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()
        self._read_progress()
        self._choose(self.stage.name)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._map.update(seconds)
        if self._archive_state() != self._read_at:  # Stored games may be read after the map has opened.
            was_at_current = self.stage.name == self._journey.current
            self._read_progress()
            if was_at_current and self.stage.name != self._journey.current:
                self.go_to(self._journey.current)
        self._build_menu()

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        if self.body.height > _HEIGHT_FOR_CARD_BELOW:
            land, card = self.body.split_bottom(max(330, min(440, self.body.height - 660)), 12)
        else:
            whole = self.body._replace(y=self.header.y, height=self.footer.bottom - self.header.y)
            whole = whole.inset(-min(36, whole.x - area.x - 20), 16)
            left, card = whole.split_left(whole.width - _CARD_WIDTH, 16)
            self.header = self.header._replace(width=left.right - self.header.x)
            self.footer = self.footer._replace(width=left.right - self.footer.x)
            land = left._replace(y=self.body.y - 4, height=self.body.height + 16)
        self.header, self._total = self.header.split_left(self.header.width - _TOTAL_WIDTH)
        strip, land = land.split_top(_STRIP_HEIGHT, 4)
        self._map.place(land)
        self._card = StageCard(card, self.stage)
        main, rest = self._card.buttons.split_top(68, 2)
        lines = (strip, land, main, *rest.split_top(42, 2))
        rows = [line.grid(len(row), len(row), 4) for line, row in zip(lines, self._rows, strict=True)]
        rows[_NODES] = self._map.node_boxes()
        self.menu.boxes = [box for row in rows for box in row]

    @property
    def mood(self) -> Mood:
        return Mood(self._map.world.theme, brightness=0.9)

    def hints(self) -> list[Hint]:
        return [*super().hints(), self.hint_for("select", tr("Select"))]

    def _best(self) -> Record | None:
        """Return the best game with the difficulty and the assists that are chosen now."""
        return self._archive.records.best(Table.of(self.stage, self._settings.chosen_for(self.stage)))

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self._map.world.title)
        star, count = self._total.moved(0, -3).split_left(46, 4)
        draw_star(canvas, *star.center, star.width)
        lettering(canvas, star_count(self._journey), count.x, count.center[1], 28, count.width, align="left")
        self._map.draw_land(canvas, self._journey)
        self._card.draw(canvas, self._journey.progress[self.stage.name], self._best())
        self.menu.draw(canvas)
        self._map.draw_characters(canvas, self._journey, self.age)
