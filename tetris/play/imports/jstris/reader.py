"""Reading a Jstris replay. It states no result, so the check is that the game ends as its mode does."""

from datetime import datetime, timezone
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.game.formats.replay import NAMELESS
from tetris.game.rules.attack import GuidelineAttack
from tetris.play.imports.games import GameKind, ImportedGame, LockStep, PlayedRound, PlayerGame, Site
from tetris.play.imports.jstris.actions import read_actions
from tetris.play.imports.jstris.bags import queue_from
from tetris.play.imports.jstris.game import ROTATION, SPINS, JstrisGame
from tetris.play.imports.limits import LONGEST_PACKED, check_frames, check_size
from tetris.play.imports.parsing import parsed
from tetris.play.imports.refusals import differs, unsupported

_VERSION = 3.3
_KINDS = {0: GameKind.SPRINT, 1: GameKind.SPRINT, 3: GameKind.CHEESE, 8: GameKind.PERFECT_CLEARS}
_GOALS = {GameKind.SPRINT: {1: 40, 2: 20, 3: 100, 4: 1000}, GameKind.CHEESE: {1: 10, 2: 18, 3: 100}}
_SOFT_DROP_ROWS = (0, 0, 1, 2, 20)
_PIECES_PER_PERFECT_CLEAR = 10
_YEAR_3000 = 32_503_680_000_000


class JstrisSettings(Struct):
    """These are the settings of a game."""

    seed: Annotated[str, Meta(max_length=100)]
    version: Any = field(name="v")
    mode: int = field(name="m")
    ruleset: Any = field(name="r", default=0)
    soft_drop: Annotated[int, Meta(ge=0, le=4)] = field(name="softDropId", default=4)
    started: Annotated[float, Meta(ge=0, le=_YEAR_3000)] = field(name="gameStart", default=0)
    """This is in milliseconds since 1970."""


class JstrisRecord(Struct):
    """This is a whole replay. Its actions are in base64."""

    settings: JstrisSettings = field(name="c")
    actions: bytes = field(name="d")


def read_jstris(data: bytes) -> ImportedGame:
    check_size(len(data), LONGEST_PACKED)
    record = parsed(data, JstrisRecord)
    settings = record.settings
    kind, goal = _kind_and_goal(settings)
    actions = read_actions(record.actions)
    check_frames(actions[-1].frame if actions else 0, len(actions))

    game = JstrisGame(queue_from(settings.seed, kind is GameKind.SPRINT), _SOFT_DROP_ROWS[settings.soft_drop])
    for action in actions:
        if game.lost:
            raise differs("end.frame", game.frame, actions[-1].frame)
        game.perform(action)
    name = str(NAMELESS)  # A replay does not say who played it.
    player = PlayerGame(
        name,
        tuple(game.steps),
        game.queue.letters,
        game.frame,
        won=goal > 0,
        topped_out=game.lost and not goal,
        board=game.well.stack(),
    )
    if goal:
        _check_goal(player.locks, kind, goal)
    else:
        _check_perfect_clears(player.locks)
    return ImportedGame(
        Site.JSTRIS,
        kind,
        _date(settings.started),
        (name,),
        (PlayedRound(1, (player,)),),
        rotation=ROTATION.name,
        spins=SPINS.name,
        attack=GuidelineAttack.name,
        goal=goal,
    )


def _kind_and_goal(settings: JstrisSettings) -> tuple[GameKind, int]:
    if settings.version != _VERSION:
        raise unsupported("v", settings.version)
    if settings.ruleset != 0:
        raise unsupported("r", settings.ruleset)
    mode, length = divmod(settings.mode, 2**16)
    kind = _KINDS.get(mode)
    if kind is GameKind.PERFECT_CLEARS:
        return kind, 0
    if kind is None or length not in _GOALS[kind]:
        raise unsupported("m", settings.mode)
    return kind, _GOALS[kind][length]


def _check_goal(locks: list[LockStep], kind: GameKind, goal: int) -> None:
    cleared = [lock.garbage if kind is GameKind.CHEESE else lock.lines for lock in locks]
    if not sum(cleared[:-1]) < goal <= sum(cleared):
        raise GameError(
            tr("does not run as it was played: the last piece does not complete {goal} lines", goal=goal)
        )


def _check_perfect_clears(locks: list[LockStep]) -> None:
    """The game ends at the first ten pieces without a perfect clear. With none at all, nothing is proved."""
    attempts = "".join("!" if lock.perfect else "." for lock in locks).split("!")
    too_long = any(len(misses) >= _PIECES_PER_PERFECT_CLEAR for misses in attempts[:-1])
    if len(attempts) == 1 or too_long or len(attempts[-1]) > _PIECES_PER_PERFECT_CLEAR:
        raise GameError(tr("does not run as it was played: a perfect clear is missing"))


def _date(milliseconds: float) -> str | None:
    if not milliseconds:
        return None
    return datetime.fromtimestamp(milliseconds / 1000, timezone.utc).isoformat(timespec="seconds")
