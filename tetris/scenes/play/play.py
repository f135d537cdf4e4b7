"""The scene in which a game of any mode is played."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Interrupted, KeyDown, KeyUp, PointerDown, PointerUp
from tetris.engine.scene import Mood, Scene
from tetris.engine.stage import STAGE_HEIGHT, STAGE_WIDTH, Size
from tetris.engine.text.words import joined, tr
from tetris.play.session import Session
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.profile.games.recording import Recording
from tetris.profile.profiles import share_game
from tetris.profile.settings.keymaps import ALWAYS_PAUSES
from tetris.profile.settings.settings import Settings
from tetris.scenes.play.assists.catalog import assists_for
from tetris.scenes.play.pause import PauseScene
from tetris.scenes.play.seat_claim import SeatClaimScene
from tetris.scenes.play.seats import SeatControllers
from tetris.scenes.services.keys import Keys
from tetris.scenes.services.shell import Shell
from tetris.ui.hud.countdown import ANNOUNCING_BEAT, BEAT_SECONDS, RESUMING_BEAT, Countdown
from tetris.ui.hud.mouse_pad import MousePad
from tetris.ui.hud.personal_best import PersonalBestPanel
from tetris.ui.hud.race import RacePanel
from tetris.ui.hud.speed_keys import draw_speed_keys
from tetris.ui.text.key_labels import key_label
from tetris.ui.views.catalog import view_for
from tetris.ui.views.figures import draw_live_figures
from tetris.ui.widgets.basics import SMALL, keycap, meter, shadowed

RESTART_HOLD = 0.5
PAUSE_BUTTON = Box(1130, 14, 130, 40)
_WIDTH_OF_EXTRAS = 342


def draw_pause_button(canvas: Canvas, keys: Keys, label: str, box: Box) -> None:
    right, y = box.right - 8, box.center[1]
    canvas.text(label, right, y, 16, align="right", face="body")
    right -= canvas.text_width(label, 16, "body") + 10
    keycap(canvas, key_label(keys.hint("pause") or ALWAYS_PAUSES), right, y, "right")


class PlayContext(NamedTuple):
    """A play context holds the game being played, and the callbacks that replace its scene afterwards."""

    session: Session
    seats: SeatControllers
    recording: Recording
    play_again: Callable[["PlayScene"], None]
    show_results: Callable[["PlayScene"], None]


class PlayScene(Scene):
    """The play scene sends input to a game's session, advances the session and draws the game."""

    def __init__(self, shell: Shell, archive: Archive, settings: Settings, play_context: PlayContext) -> None:
        self.shell, self._archive, self._settings = shell, archive, settings
        session, self.seats, recording, self._play_again, self._show_results = play_context
        self.session, self.recording = session, recording
        self.game, self.mode = session.game, session.setup.mode
        self._title = self.mode.title_for(session.setup.options)
        self.view = view_for(self.game, session.setup, shell.audio.play)
        self.view.chosen_figures = settings["figures"]
        session.listeners.append(self.view.listen)
        self.assists = assists_for(shell, settings, session, self.view)
        self._pad = MousePad(self.mode.mouse_buttons)
        self._best = PersonalBestPanel(self.game, self.view, shell.audio.play)
        self._table = Table.of(self.mode, session.setup.options)
        self._rankable = bool(recording.header.get("rankable"))
        self.race: RacePanel | None = None
        self._countdown: Countdown | None = None
        self._restart_held: float | None = None
        self._since_end = 0.0
        self._pause_button = PAUSE_BUTTON

    @property
    def mood(self) -> Mood:
        return self.view.mood

    @property
    def needed_size(self) -> Size:
        has_extras = self.mode.mouse_buttons or any(self._settings["figures"].values())
        width = self.view.needed_width + (_WIDTH_OF_EXTRAS if has_extras else 0)
        return STAGE_WIDTH if self.race else min(STAGE_WIDTH, width), STAGE_HEIGHT

    def arrange(self, area: Box) -> None:
        self.view.arrange(area)

    def shown(self) -> None:
        if self.game.over:
            return
        has_new_buttons = self.seats.follow_buttons()
        if self.seats.lack_a_device:
            self.pause()
        else:
            self._countdown = self._countdown_for(has_new_buttons)
        if self._countdown and self._countdown.done:
            self.skip_countdown()

    def _countdown_for(self, has_new_buttons: bool) -> Countdown:
        view, seats = self.view, self.seats
        countdown = partial(
            Countdown,
            sound=self.shell.audio.play,
            middles=view.well_middles(),
        )
        if self.game.tick:
            is_news = has_new_buttons or view.is_announcing
            beat = BEAT_SECONDS["full"] if is_news else RESUMING_BEAT
            return countdown(beat, cards=seats.key_cards() if has_new_buttons else ())
        cards = [card for assist in self.assists if (card := assist.key_card())] or seats.key_cards()
        return countdown(
            ANNOUNCING_BEAT if view.is_announcing else BEAT_SECONDS[self._settings["restart"]["countdown"]],
            cards=() if self.session.setup.opening.board else cards,  # They would hide the position.
            awaited=seats.ready_keys(),
            has_stack=any(level.board.rows for level in self.game.levels) and not view.is_announcing,
        )

    def closed(self) -> None:
        self.session.stop()
        recording = self.recording
        if self.game.over and not recording.closing:
            self._archive.finish(recording, self.game)
        elif not recording.closing:
            self._archive.suspend(recording)
        if recording.closing and self.game.tick and "retried_after" not in recording.header:
            for seat, person in self.seats.joined.items():
                share_game(recording.replay, seat, person.profile)

    def skip_countdown(self) -> None:
        self._countdown = None
        if not self.session.running:
            self.seats.press_held_keys()
            self.session.start()

    def handle(self, event: Input) -> None:
        match event:
            case KeyDown():
                self._key_down(event)
            case KeyUp():
                self.session.perform(self.seats.handle(event))
                if self.shell.keys.action("system", event.key) == "restart":
                    self._restart_held = None
            case PointerDown() if self._pause_button.holds(event) or self._pad.pause_at(event):
                self.pause()
            case PointerDown() if button := self._pad.button_at(event):
                self._pad.pressed = button
                self.session.perform(self.seats.people[0].key_down("mouse", button))
            case PointerUp() if self._pad.pressed:
                self._pad.pressed = None
                self.session.perform(self.seats.people[0].key_up("mouse"))
            case Interrupted():
                self.pause()
            case _:
                for assist in self.assists:
                    assist.handle(event)

    def _key_down(self, event: KeyDown) -> None:
        match self.shell.keys.system_action(event.key):
            case "pause":
                self.pause()
            case "help" if not self.game.over:
                self.pause()
                self.help()
            case "restart" if len(self.seats.people) < 2:  # Two players would hit its key by mistake.
                self._begin_restart()
            case None if self._countdown and (player := self.seats.ready_player_for(event)) is not None:
                self._countdown.mark_ready(player)
            case None:
                self.session.perform(self.seats.handle(event))

    def _begin_restart(self) -> None:
        if self._settings["restart"]["key"] == "tap":
            self.restart()
        else:
            self._restart_held = 0.0

    def pause(self) -> None:
        self._restart_held = self._pad.pressed = None
        if not self.game.over:
            self.session.stop()
            note = tr("A restart ends today’s try that counts.") if "day" in self.recording.header else ""
            key = self.shell.keys.hint("restart") if self._settings["restart"]["key"] == "tap" else ""
            self.shell.scenes.push(
                PauseScene(self.shell, self._title, self.help, self.restart, self.end, note, key)
            )
            if self.seats.lack_a_device:
                self.shell.scenes.push(
                    SeatClaimScene(self.shell, self.seats.joined, self.session.setup.seats)
                )

    def help(self) -> None:
        self.shell.go.help(self.mode, self.session.setup.options, self.seats.keyboard_contexts())

    def restart(self) -> None:
        recording = self.recording
        if recording.lines:
            self._archive.finish(recording, self.game, abandoned=not self.game.over)
        self.play_again()

    def play_again(self) -> None:
        self._play_again(self)

    def carry_over(self, earlier: "PlayScene") -> None:
        """Take what should outlast a restart from the scene that this one replaces."""

    def end(self) -> None:
        self._show_results(self)

    def update(self, seconds: float) -> None:
        self.view.focus_keys = self.seats.focus_keys()
        self.view.update(seconds)
        self.session.advance(seconds)
        for assist in self.assists:
            assist.update(seconds)
        self._best.update(self._archive.records.best(self._table) if self._rankable else None)
        if self.race:
            self.race.update(self.game)
        if self._countdown:
            self._countdown.update(seconds)
            if self._countdown.done:
                overrun = -self._countdown.seconds_left
                self.skip_countdown()
                self.view.begin()
                self.session.advance(overrun)  # The frame rate must not decide when play began.
        if self._restart_held is not None:
            self._restart_held += seconds
        self._since_end = self._since_end + seconds if self.session.ended else 0.0
        if (self._restart_held or 0) >= RESTART_HOLD:
            self.restart()
        elif self._since_end >= self.view.ending_seconds:
            self.end()

    def is_still(self, focused: bool) -> bool:
        return False

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas.child(0, 0, blend=self.session.clock.blend))
        for assist in self.assists:
            assist.draw(canvas)
        draw_live_figures(canvas, self.view.figure_spots())
        self._pad.draw(canvas)
        self._best.draw(canvas)
        if self.race:
            self.race.draw(canvas)
        draw_speed_keys(canvas, self.game, self.view, self.shell.keys.printed_keymap)
        self._draw_corners(canvas)
        if self._countdown:
            self._countdown.draw(canvas)

    def _draw_corners(self, canvas: Canvas) -> None:
        left, right = max(0, canvas.edges[0]) + 28, min(STAGE_WIDTH, canvas.edges[1]) - 20
        self._pause_button = pause = PAUSE_BUTTON._replace(x=right - PAUSE_BUTTON.width)
        y, unranked = pause.center[1], self.mode.ranking.has_table and not self._rankable
        occasion = (
            tr("Today’s game") if "day" in self.recording.header else tr("unranked") if unranked else ""
        )
        shadowed(canvas, joined(" · ", [self._title, occasion]), left, y, SMALL + 2, "text", align="left")
        draw_pause_button(canvas, self.shell.keys, tr("Pause"), pause)
        if self._restart_held is not None:
            shadowed(canvas, tr("Hold to restart"), left, y + 24, SMALL, "gold", align="left")
            meter(canvas, Box(left, y + 36, 150, 5), self._restart_held / RESTART_HOLD, "gold")
