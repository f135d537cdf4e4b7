"""The scene of an online match."""

from collections.abc import Callable

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Interrupted, KeyDown, KeyUp, PointerDown
from tetris.engine.scene import Mood, Scene
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import joined, tr
from tetris.game.modes.battle import SPECTATOR
from tetris.game.versus.battle_level import BattleLevel
from tetris.network.guest.live_match import LiveMatch
from tetris.network.messages import Stop
from tetris.network.room_client import RoomClient
from tetris.network.setups import COUNTDOWN_SECONDS
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.question import QuestionScene
from tetris.scenes.play.play import PAUSE_BUTTON, draw_pause_button
from tetris.scenes.services.key_controller import KeyController
from tetris.scenes.services.keys import sideways_step
from tetris.scenes.services.shell import Shell
from tetris.scenes.together.room_ending import RoomEndingScene
from tetris.ui.hud.countdown import Countdown
from tetris.ui.views.arena import ArenaSetup, Entrant
from tetris.ui.views.match_view import arena_for
from tetris.ui.widgets.basics import SMALL, panel, shadowed
from tetris.ui.widgets.items import Action
from tetris.ui.widgets.portrait import Avatar, player_color

_ENDING_SECONDS = 2.0


def seat_person(shell: Shell, settings: Settings, level: BattleLevel) -> KeyController:
    """Make the local player's controller for a new round."""
    keys = shell.keys
    person = KeyController(keys, level.buttons, lambda: settings["handling"], {}, is_taken=keys.is_system_key)
    person.press_held_keys()
    return person


class BattleScene(Scene):
    """A battle scene plays or watches a room's match. The room scene beneath it keeps the connection."""

    def __init__(self, shell: Shell, client: RoomClient, match: LiveMatch, leave: Callable[[], None]) -> None:
        self.shell, self._client, self.match, self._leave = shell, client, match, leave
        setup = match.setup
        people, wins_needed = setup.mode.local_seats(setup.options), setup.options["rounds"]
        self.arena = arena_for(
            self._entrants(), ArenaSetup(people, wins_needed, setup.mode.place, shell.audio.play)
        )
        match.listeners.append(self.arena.listen)
        self._countdown: Countdown | None = None
        self._round, self._since_end = 0, 0.0

    def closed(self) -> None:
        self.match.listeners.clear()

    def _entrants(self) -> list[Entrant]:
        match = self.match
        return [
            Entrant(
                card.name,
                Avatar(card.bot or None, player_color(seat)),
                match.levels[seat],
                match.totals(seat),
                match.round_places[seat] if match.round_places else 0,
                None if match.round_places else match.targets[seat],
                self._connection(card.member),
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
        return self.arena.can_watch_others and (match.seat == SPECTATOR or match.levels[match.seat].over)

    def _play(self, event: Input) -> None:
        own = self.match.own
        if own and not own.level.over and isinstance(person := own.session.controllers[0], KeyController):
            own.session.perform(
                person.release_all() if isinstance(event, Interrupted) else person.handle(event)
            )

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
        arena.entrants = self._entrants()
        if match.rounds_begun != self._round:
            self._round = match.rounds_begun
            self._countdown = Countdown(
                COUNTDOWN_SECONDS / 3, self.shell.audio.play, wells=2 if len(match.players) == 2 else 1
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
        rounds = tr("Round {number}", number=match.rounds_begun) if match.setup.options["rounds"] > 1 else ""
        watching = tr("← → to watch another") if self._is_watching and not match.round_places else ""
        shadowed(
            canvas, joined(" · ", [match.setup.mode.title, rounds]), 28, 34, SMALL + 2, "text", align="left"
        )
        canvas.text(watching, STAGE_WIDTH / 2, 704, 16, align="center", face="body")
        draw_pause_button(canvas, self.shell.keys, tr("Menu"), PAUSE_BUTTON)
        if self._countdown:
            self._countdown.draw(canvas)
        if self._client.guest.is_connection_unstable and not self._client.guest.disconnect_reason:
            panel(canvas, Box(14, 8, 440, 48), alpha=1)
            canvas.text(tr("Reconnecting. Keep playing."), 234, 32, 18, "gold", align="center", face="body")
