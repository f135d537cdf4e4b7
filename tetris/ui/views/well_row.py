"""The layout of a battle with up to four large wells in a row, and any others small beside them."""

from collections.abc import Mapping, Sequence
from math import ceil

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import filled, joined, tr
from tetris.game.modes.live_figures import figures_beside
from tetris.game.versus.match import Attacked
from tetris.ui.effects.painters import Painter, comet
from tetris.ui.text.battle_text import handicaps_text, points_text, team_name
from tetris.ui.views.arena import ArenaSetup, Entrant
from tetris.ui.views.figures import FIGURE_ROW
from tetris.ui.views.game_view import FigureSpot
from tetris.ui.views.large_wells import LargeWellsArena
from tetris.ui.views.narrow_well import NarrowWell
from tetris.ui.views.sides import team_color
from tetris.ui.views.small_well import draw_small_well, small_well_box
from tetris.ui.widgets.basics import size_to_fit
from tetris.ui.widgets.blocks import lettering

MOST_LARGE_WELLS = 4
_FLOOR, _TOP, _TOP_UNDER_BOSS, _ROWS_ABOVE = 584, 60, 96, 2
_WIDEST_COLUMN, _SIDE_WIDTH, _METER_ROOM, _GAP = 400, 70, 16, 8
_SIDE_HEIGHT, _NARROWEST_VERDICT = 420, 190
_SMALL_WELLS = {2: (480, 3), 3: (300, 2), 4: (116, 1)}
"""Beside so many large wells, the small ones have an area of this width, with this many columns."""
_SCOREBOARD, _BOSS_BOARD = Box(340, 6, 600, 52), Box(320, 4, 640, 88)
_FIGURE_WIDTH, _ATTACKERS_WIDTH, _TEAM_GAP = 104, 140, 64
_FIGURES_ACROSS = 2


def _second_side(teams: Sequence[int]) -> int:
    """Return the first seat of the right side, if just two sides sit apart and one is a team, or else 0."""
    starts = [seat for seat in range(1, len(teams)) if not teams[seat] or teams[seat] != teams[seat - 1]]
    return starts[0] if len(starts) == 1 and len(teams) > 2 else 0


class WellRowArena(LargeWellsArena[NarrowWell]):
    """This arena gives a column to each of up to four players or, in a larger room, to each local person."""

    def __init__(self, entrants: Sequence[Entrant], setup: ArenaSetup) -> None:
        seats = range(len(entrants))
        large = seats if len(entrants) <= MOST_LARGE_WELLS else sorted(setup.people)[:MOST_LARGE_WELLS]
        super().__init__(entrants, setup, large, NarrowWell)
        small = [seat for seat in seats if seat not in large]
        width, across = _SMALL_WELLS[len(large)] if small else (0, 1)
        row, others = Box(0, 0, STAGE_WIDTH, _FLOOR).split_left(STAGE_WIDTH - width)
        row = row.centered(min(row.width, _WIDEST_COLUMN * len(large)), row.height)
        second = 0 if small or self.status.has_boss else _second_side([each.team for each in entrants])
        columns = row._replace(width=row.width - (_TEAM_GAP if second else 0)).grid(len(large), len(large))
        self._gap = Box(columns[second].x, row.y, _TEAM_GAP, row.height) if second else None
        self._columns = {
            seat: column.moved(_TEAM_GAP if 0 < second <= seat else 0, 0)
            for seat, column in zip(large, columns, strict=True)
        }
        others = Box(others.x + 4, 96, others.width - 12, min(616, 280 * ceil(len(small) / across)))
        self._small_areas = dict(zip(small, others.grid(len(small), across, 6), strict=True))

    # Layout

    @property
    def _floor(self) -> float:
        """The large wells stand higher if there are live figures, which go between them and the plates."""
        count = len(figures_beside(self.entrants[0].level, self.chosen_figures))
        return _FLOOR - (FIGURE_ROW * ceil(count / _FIGURES_ACROSS) + 14 if count else 0)

    def _figure_spots(self) -> list[FigureSpot]:
        top, spots = self._floor + 16, []
        for seat, column in self._columns.items():
            level, totals = self.entrants[seat].level, self.entrants[seat].totals
            box = Box(column.x + 10, top, column.width - 20, _FLOOR + 6 - top)
            spots.append(
                FigureSpot(level, totals, figures_beside(level, self.chosen_figures), box, _FIGURES_ACROSS)
            )
        return spots

    def _well_box(self, seat: int) -> Box:
        """Fit the round's well into its column, leaving room for a piece above it."""
        level = self.entrants[seat].level
        if area := self._small_areas.get(seat):
            return small_well_box(level, area.inset(8, 0).split_bottom(40)[0])
        field, column = level.rules.field, self._columns[seat]
        beside, top = _METER_ROOM + _GAP + _SIDE_WIDTH, _TOP_UNDER_BOSS if self.status.has_boss else _TOP
        fitting = (
            (column.width - beside - 6) / field.width,
            (self._floor - top) / (field.well_height + _ROWS_ABOVE),
        )
        cell = max(1, int(min(fitting)))
        width, height = field.width * cell, field.well_height * cell
        return Box(column.center[0] - (width + beside) / 2 + _METER_ROOM, self._floor - height, width, height)

    def cells(self, canvas: Canvas, seat: int) -> Canvas:
        box = self._well_box(seat)
        return canvas.child(box.x, box.bottom, box.width / self.entrants[seat].level.rules.field.width)

    def well_middles(self) -> Mapping[int, float]:
        return {seat: column.center[0] for seat, column in self._columns.items()}

    def _projectile(self, attack: Attacked) -> Painter:
        start, end = self._well_box(attack.sender), self._well_box(attack.target)
        is_near = attack.sender in self._columns or attack.target in self._columns
        size, tail = (30 + 6 * min(attack.rows, 8), 7) if is_near else (20, 1)
        color = self.entrants[attack.sender].avatar.color
        return comet(start.center, (end.x - 8, end.bottom - 30), 170, size, color, tail)

    # Drawing

    def _draw_player(self, canvas: Canvas, seat: int) -> None:
        box = self._well_box(seat)
        if seat in self._small_areas:
            self._draw_small(canvas, seat, box)
            return
        well, column = self.wells[seat], self._columns[seat]
        cell, room = box.width / well.level.rules.field.width, max(box.width, _NARROWEST_VERDICT)

        def draw_callout(cells: Canvas) -> None:
            """The column has no room beside the well, so the words stand in it, behind the tiles."""
            if not well.effects.headline:
                stage = cells.stretched(1 / cell)
                well.callout.draw(stage, box.width - 10, -0.84 * box.height, 0.72, box.width - 18)

        well.draw(self.cells(canvas, seat), draw_callout)
        height = max(box.height, min(_SIDE_HEIGHT, self._floor - _TOP_UNDER_BOSS))
        side = Box(box.right + _GAP, self._floor - height, _SIDE_WIDTH, height)
        well.draw_column(canvas, side, self.focus_keys.get(seat, ""))
        plate = Box(column.x + 6, _FLOOR + 16, column.width - 12, 62)
        self._draw_plate(canvas, seat, plate)
        self._draw_notes(canvas, seat, Box(plate.x, plate.bottom + 3, plate.width, 24))
        if verdict := self.verdict(seat):
            verdict.draw(canvas, box.centered(room, box.height), 40)

    def _draw_plate(self, canvas: Canvas, seat: int, plate: Box) -> None:
        """Draw the face, the name, the team and the score, with the figure that decides the round."""
        entrant, team = self.entrants[seat], self.team_of(seat)
        left, figure = plate.split_left(plate.width - _FIGURE_WIDTH)
        canvas.rectangle(*plate, "panel")
        face, words = left.split_left(58)
        name, under = words.split_top(32, 3)
        canvas.rectangle(*name, entrant.avatar.color)
        self.portraits[seat].draw(canvas, face.centered(66, 66))
        size = size_to_fit(canvas, entrant.name, name.width - 12, 20)
        canvas.text(entrant.name, name.x + 6, name.center[1], size, "panel", room=name.width - 10)
        if team:
            canvas.rectangle(*plate._replace(y=plate.y - 5, height=5), team_color(team))
            tag, under = under.split_left(under.width / 2)
            canvas.rectangle(*tag.inset(0, 2), team_color(team))
            canvas.text(
                team_name(team), *tag.center, 15, "white", align="center", face="body", room=tag.width - 4
            )
        self._draw_score(canvas, entrant, under.inset(4, 0))
        label, value, progress = self.status.reading(entrant.level, entrant.totals)
        x, room = figure.center[0], figure.width - 10
        canvas.text(label, x, figure.y + 12, size_to_fit(canvas, label, room, 12), "dim", align="center")
        canvas.text(value, x, figure.y + 37, size_to_fit(canvas, value, room, 28), align="center")
        if progress:
            canvas.rectangle(figure.x + 5, figure.bottom - 7, room * progress, 4, entrant.avatar.color)

    def _draw_score(self, canvas: Canvas, entrant: Entrant, box: Box) -> None:
        """Draw a party's points, or a dot for each win that is needed."""
        needed, y = self._setup.wins_needed, box.center[1]
        if self.status.party_rounds:
            points = points_text(entrant.score)
            text = points if entrant.team else filled("{}: {}", tr("Party"), points)
            canvas.text(text, box.x, y, 16, "gold", face="body", room=box.width)
        elif needed > 1:
            step = min(16, box.width / needed)
            for win in range(needed):
                color, side = "gold" if win < entrant.totals.wins else "card", step * 0.75
                canvas.rectangle(box.x + win * step, y - side / 2, side, side, color, radius=side / 2)

    def _draw_notes(self, canvas: Canvas, seat: int, line: Box) -> None:
        """Draw a line for the targets and a line for the handicaps, if there are any."""
        entrant = self.entrants[seat]
        if self.status.has_attacks:
            self._draw_targets(canvas, seat, line)
            line = line.moved(0, line.height + 2)
        if note := joined(" · ", [handicaps_text(entrant.handicaps), entrant.connection]):
            canvas.rectangle(*line, "panel", 0.9)
            canvas.text(note, *line.center, 15, "gold", align="center", face="body", room=line.width - 8)

    def _draw_targets(self, canvas: Canvas, seat: int, line: Box) -> None:
        """Name the player's target on the left, and show the faces of their attackers on the right."""
        entrant = self.entrants[seat]
        ours, theirs = line.split_left(line.width - _ATTACKERS_WIDTH, 2)
        if entrant.target is not None and entrant.target != seat:
            target, is_chosen = self.entrants[entrant.target], entrant.has_chosen_target
            text = tr("Locked on {name}", name=target.name) if is_chosen else filled("→ {}", target.name)
            fill, ink = (target.avatar.color, "panel") if is_chosen else ("panel", target.avatar.color)
            canvas.rectangle(*ours, fill)
            canvas.text(text, ours.x + 8, ours.center[1], 17, ink, face="body", room=ours.width - 12)
        attackers = [each for at, each in enumerate(self.entrants) if each.target == seat != at]
        if attackers:
            canvas.rectangle(*theirs, "panel")
            canvas.rectangle(*theirs, "danger", 0.4)
            canvas.text(tr("Target of"), theirs.x + 6, theirs.center[1], 15, face="body", room=76)
            step = min(26, (theirs.width - 96) / len(attackers))
            for at, attacker in enumerate(attackers):
                attacker.avatar.draw(canvas, Box(theirs.x + 84 + at * step, theirs.y - 2, 28, 28))

    def _draw_small(self, canvas: Canvas, seat: int, box: Box) -> None:
        entrant, area, team = self.entrants[seat], self._small_areas[seat], self.team_of(seat)
        is_out = entrant.level.over and not entrant.level.won
        draw_small_well(canvas, entrant.level, box, entrant.avatar.color, 0.35 if is_out else 1)
        label = area.split_bottom(36)[1]
        canvas.rectangle(*label, "panel", 0.9)
        self.portraits[seat].draw(canvas, Box(label.x - 3, label.y, 36, 36))
        x, room = label.x + 34, label.width - 38
        canvas.text(entrant.name, x, label.y + 10, 15, entrant.avatar.color, face="body", room=room)
        canvas.text(self.status.reading(entrant.level, entrant.totals).value, x, label.y + 26, 12, room=room)
        if team:
            canvas.rectangle(label.x, label.y - 2, label.width, 4, team_color(team))
        if verdict := self.verdict(seat):
            verdict._replace(note="").draw(canvas, box.centered(area.width, box.height), 18)

    def _draw_status(self, canvas: Canvas) -> None:
        if gap := self._gap:
            lettering(canvas, tr("VS"), gap.center[0], _FLOOR + 46, 36, gap.width - 4, "gold")
        self.scoreboard.draw(canvas, _BOSS_BOARD if self.status.has_boss else _SCOREBOARD)
