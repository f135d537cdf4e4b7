"""The lobby of a room."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.stage import STAGE_WIDTH
from tetris.engine.text.words import joined, number, tr
from tetris.game.formats.replay import MOST_PLAYERS, Replay
from tetris.game.modes.battle import SPECTATOR
from tetris.game.modes.opponents import ENGINE, OPPONENTS, Opponent
from tetris.game.rules.options import switch
from tetris.network.guest.live_match import LiveMatch
from tetris.network.messages import Admit, Card, Choose, Lobby, Promote, Ready, Remove, Watch
from tetris.network.reasons import disconnect_text
from tetris.network.room.seating import free_seats
from tetris.network.room_client import RoomClient
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import MenuScene
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.services.host import Host
from tetris.scenes.services.local_player import LocalPlayer
from tetris.scenes.services.shell import Shell
from tetris.scenes.together.battle import BattleScene
from tetris.scenes.together.local_seats import LocalSeats
from tetris.scenes.together.room_game import RoomGameScene, TermsScene, versus_choice
from tetris.scenes.together.room_players import PlayerScene, PlayersScene, editable_cards
from tetris.scenes.together.roster import draw_roster
from tetris.scenes.together.terms_text import describe, draw_terms
from tetris.ui.widgets.basics import GUTTER, MEDIUM, panel
from tetris.ui.widgets.items import Action, Choice, Item, Link, MainAction, Toggle
from tetris.ui.widgets.menu import ListMenu

_INPUT_GUARD_SECONDS = 2


class DisconnectedScene(QuestionScene):
    """This dialog tells the player why they are no longer in the room."""

    def act(self, action: str) -> None:
        """Ignore Select at first, since this may interrupt play and the hard drop's key also selects."""
        if action != "select" or self.age > _INPUT_GUARD_SECONDS or self.menu.index:
            super().act(action)


class RoomScene(MenuScene):
    """The room scene shows the lobby, keeps the connection going and opens each match."""

    menu: ListMenu

    def __init__(
        self,
        shell: Shell,
        seats: LocalSeats,
        settings: Settings,
        host: Host,
        client: RoomClient,
        create_room: Callable[[], None] | None,
    ) -> None:
        """`create_room` asks the server to create this room, if it turns out not to exist."""
        super().__init__(shell)
        self.seats, self._settings, self._host = seats, settings, host
        self.client, self.guest = client, client.guest
        self._create_room = create_room
        self.menu = ListMenu([], shell.audio.play, 48)
        self._last_seen: object = None
        self._shown_invitation = ""
        """The invitation is shown only on request, since others may see the screen."""
        self._shown_match: LiveMatch | None = None
        self._replay: Replay | None = None
        self._lobby_before: Lobby | None = None
        self._inputs_seen = shell.keys.inputs_seen
        self._terms, self._terms_text = self.guest.terms, describe(self.guest.terms)

    # Following the room's state

    def update_beneath(self) -> None:
        if self._inputs_seen != self.shell.keys.inputs_seen:
            self._inputs_seen = self.shell.keys.inputs_seen
            self.guest.note_input()
        if notices := self.seats.follow_pads():
            self.shell.notices.flash(joined(" · ", notices))
        self.client.update()
        self._keep_replays()
        guest, match, scenes = self.guest, self.guest.match, self.shell.scenes
        if guest.terms is not self._terms:
            self._terms, self._terms_text = guest.terms, describe(guest.terms)
        if guest.lobby and not self._lobby_before:
            self._bring_own_rules()
        if guest.lobby is not self._lobby_before:
            self._announce_changes(self._lobby_before, guest.lobby)
        if guest.disconnect_reason:
            self._show_disconnection()
        elif match and match is not self._shown_match and (match.seat != SPECTATOR or scenes.top is self):
            self._shown_match = match
            if match.places is None:
                scenes.pop_to(self)
                scenes.push(
                    BattleScene(self.shell, self.client, match, self._settings["figures"], self._leave)
                )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.update_beneath()
        lobby, card = self.guest.lobby, self.guest.card
        if (
            lobby
            and card
            and self._last_seen != (state := (lobby, self._replay is None, len(self.client.bots)))
        ):
            self._last_seen = state
            self.menu.replace_items(self._rows(lobby, card))

    def _bring_own_rules(self) -> None:
        """A player who opens a room starts it with their own rules."""
        own = Choose(**versus_choice(self._settings))
        if self.guest.is_host and self.guest.terms.choice == Choose() != own:
            self.guest.send(own)

    def _keep_replays(self) -> None:
        while self.guest.ended:
            match = self.guest.ended.pop(0)
            self._replay = self.seats.keep(match) or self._replay
            if match.places == [] and not self.guest.disconnect_reason:
                self.shell.notices.flash(tr("The match was stopped, and counts for nobody."))

    def _announce_changes(self, before: Lobby | None, now: Lobby | None) -> None:
        self._lobby_before = now
        if not before or not now:
            return
        if before.host != now.host:
            name = next((card.name for card in now.members if card.member == now.host), "")
            self.shell.notices.add(tr("{name} is the host now.", name=name))
        for card in now.knocking:
            if card.member not in [each.member for each in before.knocking] and not now.playing:
                self.shell.audio.play("count")
                self.shell.notices.flash(tr("{name} asks to come in.", name=card.name))

    def _show_disconnection(self) -> None:
        scenes = self.shell.scenes
        if self.guest.disconnect_reason == "left":
            return
        lines = [disconnect_text(self.guest.disconnect_reason)]
        if self._replay:
            lines.append(tr("Your matches are kept in Records."))
        title = tr("Out of the room") if self.guest.lobby else tr("Could not join")
        answers = [Action(tr("Back"), scenes.pop)]
        if self.guest.disconnect_reason == "absent" and self._create_room:
            answers.append(answer(self.shell, tr("Open a new room with this code"), self._create_room))
        scenes.pop_to(self)
        scenes.replace(DisconnectedScene(self.shell, title, lines, answers))

    def closed(self) -> None:
        self.client.leave()
        self._keep_replays()

    def is_still(self, focused: bool) -> bool:
        return False

    # The menu

    def _rows(self, lobby: Lobby, card: Card) -> list[Item]:
        send, rows = self.guest.send, self._ready_rows(card)
        for applicant in lobby.knocking[:1]:
            let_in = partial(self._answer_join_request, Admit(applicant.member))
            turn_away = partial(self._answer_join_request, Remove(applicant.member))
            rows.append(Action(tr("Let {name} in", name=applicant.name), let_in))
            rows.append(Action(tr("Turn them away"), turn_away))
        rows.append(Link(tr("Game"), self._open_game, lambda: self._terms_text.title))
        if editable_cards(self.guest):
            rows.append(
                Link(
                    tr("Teams and handicaps") if self.guest.is_host else tr("Team and colour"),
                    self._open_players,
                )
            )
        if not card.watches:
            rows.append(
                Link(tr("Players here"), self._choose_people, lambda: number(len(self.guest.own_cards)))
            )
        if self.guest.is_host:
            rows += self._host_rows()
        elif lobby.host_is_away:
            rows.append(Link(tr("Take over as the host"), partial(send, Promote(card.member))))
        watching = switch("watch", tr("Spectate"), False)
        rows.append(Toggle(watching, lambda: card.watches, lambda on: send(Watch(on))))
        if self.client.invitation:
            rows.append(Link(tr("Copy the invitation"), self._copy_invitation))
        if replay := self._replay:
            rows.append(Link(tr("Watch replay"), partial(self._look_back, self.shell.go.watch, replay)))
            rows.append(Link(tr("Review"), partial(self._look_back, self.shell.go.review, replay)))
        return [*rows, Link(tr("Settings"), self._open_settings)]

    def _answer_join_request(self, reply: Admit | Remove) -> None:
        self.guest.send(reply)
        self.menu.focus(0)  # Otherwise the focus would land on the row that replaces this one.

    def _open_settings(self) -> None:
        self.guest.send(Ready(False))
        self.shell.go.settings()

    def _ready_rows(self, card: Card) -> list[Item]:
        if card.watches and not self.guest.is_host:  # A host who watches can still start the bots.
            return []
        label = tr("Rematch") if self._replay and len(self.guest.players) > 1 else tr("Ready")
        label = tr("Wait, I am not ready") if card.ready else label
        return [MainAction(label, partial(self.guest.set_ready, not card.ready))]

    def _host_rows(self) -> list[Item]:
        client, chosen = self.client, self._settings["rooms"]
        options = self._settings.schema["rooms"]

        def set_strength(strength: Opponent) -> None:
            self._settings.set("rooms", "strength", strength)
            client.bring_bots(len(client.bots), strength)

        bots = replace(options["bots"], choices=range(max(len(client.bots), self._free_seats()) + 1))
        rows: list[Item] = [Choice(bots, lambda: len(client.bots), self._set_bots)]
        if client.bots:
            offered = self.shell.bots.engine_name or chosen["strength"] == ENGINE
            strengths = replace(
                options["strength"], choices=[*OPPONENTS, ENGINE] if offered else [*OPPONENTS]
            )
            rows.append(Choice(strengths, lambda: chosen["strength"], set_strength))
        return rows

    def _free_seats(self) -> int:
        """Return how many seats the host's bots may take."""
        own = [bot.member for bot in self.client.bots]
        others = [card for card in self.guest.players if card.member not in own]
        return min(MOST_PLAYERS - 1, free_seats(others))

    def _set_bots(self, count: int) -> None:
        self.client.bring_bots(count, self._settings["rooms"]["strength"])

    def _open_game(self) -> None:
        guest = self.guest
        scene = (
            RoomGameScene(self.shell, self._settings, guest)
            if guest.is_host
            else TermsScene(self.shell, lambda: guest.terms)
        )
        self.shell.scenes.push(scene)

    def _open_players(self) -> None:
        guest, bots = self.guest, [bot.member for bot in self.client.bots]
        if not guest.is_host and len(cards := editable_cards(guest)) == 1:
            self.shell.scenes.push(PlayerScene(self.shell, guest, cards[0]))
        else:
            self.shell.scenes.push(PlayersScene(self.shell, guest, bots))

    def _choose_people(self) -> None:
        self.guest.send(Ready(False))
        self.shell.go.choose_players(self._seat_people)

    def _seat_people(self, people: list[LocalPlayer]) -> None:
        self.guest.send(self.seats.seat(people))
        if len(people) > free_seats([card for card in self.guest.players if card.owner != self.guest.member]):
            self.shell.notices.flash(tr("The room has no seat for some of you."))

    def _copy_invitation(self) -> None:
        self._host.set_clipboard(self.client.invitation)
        self._shown_invitation = self.client.invitation
        self.shell.notices.flash(tr("The invitation is copied. Whoever has it can come in."))

    def _look_back(self, show: Callable[[Callable[[], Replay]], None], replay: Replay) -> None:
        self.guest.send(Ready(False))
        show(lambda: replay)

    @property
    def _has_company(self) -> bool:
        """Say whether anyone in the room is at another computer."""
        cards = self.guest.lobby.members if self.guest.lobby else []
        return len(cards) > len(self.guest.own_cards) + len(self.client.bots)

    def back(self) -> None:
        if not self._has_company:
            super().back()
            return
        answers = [Action(tr("Stay"), self.shell.scenes.pop), Action(tr("Leave the room"), self._leave)]
        lines = [tr("If you leave, the room closes for everyone.")] if self.client.owns_room else []
        self.shell.scenes.push(QuestionScene(self.shell, tr("Leave?"), lines, answers))

    def _leave(self) -> None:
        self.shell.scenes.pop_to(self)
        self.shell.scenes.pop()

    # Drawing

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        menu, room = self.body.split(0.44, GUTTER)
        self._game_card, self._roster = room.split_top(100, 10)
        self.menu.place(menu.inset(8))

    def _status(self, lobby: Lobby) -> str:
        if self.guest.is_connection_unstable:
            return tr("Reconnecting...")
        if lobby.knocking:
            return tr("{name} asks to come in.", name=lobby.knocking[0].name)
        if len(players := self.guest.players) < 2:
            return tr("Waiting for a second player.")
        if not self.guest.terms.has_two_sides(players):
            return tr("Everyone is on the same team, so there is nobody to play against.")
        if lobby.starts_in:
            return tr("Starts in {seconds} s, without anyone who is away.", seconds=lobby.starts_in)
        return ""

    def draw_content(self, canvas: Canvas) -> None:
        lobby = self.guest.lobby
        if not lobby:
            text = (
                tr("Waiting for the host to let you in...") if self.guest.is_knocking else tr("Connecting...")
            )
            canvas.text(text, STAGE_WIDTH / 2, 340, MEDIUM, align="center")
            return
        self.draw_heading(canvas, tr("Room"), self._status(lobby))
        panel(canvas, self.menu.filled_box.inset(-8))
        self.menu.draw(canvas)
        draw_terms(canvas, self._game_card, self._terms_text)
        draw_roster(canvas, self._roster, self.guest, lobby)
        is_alone = not lobby.knocking and not self._has_company
        note, footer = self._shown_invitation or (self.client.advice if is_alone else ""), self.footer
        canvas.text(
            note, footer.right, footer.center[1], 18, align="right", face="body", room=footer.width - 180
        )
