"""The view of a two-player match."""

from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.events import Event, GameOver
from tetris.engine.scene import Mood
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import joined, tr, tr_as
from tetris.game.layout import PLAY_AREA_HEIGHT, SIDE_GAP, SIDE_WIDTH, play_area_width, side_unit
from tetris.game.modes.live_figures import LIVE_FIGURES
from tetris.game.modes.setup import Setup
from tetris.game.readout import Reading
from tetris.game.versus.duel import Duel
from tetris.game.versus.match import SPACING, Attacked, PlayerEvents, RoundOver
from tetris.ui.effects.painters import Effects, Painter, comet
from tetris.ui.effects.sounds import PlaySound, play_sounds, silence
from tetris.ui.views.figures import draw_readings
from tetris.ui.views.game_view import FigureSpot, GameView, Summary
from tetris.ui.views.level_view import pace
from tetris.ui.views.well import Well
from tetris.ui.widgets.basics import LARGE, MEDIUM, SMALL, Box, panel
from tetris.ui.widgets.callouts import attack_callout

_CELL, _FLOOR = 26, 650
_LEFT = (STAGE_WIDTH - (SPACING + 10) * _CELL) / 2
_ROOM_FOR_EACH = SPACING * _CELL - 10
_FLIGHT_SECONDS = 0.5
_COMPARED_FIGURES = ("attack_a_minute", "versus_score", "pieces_a_second", "keys_a_piece", "faults")


class DuelView(GameView):
    """A duel view draws two wells, the garbage that flies between them, and the rounds that each has won."""

    def __init__(self, match: Duel, setup: Setup, sound: PlaySound) -> None:
        self.match = match
        self._sound = sound
        self._against_bot = setup.seats[1].bot is not None
        self._names = [seat.name for seat in setup.seats]
        self._place = setup.mode.place
        self._projectiles = Effects()
        self._wells: list[Well] = []
        field = match.levels[0].rules.field
        largest_unit = min(_CELL, _ROOM_FOR_EACH / (play_area_width(field) + 2 * (SIDE_GAP + SIDE_WIDTH)))
        self._cell = int(largest_unit / side_unit(field))
        self._unit = self._cell * side_unit(field)
        """This is the size of a side unit, in stage units."""

    @property
    def wells(self) -> list[Well]:
        """Return the wells, which are made again when a new round brings new levels."""
        if not self._wells or self._wells[0].level is not self.match.levels[0]:
            self._wells = [
                Well(level, self._sound_for(player), attack_callout, f"player.{player}")
                for player, level in enumerate(self.match.levels)
            ]
        return self._wells

    def _sound_for(self, player: int) -> PlaySound:
        """The bot's moves are silent, so that the player can hear their own."""
        if self._against_bot:
            return silence if player else self._sound
        return lambda name, pan=0: self._sound(name, (pan + 2 * player - 1) / 2)

    @property
    def mood(self) -> Mood:
        own = self.wells[: 1 if self._against_bot else 2]
        return Mood(
            self._place, 1, max(well.effects.pulse for well in own), any(well.in_danger for well in own)
        )

    def begin(self) -> None:
        for well in self.wells:
            well.show_go()

    def listen(self, events: list[Event]) -> None:
        for event in events:
            match event:
                case PlayerEvents():
                    self.wells[event.player].listen(event.events)
                    audible: list[Event] = [each for each in event.events if not isinstance(each, GameOver)]
                    play_sounds(audible, self._sound_for(event.player), self.match.levels[event.player])
                case Attacked():
                    self._projectiles.start(_projectile(event), _FLIGHT_SECONDS)
                    self._sound("attack")
                case RoundOver():
                    lost = event.winner is None or (event.winner and self._against_bot)
                    self._sound("game_over" if lost else "victory")

    def update(self, seconds: float) -> None:
        self._projectiles.update(seconds)
        for well in self.wells:
            well.update(seconds)

    def _draw_player(self, canvas: Canvas, player: int) -> None:
        match, well, area = self.match, self.wells[player], self._play_area(player)
        totals, rate = match.totals(player), LIVE_FIGURES["attack_a_minute"]
        readings = [
            Reading(tr("Attack"), str(totals.attack)),
            Reading(rate.label, rate.read(totals, well.level)),
        ]
        well.draw(self.well(canvas, player))
        box = Box(area.x - (SIDE_GAP + SIDE_WIDTH) * self._unit, _FLOOR - 132, SIDE_WIDTH * self._unit, 132)
        draw_readings(canvas, box, readings, 0, f"player.{player}")
        self._draw_name(canvas, player, area)
        if match.over or match.break_left:
            self._draw_verdict(canvas, player, area)

    def draw(self, canvas: Canvas) -> None:
        match = self.match
        match.draw(canvas, self._draw_player)
        level = match.levels[0]
        status = tr(
            "{time} · level {level}", time=clock(level.tick / match.tick_rate), level=level.tally.level
        )
        canvas.text(status, STAGE_WIDTH / 2, 34, SMALL + 2, align="center")
        self._projectiles.draw(canvas.child(_LEFT, _FLOOR, _CELL))
        for player, well in enumerate(self.wells):
            area = self._play_area(player)
            well.callout.draw(canvas, area.x - 22, area.y + 4.6 * self._unit, scale=0.72)

    def _play_area(self, player: int) -> Box:
        width = play_area_width(self.match.levels[0].rules.field) * self._unit
        middle, height = _LEFT + (player * SPACING + 5) * _CELL, PLAY_AREA_HEIGHT * self._unit
        return Box(middle - width / 2, _FLOOR - height, width, height)

    def well(self, canvas: Canvas, player: int = 0) -> Canvas:
        width = self.match.levels[0].rules.field.width * self._cell
        return canvas.child(self._play_area(player).center[0] - width / 2, _FLOOR, self._cell)

    def figure_spots(self) -> list[FigureSpot]:
        """Place each player's live figures under their previews."""
        top, width = _FLOOR - 5.23 * self._unit, SIDE_WIDTH * self._unit
        return [
            FigureSpot(
                level,
                self.match.totals(player),
                Box(self._play_area(player).right + SIDE_GAP * self._unit, top, width, _FLOOR + 10 - top),
            )
            for player, level in enumerate(self.match.levels)
        ]

    def _draw_name(self, canvas: Canvas, player: int, area: Box) -> None:
        """Draw the player's name, with a dot for each win that is needed."""
        needed, wins = self.match.wins_needed, self.match.totals(player).wins
        canvas.rectangle(area.x - 8, _FLOOR + 20, area.width + 16, 34, f"player.{player}", radius=8)
        room = area.width - 16 * needed - 12
        canvas.text(self._names[player], area.x + 6, _FLOOR + 37, MEDIUM, "panel", room=room)
        for win in range(needed):
            x = area.right - 17 - 16 * (needed - 1 - win)
            canvas.rectangle(x, _FLOOR + 31, 12, 12, "panel", radius=6, outline=0 if win < wins else 1.5)

    def _draw_verdict(self, canvas: Canvas, player: int, area: Box) -> None:
        match, x, width = self.match, area.center[0], min(232, area.width)
        panel(canvas, Box(x - width / 2, 320, width, 100), alpha=0.92)
        color = "gold" if match.levels[player].won else "dim"
        canvas.text(self._verdict(player), x, 355, LARGE - 2, color, align="center", room=width - 12)
        seconds = -(-match.break_left // round(match.tick_rate))
        note = tr("Next round in {seconds}", seconds=seconds) if seconds else tr("Match over")
        canvas.text(note, x, 394, SMALL, align="center", room=width - 12)

    def _verdict(self, player: int) -> str:
        own, other = self.match.levels[player], self.match.levels[1 - player]
        if own.won:
            return tr("Winner")
        if other.won:
            return tr("Topped out")
        return tr_as("nobody won", "Draw") if own.over else tr("Get ready")

    def _headline(self) -> str:
        winner = self.match.winner
        if winner is None:
            return tr_as("nobody won", "Draw") if self.match.over else tr("Game ended")
        if self._against_bot and winner == 0:
            return tr("You win")
        return tr("{name} wins", name=self._names[winner])

    def summary(self) -> Summary:
        both = self.match.totals(0), self.match.totals(1)
        return Summary(
            self._headline(),
            (joined(" – ", self._names), f"{both[0].wins} – {both[1].wins}"),
            [],
            [(name, totals.attack) for name, totals in zip(self._names, both, strict=True)],
            tr("Rows of attack"),
            [self._sending_pace(player) for player in (0, 1)],
            tr("Rows sent a minute"),
            [(name, self._figures(player)) for player, name in enumerate(self._names)],
        )

    def _figures(self, player: int) -> list[tuple[str, str]]:
        totals, level = self.match.totals(player), self.match.levels[player]
        return [
            (LIVE_FIGURES[name].title, LIVE_FIGURES[name].read(totals, level)) for name in _COMPARED_FIGURES
        ]

    def _sending_pace(self, player: int) -> list[float]:
        match = self.match
        own = (each for each in match.sent_attacks() if each.sender == player)
        ticks = sorted(each.ticks_in_play for each in own for _ in range(each.rows))
        return [60 * rate for rate in pace(ticks, match.totals(player).ticks, match.tick_rate)]


def _projectile(attack: Attacked) -> Painter:
    """Return a comet that flies from the middle of the sender's well to the target's garbage meter."""
    start, end = attack.sender * SPACING + 5, attack.target * SPACING - 0.4
    size = 1.4 + 0.25 * min(attack.rows, 8)
    return comet((start, -8), (end, -2), 9, size, f"player.{attack.sender}", tail=9)
