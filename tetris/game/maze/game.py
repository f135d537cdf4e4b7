"""The maze chase: the root of its component tree."""

from tetris.engine.buttons import Button
from tetris.engine.canvas import Canvas
from tetris.engine.clock import TICKS_PER_SECOND
from tetris.engine.commands import Charge, Command, Pause, Resume, SetHandling, UnknownCommandError
from tetris.engine.component import Component, clone
from tetris.engine.events import Cell, Event, GameOver, LevelUp
from tetris.engine.game import Result, State, Statistics, check_input
from tetris.game.maze.events import Caught, GhostHit, MazeCue, PickedUp, Prize
from tetris.game.maze.generator import generate
from tetris.game.maze.ghosts import CHARACTERS, Ghost, Sighting, is_scattering
from tetris.game.maze.inventory import MazeItem
from tetris.game.maze.objects import Pickup, touch
from tetris.game.maze.player import MazePlayer
from tetris.game.maze.tile_map import DOT, DOWN, LEFT, RIGHT, TILES, UP, TileMap

VIEW = (33, 27)
"""This is the width and the height of the view, in tiles."""
DOT_POINTS, PELLET_POINTS = 10, 50
GHOST_POINTS = (200, 400, 800, 1600)
EXTRA_LIFE_SCORE = 10_000
BOOST_TICKS = 6 * TICKS_PER_SECOND
FREEZE_TICKS = 3 * TICKS_PER_SECOND
INTERLUDE_TICKS = 75
READY_TICKS = 60

_STEERING = {Button.LEFT: LEFT, Button.RIGHT: RIGHT, Button.UP: UP, Button.DOWN: DOWN}
_AS_TEXT = str.maketrans({kind: "#" for kind, tile in TILES.items() if tile.blocking})


def power_ticks(level: int) -> int:
    return max(2, 9 - level) * TICKS_PER_SECOND


class Maze(Component):
    """The maze is a chase game. It owns the tile map, the player, the ghosts, the pickups and the score."""

    players = 1
    tick_rate: float = TICKS_PER_SECOND
    levels = ()
    buttons = (*_STEERING, Button.HARD_DROP)

    def __init__(self, seed: int, level: int) -> None:
        self._seed = seed
        self.tick = self.score = self._keys = 0
        self.over = self.won = False
        self.level = level
        self.counts = dict.fromkeys(Prize, 0)
        self.dots_by_second: tuple[int, ...] = ()
        self.interlude = self.ready = 0
        """Nothing moves for `interlude` ticks after a death or a cleared maze, and then for `ready` more."""
        self._ghosts_hit = 0
        self._held: Cell | None = None
        self._build_level()
        self.player = MazePlayer(self.field, self.layout.start)
        self._begin_round()

    def _build_level(self) -> None:
        self.layout = layout = generate(self._seed, self.level)
        self.field = field = TileMap(layout.rows)
        self.dots = self.all_dots = sum(row.count(DOT) for row in layout.rows)
        self._steps_to_pen = field.distances_from(layout.pen_exit)
        self.pickups = [
            Pickup(field, tile, MazeItem.POWER, power_ticks(self.level)) for tile in layout.pellets
        ]
        self.pickups += [
            Pickup(field, layout.boost, MazeItem.BOOST, BOOST_TICKS),
            Pickup(field, layout.freeze, MazeItem.FREEZE, 1),
        ]

    def _begin_round(self) -> None:
        self.player.field = self.field
        self.player.put_at(self.layout.start)
        self.player.next_direction = self._held
        self.player.inventory.drop_timed()
        self.ghosts = [
            Ghost(self.field, self.layout, n, self.level, self._steps_to_pen) for n in range(len(CHARACTERS))
        ]
        self._round_ticks = 0

    # Updating and drawing

    def update(self) -> list[Event]:
        if self.over:
            return []
        self.tick += 1
        if self.tick % TICKS_PER_SECOND == 0:
            self.dots_by_second += (self.counts[Prize.DOT],)
        if self._is_waiting:
            return self._wait()

        player = self.player
        events = player.update()
        seen = Sighting(player.tile, player.facing, self.ghosts[0].tile, is_scattering(self._round_ticks))
        self._round_ticks += 1
        for pickup in self.pickups:
            pickup.update()
            events += touch(player, pickup)
        events += self._score_events(events)
        for ghost in self.ghosts:
            ghost.seen = seen
            ghost.update()
            if not self.interlude and (met := touch(player, ghost)):
                events += met + self._score_events(met)
        return events

    def draw(self, canvas: Canvas) -> None:
        """Draw the maze. The canvas's unit is a tile, and its origin is the top left of the view."""
        if self._is_waiting:
            canvas = canvas.child(0, 0, blend=1)
        left, top = self.scroll(canvas.blend)
        with canvas.clipped(0, 0, *VIEW):
            self.field.draw(canvas, (left, top), VIEW)
            caught = self.interlude and self.dots
            for lap in self.copies_in_view(left):
                world = canvas.child(lap - left, -top)
                for each in (*self.pickups, *self.ghosts):
                    each.draw(world)
                self.player.draw(
                    world.child(0, 0, alpha=self.interlude / INTERLUDE_TICKS / 2) if caught else world
                )

    def scroll(self, blend: float) -> tuple[float, float]:
        """Return the camera's top left, centred on the player. A wide field wraps, so tunnels are smooth."""
        x, y = self.player.shown_at(blend)
        return (
            (x + 0.5 - VIEW[0] / 2) % self.field.width if self.field.width > VIEW[0] else 0,
            min(max(y + 0.5 - VIEW[1] / 2, 0), self.field.height - VIEW[1]),
        )

    def copies_in_view(self, left: float) -> list[int]:
        """List the x of each copy of the field that is in view. There are two where it wraps around."""
        return [0, self.field.width] if left + VIEW[0] > self.field.width else [0]

    # Input

    def takes_input(self) -> bool:
        return not self.over

    def press(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        check_input(button, player, at)
        inventory = self.player.inventory
        if button in self.buttons:
            self._keys += 1
        if button in _STEERING:
            self.player.next_direction = self._held = _STEERING[button]
        elif button is Button.HARD_DROP and inventory.energy(MazeItem.FREEZE) and not self._is_waiting:
            inventory.drop(MazeItem.FREEZE, 1)
            for ghost in self.ghosts:
                ghost.freeze(FREEZE_TICKS)
            return [MazeCue.FROZE]
        return []

    def release(self, button: Button, player: int = 0, *, at: int = 0) -> list[Event]:
        check_input(button, player, at)
        if _STEERING.get(button) == self._held:
            self._held = None
        return []

    def apply(self, command: Command) -> list[Event]:
        if isinstance(command, Resume):
            for button in filter(_STEERING.__contains__, command.held):
                self.press(button)
        elif not isinstance(command, Charge | Pause | SetHandling):  # A maze has no auto-shift or finesse.
            raise UnknownCommandError(command)
        return []

    # Scoring, deaths and new levels

    def _score_events(self, events: list[Event]) -> list[Event]:
        """Score what has happened, and return what follows from it."""
        if not events:
            return []
        score_before, consequences = self.score, list[Event]()
        for event in events:
            match event:
                case MazeCue.DOT:
                    self._count(Prize.DOT, DOT_POINTS)
                    self.dots -= 1
                    if not self.dots:
                        self.interlude = INTERLUDE_TICKS
                        consequences.append(MazeCue.CLEARED)
                case PickedUp():
                    self._pick_up(event.item)
                case GhostHit():
                    event.points = GHOST_POINTS[min(self._ghosts_hit, len(GHOST_POINTS) - 1)]
                    self._ghosts_hit += 1
                    self._count(Prize.GHOST, event.points)
                case Caught():
                    self.interlude = INTERLUDE_TICKS
        if score_before < EXTRA_LIFE_SCORE <= self.score:
            self.player.energy += 1
            consequences.append(MazeCue.EXTRA_LIFE)
        if not self.player.energy:
            self.over = True
            consequences.append(GameOver(won=False))
        return consequences

    def _pick_up(self, item: MazeItem) -> None:
        self.pickups = [pickup for pickup in self.pickups if pickup.energy]
        if item is not MazeItem.POWER:
            self._count(Prize.BOOST if item is MazeItem.BOOST else Prize.FREEZE, 0)
            return
        self._count(Prize.PELLET, PELLET_POINTS)
        self._ghosts_hit = 0
        for ghost in self.ghosts:
            ghost.frighten(power_ticks(self.level) + 1)  # The ghosts have not updated on this tick yet.

    def _count(self, what: Prize, points: int) -> None:
        self.counts[what] += 1
        self.score += points

    @property
    def _is_waiting(self) -> bool:
        return self.interlude > 0 or self.ready > 0

    def _wait(self) -> list[Event]:
        if self.ready:
            self.ready -= 1
            return []
        self.interlude -= 1
        if self.interlude:
            return []
        events: list[Event] = []
        if not self.dots:
            self.level += 1
            self._build_level()
            events.append(LevelUp(self.level))
        self._begin_round()
        self.ready = READY_TICKS
        return events

    # Snapshots

    def state(self) -> State:
        return {
            "mode": "maze",
            "tick": self.tick,
            "over": self.over,
            "won": self.won,
            "score": self.score,
            "level": self.level,
            "lives": self.player.energy,
            "dots": self.dots,
            "player": self.player.describe(),
            "ghosts": [ghost.describe() for ghost in self.ghosts],
            "items": {item.value: energy for item, energy in self.player.inventory.items.items()},
            "field": "\n".join(self.field.rows).translate(_AS_TEXT).split("\n"),
        }

    def hidden_state(self) -> State:
        """Return the seed, which is enough: it decides every maze, and the ghosts use no random numbers."""
        return {"streams": [self._seed]}

    def result(self) -> Result:
        return Result(self.won, self.tick, self.score, self.level)

    def statistics(self) -> Statistics:
        return Statistics(keys=self._keys, ticks_in_play=self.tick)

    def copy(self) -> "Maze":
        field = clone(self.field)
        return clone(
            self,
            field=field,
            player=self.player.copy(field),
            ghosts=[ghost.copy(field) for ghost in self.ghosts],
            pickups=[pickup.copy(field) for pickup in self.pickups],
            counts=dict(self.counts),
        )
