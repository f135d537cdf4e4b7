"""A match in a room, played or watched. The room's screen, beneath it, keeps it going."""

from collections.abc import Callable

from tetris.engine.buttons import Button
from tetris.engine.canvas import STAGE_WIDTH, Canvas
from tetris.engine.input import Input, Interrupted, KeyDown, KeyUp, PointerDown
from tetris.engine.scene import Mood, Scene
from tetris.engine.text.words import joined, tr
from tetris.game.modes.battle import SPECTATOR
from tetris.game.versus.battle_level import BattleLevel
from tetris.network.guest.live_match import LiveMatch
from tetris.network.messages import Stop
from tetris.network.party import Party
from tetris.network.setups import COUNTDOWN_SECONDS
from tetris.play.controllers import Action, PersonController
from tetris.profile.settings.keymaps import ALWAYS_PAUSES, MENU_KEYS, action_for
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.question import QuestionScene
from tetris.scenes.play.play import PAUSE_BUTTON
from tetris.scenes.services.shell import Shell
from tetris.ui.hud.countdown import Countdown
from tetris.ui.text.key_labels import key_label
from tetris.ui.views.arena import Arena, Entrant
from tetris.ui.widgets import items
from tetris.ui.widgets.basics import SMALL, Box, keycap, panel, shadowed

_ENDING_SECONDS = 3.0


def _button_for(shell: Shell, event: KeyDown, level: BattleLevel) -> Button | None:
    action = None if shell.keys.action("system", event.key) else shell.keys.action("blocks", event.key)
    return Button(action) if action and Button(action) in level.buttons else None


def seat_person(shell: Shell, settings: Settings, level: BattleLevel) -> PersonController:
    person = PersonController(0, lambda: settings["handling"], {})
    for event in shell.keys.down:
        if button := _button_for(shell, event, level):
            person.key_down(f"{event.device} {event.key}", button)
    return person


class BattleScene(Scene):
    def __init__(self, shell: Shell, party: Party, match: LiveMatch, leave: Callable[[], None]) -> None:
        self.shell, self._party, self.match, self._leave = shell, party, match, leave
        self.arena = Arena(self._entrants(), match.setup.own_seat, match.setup.mode.place, shell.audio.play)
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
                match.levels[seat],
                match.totals(seat),
                match.round_places[seat] if match.round_places else 0,
                None if match.round_places else match.targets[seat],
                self._connection(card.member),
            )
            for seat, card in enumerate(match.players)
        ]

    def _connection(self, member: int) -> str:
        guest = self._party.guest
        card = (
            next((each for each in guest.lobby.members if each.member == member), None)
            if guest.lobby
            else None
        )
        if not card:
            return ""
        return tr("{time} ms", time=guest.pings.get(member, 0)) if card.connected else tr("cut off")

    @property
    def _is_watching(self) -> bool:
        match = self.match
        return match.seat == SPECTATOR or match.levels[match.seat].over

    def _to_person(self, tell: Callable[[PersonController], list[Action]]) -> None:
        own = self.match.own
        if own and not own.level.over and isinstance(person := own.session.controllers[0], PersonController):
            own.session.perform(tell(person))

    def handle(self, event: Input) -> None:
        match event:
            case KeyDown() if (
                event.key == ALWAYS_PAUSES or self.shell.keys.action("system", event.key) == "pause"
            ):
                self._ask_to_leave()
            case PointerDown() if PAUSE_BUTTON.holds(event):
                self._ask_to_leave()
            case KeyDown() if self._is_watching and (way := action_for(MENU_KEYS, event.key)) in (
                "left",
                "right",
            ):
                self.arena.watch_next(1 if way == "right" else -1)
            case KeyDown() if button := _button_for(self.shell, event, self.match.levels[0]):
                self._to_person(lambda person: person.key_down(f"{event.device} {event.key}", button))
            case KeyUp():
                self._to_person(lambda person: person.key_up(f"{event.device} {event.key}"))
            case Interrupted():
                self._to_person(PersonController.let_go)

    def _ask_to_leave(self) -> None:
        scenes = self.shell.scenes
        if self.match.places is not None:
            scenes.pop()
            return
        self._to_person(PersonController.let_go)
        answers = [
            items.Action(tr("Back to the battle"), scenes.pop),
            items.Action(tr("Leave the room"), self._leave),
        ]
        if (guest := self._party.guest).is_host:
            answers.insert(1, items.Action(tr("Stop the match for everyone"), lambda: guest.send(Stop())))
        lines = [tr("The battle goes on meanwhile.")]
        if self._party.owns_room:
            lines.append(tr("If you leave, the room closes for everyone."))
        scenes.push(QuestionScene(self.shell, tr("Leave?"), lines, answers))

    def update_beneath(self) -> None:
        if self.match.places is not None:
            self.shell.scenes.pop_to(self)

    def update(self, seconds: float) -> None:
        match, arena = self.match, self.arena
        self._party.update()
        arena.entrants = self._entrants()
        if match.rounds_begun != self._round:
            self._round, self._countdown = (
                match.rounds_begun,
                Countdown(COUNTDOWN_SECONDS / 3, self.shell.audio.play),
            )
            arena.focus = arena.focus if match.seat == SPECTATOR else match.seat
        if self._countdown:
            self._countdown.update(self._countdown.seconds_left + max(match.seconds, -COUNTDOWN_SECONDS))
            if self._countdown.done:
                self._countdown = None
                arena.well.moments.headline.show("", tr("Go"), "accent", 0.6)
        arena.update(seconds)
        self._since_end += seconds * (match.places is not None)
        if self._since_end > _ENDING_SECONDS or match.places == [] or match is not self._party.guest.match:
            self.shell.scenes.pop()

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
        right, y = PAUSE_BUTTON.right - 8, PAUSE_BUTTON.center[1]
        canvas.text(tr("Menu"), right, y, 16, align="right", face="body")
        left = right - canvas.text_width(tr("Menu"), 16, "body") - 10
        keycap(canvas, key_label(self.shell.keys.hint("pause") or ALWAYS_PAUSES), left, y, "right")
        if self._countdown:
            self._countdown.draw(canvas)
        if self._party.guest.is_in_doubt and not self._party.guest.farewell:
            panel(canvas, Box(14, 8, 440, 48), alpha=1)
            canvas.text(tr("Reconnecting. Keep playing."), 234, 32, 18, "gold", align="center", face="body")
