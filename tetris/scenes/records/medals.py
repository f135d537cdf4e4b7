"""The page of medals. Choosing a row starts that game."""

from dataclasses import dataclass
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.modes.mode import Mode
from tetris.game.modes.setup import Setup
from tetris.profile.games.records import Records
from tetris.profile.progress.medals import MedalStanding, nearest_medal, standings
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.pages import Page
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import meter
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.medal import draw_medal, medal_color
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.pictogram import draw_mode_badge
from tetris.ui.widgets.tabs import Tab


@dataclass(kw_only=True)
class _MedalRow(Action):
    """A medal row shows a mode's medal and the progress towards the next one."""

    standing: MedalStanding

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        standing, y = self.standing, box.center[1]
        draw_mode_badge(canvas, standing.mode, Box(box.x - 6, y - 21, 42, 42))
        canvas.text(self.label, box.x + 50, y, 20, room=box.width * 0.34 - 60)
        x, width = box.x + box.width * 0.34, box.width * 0.66 - 190
        canvas.text(standing.aim, x, y - 7, 18, "text" if focused else "dim", face="body", room=width)
        meter(canvas, Box(x, y + 11, width, 6), standing.share, medal_color(min(4, standing.medal + 1)))
        for medal in range(1, 5):
            draw_medal(
                canvas, medal if medal <= standing.medal else 0, box.right - 20 - 42 * (4 - medal), y, 22
            )


class MedalsPage(Page):
    """The medals page lists every mode that has medals, with the nearest medal and the played modes first."""

    def __init__(self, shell: Shell, records: Records, settings: Settings) -> None:
        def play(mode: Mode) -> None:
            shell.go.play(Setup.usual(mode, settings.workable_options_for(mode)))

        nearest = nearest_medal(records)
        played_first = sorted(standings(records), key=lambda each: (each != nearest, each.value is None))
        rows = [_MedalRow(each.mode.title, partial(play, each.mode), standing=each) for each in played_first]
        note = tr("Medals are for a mode’s usual options. Choose one to play it.")
        super().__init__(Tab(tr("Medals"), "medal"), ListMenu(rows, shell.audio.play, 60), note)
