"""The scene in which a computer opponent is chosen."""

from dataclasses import dataclass
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr, tr_as
from tetris.game.modes.catalog import BATTLE, MODES
from tetris.game.modes.opponents import ENGINE, OPPONENTS, STYLES, Opponent
from tetris.game.modes.versus import opponent_options
from tetris.profile.games.archive import Archive
from tetris.profile.progress.ladder import matches_against, next_opponent
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.common.options import OptionsScene
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.play.cpu.line_up import LineUp
from tetris.scenes.play.picker.mode_setup import ModeSetup
from tetris.scenes.services.shell import Shell
from tetris.ui.text.record_text import suspended_time_text
from tetris.ui.widgets.basics import GUTTER, centered_paragraph, panel, shadowed, size_to_fit
from tetris.ui.widgets.cards import RADIUS, MenuCard
from tetris.ui.widgets.items import Item, Link
from tetris.ui.widgets.menu import GridMenu
from tetris.ui.widgets.portrait import Avatar

_COLORS = dict(zip((*OPPONENTS, ENGINE), "XSZJLBHETLG", strict=True))


def _color_of(opponent: Opponent) -> str:
    return f"piece.{_COLORS[opponent]}"


@dataclass(kw_only=True)
class _OpponentCard(MenuCard):
    """An opponent card shows a face, with a star once it has been beaten and a tag if it is suggested."""

    opponent: Opponent
    is_beaten: bool
    is_next: bool
    is_playing: bool

    def draw_face(self, canvas: Canvas, box: Box, focused: bool) -> None:
        canvas.rectangle(
            *box, _color_of(self.opponent), 1 if self.is_playing else 0.6, radius=RADIUS, fade=-1
        )
        top, name = box.inset(6).split_bottom(28)
        side = min(top.width, top.height)
        Avatar(self.opponent).draw(canvas, top.centered(side, side), "attack" if focused else "calm", 1)
        canvas.text(self.label, *name.center, 18, align="center", room=name.width)
        if self.is_beaten:
            canvas.picture("icons/star", Box(box.right - 34, box.y + 6, 28, 28), tint="gold")
        if self.is_next:
            text = tr_as("opponent", "Next")
            tag = Box(box.x + 6, box.y + 6, min(box.width - 42, canvas.text_width(text, 13) + 16), 24)
            canvas.rectangle(*tag, "gold", radius=12)
            canvas.text(text, *tag.center, 13, "panel", align="center", room=tag.width - 8)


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
        self._opponents: list[Opponent] = [*OPPONENTS, *([ENGINE] if shell.bots.engine_name else [])]
        self.opponent: Opponent = next_opponent(archive.records)
        self.menu.index = self._opponents.index(self.opponent)
        self._chosen_at = 0.0

    @property
    def _is_duel(self) -> bool:
        return bool(self._settings["cpu"]["match"] == "duel")

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()

    def _record_against(self, opponent: Opponent) -> list[bool]:
        return matches_against(self._archive.records, opponent) if isinstance(opponent, int) else []

    # The menu

    def _cards(self) -> list[Item]:
        suggested = next_opponent(self._archive.records)
        playing = [self.opponent] if self._is_duel else self._line_up.bots(self.opponent)
        return [
            _OpponentCard(
                self.shell.bots.name_of(each),
                partial(self._start, each),
                opponent=each,
                is_beaten=any(self._record_against(each)),
                is_next=each == suggested,
                is_playing=each in playing,
            )
            for each in self._opponents
        ]

    def _rows(self) -> list[Item]:
        rows = setting_rows(self.shell, self._settings, "cpu", "match")
        rows += self._duel.plain_rows() if self._is_duel else self._line_up.plain_rows()
        rows.append(Link(tr("More options"), self._show_more))
        if game := self._archive.latest_suspended(self._duel.mode if self._is_duel else BATTLE):
            go_on = partial(self.shell.go.continue_game, game.path)
            rows.append(Link(tr("Continue"), go_on, partial(suspended_time_text, game)))
        return rows

    def _show_more(self) -> None:
        self.shell.scenes.push(OptionsScene(self.shell, tr("More options"), self._more_rows, tr("Vs CPU")))

    def _more_rows(self) -> list[Item]:
        if self._is_duel:
            return [*self._duel.modifier_rows(), *self._duel.expert_rows()]
        return self._line_up.more_rows(self.opponent)

    def _start(self, opponent: Opponent) -> None:
        self._duel.fixed = opponent_options(opponent)
        if setup := self._duel.checked() if self._is_duel else self._line_up.setup(opponent):
            self._settings.save()
            self.shell.audio.playlist.advance()
            self.shell.go.play(setup)

    def hints(self) -> list[Hint]:
        start = Hint(self.shell.keys.hint("select"), tr("Start"), partial(self._start, self.opponent))
        return [
            *super().hints(),
            start,
            Hint(self.shell.keys.hint("help"), tr("How to play"), partial(self.shortcut, "help")),
        ]

    def shortcut(self, action: str) -> None:
        if action == "help":
            self.shell.go.help(
                MODES["versus"] if self._is_duel else BATTLE, self._duel.fixed if self._is_duel else {}
            )

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        if self.menu.index < len(self._opponents) and self._opponents[self.menu.index] != self.opponent:
            self.opponent, self._chosen_at = self._opponents[self.menu.index], self.age
        cards, rows = self._cards(), self._rows()
        self.menu.replace_items([*cards, *rows])
        self._showcase, box = self.body.split(0.42 if self.body.is_tall else 0.33, GUTTER + 8)
        faces, self._panel = box.split_bottom(16 + len(rows) * min(48, box.height // 13), GUTTER)
        self.menu.boxes = [
            *faces.grid(len(cards), -(-len(cards) // 2), 14),
            *self._panel.inset(8).grid(len(rows), 1),
        ]

    # Drawing

    @property
    def mood(self) -> Mood:
        return Mood(MODES["versus"].place, 0.7)

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Vs CPU"), tr("Choose your opponent"))
        panel(canvas, self._panel, alpha=0.88)
        self._draw_showcase(canvas, self._showcase)
        self.menu.draw(canvas)

    def _draw_showcase(self, canvas: Canvas, box: Box) -> None:
        opponent, color, age = self.opponent, _color_of(self.opponent), self.age - self._chosen_at
        panel(canvas, box, alpha=0.9)
        canvas.rectangle(*box, color, 0.9, radius=16, fade=-1)
        top, text = box.inset(20, 14).split_bottom(206)
        side = min(top.width, top.height)
        canvas.glow(*top.centered(side * 1.1, side * 1.1), "white", 0.35)
        Avatar(opponent).draw(canvas, top.centered(side, side), "attack" if age < 0.6 else "calm", age)
        name, text = text.split_top(60)
        label = self.shell.bots.name_of(opponent)
        shadowed(canvas, label, *name.center, size_to_fit(canvas, label, name.width, 48), "white")
        pips, text = text.split_top(12, 12)
        for strength, pip in zip(
            OPPONENTS, pips.centered(260, 12).grid(len(OPPONENTS), len(OPPONENTS), 5), strict=True
        ):
            is_lit = not isinstance(opponent, int) or strength <= opponent
            canvas.rectangle(*pip, "gold" if is_lit else "white", 1 if is_lit else 0.18, radius=4)
        style, record = text.split_bottom(44)
        centered_paragraph(canvas, STYLES[opponent], style, size=21)
        matches = self._record_against(opponent)
        tally = tr("Won {won}, lost {lost}", won=sum(matches), lost=matches.count(False))
        if isinstance(opponent, int):
            canvas.text(
                tally if matches else tr("Not played yet"),
                *record.center,
                18,
                "gold",
                align="center",
                room=record.width,
            )
