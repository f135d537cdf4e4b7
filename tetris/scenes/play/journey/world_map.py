"""The picture of one world, with its road, its stages and the player's character."""

from dataclasses import dataclass
from math import sin

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.game.modes.worlds import WORLDS, World
from tetris.profile.progress.journey import Journey
from tetris.scenes.play.journey.bosses import ruler_of
from tetris.scenes.play.journey.route import MAP_HEIGHT, MAP_WIDTH, along_road
from tetris.scenes.play.journey.stars import draw_star, draw_star_row, star_count
from tetris.ui.widgets.blocks import block, focus_rim, lettering
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.portrait import Avatar

WORLD_COLORS = dict(zip(WORLDS, (f"piece.{letter}" for letter in "SBHGEL"), strict=True))

_NODE_SIDE, _BOSS_SIDE, _CHARACTER_SIDE = 104, 150, 104
_STEPS_A_LEG = 8
_LEGS_A_SECOND = 3.2


def _is_reached(journey: Journey, world: World) -> bool:
    return any(map(journey.is_open, world.stages))


@dataclass(kw_only=True)
class WorldTab(Action):
    """A world tab shows a world's boss and the stars that were earned there."""

    world: World
    journey: Journey
    is_shown: bool

    padding = 0

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        focus_rim(canvas, box.inset(2))

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        world, is_reached = self.world, _is_reached(self.journey, self.world)
        face = block(canvas, box.inset(2), WORLD_COLORS[world] if self.is_shown else "card")
        side = min(face.height - 4, face.width * 0.42)
        portrait, rest = face.inset(3, 0).split_left(side)
        is_beaten = self.journey.progress[world.stages[-1]].is_won
        canvas.picture(
            f"faces/{ruler_of(world)}-{'win' if is_beaten else 'calm'}",
            portrait.centered(side, side),
            tint="white" if is_reached else "piece.X",
        )
        x, y = rest.center
        if is_reached:
            draw_star(canvas, x, y - 12, 22)
            lettering(canvas, star_count(self.journey, world), x, y + 12, 17, rest.width)
        else:
            canvas.picture("icons/lock", rest.centered(24, 24), tint="panel" if self.is_shown else "dim")


@dataclass(kw_only=True)
class StageNode(Action):
    """A stage node is a stop on the road. It shows the stage's number and stars, or a lock."""

    stars: tuple[bool, ...]
    is_open: bool
    is_chosen: bool
    boss: int | None

    padding = 0

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        """Draw nothing, since the node has its own rim."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        unit = box.width / (_BOSS_SIDE if self.boss else _NODE_SIDE)
        plate = box.centered((112 if self.boss else 88) * unit, 62 * unit)
        color = "piece.Z" if self.boss else "piece.J" if self.stars[0] else "piece.L"
        if focused:
            focus_rim(canvas, plate, 16 * unit + 3)
        face = block(
            canvas, plate, "gold" if self.is_chosen else color if self.is_open else "piece.X", 16 * unit
        )
        if self.is_open:
            lettering(canvas, self.label, *face.center, 29 * unit, face.width - 4)
            draw_star_row(canvas, box.center[0], plate.bottom + 20 * unit, 36 * unit, self.stars)
        else:
            canvas.picture("icons/lock", face.centered(34 * unit, 34 * unit), tint="panel")


class WorldMap:
    """A world map draws one world's land, and walks the player's character along its road."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._number = WORLDS.index(world)
        self._box = Box()
        self._distance: float | None = None
        """The character is this far along the road, or is in another world."""
        self._destination = 0.0

    @property
    def _unit(self) -> float:
        return self._box.width / MAP_WIDTH

    def place(self, box: Box) -> None:
        unit = min(box.width / MAP_WIDTH, box.height / MAP_HEIGHT)
        self._box = box.centered(MAP_WIDTH * unit, MAP_HEIGHT * unit)

    def _square(self, distance: float, side: float, raised: float = 0) -> Box:
        x, y = along_road(self._number, distance)
        return Box(self._box.x + x * self._unit, self._box.y + (y - raised) * self._unit).inset(
            -side * self._unit / 2
        )

    def node_boxes(self) -> list[Box]:
        last = len(self.world.stages) - 1
        return [self._square(at, _BOSS_SIDE if at == last else _NODE_SIDE) for at in range(last + 1)]

    def walk_to(self, stage: str) -> None:
        self._destination = self.world.stages.index(stage)
        if self._distance is None:
            self._distance = self._destination

    def update(self, seconds: float) -> None:
        if self._distance is not None:
            gap = self._destination - self._distance
            step = seconds * _LEGS_A_SECOND * max(1, abs(gap))
            self._distance += max(-step, min(step, gap))

    def draw_land(self, canvas: Canvas, journey: Journey) -> None:
        is_reached = _is_reached(journey, self.world)
        canvas.picture(f"worlds/{self.world.theme}", self._box, tint="white" if is_reached else "piece.X")
        for leg, stage in enumerate(self.world.stages[1:]):
            for step in range(2, _STEPS_A_LEG - 1) if journey.is_open(stage) else ():
                dot = self._square(leg + step / _STEPS_A_LEG, 15)
                canvas.rectangle(*dot.inset(-2), "panel", radius=5)
                canvas.rectangle(*dot, "gold", radius=3)

    def draw_characters(self, canvas: Canvas, journey: Journey, age: float) -> None:
        stages = self.world.stages
        is_beaten = journey.progress[stages[-1]].is_won
        boss = self._square(len(stages) - 1, _BOSS_SIDE, raised=92)
        Avatar(ruler_of(self.world)).draw(
            canvas, boss, "win" if is_beaten else "calm", 0 if is_beaten else age
        )
        if self._distance is not None:
            distance = self._destination if canvas.reduced_motion else self._distance
            hop = 16 * abs(sin(age * 16)) if abs(distance - self._destination) > 0.01 else 0
            aside = max(0, distance - (len(stages) - 2))  # The character stands beside a boss, not on it.
            box = self._square(distance, _CHARACTER_SIDE, raised=68 - 56 * aside + hop)
            Avatar().draw(canvas, box.moved(-box.width * 1.04 * aside, 0), "calm", age + 1)
