"""The scene from which a mode is started."""

from collections.abc import Sequence
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.scene import Mood
from tetris.engine.text.words import joined, tr
from tetris.game.modes.draft import starting_from
from tetris.game.modes.mode import Mode
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.profile.mode_library import ModeLibrary
from tetris.profile.progress.medals import best_standing, has_medals
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.common.options import OptionsScene
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.play.picker.mode_setup import ModeSetup
from tetris.scenes.play.picker.modifiers import ModifiersScene
from tetris.scenes.services.shell import Shell
from tetris.ui.text.record_text import result_text, suspended_time_text
from tetris.ui.widgets.basics import centered_paragraph, panel
from tetris.ui.widgets.chips import ModeStrip, SummaryButton
from tetris.ui.widgets.items import Item, Link, MainAction, PushButton
from tetris.ui.widgets.medal import draw_standing
from tetris.ui.widgets.menu import GridMenu
from tetris.ui.widgets.pictogram import draw_mode_badge

_MOST_ROWS = 2
"""Any further options are under More options."""


_ILLUSTRATED = ("marathon", "sprint", "ultra")


class ModeScene(MenuScene):
    """A mode scene shows a poster of one of some related modes, beside Start, its options and Modifiers."""

    menu: GridMenu

    def __init__(
        self,
        shell: Shell,
        archive: Archive,
        settings: Settings,
        library: ModeLibrary,
        setups: Sequence[ModeSetup],
    ) -> None:
        super().__init__(shell)
        self._archive, self._settings, self._library, self._setups = archive, settings, library, setups
        self._strip = ModeStrip([each.base for each in setups], self._medal_in, self._start)
        self.strip = self._strip if setups[1:] else None

    @property
    def setup(self) -> ModeSetup:
        return self._setups[self._strip.index]

    def _medal_in(self, mode: Mode) -> int:
        return best_standing(self._archive.records, mode).medal

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()

    # The menu

    def _buttons(self) -> list[Item]:
        buttons = [MainAction(tr("Start"), self._start).described(icon="play")]
        if game := self.setup.suspended_in(self._archive):
            label = joined(" ", [tr("Continue"), suspended_time_text(game)])
            go_on = PushButton(label, partial(self.shell.go.continue_game, game.path))
            buttons.append(go_on.described(game.mode.title))
        return buttons

    def _rows(self) -> list[Item]:
        rows = self.setup.plain_rows()[:_MOST_ROWS]
        more = Link(tr("More options"), self._show_more, lambda: self.setup.rules_text)
        return [*rows, more] if self._more_rows() else rows

    def _show_more(self) -> None:
        self.shell.scenes.push(OptionsScene(self.shell, tr("More options"), self._more_rows, self.title))

    def _more_rows(self) -> list[Item]:
        setup = self.setup
        has_a_best = self._archive.records.best(Table.of(setup.mode, setup.options))
        race = setting_rows(self.shell, self._settings, "race") if has_a_best else []
        rows = [*setup.plain_rows()[_MOST_ROWS:], *race, *setup.expert_rows()]
        return [*rows, Link(tr("Edit as a custom game"), self._edit)] if setup.mode.definition else rows

    def _edit(self) -> None:
        self.shell.go.custom_game(starting_from(self.setup.mode))

    def _modifiers_button(self) -> Item:
        scene = partial(ModifiersScene, self.shell, self.setup, self._start, self.setup.base.title)
        chosen = self.setup.modifiers_text
        note = chosen or tr("Invisible stack, big pieces and more")
        button = SummaryButton(
            tr("Modifiers"), lambda: self.shell.scenes.push(scene()), note=note, is_on=bool(chosen)
        )
        return button.described(icon="invisible")

    def _start(self) -> None:
        if setup := self.setup.checked():
            if name := self._library.name_of(self.setup.base):
                self._settings.note_played(name)
            self._settings.save()
            self.shell.audio.playlist.advance()
            self.shell.go.play(setup)

    def act(self, action: str) -> None:
        if action == "edit" and self.setup.mode.definition:
            self._edit()
        else:
            super().act(action)

    def hints(self) -> list[Hint]:
        return [
            *super().hints(),
            Hint(self.shell.keys.hint("help"), tr("How to play"), partial(self.shortcut, "help")),
        ]

    def shortcut(self, action: str) -> None:
        if action == "help":
            self.shell.go.help(self.setup.mode, self.setup.fixed)

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        strip, buttons, rows = [self.strip] if self.strip else [], self._buttons(), self._rows()
        modifiers = [self._modifiers_button()] if self.setup.base.definition else []
        self.menu.replace_items([*strip, *buttons, *rows, *modifiers])
        strip_box, box = self.body.split_top(96, 10) if strip else (Box(), self.body)
        self._poster, box = box.split_bottom(500, 20) if box.is_tall else box.split(0.58, 24)
        unit = min(1.0, box.height / 520)
        buttons_box, box = box.split_top((112 if len(buttons) == 1 else 160) * unit, 12)
        self._panel, box = box.split_top(len(rows) * 62 * unit + 16, 12)
        modifiers_box, self._tip = box.split_top(100 * unit if modifiers else 0, 4)
        self.menu.boxes = [
            *([strip_box] if strip else []),
            *buttons_box.grid(len(buttons), 1, 4),
            *self._panel.inset(8).grid(len(rows), 1),
            *([modifiers_box] if modifiers else []),
        ]

    # The poster

    @property
    def _is_illustrated(self) -> bool:
        """A mode that has no illustration, or that has modifiers, is shown being played instead."""
        return self.setup.mode.name in _ILLUSTRATED and not self.setup.mode.modifiers

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._is_illustrated:
            self.setup.update_preview(seconds)

    @property
    def mood(self) -> Mood:
        return Mood(self.setup.mode.place, 0.8)

    @property
    def title(self) -> str:
        return self.setup.mode.title

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self.title)
        panel(canvas, self._poster, alpha=0.92)
        picture, words = self._poster.split_bottom(164 if self._poster.height > 480 else 138)
        self._draw_picture(canvas, picture.inset(8))
        has_table = self.setup.mode.ranking.has_table
        goal, standing = words.inset(20, 8).split_bottom(64 if has_table else 0)
        centered_paragraph(canvas, self.setup.base.tagline, goal, "white", 28)
        self._draw_standing(canvas, standing.centered(min(standing.width, 440), standing.height))
        if self._rows():
            panel(canvas, self._panel, alpha=0.88)
        self.menu.draw(canvas)
        if tip := self.menu.current.tip:
            centered_paragraph(canvas, tip, self._tip.inset(8, 0), size=19)

    def _draw_picture(self, canvas: Canvas, box: Box) -> None:
        mode, preview = self.setup.base, self.setup.preview
        if self._is_illustrated:
            canvas.picture(f"cards/{mode.name}", box, radius=10)
            return
        canvas.rectangle(*box, f"piece.{mode.emblem}", 0.8, radius=10, fade=-1)
        emblem, game = box.inset(14, 10).split_left(box.width * 0.34)
        side = min(emblem.width - 28, emblem.height)
        canvas.glow(*emblem.centered(side * 1.7, side * 1.7), "white", 0.45)
        draw_mode_badge(canvas, mode, emblem.centered(side, side))
        if preview:
            with canvas.clipped(*game):
                preview.draw(canvas, game)

    def _draw_standing(self, canvas: Canvas, standing: Box) -> None:
        setup, records = self.setup, self._archive.records
        table = Table.of(setup.mode, setup.options)
        best = records.best(table)
        best_text = tr("Best {result}", result=result_text(best)) if best else ""
        if has_medals(table):
            draw_standing(canvas, best_standing(records, setup.mode), standing.inset(0, 2), best_text)
        elif setup.mode.ranking.has_table:
            centered_paragraph(
                canvas, best_text or tr("This game has its own score table."), standing, "gold"
            )
