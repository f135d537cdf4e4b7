"""The layout of a battle with one large well, and the others small around it."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import Event, GameOver
from tetris.engine.scene import Mood
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import number, tr
from tetris.game.modes.live_figures import PACE, figures_beside
from tetris.game.readout import Reading
from tetris.game.versus.battle_level import BattleLevel
from tetris.game.versus.match import Attacked, PlayerEvents, RoundOver
from tetris.ui.effects.painters import Painter, comet
from tetris.ui.effects.sounds import play_sounds
from tetris.ui.text.battle_text import handicaps_text
from tetris.ui.views.arena import Arena, ArenaSetup, Entrant
from tetris.ui.views.figures import FIGURE_ROW, draw_readings
from tetris.ui.views.game_view import FigureSpot
from tetris.ui.views.level_view import FLOOR, GAP, play_area_box, well_box
from tetris.ui.views.sides import team_color
from tetris.ui.views.small_well import draw_small_well, small_well_box
from tetris.ui.views.well import Well
from tetris.ui.widgets.basics import centered_paragraph, size_to_fit

_SIDES = (Box(STAGE_WIDTH - 304, 64, 290, 640), Box(14, 64, 290, 640))
_LABEL_HEIGHT = 50
_READING_HEIGHT, _LEFT_COLUMN_HEIGHT = 66, 320
_SCOREBOARD = Box(770, 4, 340, 52)


def _areas(count: int) -> list[Box]:
    """Return the areas for `count` small wells. Each side holds one large area or up to four small ones."""
    if count <= 2:
        return [side._replace(y=130, height=540).inset(20) for side in _SIDES[:count]]
    slots = [(index % 2, index // 2) for index in range(count)]
    return [
        Box(_SIDES[side].x + 145 * ((at // 2) ^ side), 64 + 320 * (at % 2), 145, 320).inset(7)
        for side, at in slots
    ]


def _battle_level(entrant: Entrant) -> BattleLevel:
    assert isinstance(entrant.level, BattleLevel)  # Only a battle has more than two players.
    return entrant.level


class SpotlightArena(Arena):
    """A spotlight arena draws one player's well large, and the others small."""

    can_watch_others = True

    def __init__(self, entrants: Sequence[Entrant], setup: ArenaSetup) -> None:
        super().__init__(entrants, setup)
        self.focus = min(setup.people, default=0)
        """This is the seat whose well is large."""
        self._sound = setup.sound
        self._well: Well | None = None

    @property
    def _box(self) -> Box:
        return well_box(self.entrants[0].level.rules.field)

    @property
    def _play_area(self) -> Box:
        return play_area_box(self.entrants[0].level.rules.field)

    @property
    def well(self) -> Well:
        """Return the large well, which is made again when a round begins or the focus moves."""
        level = self.entrants[self.focus].level
        if not self._well or self._well.level is not level:
            self._well = Well(level, self._sound, self._callout_for)
        return self._well

    @property
    def mood(self) -> Mood:
        return Mood(
            self._setup.theme, 1, self.well.effects.pulse, self.well.in_danger, in_focus=self.well.in_focus
        )

    def watch_next(self, step: int) -> None:
        self.focus = (self.focus + step) % len(self.entrants)

    def begin_round(self) -> None:
        self.focus = min(self._setup.people, default=self.focus)

    def show_go(self) -> None:
        self.well.show_go()

    def cells(self, canvas: Canvas, seat: int) -> Canvas:
        box = self._box_of(seat)
        return canvas.child(box.x, box.bottom, box.width / self.entrants[seat].level.rules.field.width)

    def _area_of(self, seat: int) -> Box:
        """Return the area for a small well and its label."""
        return _areas(len(self.entrants) - 1)[seat - 1 if seat > self.focus else seat]

    def _box_of(self, seat: int) -> Box:
        if seat == self.focus:
            return self._box
        room = self._area_of(seat)
        return small_well_box(self.entrants[seat].level, room._replace(height=room.height - _LABEL_HEIGHT))

    def listen(self, events: list[Event]) -> None:
        super().listen(events)
        for event in events:
            match event:
                case PlayerEvents(player=self.focus):
                    self.well.listen(event.events)
                    play_sounds(event.events, self._sound, self.well.level)
                case PlayerEvents() if any(isinstance(each, GameOver) for each in event.events):
                    self._note_knock_out(self.entrants[event.player])
                case Attacked(sender=self.focus):
                    self._sound("attack")
                case RoundOver(winner=int(winner)) if self.status.is_survival and self.are_allies(
                    winner, self.focus
                ):
                    self._sound("victory")
                    self.well.effects.shine()

    def _projectile(self, attack: Attacked) -> Painter:
        """Return the comet for an attack. It is small if the attack is between two other players."""
        involves_focus = self.focus in (attack.sender, attack.target)
        start, end = self._box_of(attack.sender), self._box_of(attack.target)
        color = "danger" if attack.target == self.focus else "gold" if involves_focus else "dim"
        size, tail = (22 + 7 * min(attack.rows, 8), 7) if involves_focus else (22, 1)
        return comet(start.center, (end.x, end.bottom), 120, size, color, tail)

    def _note_knock_out(self, loser: Entrant) -> None:
        if _battle_level(loser).knocked_out_by == self.focus:
            self._sound("perfect")
            self.well.effects.announce(loser.name, tr("K.O."))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.well.update(seconds)

    def _knock_outs(self, seat: int) -> int:
        return sum(_battle_level(each).knocked_out_by == seat for each in self.entrants)

    def _draw_player(self, canvas: Canvas, seat: int) -> None:
        if seat == self.focus:
            self.well.draw(self.cells(canvas, seat), focus_key=self.focus_keys.get(seat, ""))
        else:
            self._draw_other(canvas, seat)

    def _draw_figures(self, canvas: Canvas) -> None:
        self._draw_own_figures(canvas)
        self._draw_verdict(canvas, self.focus, 54)
        top = 218 + self.well.focus_meter.callout_drop
        self.well.callout.draw(canvas, self._play_area.x - GAP - 4, top, scale=0.72)

    def _draw_status(self, canvas: Canvas) -> None:
        status = self.status
        if status.has_boss or status.party_rounds or status.seconds_left is not None:
            self.scoreboard.draw(canvas, _SCOREBOARD)

    def _readings(self) -> list[Reading]:
        level, totals = self.entrants[self.focus].level, self.entrants[self.focus].totals
        pace = Reading(tr("Pieces a second"), number(totals.pieces_a_second, 2))
        if not self.status.has_attacks:
            time = Reading(tr("Time"), clock(level.tick / level.tick_rate, 2))
            return [
                self.status.reading(level, totals),
                time,
                *([] if self.chosen_figures.get(PACE) else [pace]),
            ]
        common = [
            Reading(tr("Attack"), number(totals.attack)),
            Reading(tr("Time"), clock(totals.seconds)),
        ]
        playing = sum(not each.level.over or each.level.won for each in self.entrants)
        return [
            Reading(tr("Still in"), f"{playing}/{len(self.entrants)}"),
            Reading(tr("Knock-outs"), number(self._knock_outs(self.focus))),
            *common,
        ]

    def _figure_spots(self) -> list[FigureSpot]:
        """Place the large well's live figures under its readings."""
        entrant = self.entrants[self.focus]
        figures = figures_beside(entrant.level, self.chosen_figures)
        height = FIGURE_ROW * len(figures) + 8 if figures else 0
        box = Box(self._play_area.x - GAP - 150, FLOOR - height, 150, height)
        return [FigureSpot(entrant.level, entrant.totals, figures, box)]

    def _draw_own_figures(self, canvas: Canvas) -> None:
        box, readings = self._play_area, self._readings()
        figures = self._figure_spots()[0].box
        bottom = figures.y - 10 if figures.height else FLOOR
        height = min(_READING_HEIGHT * len(readings), bottom - FLOOR + _LEFT_COLUMN_HEIGHT)
        draw_readings(canvas, figures._replace(y=bottom - height, height=height), readings, 0)
        self._draw_label(canvas, self.focus, Box(box.right + GAP, FLOOR - _LABEL_HEIGHT, 150, _LABEL_HEIGHT))
        if handicaps := handicaps_text(self.entrants[self.focus].handicaps):
            room = Box(box.right + GAP, FLOOR - _LABEL_HEIGHT - 74, 150, 68)
            canvas.rectangle(*room, "panel", 0.9)
            centered_paragraph(canvas, handicaps, room.inset(6, 2), "gold", 16)

    def _draw_other(self, canvas: Canvas, seat: int) -> None:
        entrant, box = self.entrants[seat], self._box_of(seat)
        is_target, is_attacker = self.entrants[self.focus].target == seat, entrant.target == self.focus
        color = "gold" if is_target else "danger" if is_attacker else "dim"
        is_out = entrant.level.over and not entrant.level.won
        draw_small_well(canvas, entrant.level, box, color, 0.35 if is_out else 1)
        wide = box.centered(max(box.width, 120), box.height)  # A narrow well still needs room for words.
        self._draw_label(canvas, seat, Box(wide.x - 2, box.bottom + 6, wide.width + 4, _LABEL_HEIGHT - 6))
        is_chosen = self.entrants[self.focus].has_chosen_target
        tags = [(tr("Chosen target") if is_chosen else tr("Target"), "gold")] if is_target else []
        if is_attacker:
            tags.append((tr("Attacks you"), "danger"))
        if self.team_of(seat) and self.are_allies(seat, self.focus):
            tags.append((tr("Teammate"), "good"))
        for row, (text, fill) in enumerate(tags):
            tag = Box(wide.x, box.y + 20 * (row - 1), wide.width, 19)
            canvas.rectangle(*tag, fill, 0.9)
            size = size_to_fit(canvas, text, tag.width - 6, 13)
            canvas.text(text, *tag.center, size, "panel", align="center")
        self._draw_verdict(canvas, seat, 26)

    def _draw_label(self, canvas: Canvas, seat: int, box: Box) -> None:
        entrant, level = self.entrants[seat], self.entrants[seat].level
        canvas.rectangle(*box, "panel", 0.9)
        if team := self.team_of(seat):
            canvas.rectangle(*box, team_color(team), 0.55)
        self.portraits[seat].draw(canvas, Box(box.x - 8, box.bottom - 52, 52, 52))
        left, right, y = box.x + 46, box.right - 5, box.center[1]
        canvas.text(entrant.name, left, y - 10, 17, face="body", room=right - left - 11 * entrant.totals.wins)
        for win in range(entrant.totals.wins):
            canvas.rectangle(right - 8 - 11 * win, y - 14, 8, 8, "gold", radius=4)
        if not self.status.has_attacks:
            progress = self.status.reading(level, entrant.totals).value
        else:
            progress = tr("{count} K.O.", count=count) if (count := self._knock_outs(seat)) else ""
        canvas.text(progress, left, y + 11, 13, "gold")
        room = right - left - canvas.text_width(progress, 13) - 4
        canvas.text(entrant.connection, right, y + 11, 14, "dim", align="right", face="body", room=room)

    def _draw_verdict(self, canvas: Canvas, seat: int, size: float) -> None:
        if verdict := self.verdict(seat):
            box, area = self._box_of(seat), self._play_area if seat == self.focus else self._area_of(seat)
            verdict.draw(canvas, box.centered(area.width, box.height), size)
