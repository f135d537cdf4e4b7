"""The layout of a match in which every well is large."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import Event, GameOver
from tetris.engine.scene import Mood
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import number, tr, tr_as
from tetris.game.layout import PLAY_AREA_HEIGHT, SIDE_GAP, SIDE_UNIT, SIDE_WIDTH, play_area_width, side_unit
from tetris.game.readout import Reading
from tetris.game.versus.battle_level import BattleLevel
from tetris.game.versus.match import Attacked, PlayerEvents, RoundOver
from tetris.network.reasons import retirement_text
from tetris.ui.effects.painters import Painter, comet
from tetris.ui.effects.sounds import PlaySound, play_sounds, silence
from tetris.ui.views.arena import Arena, ArenaSetup, Entrant
from tetris.ui.views.figures import draw_readings
from tetris.ui.views.game_view import FigureSpot
from tetris.ui.views.well import Well
from tetris.ui.widgets.basics import LARGE, MEDIUM, SMALL, panel
from tetris.ui.widgets.callouts import attack_callout, clear_callout

_LARGEST_UNIT, _FLOOR, _SPACING = 26, 650, 624


class SideBySideArena(Arena):
    """This arena draws two large wells. A person who plays alone at this computer has the left one."""

    def __init__(self, entrants: Sequence[Entrant], setup: ArenaSetup) -> None:
        super().__init__(entrants, setup)
        self._order = sorted(range(len(entrants)), key=lambda seat: seat not in setup.people)
        self._wells: list[Well] = []
        field = entrants[0].level.rules.field
        largest = min(_LARGEST_UNIT, (_SPACING - 10) / (play_area_width(field) + 2 * (SIDE_GAP + SIDE_WIDTH)))
        self._cell = int(largest / side_unit(field))
        self._unit = self._cell * side_unit(field)
        """This is the size of a side unit, in stage units."""

    @property
    def wells(self) -> list[Well]:
        """Return the wells, which are made again when a new round brings new levels."""
        if not self._wells or self._wells[0].level is not self.entrants[0].level:
            callout = clear_callout if self.is_race else attack_callout
            self._wells = [
                Well(each.level, self._sound_for(seat), callout, each.avatar.color)
                for seat, each in enumerate(self.entrants)
            ]
        return self._wells

    def _sound_for(self, seat: int) -> PlaySound:
        """A person who plays alone hears only their own moves. Otherwise, each well sounds from its side."""
        sound, side = self._setup.sound, 2 * self._order.index(seat) / (len(self._order) - 1) - 1
        if len(self._setup.people) == 1:
            return sound if seat in self._setup.people else silence
        return lambda name, pan=0: sound(name, (pan + side) / 2)

    @property
    def mood(self) -> Mood:
        own = [self.wells[seat] for seat in self._setup.people] or self.wells
        pulse, in_danger = max(well.effects.pulse for well in own), any(well.in_danger for well in own)
        return Mood(self._setup.theme, 1, pulse, in_danger, in_focus=any(well.in_focus for well in own))

    def show_go(self) -> None:
        for well in self.wells:
            well.show_go()

    def listen(self, events: list[Event]) -> None:
        super().listen(events)
        people = self._setup.people
        for event in events:
            match event:
                case PlayerEvents():
                    well = self.wells[event.player]
                    well.listen(event.events)
                    audible: list[Event] = [each for each in event.events if not isinstance(each, GameOver)]
                    play_sounds(audible, self._sound_for(event.player), well.level)
                case Attacked():
                    self._setup.sound("attack")
                case RoundOver():
                    is_lost = event.winner is None or (people and event.winner not in people)
                    self._setup.sound("game_over" if is_lost else "victory")

    def _projectile(self, attack: Attacked) -> Painter:
        """Return a comet that flies from the middle of the sender's well to the target's garbage meter."""
        start, end, unit = self._play_area(attack.sender), self._play_area(attack.target), self._unit
        size, color = (1.4 + 0.25 * min(attack.rows, 8)) * unit, self.entrants[attack.sender].avatar.color
        return comet(start.center, (end.x - 0.4 * unit, _FLOOR - 2 * unit), 9 * unit, size, color, tail=9)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for well in self.wells:
            well.update(seconds)

    # Layout

    def _play_area(self, seat: int) -> Box:
        width = play_area_width(self.entrants[seat].level.rules.field) * self._unit
        middle = STAGE_WIDTH / 2 + (self._order.index(seat) - (len(self._order) - 1) / 2) * _SPACING
        height = PLAY_AREA_HEIGHT * self._unit
        return Box(middle - width / 2, _FLOOR - height, width, height)

    def cells(self, canvas: Canvas, seat: int) -> Canvas:
        width = self.entrants[seat].level.rules.field.width * self._cell
        return canvas.child(self._play_area(seat).center[0] - width / 2, _FLOOR, self._cell)

    def figure_spots(self) -> list[FigureSpot]:
        """Place each player's live figures under their previews."""
        top, width = _FLOOR - 5.23 * self._unit, SIDE_WIDTH * self._unit
        return [
            FigureSpot(
                each.level,
                each.totals,
                Box(self._play_area(seat).right + SIDE_GAP * self._unit, top, width, _FLOOR + 10 - top),
            )
            for seat, each in enumerate(self.entrants)
        ]

    # Drawing

    def draw_player(self, canvas: Canvas, seat: int) -> None:
        entrant, area, width = self.entrants[seat], self._play_area(seat), SIDE_WIDTH * self._unit
        self.wells[seat].draw(self.cells(canvas, seat), focus_key=self.focus_keys.get(seat, ""))
        plate = Box(area.x - SIDE_GAP * self._unit - width, _FLOOR - 72, width, 72)
        draw_readings(canvas, plate, [self._reading(entrant)], 0, entrant.avatar.color)
        self.portraits[seat].draw(canvas, Box(plate.x - 8, plate.y - width - 20, width + 16, width + 16))
        self._draw_name(canvas, entrant, area)
        if entrant.place or entrant.level.over or self.next_round_note:
            self._draw_verdict(canvas, seat, area)

    def _reading(self, entrant: Entrant) -> Reading:
        if not self.is_race:
            return Reading(tr("Lines sent"), number(entrant.totals.attack))
        goal = entrant.level.blueprint.goals[0]
        count = entrant.level.count_up_to_goal(goal.measure)
        return Reading(goal.measure.title, f"{count}/{goal.target}", count / goal.target)

    def draw_in_front(self, canvas: Canvas) -> None:
        level = max((each.level for each in self.entrants), key=lambda level: level.tick)
        status = tr(
            "{time} · level {level}", time=clock(level.tick / level.tick_rate), level=level.tally.level
        )
        canvas.text(status, STAGE_WIDTH / 2, 34, SMALL + 2, align="center")
        super().draw_in_front(canvas)
        for seat, well in enumerate(self.wells):
            area = self._play_area(seat)
            top = 4.6 + well.focus_meter.callout_drop / SIDE_UNIT
            well.callout.draw(canvas, area.x - 22, area.y + top * self._unit, scale=0.72)

    def _draw_name(self, canvas: Canvas, entrant: Entrant, area: Box) -> None:
        """Draw the player's name, with a dot for each win that is needed."""
        needed = self._setup.wins_needed
        canvas.rectangle(area.x - 8, _FLOOR + 20, area.width + 16, 34, entrant.avatar.color, radius=8)
        canvas.text(
            entrant.name, area.x + 6, _FLOOR + 37, MEDIUM, "panel", room=area.width - 16 * needed - 12
        )
        for win in range(needed):
            x = area.right - 17 - 16 * (needed - 1 - win)
            canvas.rectangle(
                x, _FLOOR + 31, 12, 12, "panel", radius=6, outline=0 if win < entrant.totals.wins else 1.5
            )
        canvas.text(entrant.connection, area.right + 18, _FLOOR + 37, 16, face="body")

    def _draw_verdict(self, canvas: Canvas, seat: int, area: Box) -> None:
        level, x, width = self.entrants[seat].level, area.center[0], min(232, area.width)
        verdict, color = self._verdict(seat)
        retired_for = level.retired_for if isinstance(level, BattleLevel) else ""
        note = retirement_text(retired_for) if retired_for else self.next_round_note
        panel(canvas, Box(x - width / 2, 320, width, 100 if note else 70), alpha=0.92)
        canvas.text(verdict, x, 355, LARGE - 2, color, align="center", room=width - 12)
        canvas.text(note, x, 394, 17, align="center", face="body", room=width - 12)

    def _verdict(self, seat: int) -> tuple[str, str]:
        entrant, places = self.entrants[seat], [each.place for each in self.entrants]
        if not entrant.place and not entrant.level.over:
            return tr("Get ready"), "dim"
        if entrant.place == 1:
            return (tr("Winner"), "gold") if places.count(1) == 1 else (tr_as("nobody won", "Draw"), "dim")
        return (tr("Finish"), "gold") if entrant.level.won else (tr_as("result", "Lost"), "dim")
