"""The pages of medals and of bot opponents. Choosing a row starts that game."""

from dataclasses import dataclass
from functools import partial

from tetris.bot.api import STRENGTHS
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import number, tr
from tetris.game.modes.mode import Mode
from tetris.game.modes.opponents import OPPONENTS
from tetris.game.modes.setup import Setup
from tetris.profile.games.records import Records
from tetris.profile.progress.ladder import matches_against, next_opponent
from tetris.profile.progress.medals import MedalStanding, standings
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import WIDE, Page
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import Box, meter
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.medal import draw_medal, medal_color
from tetris.ui.widgets.menu import Menu


@dataclass(kw_only=True)
class _MedalRow(Action):
    """A medal row shows a mode's medal and the progress towards the next one."""

    standing: MedalStanding

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        standing, y = self.standing, box.center[1]
        draw_medal(canvas, standing.medal, box.x + 14, y, 16)
        canvas.text(self.label, box.x + 44, y, 16, room=250)
        canvas.text(standing.aim, box.x + 310, y, 16, "text" if focused else "dim", face="body", room=350)
        color = medal_color(min(4, standing.medal + 1))
        meter(canvas, Box(box.right - 100, y - 3, 100, 6), standing.share, color)


class MedalsPage(Page):
    """The medals page lists every mode that has medals, with the played ones first."""

    def __init__(self, shell: Shell, records: Records, settings: Settings) -> None:
        def play(mode: Mode) -> None:
            shell.go.play(Setup.usual(mode, settings.workable_options_for(mode)))

        played_first = sorted(standings(records), key=lambda each: each.value is None)
        rows = [_MedalRow(each.mode.title, partial(play, each.mode), standing=each) for each in played_first]
        note = tr("Medals are for a mode’s usual options. Choose one to play it.")
        super().__init__(tr("Medals"), Menu(rows, WIDE, shell.audio.play, 48), note)


@dataclass(kw_only=True)
class _OpponentRow(Action):
    """An opponent row shows one bot of the ladder and the player's record against it."""

    strength: int
    matches: list[bool]
    is_next: bool

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        y, won = box.center[1], sum(self.matches)
        canvas.text(number(self.strength), box.x + 26, y, 18, "good" if won else "dim", align="right")
        canvas.text(self.label, box.x + 46, y, 18, "gold" if self.is_next else "text")
        record = tr("Won {won}, lost {lost}", won=won, lost=len(self.matches) - won)
        canvas.text(record if self.matches else "", box.right, y, 16, align="right", face="body")
        about = tr("Play this one next") if self.is_next else STRENGTHS[self.strength].style.title
        canvas.text(about, box.x + 230, y, 16, "gold" if self.is_next else "dim", face="body")


class LadderPage(Page):
    """The ladder page lists the bots by strength, and suggests which to play next."""

    def __init__(self, shell: Shell, records: Records) -> None:
        suggested = next_opponent(records)
        rows = [
            _OpponentRow(
                name,
                partial(shell.go.challenge, strength),
                strength=strength,
                matches=matches_against(records, strength),
                is_next=strength == suggested,
            )
            for strength, name in reversed(OPPONENTS.items())
        ]
        note = tr("Choose any of them for a match of Versus.")
        super().__init__(tr("Ladder"), Menu(rows, WIDE, shell.audio.play, 48), note)
        self.first_row = len(rows) - suggested
