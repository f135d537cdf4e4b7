"""Playing a battle on this computer, with bots or friends. It is saved and continued like any game."""

from tetris.engine.canvas import Canvas
from tetris.engine.commands import Retire
from tetris.engine.events import Event
from tetris.engine.input import Input
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import tr
from tetris.game.versus.battle import Battle
from tetris.game.versus.battle_level import LEFT_MATCH
from tetris.game.versus.match import RoundBegun
from tetris.play.attack_router import AttackRouter
from tetris.profile.games.archive import Archive
from tetris.profile.settings.settings import Settings
from tetris.scenes.play.play import PlayContext, PlayScene
from tetris.scenes.services.keys import sideways_step
from tetris.scenes.services.shell import Shell
from tetris.ui.views.battle_view import BattleView


class LocalBattleScene(PlayScene):
    """A local battle scene counts down before each round, and lets a player who is out watch the others."""

    game: Battle
    view: BattleView

    def __init__(self, shell: Shell, archive: Archive, settings: Settings, play_context: PlayContext) -> None:
        super().__init__(shell, archive, settings, play_context)
        self.session.controllers = [*self.seats.controllers, AttackRouter(self.game)]
        self.session.listeners.append(self._stop_for_new_round)

    def shown(self) -> None:
        for person in self.seats.people.values():  # Each round's levels open with the default handling.
            person.forget_handling()
        super().shown()

    def _stop_for_new_round(self, events: list[Event]) -> None:
        if any(isinstance(event, RoundBegun) for event in events):
            self.session.stop()
            self.shown()

    @property
    def _is_watching(self) -> bool:
        is_out = all(self.game.levels[seat].over for seat in self.seats.people)
        return is_out and self.game.takes_input() and self.view.arena.can_watch_others

    def handle(self, event: Input) -> None:
        if self._is_watching and (step := sideways_step(event)):
            self.view.arena.watch_next(step)
        else:
            super().handle(event)

    def restart(self) -> None:
        self._give_up()
        super().restart()

    def end(self) -> None:
        self._give_up()
        super().end()

    def _give_up(self) -> None:
        """A lone person who leaves has lost. If several end a game together, nobody has."""
        if [self.game.own_seat] == [*self.seats.people] and self.recording.lines and not self.game.over:
            self.session.perform([Retire(LEFT_MATCH, player=self.game.own_seat)])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._is_watching:
            canvas.text(tr("← → to watch another"), STAGE_WIDTH / 2, 704, 16, align="center", face="body")
