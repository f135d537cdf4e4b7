"""The scene in which a computer opponent is chosen."""

from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.game.modes.battle import RACE
from tetris.game.modes.catalog import BATTLE, MODES
from tetris.game.modes.opponents import ENGINE, OPPONENTS, STYLES, Opponent
from tetris.game.modes.versus import BOT_PACE, opponent_options
from tetris.profile.games.archive import Archive
from tetris.profile.progress.ladder import matches_against, next_opponent
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.common.options import OptionsScene
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.play.cpu.face_off import draw_difficulty, draw_fighter, draw_versus_sign, fighter_layout
from tetris.scenes.play.cpu.line_up import LineUp
from tetris.scenes.play.cpu.roster import OpponentRow, opponent_color
from tetris.scenes.play.picker.mode_setup import ModeSetup
from tetris.scenes.play.picker.modifiers import ModifiersScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import centered_paragraph, panel
from tetris.ui.widgets.blocks import across_window, band
from tetris.ui.widgets.items import Item, Link, MainAction, PushButton
from tetris.ui.widgets.menu import GridMenu
from tetris.ui.widgets.portrait import Avatar, player_color

_ROWS = 5
"""The panel has room for this many, so no row moves when the kind of match changes."""


class VsCpuScene(MenuScene):
    """The Vs CPU scene introduces the opponents, and starts a duel, a battle or a race against the
    chosen one.
    """

    menu: GridMenu

    def __init__(
        self, shell: Shell, archive: Archive, settings: Settings, duel: ModeSetup, name: str
    ) -> None:
        super().__init__(shell)
        self._archive, self._settings, self._duel = archive, settings, duel
        self._line_up = LineUp(shell, settings, name)
        opponents: list[Opponent] = [*OPPONENTS, *([ENGINE] if shell.bots.engine_name else [])]
        names = {each: shell.bots.name_of(each) for each in opponents}
        self.roster = OpponentRow(names, next_opponent(archive.records), self._start)
        self._introduced, self._chosen_at = self.opponent, 0.0

    @property
    def opponent(self) -> Opponent:
        return self.roster.chosen

    @property
    def _is_duel(self) -> bool:
        return bool(self._settings["cpu"]["match"] == "duel")

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()

    def _record_against(self, opponent: Opponent) -> list[bool]:
        return matches_against(self._archive.records, opponent) if isinstance(opponent, int) else []

    # The menu

    def _rows(self) -> list[Item]:
        rows = setting_rows(self.shell, self._settings, "cpu", "match")
        if self._is_duel:
            rows += [*self._duel.plain_rows(), self._modifiers_row()]
        else:
            rows += self._line_up.plain_rows()
        is_race = self._settings["cpu"]["match"] == RACE
        rules = "" if is_race else self._duel.rules_text
        return [*rows, Link(tr("More options"), self._show_more, lambda: rules)]

    def _buttons(self) -> list[Item]:
        archive, buttons = self._archive, [MainAction(tr("Start"), self._start).described(icon="play")]
        if game := self._duel.suspended_in(archive) if self._is_duel else archive.latest_suspended(BATTLE):
            buttons.append(PushButton(tr("Continue"), partial(self.shell.go.continue_game, game.path)))
        sparring = PushButton(
            MODES["sparring"].title, partial(self.shell.go.choose_from, [MODES["sparring"]])
        )
        return [*buttons, sparring]

    def _modifiers_row(self) -> Item:
        return Link(tr("Modifiers"), self._show_modifiers, lambda: self._duel.modifiers_text)

    def _show_modifiers(self) -> None:
        start = self._start if self._is_duel else None
        self.shell.scenes.push(ModifiersScene(self.shell, self._duel, start, tr("Vs CPU")))

    def _show_more(self) -> None:
        self.shell.scenes.push(OptionsScene(self.shell, tr("More options"), self._more_rows, tr("Vs CPU")))

    def _more_rows(self) -> list[Item]:
        if self._is_duel:
            return self._duel.expert_rows()
        return [*self._line_up.more_rows(self.opponent), self._modifiers_row()]

    def _start(self) -> None:
        self._duel.fixed = opponent_options(self.opponent)
        modifiers = self._duel.mode.modifiers
        if setup := self._duel.checked() if self._is_duel else self._line_up.setup(self.opponent, modifiers):
            self._settings.save()
            self.shell.audio.playlist.advance()
            self.shell.go.play(setup)

    def hints(self) -> list[Hint]:
        return [
            *super().hints(),
            self.hint_for("select", tr("Select")),
            Hint(self.shell.keys.hint("help"), tr("How to play"), partial(self.shortcut, "help")),
        ]

    def shortcut(self, action: str) -> None:
        if action == "help":
            self.shell.go.help(
                MODES["versus"] if self._is_duel else BATTLE, self._duel.fixed if self._is_duel else {}
            )

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        if self._introduced != self.opponent:
            self._introduced, self._chosen_at = self.opponent, self.age
        self.roster.suggested = next_opponent(self._archive.records)
        self.roster.beaten = [each for each in OPPONENTS if any(self._record_against(each))]
        rows, buttons = self._rows(), self._buttons()
        self.menu.replace_items([self.roster, *rows, *buttons])
        roster, box = self.body.split_top(104 if self.body.height > 540 else 92, 12)
        if box.is_tall:
            stage, column = box.split_bottom(_ROWS * 66 + 130, 16)
            column, row, button = column.centered(min(column.width, 680), column.height), 66, 100
            self._left, self._right = stage.grid(2, 2, 150)
            self._sign = stage.centered(160, 140).moved(0, -70)
        else:
            column, row, button = box.centered(400 if box.width > 1000 else 360, box.height), 42, 70
            self._left, self._right = box.grid(2, 2, column.width + 32)
            self._sign, column = column.split_bottom(_ROWS * row + button + 30)
        self._panel, rest = column.split_top(_ROWS * row + 16, 12)
        self.menu.boxes = [
            roster,
            *self._panel.inset(8).grid(max(_ROWS, len(rows)), 1)[: len(rows)],
            *rest.split_top(button)[0].grid(len(buttons), len(buttons), 4),
        ]

    # Drawing

    @property
    def mood(self) -> Mood:
        return Mood(MODES["versus"].place, 0.7)

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Vs CPU"), tr("Choose your opponent"))
        self._draw_walls(canvas)
        self._draw_player(canvas)
        self._draw_opponent(canvas)
        draw_versus_sign(canvas, self._sign)
        panel(canvas, self._panel, alpha=0.96)
        self.menu.draw(canvas)

    def _draw_walls(self, canvas: Canvas) -> None:
        """Draw a wall of each side's colour behind its character. The two meet in the middle."""
        face = fighter_layout(self._left)[0]
        halves = across_window(canvas, face.inset(0, face.height * 0.16)).grid(2, 2)
        for half, color in zip(halves, (player_color(0), opponent_color(self.opponent)), strict=True):
            band(canvas, half, color)

    def _draw_player(self, canvas: Canvas) -> None:
        notes = draw_fighter(canvas, self._left, Avatar(), tr("You"), player_color(0), self.age)
        if self._is_duel and self._duel.options.get(BOT_PACE.name):
            line = notes.split_top(40)[0]
            canvas.rectangle(*line.inset(0, 2), "panel", 0.8, radius=12)
            canvas.text(tr("Not on the ladder"), *line.center, 22, "dim", align="center", room=line.width)
        elif self._is_duel and isinstance(self.opponent, int):
            matches = self._record_against(self.opponent)
            tally = tr("Won {won}, lost {lost}", won=sum(matches), lost=matches.count(False))
            text, line = tally if matches else tr("Not played yet"), notes.split_top(40)[0]
            canvas.rectangle(*line.inset(0, 2), "panel", 0.8, radius=12)
            canvas.text(text, *line.center, 22, "gold", align="center", room=line.width)

    def _draw_opponent(self, canvas: Canvas) -> None:
        opponent, age = self.opponent, self.age - self._chosen_at
        name, color = self.roster.names[opponent], opponent_color(opponent)
        allies = [] if self._is_duel else self._line_up.bots(opponent)[1:]
        notes = draw_fighter(canvas, self._right, Avatar(opponent), name, color, age, allies)
        canvas.rectangle(*notes, "panel", 0.8, radius=12)
        difficulty, style = notes.split_top(34)
        if isinstance(opponent, int):
            draw_difficulty(canvas, difficulty, opponent)
        centered_paragraph(canvas, STYLES[opponent], style, size=21)
