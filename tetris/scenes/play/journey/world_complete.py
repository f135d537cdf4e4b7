"""The scene that follows a boss's defeat."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.modes.catalog import STAGES
from tetris.game.modes.worlds import World, stage_number, world_of
from tetris.profile.progress.journey import Journey, stage_after
from tetris.scenes.play.journey.bosses import PARTINGS, ruler_of
from tetris.scenes.play.journey.guide import Guide
from tetris.scenes.play.journey.stars import draw_star, draw_star_row, star_count
from tetris.scenes.play.journey.title_card import draw_speaker, split_for_character
from tetris.scenes.play.journey.world_map import WORLD_COLORS
from tetris.scenes.play.results.ending import EndingScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import panel
from tetris.ui.widgets.blocks import across_window, band, lettering
from tetris.ui.widgets.items import Item, MainAction
from tetris.ui.widgets.portrait import Avatar

_SECONDS_OF_SULKING = 2.5


class WorldCompleteScene(EndingScene):
    """This scene has a boss's parting words and the world's stars. It leads to the next world, or the end."""

    def __init__(self, shell: Shell, guide: Guide, journey: Journey, world: World) -> None:
        super().__init__(shell, tr("World complete!"), world.title, world.theme)
        self._guide, self._journey, self._world = guide, journey, world
        self._next = stage_after(world.stages[-1])
        self.celebrate()

    def back(self) -> None:
        if self._next:
            self._guide.show_map(self._next.name)
        else:
            self.shell.scenes.replace(self._guide.finale())

    def button_rows(self) -> tuple[Sequence[Item], Sequence[Item]]:
        label = tr("Next: {title}", title=world_of(self._next.name).title) if self._next else tr("Continue")
        return [MainAction(label, self.back)], []

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        world, ruler = self._world, ruler_of(self._world)
        character, card = split_for_character(box)
        wall = character.inset(0, character.height * 0.22).moved(0, character.height * 0.1)
        band(canvas, across_window(canvas, wall), WORLD_COLORS[world])
        speaker = draw_speaker(canvas, character, PARTINGS.get(ruler, tr("World complete!")))
        Avatar(ruler).draw(canvas, speaker, "lose" if self.age < _SECONDS_OF_SULKING else "win", self.age)
        panel(canvas, card, alpha=0.96)
        total, rows = card.inset(34, 18).split_top(72, 4)
        x, y = total.center
        draw_star(canvas, x - 80, y, 64)
        lettering(canvas, star_count(self._journey, world), x - 38, y, 48, total.width / 2, "gold", "left")
        for name, row in zip(world.stages, rows.grid(len(world.stages), 1), strict=True):
            y = row.center[1]
            canvas.text(stage_number(name), row.x, y, 22, "accent")
            canvas.text(STAGES[name].title, row.x + 62, y, 23, face="body", room=row.width - 190)
            draw_star_row(canvas, row.right - 56, y + 3, 36, self._journey.progress[name].stars)
