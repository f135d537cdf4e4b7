"""Setting up a battle against bots, which needs no room."""

from dataclasses import replace
from functools import partial
from typing import Any

from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.formats.replay import MOST_PLAYERS
from tetris.game.modes.battle import GAME, HANDICAP, ROUNDS, SPECTATOR, STRENGTH, display_name
from tetris.game.modes.catalog import BATTLE
from tetris.game.modes.opponents import ENGINE, OPPONENTS
from tetris.game.modes.setup import Setup
from tetris.game.rules.options import Option, switch
from tetris.profile.games.archive import Archive
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.menu_scene import MenuScene
from tetris.scenes.services.shell import Shell
from tetris.scenes.together.roster import HANDICAP_NOTE
from tetris.ui.text.record_text import suspended_time_text
from tetris.ui.widgets.basics import MARGIN, Box, heading, panel, paragraph
from tetris.ui.widgets.items import Choice, Item, Link, MainAction
from tetris.ui.widgets.menu import Menu

_MENU = Box(MARGIN + 4, 110, 620, 538)
_NOTE = Box(744, 106, 446, 258)


class BotSetupScene(MenuScene):
    """This scene lets the player choose the rules, the bots and the handicaps, and starts the battle."""

    def __init__(self, shell: Shell, archive: Archive, settings: Settings, name: str) -> None:
        super().__init__(shell)
        self._archive, self._settings, self._name = archive, settings, name
        self._chosen = settings["rooms"]
        self._watches = False
        self._handicaps = [0] * MOST_PLAYERS
        """The person's handicap comes first, and then those of the bots."""
        self._last_seen: object = None
        self.menu = Menu([], _MENU, shell.audio.play, 44)
        self.update(0)

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()

    @property
    def _bot_counts(self) -> range:
        return range(2 if self._watches else 1, MOST_PLAYERS)

    @property
    def _bots(self) -> int:
        return max(self._bot_counts[0], int(self._chosen["bots"]))

    def _players(self) -> dict[int, dict[str, Any]]:
        """Return the entries for a battle's "players" option, keyed by their index in `_handicaps`."""
        strength = self._chosen["strength"]
        name = self.shell.bots.name_of(strength)
        players: dict[int, dict[str, Any]] = {} if self._watches else {0: {"name": self._name}}
        for number in range(1, self._bots + 1):
            players[number] = {"name": f"{name} {number}" if number > 1 else name, "bot": strength}
        return {index: player | {"handicap": self._handicaps[index]} for index, player in players.items()}

    def _start(self) -> None:
        options = {
            "game": self._chosen["game"],
            "rounds": self._chosen["rounds"],
            "players": list(self._players().values()),
            "seat": SPECTATOR if self._watches else 0,
        }
        self.shell.go.play(Setup.checked(BATTLE, options=options))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        state = self._bots, self._chosen["strength"], self._watches, self._archive.latest_suspended(BATTLE)
        if state != self._last_seen:
            self._last_seen = state
            self.menu.replace_items(self._rows())

    def _rows(self) -> list[Item]:
        rows: list[Item] = [MainAction(tr("Start"), self._start)]
        if game := self._archive.latest_suspended(BATTLE):
            go_on = partial(self.shell.go.continue_game, game.path)
            rows.append(Link(tr("Continue"), go_on, partial(suspended_time_text, game)))
        has_engine = self.shell.bots.engine_name or self._chosen["strength"] == ENGINE
        bots = replace(self._settings.schema["rooms"]["bots"], choices=self._bot_counts)
        return [
            *rows,
            self._setting_row(GAME),
            self._setting_row(ROUNDS),
            Choice(bots, lambda: self._bots, partial(self._settings.set, "rooms", "bots"), 270),
            self._setting_row(STRENGTH if has_engine else replace(STRENGTH, choices=list(OPPONENTS))),
            Choice(switch("watch", tr("Only watch"), False), lambda: self._watches, self._set_watching, 270),
            *(self._handicap_row(index, player) for index, player in self._players().items()),
        ]

    def _set_watching(self, on: bool) -> None:
        self._watches = on

    def _setting_row(self, option: Option) -> Item:
        put = partial(self._settings.set, "rooms", option.name)
        return Choice(option, partial(self._chosen.get, option.name), put, 270)

    def _handicap_row(self, index: int, player: dict[str, Any]) -> Item:
        row = Choice(
            HANDICAP, lambda: self._handicaps[index], partial(self._handicaps.__setitem__, index), 270
        )
        row.label = tr("Handicap for {name}", name=display_name(player["name"], player.get("bot")))
        row.tip = HANDICAP_NOTE
        return row

    def draw_content(self, canvas: Canvas) -> None:
        heading(canvas, tr("Battle the bots"))
        panel(canvas, self.menu.filled_box.inset(-4))
        self.menu.draw(canvas)
        panel(canvas, _NOTE)
        paragraph(
            canvas, self.menu.current.tip or BATTLE.help[0], _NOTE.x + 28, _NOTE.y + 38, _NOTE.width - 56
        )
