"""The view of a two-player match."""

from tetris.engine.text.words import tr
from tetris.game.modes.live_figures import WHOLE_GAME_FIGURES
from tetris.game.versus.duel import Duel
from tetris.ui.views.game_view import Summary
from tetris.ui.views.level_view import pace
from tetris.ui.views.match_view import MatchView

_COMPARED_FIGURES = ("attack_a_minute", "versus_score", "pieces_a_second", "keys_a_piece", "faults")


class DuelView(MatchView):
    """A duel view compares the two players' figures in the results."""

    match: Duel

    def _round_places(self) -> list[int]:
        levels = self.match.levels
        is_won = any(level.won for level in levels)
        return [0 if not level.over else 2 if is_won and not level.won else 1 for level in levels]

    def summary(self) -> Summary:
        names = [seat.name for seat in self._seats]
        placings = self._placings(self._round_places() if self.match.over else [0, 0])
        return Summary(
            self._headline(placings),
            counts=[(name, self.match.totals(player).attack) for player, name in enumerate(names)],
            counts_title=tr("Lines sent"),
            pace=[self._sending_pace(player) for player in (0, 1)],
            pace_title=tr("Rows sent a minute"),
            players=[(name, self._figures(player)) for player, name in enumerate(names)],
            placings=placings,
        )

    def _figures(self, player: int) -> list[tuple[str, str]]:
        totals, level = self.match.totals(player), self.match.levels[player]
        return [
            (WHOLE_GAME_FIGURES[name].title, WHOLE_GAME_FIGURES[name].read(totals, level))
            for name in _COMPARED_FIGURES
        ]

    def _sending_pace(self, player: int) -> list[float]:
        match = self.match
        own = (each for each in match.sent_attacks() if each.sender == player)
        ticks = sorted(each.ticks_in_play for each in own for _ in range(each.rows))
        return [60 * rate for rate in pace(ticks, match.totals(player).ticks, match.tick_rate)]
