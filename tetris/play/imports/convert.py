"""Turn a game that a reader has re-run into a replay of ours, of a scripted game."""

from collections.abc import Iterator
from datetime import datetime, timezone
from operator import itemgetter
from typing import Any

from tetris.engine.commands import Script
from tetris.engine.errors import GameError
from tetris.engine.text.words import tr
from tetris.game.formats.replay import (
    LAST_TICK,
    LONGEST_UNCHECKED,
    RULES_VERSION,
    Replay,
    ReplayResult,
    SoundReplay,
    clean_name,
    closing_text,
    compact,
)
from tetris.game.level import Level
from tetris.game.modes.battle import SPECTATOR
from tetris.game.modes.imported import IMPORTED_MODES, ImportedMode
from tetris.game.scripted.rounds import LONGEST_CAUSE, ListedRound
from tetris.game.scripted.scripted_match import ScriptedGame
from tetris.play.header import setup_from
from tetris.play.imports.games import GameKind, ImportedGame, PlayedRound, PlayerGame, RefusedRound, Site
from tetris.play.imports.scripts import last_frame, scripts_of
from tetris.play.transcript import Transcript


def replay_of(game: ImportedGame, me: str | None) -> Replay:
    """Convert a game, as seen by the player called `me`. Raises GameError if it does not play back exactly.

    A match that `me` is not in is a watched one. So is a solo game that names another player.
    """
    mode = _mode_of(game)
    header = {"rules": RULES_VERSION, "mode": mode.name, "seed": 0, "options": _options(game, mode, me)}
    setup, transcript = setup_from(header), Transcript(header | {"rankable": False})
    scripted = setup.start()
    assert isinstance(scripted, ScriptedGame)
    for listed, played in zip(mode.rounds(setup.options), game.rounds, strict=True):
        if isinstance(played, PlayedRound):
            players = _by_seat(game, played)
            try:
                _record(scripted, transcript, listed, players)
            except ValueError as error:
                raise _mismatch(played.number, str(error)) from None
            if not all(map(_agrees, scripted.levels, players)):
                raise _mismatch(played.number, "the final boards or totals differ")
    if transcript.is_full or scripted.tick > LAST_TICK:
        raise GameError(tr("longer than the limit of 24 hours"))
    date = game.date or datetime.now(timezone.utc).isoformat(timespec="milliseconds")
    result = scripted.result().with_counts_capped()
    name = "" if mode.is_match and mode.is_watched(setup.options) else game.names[setup.own_seat]
    closing = ReplayResult(clean_name(name), date, False, **result._asdict())
    transcript.add(closing.ticks, closing_text(closing))
    return SoundReplay(transcript.header, transcript.lines, closing)


def _mismatch(number: int, detail: str) -> GameError:
    return GameError(
        tr("round {number} does not play back as it was read ({detail})", number=number, detail=detail)
    )


def mode_name(site: Site, kind: GameKind) -> str:
    return f"{site.name.lower()}-{kind.value}"


def _mode_of(game: ImportedGame) -> ImportedMode:
    is_match = len(game.names) > 1
    mode = IMPORTED_MODES.get(mode_name(game.site, game.kind))
    if mode and mode.is_match == is_match:
        return mode
    return IMPORTED_MODES["tetrio-room" if is_match else "tetrio-custom"]


def _options(game: ImportedGame, mode: ImportedMode, me: str | None) -> dict[str, Any]:
    options = {
        "names": list(map(clean_name, game.names)),
        "seat": _seat_of(game.names, me),
        "rounds": [_round_entry(game, each) for each in game.rounds],
        "rotation": game.rotation,
        "spins": game.spins,
        "attack_table": game.attack,
    }
    return options | ({"goal": game.goal} if "goal" in mode.defaults else {})


def _seat_of(names: tuple[str, ...], me: str | None) -> int:
    if me in names:
        return names.index(me)
    folded = [name.casefold() for name in names]
    if me and me.casefold() in folded:
        return folded.index(me.casefold())
    return 0 if len(names) == 1 and not (me and names[0]) else SPECTATOR


def _by_seat(game: ImportedGame, played: PlayedRound) -> list[PlayerGame]:
    if len(played.players) == 1:
        return list(played.players)
    return sorted(played.players, key=lambda player: game.names.index(player.name))


def _round_entry(game: ImportedGame, listed: PlayedRound | RefusedRound) -> dict[str, Any]:
    entry: dict[str, Any]
    if isinstance(listed, RefusedRound):
        is_short = len(listed.cause) <= LONGEST_CAUSE  # Slicing a text would make it untranslatable.
        entry = {"ticks": 0, "cause": listed.cause if is_short else listed.cause[:LONGEST_CAUSE]}
        winners = [seat for seat, name in enumerate(game.names) if name == listed.winner]
    else:  # A round lasts a tick beyond its last frame, so that a script can still start on that frame.
        entry = {"ticks": max(map(last_frame, listed.players)) + 1}
        winners = [seat for seat, player in enumerate(_by_seat(game, listed)) if player.won]
    return entry | ({"winner": winners[0]} if len(winners) == 1 else {})


def _record(
    game: ScriptedGame, transcript: Transcript, listed: ListedRound, players: list[PlayerGame]
) -> None:
    """Run one round, and write its scripts and check values."""
    checked = game.tick
    for frame, script in (*sorted(_scripts(players), key=itemgetter(0)), (listed.ticks, None)):
        tick = listed.start + frame
        while checked + LONGEST_UNCHECKED < tick and not game.over:
            checked += LONGEST_UNCHECKED
            game.run_to(checked)
            transcript.add_check(game)
        game.run_to(tick)
        if script:
            game.apply(script)
            transcript.add(tick, _script_text(script))
    transcript.add_check(game)


def _scripts(players: list[PlayerGame]) -> Iterator[tuple[int, Script]]:
    for seat, player in enumerate(players):
        yield from scripts_of(player, seat if len(players) > 1 else None)


def _script_text(script: Script) -> str:
    """Write what `command_text` would. A match has thousands of scripts, and this is several times faster."""
    player = "" if script.player is None else f',"player":{script.player}'
    names = f',"names":{compact(script.names)}' if script.names else ""
    return f'do {{"do":"script"{player},"steps":"{script.steps}"{names}}}'


def _agrees(level: Level, player: PlayerGame) -> bool:
    tally, locks = level.tally, player.locks
    told = len(locks), sum(lock.lines for lock in locks), player.board
    return (tally.pieces, tally.lines, level.board.rows[::-1]) == told
