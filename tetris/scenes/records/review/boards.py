"""The boards of the review scene."""

from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.level import Level
from tetris.game.modes.imported import ImportedMode
from tetris.play.playback import Playback
from tetris.scenes.records.review.better_line import BetterLine
from tetris.scenes.records.review.cursor import ReviewCursor, ReviewStop
from tetris.scenes.records.review.look import ClickArea, seat_color
from tetris.scenes.records.review.wells import PLATE_HEIGHT, ReviewWell, draw_move, draw_name_plate
from tetris.training.review.aims import Aim
from tetris.ui.effects.sounds import PlaySound, play_sounds, silence
from tetris.ui.views.catalog import skin_for

_IMPORTED_HEADROOM = 30
"""Other games spawn their pieces two rows higher, where they would cover the round tabs."""


class ReviewBoards:
    """Review boards keep the replay at the cursor, and show its wells. One of them may play a better line."""

    def __init__(self, box: Box, playback: Playback, cursor: ReviewCursor, sound: PlaySound) -> None:
        self._box, self._playback, self._cursor, self._sound = box, playback, cursor, sound
        self.better: BetterLine | None = None
        self._shown: ReviewStop | None = None
        self._wells: dict[int, ReviewWell] = {}
        self.follow()

    @property
    def compared_seats(self) -> list[int]:
        """List one or two reviewed players, in the order in which they stand. One is the cursor's."""
        seats, seat = self._cursor.seats, self._cursor.seat
        if len(seats) <= 2:
            return sorted(seats, key=lambda each: each != self._playback.setup.own_seat)
        return [seat, seats[(seats.index(seat) + 1) % len(seats)]]

    @property
    def spare_box(self) -> Box:
        """In a race, no rival's well stands here."""
        return self._box.grid(2, 2, 8)[1]

    def _places(self) -> list[tuple[int, Box]]:
        halves, seats = self._box.grid(2, 2, 8), self.compared_seats
        if self._cursor.report.aim is Aim.PIECES:
            return [(self._cursor.seat, halves[0])]
        if len(seats) == 1:
            return [(seats[0], self._box.centered(440, self._box.height))]
        return list(zip(seats, halves, strict=True))

    def follow(self) -> None:
        """Seek to the cursor, if it has moved."""
        if self._shown != self._cursor.stop:
            self._shown = self._cursor.stop
            self._playback.seek(*self._shown.moment)
            self.stop_better_line()

    def _well(self, level: Level, seat: int) -> ReviewWell:
        return ReviewWell(level, silence, color=seat_color(self._playback.setup, seat))

    def stop_better_line(self) -> None:
        self.better = None
        self._wells = {seat: self._well(level, seat) for seat, level in enumerate(self._playback.game.levels)}

    def toggle_better_line(self) -> None:
        seat, move = self._cursor.seat, self._cursor.move
        if self.better:
            self.stop_better_line()
        elif move and move.judgement.better:
            self.better = better = BetterLine(self._playback, seat, move.judgement.better)
            self._wells[seat] = well = self._well(better.level, seat)
            better.session.listeners += [
                well.listen,
                lambda events: play_sounds(events, self._sound, well.level),
            ]

    def click_areas(self) -> list[ClickArea]:
        """A click on a well chooses its player."""
        return [ClickArea(box, partial(self._cursor.choose_player, seat)) for seat, box in self._places()]

    def update(self, seconds: float) -> None:
        if self.better:
            self.better.update(seconds)
            self._wells[self._cursor.seat].update(seconds)
            if self.better.done:
                self.stop_better_line()

    def draw(self, canvas: Canvas) -> None:
        cursor, setup = self._cursor, self._playback.setup
        headroom = _IMPORTED_HEADROOM if isinstance(setup.mode, ImportedMode) else 0
        for seat, box in self._places():
            room, plate = box.split_bottom(PLATE_HEIGHT, 8)
            room = room.split_top(headroom)[1]
            well, is_chosen = self._wells[seat], seat == cursor.seat
            stage = canvas.child(0, 0, alpha=1 if is_chosen else 0.75, blend=0)
            cells = well.fitted(stage, room, skin_for(setup.mode, well.level))
            well.draw(cells)
            if is_chosen and cursor.move and not self.better:
                draw_move(cells, cursor.move)
            name, color = setup.seats[seat].name, seat_color(setup, seat)
            if is_chosen and self.better:
                name, color = tr("The better line"), "good"
            player = cursor.round.player(seat) if cursor.round else None
            draw_name_plate(canvas, plate, name, color, player, is_chosen)
