"""The scene in which the people at one screen choose their game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown, KeyUp
from tetris.engine.scene import Mood
from tetris.engine.text.words import filled, tr
from tetris.game.modes.opponents import OPPONENTS
from tetris.game.modes.roster import Player, display_name, teams_of
from tetris.profile.games.archive import Archive
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.services.local_player import LEFT_MENU_KEYS
from tetris.scenes.services.shell import Shell
from tetris.scenes.together.same_screen.match_choice import MatchChoice, MatchKind
from tetris.scenes.together.same_screen.seat_card import draw_character, handicap_text
from tetris.ui.widgets.basics import GUTTER, centered_paragraph, panel
from tetris.ui.widgets.blocks import block, corner_cells, focus_rim, lettering
from tetris.ui.widgets.items import Item, MainAction, PushButton
from tetris.ui.widgets.menu import GridMenu

_ROWS = 6
"""The panel has room for this many, so nothing moves when the kind of game changes."""
_BOSS_COLOR = 6
_LARGEST_CHARACTER = 190


class _KindStrip(Item):
    """This strip shows the kinds of game side by side. Left, Right or a click chooses one."""

    adjustable, padding, label = True, 0, ""

    def __init__(self, choice: MatchChoice, start: Callable[[], object]) -> None:
        self._choice, self._start = choice, start

    def select(self) -> bool:
        self._start()
        return True

    def adjust(self, steps: int) -> bool:
        kinds = list(MatchKind)
        self._choice.kind = kinds[(kinds.index(self._choice.kind) + (1 if steps > 0 else -1)) % len(kinds)]
        return True

    def click(self, box: Box, x: float) -> bool:
        self._choice.kind = list(MatchKind)[int((x - box.x) / box.width * len(MatchKind))]
        return True

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        """Draw nothing, since the chosen kind shows the focus."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        for kind, cell in zip(MatchKind, box.grid(len(MatchKind), len(MatchKind)), strict=True):
            is_chosen = kind is self._choice.kind
            plate = cell.inset(4, 0) if is_chosen else cell.inset(9, 9)
            face = block(canvas, plate, kind.color)
            corner_cells(canvas, face, 18, 0.2)
            if not is_chosen:
                canvas.rectangle(*plate, "panel", 0.5, radius=13)
            elif focused:
                focus_rim(canvas, plate)
            icon, title = face.inset(8).split_bottom(34)
            canvas.picture(f"icons/{kind.icon}", icon.centered(icon.height, icon.height))
            lettering(canvas, kind.title, *title.center, 28 if is_chosen else 24, title.width)


class MatchSetupScene(MenuScene):
    """The match setup scene shows the sides beside the options of the chosen kind of game, and starts it."""

    menu: GridMenu

    def __init__(self, shell: Shell, archive: Archive, choice: MatchChoice) -> None:
        super().__init__(shell)
        self._archive, self.choice = archive, choice
        self.strip = _KindStrip(choice, self._start)

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown | KeyUp) and (action := LEFT_MENU_KEYS.get(event.key)):
            event = replace(event, key="enter" if action == "select" else action)
        if isinstance(event, KeyDown) and event.key == "pad_start":
            self._start()
        else:
            super().handle(event)

    def _start(self) -> None:
        if self.choice.obstacle:
            self.shell.audio.play("menu_back")  # The reason is on show already.
        elif setup := self.choice.setup():
            self.shell.audio.playlist.advance()
            self.shell.go.play_together(setup, self.choice.lobby.people)

    def _buttons(self) -> list[Item]:
        buttons: list[Item] = [
            PushButton(tr("Change players"), self.back)
            if self.choice.obstacle
            else MainAction(tr("Start"), self._start).described(icon="play")
        ]
        if game := self._archive.latest_suspended(self.choice.mode):
            buttons.append(PushButton(tr("Continue"), partial(self.shell.go.continue_game, game.path)))
        return buttons

    def hints(self) -> list[Hint]:
        return [*super().hints(), self.hint_for("select", tr("Select"))]

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        rows, buttons = self.choice.rows(), self._buttons()
        self.menu.replace_items([self.strip, *rows, *buttons])
        strip, box = self.body.split_top(124 if self.body.height > 540 else 104, GUTTER)
        self._showcase, column = box.split(0.5, GUTTER)
        self._panel, button = column.split_bottom(76, 10)
        self.menu.boxes = [
            strip,
            *self._panel.inset(10).grid(_ROWS, 1)[: len(rows)],
            *button.grid(len(buttons), len(buttons), 4),
        ]

    # Drawing

    @property
    def mood(self) -> Mood:
        return Mood(brightness=0.8)

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Choose a game"))
        panel(canvas, self._showcase, alpha=0.8)
        panel(canvas, self._panel, alpha=0.92)
        sides, words = self._showcase.inset(16, 14).split_bottom(64, 6)
        notes = self._handicap_notes()
        sides, lines = sides.split_bottom(20 * len(notes))
        self._draw_sides(canvas, sides)
        for row, note in enumerate(notes):
            x, y = lines.center[0], lines.y + 14 + 20 * row
            canvas.text(note, x, y, 16, "gold", align="center", face="body", room=lines.width)
        obstacle = self.choice.obstacle
        text = obstacle or self.menu.current.tip or self.choice.kind.about
        centered_paragraph(canvas, text, words, "gold" if obstacle else "text", 21)
        self.menu.draw(canvas)

    def _handicap_notes(self) -> list[str]:
        players = [] if self.choice.kind is MatchKind.CO_OP else self.choice.players()
        return [
            filled("{}: {}", display_name(each.name, each.bot), text)
            for each in players
            if (text := handicap_text(each))
        ]

    def _sides(self) -> list[list[Player]]:
        players, boss = self.choice.players(), self.choice.boss
        if self.choice.is_one_team:
            return [players, *([[Player(OPPONENTS[boss], bot=boss, color=_BOSS_COLOR)]] if boss else [])]
        sides: dict[int, list[Player]] = {}
        for team, player in zip(teams_of(players), players, strict=True):
            sides.setdefault(team, []).append(player)
        return list(sides.values())

    def _draw_sides(self, canvas: Canvas, box: Box) -> None:
        """Two sides face each other across a sign. More stand in one row."""
        sides = self._sides()
        if len(sides) != 2:
            players = [player for side in sides for player in side]
            self._draw_group(canvas, box, players, len(players))
            return
        for side, half in zip(sides, box.grid(2, 2, 84), strict=True):
            self._draw_group(canvas, half, side, 1 if len(side) < 3 else 2)
        lettering(canvas, tr("VS"), *box.center, 52, 80, "gold")

    def _draw_group(self, canvas: Canvas, box: Box, players: list[Player], columns: int) -> None:
        for player, cell in zip(players, box.grid(len(players), columns, 8), strict=True):
            width = min(cell.width, _LARGEST_CHARACTER)
            draw_character(canvas, cell.centered(width, min(cell.height, width + 36)), player, self.age)
