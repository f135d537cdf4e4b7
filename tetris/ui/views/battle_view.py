"""The view of a battle whose levels all run in step: a battle against bots, or the replay of any battle."""

from collections.abc import Sequence

from tetris.engine.text.numbers import clock
from tetris.engine.text.words import number, tr
from tetris.game.modes.live_figures import WHOLE_GAME_FIGURES
from tetris.game.versus.battle import Battle
from tetris.ui.text.battle_text import place_text
from tetris.ui.views.game_view import Summary
from tetris.ui.views.level_view import pace
from tetris.ui.views.match_view import MatchView


class BattleView(MatchView):
    """A battle view shows who attacks whom, and lists every player's place in the results."""

    match: Battle

    def _round_places(self) -> Sequence[int]:
        return [0] * self.match.players if self.match.takes_input() else self.match.standings.last_places

    def _targets(self) -> Sequence[int | None]:
        return self.match.targets if self.match.takes_input() else super()._targets()

    def _scores(self) -> Sequence[int]:
        return self.match.standings.scores

    def _follow_match(self) -> None:
        super()._follow_match()
        self.arena.standings = self.match.standings

    def _places(self) -> list[int]:
        """Return each player's place. If the battle was left early, those still playing have place 0.

        A party that was left early is ranked by its points so far.
        """
        self._follow_match()
        standings = self.match.standings
        if self.match.over or (standings.series.party_rounds and standings.rounds):
            return standings.places
        return list(map(self.arena.place_of, range(self.match.players)))

    def summary(self) -> Summary:
        battle, places = self.match, self._places()
        seat = (battle.winner or 0) if battle.own_seat is None else battle.own_seat
        totals, level = battle.totals(seat), battle.levels[seat]
        is_race = not self.arena.status.has_attacks
        rates = ["pieces_a_second", "keys_a_piece"] if is_race else ["attack_a_minute", "pieces_a_second"]
        figures = [
            *(
                (WHOLE_GAME_FIGURES[name].title, WHOLE_GAME_FIGURES[name].read(totals, level))
                for name in rates
            ),
            (tr("Time"), clock(totals.seconds)),
            (tr("Lines"), number(totals.lines)),
            (tr("Pieces"), number(totals.pieces)),
        ]
        if not is_race:
            figures.append((tr("Attack"), number(totals.attack)))
        placings, boss = self._placings(places), self._games[0].boss
        series = battle.series
        in_order = sorted(placings, key=lambda each: each.place)
        return Summary(
            self._headline(placings, boss),
            figures=figures,
            figures_title=placings[seat].name,
            round_points=list(
                map(series.round_points, battle.standings.history if series.party_rounds else ())
            ),
            counts=[(each.name, place_text(each.place) if each.place else "-") for each in in_order],
            counts_title=tr("Players"),
            pace=[pace(battle.lock_ticks(seat), totals.ticks, battle.tick_rate)],
            placings=placings,
            boss=boss,
        )
