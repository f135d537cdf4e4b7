"""Who plays a game: which keys belong to which player, with what handling, and where the bot sits."""

from typing import Any

from tetris.app.app import App
from tetris.bot.pilot import HANDLING, Pilot
from tetris.bot.strengths import STRENGTHS
from tetris.components.match import Match
from tetris.engine.buttons import Button
from tetris.engine.input import KeyDown
from tetris.play.session import Control, Session
from tetris.storage.settings.keymaps import action_for
from tetris.storage.settings.schema import HANDLING_SECTIONS
from tetris.ui.text.key_labels import KeyRow, button_rows


class Seats:
    def __init__(self, app: App, session: Session) -> None:
        self._app, self._session = app, session
        setup, game = session.setup, session.game
        self.contexts = setup.mode.key_contexts(setup.options)
        # A resumed game may have any handling, and a new one has what it was set up with.
        self._known = [{} if game.tick else dict(app.settings[section]) for section in HANDLING_SECTIONS]
        if isinstance(game, Match) and len(self.contexts) == 1:
            app.host.submit(int)  # Starts the worker during the countdown.
            pilot = Pilot(STRENGTHS[setup.options["strength"]], setup.seed, app.host.submit)
            session.pilots[1] = lambda: None if game.break_left else pilot.choose(game.levels[1])
            self._known[1] = {}

    def control_for(self, event: KeyDown) -> Control | None:
        for player, context in enumerate(self.contexts):
            action = action_for(self._app.settings.keys[context], event.key)
            if action and (not event.device or self._pad_owner(event.device) == player):
                return player, Button(action)
        return None

    def _pad_owner(self, device: int) -> int:
        """Of two players, the right-hand one has a pad first."""
        pads = sorted(self._app.pads)
        return int(len(self.contexts) > 1 and (len(pads) < 2 or device != pads[0]))

    def key_cards(self) -> list[list[KeyRow]]:
        """One for each player; the bot's is empty."""
        app, game, cards = self._app, self._session.game, []
        for player, context in enumerate(self.contexts):
            on_pad = (
                any(self._pad_owner(pad) == player for pad in app.pads) if len(self.contexts) > 1 else None
            )
            cards.append(
                button_rows(
                    app.keys_in_hand(context, on_pad, ctrl=not self._session.setup.mode.reserves_ctrl),
                    game.buttons,
                    context,
                )
            )
        return cards + [[]] * (game.players - len(cards))

    def bring_handling_up_to_date(self) -> None:
        for player in range(self._session.game.players):
            is_bot = player in self._session.pilots
            wanted: dict[str, Any] = dict(
                HANDLING if is_bot else self._app.settings[HANDLING_SECTIONS[player]]
            )
            if wanted != self._known[player]:
                self._known[player] = wanted
                self._session.apply({"do": "handling", "player": player, "values": wanted})
