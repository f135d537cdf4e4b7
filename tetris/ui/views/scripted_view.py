"""The view of a match that was played elsewhere."""

from tetris.engine.text.words import Figure, joined, tr
from tetris.game.scripted.scripted_match import Rehearsal, ScriptedMatch
from tetris.ui.views.game_view import Summary
from tetris.ui.views.match_view import MatchView


class ScriptedMatchView(MatchView):
    """A scripted match's view names the round, and shows the running score above the wells."""

    match: ScriptedMatch | Rehearsal

    def _round_places(self) -> list[int]:
        """The two wells may stop on different ticks, so a draw shows only once the round is over."""
        match = self.match
        if match.round.winner is None:
            return [0, 0] if match.takes_input() else [1, 1]
        return [1 if level.won else 2 if level.over else 0 for level in match.levels]

    def _follow_match(self) -> None:
        super()._follow_match()
        middles, scores = self.arena.well_middles(), self._scores()
        left, right = sorted(middles, key=middles.__getitem__)
        title = tr("Round {number}", number=self.match.round.number)
        self.arena.caption = joined(" · ", [title, Figure(f"{scores[left]}–{scores[right]}")])

    def summary(self) -> Summary:
        placings = self._placings([1 if self.match.winner in (seat, None) else 2 for seat in (0, 1)])
        return Summary(self._headline(placings), placings=placings)
