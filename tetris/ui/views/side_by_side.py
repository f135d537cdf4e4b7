"""The layout of a match in which every well is large."""

from collections.abc import Mapping, Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import joined, number, tr, tr_as
from tetris.game.layout import PLAY_AREA_HEIGHT, SIDE_GAP, SIDE_UNIT, SIDE_WIDTH, play_area_width, side_unit
from tetris.game.modes.live_figures import figures_beside
from tetris.game.versus.battle_level import BattleLevel
from tetris.game.versus.match import Attacked
from tetris.network.reasons import retirement_text
from tetris.ui.effects.painters import Painter, comet
from tetris.ui.text.battle_text import handicaps_text
from tetris.ui.views.arena import ArenaSetup, Entrant
from tetris.ui.views.figures import draw_readings
from tetris.ui.views.game_view import FigureSpot
from tetris.ui.views.large_wells import LargeWellsArena
from tetris.ui.views.well import Well
from tetris.ui.widgets.basics import LARGE, MEDIUM, SMALL, panel

_LARGEST_UNIT, _FLOOR, _SPACING = 26, 650, 624
_MOST_DOTS = 9
_SCOREBOARD, _BOSS_BOARD = Box(360, 6, 560, 52), Box(360, 2, 560, 76)


class SideBySideArena(LargeWellsArena[Well]):
    """This arena draws two large wells. A person who plays alone at this computer has the left one."""

    def __init__(self, entrants: Sequence[Entrant], setup: ArenaSetup) -> None:
        order = sorted(range(len(entrants)), key=lambda seat: seat not in setup.people)
        super().__init__(entrants, setup, order, Well)

    @property
    def _cell(self) -> int:
        field = self.entrants[0].level.rules.field
        largest = min(_LARGEST_UNIT, (_SPACING - 10) / (play_area_width(field) + 2 * (SIDE_GAP + SIDE_WIDTH)))
        return int(largest / side_unit(field))

    @property
    def _unit(self) -> float:
        """Return the size of a side unit, in stage units."""
        return self._cell * side_unit(self.entrants[0].level.rules.field)

    def _projectile(self, attack: Attacked) -> Painter:
        """Return a comet that flies from the middle of the sender's well to the target's garbage meter."""
        start, end, unit = self._play_area(attack.sender), self._play_area(attack.target), self._unit
        size, color = (1.4 + 0.25 * min(attack.rows, 8)) * unit, self.entrants[attack.sender].avatar.color
        return comet(start.center, (end.x - 0.4 * unit, _FLOOR - 2 * unit), 9 * unit, size, color, tail=9)

    # Layout

    def _play_area(self, seat: int) -> Box:
        width = play_area_width(self.entrants[seat].level.rules.field) * self._unit
        middle = STAGE_WIDTH / 2 + (self._order.index(seat) - (len(self._order) - 1) / 2) * _SPACING
        height = PLAY_AREA_HEIGHT * self._unit
        return Box(middle - width / 2, _FLOOR - height, width, height)

    def cells(self, canvas: Canvas, seat: int) -> Canvas:
        width = self.entrants[seat].level.rules.field.width * self._cell
        return canvas.child(self._play_area(seat).center[0] - width / 2, _FLOOR, self._cell)

    def well_middles(self) -> Mapping[int, float]:
        return {seat: self._play_area(seat).center[0] for seat in self._order}

    def _figure_spots(self) -> list[FigureSpot]:
        """Place each player's live figures under their previews."""
        top, width = _FLOOR - 5.23 * self._unit, SIDE_WIDTH * self._unit
        return [
            FigureSpot(
                each.level,
                each.totals,
                figures_beside(each.level, self.chosen_figures),
                Box(self._play_area(seat).right + SIDE_GAP * self._unit, top, width, _FLOOR + 10 - top),
            )
            for seat, each in enumerate(self.entrants)
        ]

    # Drawing

    def _draw_player(self, canvas: Canvas, seat: int) -> None:
        entrant, area, width = self.entrants[seat], self._play_area(seat), SIDE_WIDTH * self._unit
        self.wells[seat].draw(self.cells(canvas, seat), focus_key=self.focus_keys.get(seat, ""))
        plate = Box(area.x - SIDE_GAP * self._unit - width, _FLOOR - 72, width, 72)
        draw_readings(
            canvas, plate, [self.status.reading(entrant.level, entrant.totals)], 0, entrant.avatar.color
        )
        self.portraits[seat].draw(canvas, Box(plate.x - 8, plate.y - width - 20, width + 16, width + 16))
        self._draw_name(canvas, entrant, area)
        if entrant.place or entrant.level.over or self.next_round_note:
            self._draw_verdict(canvas, seat, area)

    def _draw_status(self, canvas: Canvas) -> None:
        status = self.status
        if status.party_rounds or status.seconds_left is not None or not status.has_attacks:
            self.scoreboard.draw(canvas, _BOSS_BOARD if status.has_boss else _SCOREBOARD)
            return
        level = max(status.levels, key=lambda level: level.tick)
        text = tr("{time} · level {level}", time=status.clock, level=level.tally.level)
        if self.caption:
            text = joined(" · ", [self.caption, status.clock])
        canvas.text(text, STAGE_WIDTH / 2, 34, SMALL + 2, align="center")

    def _draw_figures(self, canvas: Canvas) -> None:
        for seat, well in self.wells.items():
            area = self._play_area(seat)
            top = 4.6 + well.focus_meter.callout_drop / SIDE_UNIT
            well.callout.draw(canvas, area.x - 22, area.y + top * self._unit, scale=0.72)

    def _draw_name(self, canvas: Canvas, entrant: Entrant, area: Box) -> None:
        """Draw the player's name, with a dot for each win that is needed, or with a party's points."""
        is_party = self.status.party_rounds
        has_dots = not is_party and not self.status.has_boss and self._setup.wins_needed <= _MOST_DOTS
        needed = self._setup.wins_needed if has_dots else 0
        name = joined(" · ", [entrant.name, number(entrant.score) if is_party else ""])
        canvas.rectangle(area.x - 8, _FLOOR + 20, area.width + 16, 34, entrant.avatar.color, radius=8)
        canvas.text(name, area.x + 6, _FLOOR + 37, MEDIUM, "panel", room=area.width - 16 * needed - 12)
        for win in range(needed):
            x = area.right - 17 - 16 * (needed - 1 - win)
            canvas.rectangle(
                x, _FLOOR + 31, 12, 12, "panel", radius=6, outline=0 if win < entrant.totals.wins else 1.5
            )
        canvas.text(entrant.connection, area.right + 18, _FLOOR + 37, 16, face="body")
        if handicaps := handicaps_text(entrant.handicaps):
            line = Box(area.x - 8, _FLOOR + 54, area.width + 16, 16)
            canvas.rectangle(*line, "panel", 0.9)
            canvas.text(handicaps, *line.center, 14, "gold", align="center", face="body", room=line.width - 6)

    def _draw_verdict(self, canvas: Canvas, seat: int, area: Box) -> None:
        level, x, width = self.entrants[seat].level, area.center[0], min(232, area.width)
        verdict, color = self._verdict(seat)
        retired_for = level.retired_for if isinstance(level, BattleLevel) else ""
        note = retirement_text(retired_for) if retired_for else self.next_round_note
        if self.status.party_rounds and (shared := self.verdict(seat)):
            note = shared.note
        panel(canvas, Box(x - width / 2, 320, width, 100 if note else 70), alpha=0.92)
        canvas.text(verdict, x, 355, LARGE - 2, color, align="center", room=width - 12)
        canvas.text(note, x, 394, 17, align="center", face="body", room=width - 12)

    def _verdict(self, seat: int) -> tuple[str, str]:
        entrant, places = self.entrants[seat], [each.place for each in self.entrants]
        if not entrant.place and not entrant.level.over:
            return tr("Get ready"), "dim"
        if entrant.place == 1 and self.status.has_boss:
            return tr("Winner"), "gold"
        if not entrant.place and not self.status.has_attacks and (shared := self.verdict(seat)):
            return shared.text, shared.color
        if entrant.place == 1:
            return (tr("Winner"), "gold") if places.count(1) == 1 else (tr_as("nobody won", "Draw"), "dim")
        return (
            (tr("Finish"), "gold")
            if entrant.level.won and self.status.is_race
            else (tr_as("result", "Lost"), "dim")
        )
