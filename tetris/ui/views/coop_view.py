"""The view of a co-op game."""

from collections import Counter
from collections.abc import Mapping

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.events import Cleared, Event, GameOver
from tetris.engine.scene import Mood
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import tr
from tetris.game.coop.coop import Coop
from tetris.game.coop.coop_level import Lifted
from tetris.game.layout import SIDE_UNIT
from tetris.game.modes.live_figures import figures_beside
from tetris.game.modes.readouts import level_played
from tetris.game.modes.setup import Setup
from tetris.game.rules.progress import Measure, counted
from tetris.game.totals import Totals
from tetris.game.versus.match import PlayerEvents
from tetris.ui.effects.sounds import PlaySound, play_sounds
from tetris.ui.themes.library import theme_after
from tetris.ui.views.coop_well import CoopWell
from tetris.ui.views.figures import draw_readings
from tetris.ui.views.game_view import FigureSpot, GameView, Summary
from tetris.ui.views.level_view import FLOOR, GAP, LEVELS_PER_THEME, pace
from tetris.ui.widgets.blocks import block, lettering
from tetris.ui.widgets.callouts import Callout, clear_callout
from tetris.ui.widgets.portrait import Avatar, Portrait, player_color

_SIDE_WIDTH, _LOW_BOX_HEIGHT = 150, 148
_UNDER_HOLD = 218
_TO_HALF_MIDDLE = 130
"""This leaves room for the countdown to show two cards of keys side by side."""


def _avatars(setup: Setup) -> list[Avatar]:
    """Give each player an avatar. Their colours always differ, since colour tells the pieces apart."""
    left, right = (at if seat.color is None else seat.color for at, seat in enumerate(setup.seats))
    colors = left, right + 1 if right == left else right
    return [Avatar(seat.bot, player_color(color)) for seat, color in zip(setup.seats, colors, strict=True)]


class CoopView(GameView):
    """A co-op view draws the shared well in the middle of the stage, with a player on each side."""

    def __init__(self, game: Coop, setup: Setup, sound: PlaySound) -> None:
        self._game, self._mode, self._sound = game, setup.mode, sound
        self._names, self._avatars = [seat.name for seat in setup.seats], _avatars(setup)
        self._portraits = [Portrait(avatar) for avatar in self._avatars]
        self._callouts = Callout(), Callout()
        self._well = CoopWell(game, [avatar.color for avatar in self._avatars], sound)
        self._left = (STAGE_WIDTH - game.board.width * SIDE_UNIT) / 2

    @property
    def mood(self) -> Mood:
        theme = theme_after(self._mode.place, (level_played(self._game.levels[0]) - 1) // LEVELS_PER_THEME)
        return Mood(theme, 1, self._well.effects.pulse, self._well.in_danger)

    def begin(self) -> None:
        self._well.show_go()

    def announce(self, small: str, large: str) -> None:
        self._well.effects.announce(small, large)

    def listen(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, PlayerEvents):
                self._listen_to(event.player, event.events)
            elif isinstance(event, GameOver):
                self._well.show_ending()

    def _listen_to(self, player: int, events: list[Event]) -> None:
        level = self._game.levels[player]
        self._well.effects.listen(events)
        play_sounds(events, self._sound, level)
        for event in events:
            if isinstance(event, Cleared):
                self._callouts[player].show(clear_callout(event))
                self._portraits[player].attack()
            elif isinstance(event, Lifted):
                self._sound("hold")

    def update(self, seconds: float) -> None:
        self._well.update(seconds)
        for portrait, callout in zip(self._portraits, self._callouts, strict=True):
            portrait.update(seconds, self._well.in_danger, self._game.won if self._game.over else None)
            callout.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        self._well.draw(self.well(canvas))
        readings = [readout.read(self._game.levels[0]) for readout in self._mode.readouts]
        for player, callout in enumerate(self._callouts):
            outer = self._low_box(player, 2)
            draw_readings(canvas, outer, readings[player::2], 0)
            self._draw_player(canvas, player, self._low_box(player, 1))
            callout.draw(canvas, outer.right + (30 if player else -4), _UNDER_HOLD, 0.8)

    def _low_box(self, player: int, column: int) -> Box:
        """Return the box on the floor in a player's first or second column, counted from the well."""
        x = self._left - column * (GAP + _SIDE_WIDTH)
        return Box(
            STAGE_WIDTH - x - _SIDE_WIDTH if player else x,
            FLOOR - _LOW_BOX_HEIGHT,
            _SIDE_WIDTH,
            _LOW_BOX_HEIGHT,
        )

    def _draw_player(self, canvas: Canvas, player: int, box: Box) -> None:
        face, plate = box.split_bottom(44)
        self._portraits[player].draw(canvas, face.centered(face.height, face.height))
        plate = block(canvas, plate, self._avatars[player].color)
        lettering(canvas, self._names[player], *plate.center, 19, plate.width - 12)

    def well(self, canvas: Canvas, player: int = 0) -> Canvas:
        return canvas.child(self._left, FLOOR, SIDE_UNIT)

    def well_middles(self) -> Mapping[int, float]:
        return {0: STAGE_WIDTH / 2 - _TO_HALF_MIDDLE, 1: STAGE_WIDTH / 2 + _TO_HALF_MIDDLE}

    def figure_spots(self) -> list[FigureSpot]:
        return [
            FigureSpot(
                level,
                Totals().plus(level),
                figures_beside(level, self.chosen_figures),
                self._low_box(player, 2).moved(0, -_LOW_BOX_HEIGHT - 14),
            )
            for player, level in enumerate(self._game.levels)
        ]

    def summary(self) -> Summary:
        game, first = self._game, self._game.levels[0]
        score, *figures = (readout.read_final(first)[:2] for readout in self._mode.figures)
        locks = [level.tally.locks() for level in game.levels]
        for name, own in zip(self._names, locks, strict=True):
            figures.append((name, counted(Measure.LINES, sum(lock.lines for lock in own))))
        clears = Counter(dict.fromkeys(first.rules.clearing.usual_kinds, 0))
        for level in game.levels:
            clears.update(level.tally.clears)
        return Summary(
            tr("Complete") if game.won else tr("Game over") if game.over else tr("Game ended"),
            score,
            figures,
            [(kind.title, count) for kind, count in clears.items()],
            pace=[pace([lock.tick for lock in own], game.tick, game.tick_rate) for own in locks],
            characters=self._avatars,
        )
