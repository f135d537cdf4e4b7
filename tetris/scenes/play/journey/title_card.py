"""The card that opens a stage."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown
from tetris.engine.text.words import joined, tr
from tetris.game.modes.stage import StageMode
from tetris.game.modes.worlds import stage_number, world_of
from tetris.profile.progress.journey import StageProgress
from tetris.scenes.play.journey.bosses import GREETINGS, boss_in, draw_speech
from tetris.scenes.play.journey.guide import Guide
from tetris.scenes.play.journey.stars import draw_conditions, draw_lines
from tetris.scenes.play.journey.world_map import WORLD_COLORS
from tetris.scenes.play.results.ending import EndingScene
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import ease_out, panel
from tetris.ui.widgets.blocks import across_window, band
from tetris.ui.widgets.items import Item, MainAction, PushButton
from tetris.ui.widgets.portrait import Avatar


def stage_heading(stage: StageMode) -> str:
    return joined("  ", [stage_number(stage.name), stage.title])


def split_for_character(box: Box) -> tuple[Box, Box]:
    """Return the room for a character, and the room for a card beside it or below it."""
    if box.is_tall:
        return box.centered(box.width, min(box.height, 940)).split_bottom(420, 16)
    character, card = box.centered(box.width, min(box.height, 450)).split_left(box.width * 0.36, 24)
    return character, card


def draw_speaker(canvas: Canvas, box: Box, words: str) -> Box:
    """Draw the words in a bubble, and return the square below it in which their speaker stands."""
    bubble, rest = box.centered(min(box.width, 520), box.height).split_top(112, 22)
    draw_speech(canvas, bubble, words)
    side = min(rest.width, rest.height)
    return rest.centered(side, side)


class TitleCardScene(EndingScene):
    """A title card shows a stage's goal, tip and stars until the player starts the stage."""

    def __init__(self, shell: Shell, guide: Guide, stage: StageMode, progress: StageProgress) -> None:
        self._guide, self.stage, self._progress, self._boss = guide, stage, progress, boss_in(stage)
        self._world = world = world_of(stage.name)
        super().__init__(shell, stage_heading(stage), world.title, world.theme)
        self._guarded_until = 0.25

    def go_on(self) -> None:
        self.shell.scenes.replace(self._guide.game(self.stage))

    def back(self) -> None:
        self.shell.audio.play("menu_back")
        self._guide.show_map(self.stage.name)

    def handle(self, event: Input) -> None:
        """No game has just ended, so Space selects as it does in any menu."""
        is_space = isinstance(event, KeyDown) and event.key == "space"
        super().handle(KeyDown("enter") if is_space else event)

    def button_rows(self) -> tuple[Sequence[Item], Sequence[Item]]:
        return [MainAction(tr("Start"), self.go_on).described(icon="play")], [
            PushButton(tr("Map"), self.back)
        ]

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        character, card = split_for_character(box)
        wall = character.inset(0, character.height * 0.22).moved(0, character.height * 0.1)
        band(canvas, across_window(canvas, wall), "piece.Z" if self._boss else WORLD_COLORS[self._world])
        tip = joined(" ", self.stage.help)
        if self._boss:
            speaker = draw_speaker(canvas, character, GREETINGS.get(self._boss.opponent, self.stage.tagline))
            Avatar(self._boss.opponent).draw(canvas, speaker, "attack", self.age)
        else:
            Avatar().draw(canvas, draw_speaker(canvas, character, tip), "calm", self.age)
        arrived = ease_out(self.age / 0.4) if canvas.decor.effects else 1
        canvas = canvas.child(60 * (1 - arrived), 0, alpha=arrived)
        panel(canvas, card, alpha=0.96)
        inside = card.inset(30, 22)
        canvas.text(tr("Goal"), inside.x, inside.y + 10, 18, "gold", room=inside.width)
        goal, rest = inside.split_top(24)[1].split_top(84 if self._boss else 120)
        draw_lines(canvas, self.stage.tagline, goal, 40, "white")
        if self._boss:
            words, rest = rest.split_top(70, 6)
            draw_lines(canvas, tip, words, 21, "dim")
        canvas.rectangle(*rest.inset(-10, 0), "panel", 0.45, radius=14)
        draw_conditions(canvas, rest.inset(6, 8), self.stage, self._progress.stars, 25)
