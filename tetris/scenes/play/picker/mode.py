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
from tetris.scenes.common.menu_scene import Hint
from tetris.scenes.common.options import OptionsScene
from tetris.scenes.common.preview import Preview
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.common.start_scene import StartScene
from tetris.scenes.play.picker.mode_setup import ModeSetup
from tetris.scenes.services.shell import Shell
from tetris.ui.text.record_text import result_text, suspended_time_text
from tetris.ui.widgets.basics import centered_paragraph
from tetris.ui.widgets.chips import ModeStrip
from tetris.ui.widgets.items import Item, Link, MainAction, PushButton
from tetris.ui.widgets.medal import draw_standing

_MOST_ROWS = 2
"""Any further options are under More options."""


class ModeScene(StartScene):
    """A mode scene shows one of some related modes being played, with its options and its modifiers."""

    chips_title = tr("Modifiers")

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
        self._shown: object = None
        self._preview: Preview | None = None

    @property
    def setup(self) -> ModeSetup:
        return self._setups[self._strip.index]

    def _medal_in(self, mode: Mode) -> int:
        return best_standing(self._archive.records, mode).medal

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()

    # The menu

    def buttons(self) -> list[Item]:
        buttons = [MainAction(tr("Start"), self._start).described(icon="play")]
        if game := self._archive.latest_suspended(self.setup.mode):
            label = joined(" ", [tr("Continue"), suspended_time_text(game)])
            buttons.append(PushButton(label, partial(self.shell.go.continue_game, game.path)))
        return buttons

    def rows(self) -> list[Item]:
        rows = self.setup.plain_rows()[:_MOST_ROWS]
        return [*rows, Link(tr("More options"), self._show_more)] if self._more_rows() else rows

    def _show_more(self) -> None:
        self.shell.scenes.push(OptionsScene(self.shell, tr("More options"), self._more_rows, self.title))

    def _more_rows(self) -> list[Item]:
        setup = self.setup
        has_a_best = self._archive.records.best(Table.of(setup.mode, setup.options))
        race = setting_rows(self.shell, self._settings, "race") if has_a_best else []
        return [*setup.plain_rows()[_MOST_ROWS:], *race, *setup.expert_rows()]

    def chips(self) -> list[Item]:
        return self.setup.modifier_chips()

    def _start(self) -> None:
        if setup := self.setup.checked():
            if name := self._library.name_of(self.setup.base):
                self._settings.note_played(name)
            self._settings.save()
            self.shell.audio.playlist.advance()
            self.shell.go.play(setup)

    def act(self, action: str) -> None:
        if action == "edit" and self.setup.mode.definition:
            self.shell.go.custom_game(starting_from(self.setup.mode))
        else:
            super().act(action)

    def hints(self) -> list[Hint]:
        hints = [
            *super().hints(),
            Hint(self.shell.keys.hint("help"), tr("How to play"), partial(self.shortcut, "help")),
        ]
        return [*hints, self.hint_for("edit", tr("Customise"))] if self.setup.mode.definition else hints

    def shortcut(self, action: str) -> None:
        if action == "help":
            self.shell.go.help(self.setup.mode, self.setup.fixed)

    # The showcase

    def update(self, seconds: float) -> None:
        super().update(seconds)
        setup = self.setup
        if self._shown != (shown := (setup.mode, setup.options)):
            self._shown = shown
            try:
                self._preview = Preview(*shown)
            except ValueError:  # Choosing Start will show the reason.
                self._preview = None
        if self._preview:
            self._preview.update(seconds, moving=not self._settings["accessibility"]["reduced_motion"])

    @property
    def mood(self) -> Mood:
        return Mood(self.setup.mode.place, 0.8)

    @property
    def title(self) -> str:
        return self.setup.mode.title

    @property
    def description(self) -> str:
        mode = self.setup.mode
        return mode.help[0] if mode.help and not self.strip else mode.tagline

    def draw_showcase(self, canvas: Canvas, box: Box) -> None:
        setup, records = self.setup, self._archive.records
        table = Table.of(setup.mode, setup.options)
        picture, standing = box.inset(12).split_bottom(76 if setup.mode.ranking.has_table else 0)
        if self._preview:
            with canvas.clipped(*picture):
                self._preview.draw(canvas, picture)
        best = records.best(table)
        best_text = tr("Best {result}", result=result_text(best)) if best else ""
        if has_medals(table):
            draw_standing(canvas, best_standing(records, setup.mode), standing.inset(8, 6), best_text)
        elif setup.mode.ranking.has_table:
            centered_paragraph(
                canvas, best_text or tr("This game has its own score table."), standing, "gold"
            )
