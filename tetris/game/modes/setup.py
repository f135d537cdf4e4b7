"""Checking a game's arguments, and starting it."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tetris.game.formats.fumen import decode
from tetris.game.formats.replay import RULES_VERSION
from tetris.game.modes.catalog import find_mode, modified
from tetris.game.modes.game import Game
from tetris.game.modes.mode import SECOND_PLAYER, Mode, Options, Seat
from tetris.game.modes.opening import Opening
from tetris.game.rules.handling import HANDLING_OPTIONS
from tetris.game.rules.options import Option, shorten
from tetris.game.versions.catalog import RULES_VERSIONS

LARGEST_SEED = 2**63 - 1


def fresh_seed() -> int:
    return random.SystemRandom().randrange(10**9)


@dataclass(frozen=True)
class Setup:
    """A setup holds everything that decides how a game starts, so the same game can be started again."""

    mode: Mode
    seed: int
    options: Options
    """These are all the mode's options and the handling options, with defaults filled in."""
    opening: Opening
    rules_version: int = RULES_VERSION

    @classmethod
    def checked(
        cls,
        mode: str | Path | Mode,
        seed: int | None = None,
        options: Options | None = None,
        opening: Opening | None = None,
    ) -> "Setup":
        """Build a setup from unchecked arguments. Raises ValueError, naming the one that is wrong."""
        found = mode if isinstance(mode, Mode) else find_mode(mode)
        if seed is None:
            seed = fresh_seed()
        elif type(seed) is not int or abs(seed) > LARGEST_SEED:
            raise ValueError(f"seed must be a whole number within ±(2**63 - 1), not {shorten(seed)}")
        options = _check_options(found, options or {})
        found.blueprint_for(options)
        return cls(found, seed, options, opening or Opening())

    @classmethod
    def usual(cls, mode: Mode, own: Options, seed: int | None = None) -> "Setup":
        """Build a setup that uses the player's unranked options, and the defaults for the ranked ones."""
        ranked = {option.name for option in mode.options if option.ranked}
        return cls.checked(mode, seed, {name: own[name] for name in own if name not in ranked})

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.mode.seats(self.options)

    @property
    def own_seat(self) -> int:
        return self.mode.own_seat(self.options)

    @property
    def opponent(self) -> str | None:
        """Name the opponent as the score database stores it: "human", "engine" or, for example, "bot 3".

        A battle gives its line-up instead.
        """
        if self.mode.players < 2:
            return self.mode.line_up(self.options)
        bot = self.seats[1].bot
        return f"bot {bot}" if isinstance(bot, int) else bot or "human"

    def start(self) -> Game:
        return self.mode.start(self.seed, self.options, self.opening, RULES_VERSIONS[self.rules_version])


def _check_options(mode: Mode, given: Options) -> Options:
    known = {option.name: option for option in (*mode.options, *HANDLING_OPTIONS)}
    if mode.players > 1:  # The second player's handling is the first's, unless it is given.
        for option in HANDLING_OPTIONS:
            name = SECOND_PLAYER + option.name
            known[name] = replace(option, name=name, default=given.get(option.name, option.default))
    options = {name: option.default for name, option in known.items()}
    for name, value in given.items():
        if name in known:
            options[name] = known[name].check(value)
        elif name != "level":  # A mode without this option still accepts a level of 1.
            raise ValueError(f"{mode.name} has no option {shorten(name)}; it has {', '.join(known)}")
        elif type(value) is not int or value != 1:
            raise ValueError(f"level cannot be chosen in {mode.name}, which always starts at the same one")
    return options


def _board_from(fumen: object, page: object) -> list[str]:
    if not isinstance(fumen, str):
        raise ValueError(f"fumen must be a string, not {shorten(fumen)}")
    pages = decode(fumen)
    number: int = Option("page", "", range(1, len(pages) + 1), 1).check(page)
    return pages[number - 1].board


def new_game(
    mode: str | Path,
    *,
    seed: int | None = None,
    level: int | None = None,
    board: Sequence[str] | None = None,
    queue: str = "",
    piece: Mapping[str, Any] | None = None,
    fumen: str | None = None,
    page: int = 1,
    modifiers: Sequence[str] = (),
    **options: Any,
) -> Game:
    """Start a game, with its first piece in play. A wrong argument raises ValueError, naming it."""
    if level is not None:
        options["level"] = level
    if fumen is not None:
        if board is not None:
            raise ValueError("give a board or a fumen, not both")
        board = _board_from(fumen, page)
    elif page != 1:
        raise ValueError("page needs a fumen")
    return Setup.checked(
        modified(find_mode(mode), modifiers), seed, options, Opening(board, queue, piece)
    ).start()
