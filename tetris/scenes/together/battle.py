"""The scene of an online match."""

from collections.abc import Callable, Mapping

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Interrupted, KeyDown, KeyUp, PointerDown
from tetris.engine.scene import Mood, Scene
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import joined, tr
from tetris.network.guest.live_match import LiveMatch
from tetris.network.messages import Stop
from tetris.network.room_client import RoomClient
from tetris.network.setups import COUNTDOWN_SECONDS
from tetris.play.targeting import past_fallen_rivals
from tetris.scenes.common.question import QuestionScene
from tetris.scenes.play.play import PAUSE_BUTTON, draw_pause_button
from tetris.scenes.services.key_controller import KeyController
from tetris.scenes.services.keys import sideways_step
from tetris.scenes.services.shell import Shell
from tetris.scenes.together.room_ending import RoomEndingScene
from tetris.ui.hud.countdown import Countdown
from tetris.ui.views.arena import ArenaSetup, Entrant
from tetris.ui.views.figures import draw_live_figures
from tetris.ui.views.match_view import arena_for
from tetris.ui.widgets.basics import SMALL, panel, shadowed
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.portrait import Avatar, player_color

_ENDING_SECONDS = 2.0


class BattleScene(Scene):
    """A battle scene plays or watches a room's match. The room scene beneath it keeps the connection."""

    def __init__(
        self,
        shell: Shell,
        client: RoomClient,
        match: LiveMatch,
        figures: Mapping[str, bool],
        leave: Callable[[], None],
    ) -> None:
        self.shell, self._client, self.match, self._leave = shell, client, match, leave
        setup = match.setup
        people, wins_needed = setup.mode.local_seats(setup.options), match.standings.series.wins_needed
        self.arena = arena_for(
            self._entrants(), ArenaSetup(people, wins_needed, setup.mode.place, shell.audio.play, match.games)
        )
        self.arena.chosen_figures = figures
        match.listeners.append(self.arena.listen)
        self._title = setup.mode.title_for(setup.options)
        self._countdown: Countdown | None = None
        self._round, self._since_end = 0, 0.0

    def closed(self) -> None:
        self.match.listeners.clear()

    def _entrants(self) -> list[Entrant]:
        match, scores = self.match, self.match.standings.scores
        return [
            Entrant(
                card.name,
                Avatar(card.bot or None, player_color(card.color)),
                match.levels[seat],
                match.totals(seat),
                match.round_places[seat] if match.round_places else 0,
                None if match.round_places else match.targets[seat],
                self._connection(card.owner),
                card.team,
                scores[seat],
            )
            for seat, card in enumerate(match.players)
        ]

    def _connection(self, member: int) -> str:
        guest = self._client.guest
        members = guest.lobby.members if guest.lobby else []
        card = next((each for each in members if each.member == member), None)
        if not card:
            return ""
        return tr("{time} ms", time=guest.pings.get(member, 0)) if card.connected else tr("cut off")

    @property
    def _is_watching(self) -> bool:
        match = self.match
        return self.arena.can_watch_others and all(match.levels[seat].over for seat in match.seats)

    def _play(self, event: Input) -> None:
        for own in self.match.own_games.values():
            if not own.level.over and isinstance(person := own.session.controllers[0], KeyController):
                actions = person.release_all() if isinstance(event, Interrupted) else person.handle(event)
                own.session.perform(past_fallen_rivals(actions, own.level, self.match.levels))

    def handle(self, event: Input) -> None:
        match event:
            case KeyDown() if self.shell.keys.system_action(event.key) == "pause":
                self._ask_to_leave()
            case PointerDown() if PAUSE_BUTTON.holds(event):
                self._ask_to_leave()
            case KeyDown() if self._is_watching and (step := sideways_step(event)):
                self.arena.watch_next(step)
            case KeyDown() | KeyUp() | Interrupted():
                self._play(event)

    def _ask_to_leave(self) -> None:
        scenes = self.shell.scenes
        if self.match.places is not None:
            self._since_end = _ENDING_SECONDS
            return
        self._play(Interrupted())
        answers = [Action(tr("Back to the battle"), scenes.pop), Action(tr("Leave the room"), self._leave)]
        if (guest := self._client.guest).is_host:
            answers.insert(1, Action(tr("Stop the match for everyone"), lambda: guest.send(Stop())))
        lines = [tr("The battle goes on meanwhile.")]
        if self._client.owns_room:
            lines.append(tr("If you leave, the room closes for everyone."))
        scenes.push(QuestionScene(self.shell, tr("Leave?"), lines, answers))

    def update_beneath(self) -> None:
        if self.match.places is not None:
            self.shell.scenes.pop_to(self)

    def update(self, seconds: float) -> None:
        match, arena = self.match, self.arena
        self._client.update()
        arena.entrants, arena.standings = self._entrants(), match.standings
        if match.rounds_begun != self._round:
            self._round = match.rounds_begun
            self._countdown = Countdown(
                COUNTDOWN_SECONDS / 3, self.shell.audio.play, middles=arena.well_middles()
            )
            arena.begin_round()
        if self._countdown:
            self._countdown.update(self._countdown.seconds_left + max(match.seconds, -COUNTDOWN_SECONDS))
            if self._countdown.done:
                self._countdown = None
                arena.show_go()
        arena.update(seconds)
        if match.places is not None:
            self._since_end += seconds
        if match.places == [] or match is not self._client.guest.match:
            self.shell.scenes.pop()
        elif self._since_end > _ENDING_SECONDS:
            self._show_ending()

    def _show_ending(self) -> None:
        self.shell.scenes.replace(RoomEndingScene(self.shell, self._client, self.match, self.arena.entrants))

    @property
    def mood(self) -> Mood:
        return self.arena.mood

    def is_still(self, focused: bool) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        match, own = self.match, self.match.own
        stage = canvas.child(0, 0, blend=own.session.clock.blend if own else 0)
        self.match.recorder.battle.draw(stage, self.arena.draw_player)
        self.arena.draw_in_front(stage)
        draw_live_figures(stage, self.arena.figure_spots())
        rounds = tr("Round {number}", number=match.rounds_begun) if match.setup.options["rounds"] > 1 else ""
        watching = tr("← → to watch another") if self._is_watching and not match.round_places else ""
        shadowed(canvas, joined(" · ", [self._title, rounds]), 28, 34, SMALL + 2, "text", align="left")
        canvas.text(watching, STAGE_WIDTH / 2, 704, 16, align="center", face="body")
        draw_pause_button(canvas, self.shell.keys, tr("Menu"), PAUSE_BUTTON)
        if self._countdown:
            self._countdown.draw(canvas)
        if self._client.guest.is_connection_unstable and not self._client.guest.disconnect_reason:
            panel(canvas, Box(14, 8, 440, 48), alpha=1)
            canvas.text(tr("Reconnecting. Keep playing."), 234, 32, 18, "gold", align="center", face="body")
