"""The view of the maze game."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import Cell, Event, GameOver, LevelUp
from tetris.engine.rng import Rng, Stream
from tetris.engine.scene import Mood
from tetris.engine.text.numbers import clock, ratio
from tetris.engine.text.words import filled, number, tr
from tetris.game.maze.events import Caught, GhostHit, MazeCue, PickedUp, Prize
from tetris.game.maze.game import BOOST_TICKS, VIEW, Maze, power_ticks
from tetris.game.maze.generator import PITCH
from tetris.game.maze.inventory import MazeItem
from tetris.game.maze.objects import ITEM_SPRITES
from tetris.game.maze.tile_map import TILE
from tetris.game.modes.setup import Setup
from tetris.ui.effects import painters
from tetris.ui.effects.particles import burst
from tetris.ui.effects.sounds import PlaySound
from tetris.ui.themes.library import theme_after
from tetris.ui.views.figures import PLATE_UNIT
from tetris.ui.views.frames import draw_plate
from tetris.ui.views.game_view import GameView, Summary
from tetris.ui.widgets.basics import LARGE, MEDIUM, SMALL, figure, meter, panel
from tetris.ui.widgets.callouts import Callout, CalloutLine

_BOX = Box(232, 48, VIEW[0] * TILE, VIEW[1] * TILE)
_LEFT = _BOX.x - 38
_MAP = Box(1042, 496, 228, 206)
_PACE_SAMPLES = 40
_PRIZE_TITLES = {
    Prize.PELLET: tr("Pellets"),
    Prize.GHOST: tr("Ghosts"),
    Prize.BOOST: tr("Boosts"),
    Prize.FREEZE: tr("Freezes"),
}
_CALLOUTS = {MazeCue.EXTRA_LIFE: tr("Extra life"), MazeCue.CLEARED: tr("Cleared")}
_SOUNDS = {
    MazeCue.FROZE: "freeze",
    MazeCue.EXTRA_LIFE: "perfect",
    MazeCue.CLEARED: "victory",
    MazeItem.POWER: "power",
    MazeItem.BOOST: "spin",
    MazeItem.FREEZE: "clear2",
}


class MazeView(GameView):
    """A maze view draws the maze with its score, lives and items, and a minimap if the maze scrolls."""

    def __init__(self, maze: Maze, setup: Setup, sound: PlaySound) -> None:
        self.maze = maze
        self._sound = sound
        self._sparks = painters.Effects()
        self._callout = Callout()
        self._place, self._pulse = setup.mode.place, 0.0
        self._rng = Rng(0, Stream.EFFECTS)

    @property
    def mood(self) -> Mood:
        maze = self.maze
        in_danger = maze.player.energy == 1 and not maze.over
        return Mood(theme_after(self._place, maze.level - 1), 1, self._pulse, in_danger)

    def spare_box(self) -> Box | None:
        return Box(_MAP.x, _BOX.y + 14, 150, 76)

    def announce(self, small: str, large: str) -> None:
        self._callout.show([CalloutLine(filled("{} {}", small, large), LARGE, "gold")])
        self._pulse = 1

    def listen(self, events: list[Event]) -> None:
        for event in events:
            match event:
                case MazeCue.DOT:
                    self._sound(f"dot{self.maze.dots % 2 + 1}")
                case MazeCue():
                    self._sound(_SOUNDS[event])
                    self._callout.show(
                        [CalloutLine(_CALLOUTS[event], MEDIUM, "gold")] if event in _CALLOUTS else []
                    )
                case PickedUp():
                    self._sound(_SOUNDS[event.item])
                    self._burst(event.tile, ITEM_SPRITES[event.item][-1])
                case GhostHit():
                    self._sound(f"chain{2 * (event.points // 200).bit_length()}")
                    self._burst(event.tile, event.letter)
                    x, y = event.tile
                    self._sparks.start(painters.rising_points(x + 0.5, y, event.points, 1.1, "gold"), 1.2)
                    self._pulse = 0.7
                case Caught():
                    self._sound("caught")
                    self._burst(event.tile, "O")
                case LevelUp():
                    self._sound("level_up")
                case GameOver():
                    self._sound("game_over")

    def _burst(self, tile: Cell, letter: str) -> None:
        # A burst counts rows upwards, as a well does, but the maze counts them downwards.
        self._sparks.start(burst([(tile[0], -1 - tile[1], letter)], self._rng, per_tile=22), 0.6)

    def update(self, seconds: float) -> None:
        self._sparks.update(seconds)
        self._callout.update(seconds)
        self._pulse = max(0.0, self._pulse - seconds)

    def draw(self, canvas: Canvas) -> None:
        maze, tiles = self.maze, canvas.child(_BOX.x, _BOX.y, TILE)
        draw_plate(canvas, _BOX.inset(-6), PLATE_UNIT, 0)
        draw_plate(canvas, Box(_LEFT - 150, _BOX.y + 14, 162, 506), PLATE_UNIT, 20)
        maze.draw(tiles)
        left, top = maze.scroll(canvas.blend)
        with tiles.clipped(0, 0, *VIEW):
            for lap in maze.copies_in_view(left):
                self._sparks.draw(tiles.child(lap - left, -top))
            self._draw_tunnels(tiles.child(-left, -top), left)
        if maze.ready or maze.over:
            banner = Box(_BOX.center[0] - 130, _BOX.center[1] - 110, 260, 56)
            panel(canvas, banner, alpha=0.92)
            canvas.text(self._banner(), *banner.center, LARGE, "gold", align="center")
        self._draw_figures(canvas)
        self._callout.draw(canvas, _LEFT, 600)
        if maze.field.width > VIEW[0]:
            self._draw_map(canvas)

    def _draw_tunnels(self, canvas: Canvas, left: float) -> None:
        """Draw a light at each end of each tunnel."""
        field = self.maze.field
        for y in (y for y in range(field.height) if not field.tile(0, y).blocking):
            for x in (0, field.width, 2 * field.width):
                if left - 1 <= x <= left + VIEW[0] + 1:
                    canvas.glow(x - 1.6, y - 0.3, 3.2, 1.6, "accent", 0.9)

    def _banner(self) -> str:
        if self.maze.over:
            return tr("Game over")
        if self.maze.dots == self.maze.all_dots:
            return tr("Level {level}", level=self.maze.level)
        return tr("Get ready")

    def _draw_figures(self, canvas: Canvas) -> None:
        maze, inventory = self.maze, self.maze.player.inventory
        figure(canvas, tr("Score"), number(maze.score), _LEFT, 102, "right", "accent")
        figure(canvas, tr("Level"), str(maze.level), _LEFT, 174, "right")
        figure(canvas, tr("Dots left"), str(maze.dots), _LEFT, 246, "right")
        meter(canvas, Box(_LEFT - 130, 294, 130, 4), 1 - maze.dots / maze.all_dots)
        canvas.text(tr("Lives"), _LEFT, 326, SMALL, "dim", align="right")
        for life in range(maze.player.energy):
            canvas.sprite("moth0.O", _LEFT - 36 - 38 * life, 340, 36, 36)

        canvas.text(tr("Items"), _LEFT, 414, SMALL, "dim", align="right")
        longest = {MazeItem.POWER: power_ticks(maze.level), MazeItem.BOOST: BOOST_TICKS}
        for index, (item, sprite) in enumerate(ITEM_SPRITES.items()):
            y, energy = 448 + 40 * index, inventory.energy(item)
            canvas.sprite(sprite, _LEFT - 30, y - 15, 30, 30, alpha=1 if energy else 0.3)
            if item in longest:
                meter(canvas, Box(_LEFT - 130, y - 3, 90, 6), energy / longest[item], f"piece.{sprite[-1]}")
            else:
                canvas.text(f"{energy} ×", _LEFT - 40, y, MEDIUM, "text" if energy else "dim", align="right")

    def _draw_map(self, canvas: Canvas) -> None:
        maze = self.maze
        draw_plate(canvas, _MAP, PLATE_UNIT, -14)
        width, height = 4 * maze.field.width, 4 * maze.field.height
        small = canvas.child(_MAP.center[0] - width / 2, _MAP.center[1] - height / 2, 4)
        for x, y, across, down in _dot_runs(maze.field.rows):
            small.rectangle(x + 0.25, y + 0.25, across - 0.5, down - 0.5, "dim")
        for pickup in maze.pickups:
            small.sprite(ITEM_SPRITES[pickup.item], pickup.tile[0] - 0.75, pickup.tile[1] - 0.75, 2.5, 2.5)
        left, top = maze.scroll(canvas.blend)
        with small.clipped(0, 0, maze.field.width, maze.field.height):
            for lap in maze.copies_in_view(left):
                small.rectangle(left - lap, top, *VIEW, "accent", 0.6, outline=0.25)
        markers = [
            (ghost, "J" if ghost.afraid else ghost.character.letter) for ghost in maze.ghosts if ghost.energy
        ]
        for each, letter in [*markers, (maze.player, "O")]:
            small.rectangle(each.x / TILE - 0.5, each.y / TILE - 0.5, 2, 2, f"piece.{letter}", radius=1)

    def summary(self) -> Summary:
        maze, totals = self.maze, (0, *self.maze.dots_by_second)
        seconds, dots = maze.tick / maze.tick_rate, maze.counts[Prize.DOT]
        step = max(1, len(totals) // _PACE_SAMPLES)
        return Summary(
            tr("Game over") if maze.over else tr("Game ended"),
            (tr("Score"), number(maze.score)),
            [
                (tr("Time"), clock(seconds, 2)),
                (tr("Level"), str(maze.level)),
                (tr("Dots"), number(dots)),
                (tr("Dots a second"), ratio(dots, seconds)),
                (tr("Dots left"), str(maze.dots)),
            ],
            [(title, maze.counts[prize]) for prize, title in _PRIZE_TITLES.items()],
            tr("Collected"),
            [[(totals[at + step] - totals[at]) / step for at in range(0, len(totals) - step, step)]],
            tr("Pace, in dots a second"),
        )


@lru_cache(maxsize=1)
def _dot_runs(rows: tuple[str, ...]) -> list[tuple[int, int, int, int]]:
    """Cover the dots with a few rectangles, one for each horizontal or vertical run of dots."""

    def runs(line: str) -> Iterator[tuple[int, int]]:
        return ((run.start(), len(run[0])) for run in re.finditer(r"\.+", line))

    across = [(x, y, length, 1) for y in range(1, len(rows), PITCH) for x, length in runs(rows[y])]
    columns = {x: "".join(row[x] for row in rows) for x in range(1, len(rows[0]), PITCH)}
    down = [(x, y, 1, length) for x, column in columns.items() for y, length in runs(column)]
    return across + [run for run in down if run[3] > 1 or run[1] % PITCH != 1]
