"""The bots that scenes use: our own, and the external engines that the settings name.

The bot is imported when it is first used, since the first frame does not need it.
"""

from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from tetris.engine.background_task import Submit
from tetris.engine.text.words import tr
from tetris.game.modes.opponents import ENGINE, OPPONENTS, Opponent, opponent_label
from tetris.profile.settings.settings import Settings
from tetris.ui.widgets.notices import Notices

if TYPE_CHECKING:
    from tetris.bot.api import Adviser, BackgroundEngine, BotPlayer, EngineError, Strength

_MOST_LATE_TICKS = 60
"""A bot this late over ten pieces gets a warning. For the strongest, that is a quarter of its pace."""
_SECONDS_BETWEEN_WARNINGS = 20
_GAME_SETUP_SECONDS = 2
"""An engine that was handed out longer ago than this is from an earlier game."""


class Bots:
    """The bots service creates bot players and advisers, and warns if one fails or falls behind."""

    def __init__(self, settings: Settings, submit: Submit, notices: Notices) -> None:
        self._settings, self._submit, self._notices = settings, submit, notices
        self._bot_players: WeakKeyDictionary[BotPlayer, str] = WeakKeyDictionary()
        """Each bot player maps to the warning to show if it falls behind."""
        self._engines: dict[BackgroundEngine, tuple[str, float]] = {}
        """Each engine maps to its name and the time at which it was last handed out."""
        self._faults: dict[str, EngineError] = {}
        """These are the errors of failed engines, by name. A failed engine is not started again."""
        self._reported: set[str] = set()
        self._now = self._next_warning = 0.0

    @property
    def engine_name(self) -> str:
        """Return the chosen engine's name, or "" if the settings name none."""
        engines, chosen = self._settings["engines"], self._settings["bot"]["engine"]
        return str(chosen if chosen in engines else next(iter(engines), ""))

    def name_of(self, opponent: Opponent) -> str:
        return (
            OPPONENTS[opponent] if isinstance(opponent, int) else self.engine_name or opponent_label(opponent)
        )

    def bot_player(self, opponent: Opponent, seed: int, pace: float = 0) -> "BotPlayer":
        """Create a bot player for the opponent. An engine's own pace is that of our strongest bot."""
        from tetris.bot.api import STRENGTHS, STRONGEST, BotPlayer

        if isinstance(opponent, int):
            bot_player = BotPlayer(STRENGTHS[opponent], seed, self.search_adviser(STRENGTHS[opponent]), pace)
            warning = tr("The computer cannot keep up, so bots are below their strength.")
        else:
            bot_player = BotPlayer(STRONGEST, seed, self._engine(), pace)
            warning = tr(
                "{name} answers late, so it is slowed, or our bot moves for it.", name=self.name_of(opponent)
            )
        self._bot_players[bot_player] = warning
        return bot_player

    def for_hints(self) -> "Adviser":
        from tetris.bot.api import STRONGEST

        return self._engine() if self._settings["bot"]["hints"] == ENGINE else self.search_adviser(STRONGEST)

    def search_adviser(self, strength: "Strength") -> "Adviser":
        from tetris.bot.api import SearchAdviser, warm_up

        self._submit(warm_up, strength.style)  # This runs during the countdown.
        return SearchAdviser(strength, self._submit)

    def _engine(self) -> "Adviser":
        from tetris.bot.api import STRONGEST, BackgroundEngine

        name, fallback = self.engine_name, self.search_adviser(STRONGEST)
        if not name:
            self._notices.add(tr("The settings name no engine, so our bot takes its place."))
        if not name or name in self._faults:
            return fallback
        earlier = self._now - _GAME_SETUP_SECONDS
        free = (each for each, (own, since) in self._engines.items() if own == name and since < earlier)
        engine = next(free, None) or BackgroundEngine(
            self._settings["engines"][name], fallback, partial(self._note_fault, name)
        )
        self._engines[engine] = name, self._now
        engine.start()
        return engine

    def _note_fault(self, name: str, error: "EngineError") -> None:
        self._faults = {name: error} | self._faults  # Copy, since another thread reads it.

    def update(self, seconds: float) -> None:
        self._now += seconds
        for name, error in self._faults.items():
            if name not in self._reported:
                self._reported.add(name)
                self._notices.add(tr("{name} {fault}. Our bot takes its place.", name=name, fault=error))
        for bot_player, warning in self._bot_players.items():
            if sum(bot_player.late_ticks) > _MOST_LATE_TICKS:
                bot_player.late_ticks.clear()
                if self._now >= self._next_warning:
                    self._next_warning = self._now + _SECONDS_BETWEEN_WARNINGS
                    self._notices.add(warning)

    def close(self) -> None:
        for engine in self._engines:
            engine.close()
