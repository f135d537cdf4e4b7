"""The card for one mode in the mode picker."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.modes.files.value_kinds import Outlines
from tetris.game.modes.mode import Mode
from tetris.game.modes.opponents import ENGINE
from tetris.game.rules.options import Option
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.profile.progress.medals import best_standing, has_medals
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.browser import CARD, TEXT, DetailCard
from tetris.scenes.common.preview import Preview
from tetris.scenes.common.setting_rows import mode_option_row, setting_rows
from tetris.scenes.play.picker.rule_choice import RuleChoiceScene, preset_row
from tetris.scenes.play.picker.shape_choice import ShapeChoiceScene
from tetris.scenes.services.shell import Shell
from tetris.ui.text.record_text import suspended_time_text
from tetris.ui.widgets.basics import Box
from tetris.ui.widgets.items import Item, Link, MainAction
from tetris.ui.widgets.medal import draw_standing

_MEDAL_HEIGHT = 68


class ModeCard(DetailCard):
    """A mode card shows a mode's description, preview and medals, and the menu of its options."""

    text_width = TEXT.width

    def __init__(
        self,
        shell: Shell,
        settings: Settings,
        archive: Archive,
        shapes_folder: Path,
        mode: Mode,
        start: Callable[[], None],
    ) -> None:
        super().__init__(shell, mode.title, mode.help[0] if mode.help else mode.tagline, mode.emblem)
        self._shell, self._settings, self._shapes_folder = shell, settings, shapes_folder
        self.mode, self._start, self._archive = mode, start, archive
        self._refresh()

    def _refresh(self) -> None:
        mode, settings = self.mode, self._settings
        self._chosen = dict(settings.chosen_for(mode))
        in_presets = mode.presets[0].values if mode.presets else {}
        options = [each for each in mode.options if each.name not in in_presets]
        own = [each for each in options if each.applies(self._chosen)]
        rules = (
            [preset_row(settings, mode), Link(tr("Change single rules"), self._choose_rules)]
            if in_presets
            else []
        )
        self._table = Table.of(mode, self._chosen)
        records = self._archive.records
        has_a_best = any(records.best(table) for table in records.played() if table.mode == mode)
        race_rows = setting_rows(self._shell, settings, "race") if has_a_best else []
        race = race_rows if records.best(self._table) else []
        rows = [MainAction(tr("Start"), self._start), *self._continue_rows(), *map(self._row, own)]
        self.set_rows([*rows, *rules, *race], spare_rows=len(options) - len(own) + len(race_rows) - len(race))
        self.menu.focus(self.menu.index)
        try:
            self._preview: Preview | None = Preview(mode, self._chosen)
        except ValueError:  # Choosing Start will show the reason.
            self._preview = None

    def _continue_rows(self) -> list[Item]:
        self._suspended = game = self._archive.latest_suspended(self.mode)
        if not game:
            return []
        go_on = partial(self._shell.go.continue_game, game.path)
        return [Link(tr("Continue"), go_on, partial(suspended_time_text, game))]

    def _row(self, option: Option) -> Item:
        if (
            option.name == "opponent"
            and self._chosen["opponent"] != ENGINE
            and not self._shell.bots.engine_name
        ):
            option = replace(option, choices=[each for each in option.choices if each != ENGINE])
        if isinstance(option, Outlines) and not option.choices:
            return Link(
                option.title,
                partial(self._choose_shapes, option),
                lambda: option.label(self._chosen[option.name]),
            )
        return mode_option_row(self._shell, self._settings, self.mode, option)

    def _choose_rules(self) -> None:
        self._shell.scenes.push(RuleChoiceScene(self._shell, self._settings, self.mode))

    def _choose_shapes(self, option: Option) -> None:
        choose = partial(self._settings.choose_for, self.mode, option.name)
        self._shell.scenes.push(
            ShapeChoiceScene(self._shell, self._shapes_folder, self._chosen[option.name], choose)
        )

    @property
    def content_bottom(self) -> float:
        return super().content_bottom - (_MEDAL_HEIGHT if self.mode.medals else 0)

    def update(self, seconds: float) -> None:
        latest = self._archive.latest_suspended(self.mode)
        if (self._chosen, self._suspended) != (self._settings.chosen_for(self.mode), latest):
            self._refresh()
        if self._preview:
            self._preview.update(seconds, moving=not self._settings["accessibility"]["reduced_motion"])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        box = Box(TEXT.x, self.content_bottom + 4, CARD.width - 60, _MEDAL_HEIGHT - 16)
        if has_medals(self._table):
            draw_standing(canvas, best_standing(self._archive.records, self.mode), box)
        elif self.mode.medals:
            canvas.text(tr("Medals are for the usual options."), box.x, box.center[1], 16, "dim", face="body")
        if self._preview:
            with canvas.clipped(*self.picture):
                self._preview.draw(canvas, self.picture)
