"""Reading a whole .ttr or .ttrm file."""

import unicodedata
from contextlib import suppress
from datetime import datetime, timezone

from tetris.engine.errors import GameError
from tetris.engine.text.words import filled, tr
from tetris.game.formats.replay import LONGEST_NAME, NAMELESS, clean_name
from tetris.play.imports.games import GameKind, ImportedGame, PlayedRound, PlayerGame, RefusedRound, Site
from tetris.play.imports.limits import check_events, check_frames, check_rounds
from tetris.play.imports.parsing import parsed
from tetris.play.imports.refusals import damaged, rounds_refusal, unsupported
from tetris.play.imports.tetrio.layout import StatedGame, read_game, read_old_game
from tetris.play.imports.tetrio.options import TetrioOptions
from tetris.play.imports.tetrio.piece import ROTATION, SPIN_RULES
from tetris.play.imports.tetrio.records import EntrantRecord, FileRecord, MatchRecord, UserRecord
from tetris.play.imports.tetrio.running import run
from tetris.play.imports.tetrio.scoring import attack_table
from tetris.play.imports.tetrio.totals import check_totals

_VERSION = 1
_PLAYERS = 2
_LONGEST_USERNAME = 10 * LONGEST_NAME
_SOLO_KINDS = {"40l": GameKind.SPRINT, "blitz": GameKind.BLITZ}
_LIKELY_YEARS = range(2000, 3000)


def read_tetrio(data: bytes) -> ImportedGame:
    file = parsed(data, FileRecord)
    if file.version is None:
        return _read_old_file(file)
    if file.version != _VERSION:
        raise unsupported("version", file.version)
    if file.gamemode == "zenith":
        raise GameError(tr("Quick Play games cannot be opened"))
    rounds = parsed(file.replay, MatchRecord).rounds
    if rounds is not None:
        check_rounds(len(rounds))
        return _read_match(file, [parsed(each, list[EntrantRecord]) for each in rounds])
    return _read_solo(file, file.users[0] if file.users else UserRecord(), read_game(file.replay))


def _read_old_file(file: FileRecord) -> ImportedGame:
    start = bytes(file.data)[:1]
    if file.ismulti or start == b"[":
        raise GameError(tr("matches in the layout from before mid-2024 cannot be opened"))
    if start != b"{":
        raise GameError(tr("not a replay of TETR.IO or Jstris"))
    return _read_solo(file, file.user, read_old_game(file.data))


def _read_solo(file: FileRecord, user: UserRecord, stated: StatedGame) -> ImportedGame:
    _check_work([stated])
    name = _shown_name(user.username)
    kind = _SOLO_KINDS.get(file.gamemode or file.gametype or "", GameKind.CUSTOM)
    return _imported(file, kind, {user.id: name}, [PlayedRound(1, (_played(name, stated),))], stated.options)


def _read_match(file: FileRecord, rounds: list[list[EntrantRecord]]) -> ImportedGame:
    if not rounds:
        raise damaged("rounds = []")
    names = _names_by_id(rounds)
    stated: dict[int, list[StatedGame]] = {}
    results: dict[int, PlayedRound | RefusedRound] = {}

    def refuse(number: int, error: GameError) -> None:
        winners = [names[each.id] for each in rounds[number - 1] if each.alive]
        results[number] = RefusedRound(number, filled("{}", error), winners[0] if len(winners) == 1 else None)

    for number, entrants in enumerate(rounds, 1):
        try:
            stated[number] = _read_round(entrants)
        except GameError as error:
            refuse(number, error)
    _check_work([game for games in stated.values() for game in games])
    for number, games in stated.items():
        players = zip(rounds[number - 1], games, strict=True)
        try:
            results[number] = PlayedRound(
                number, tuple(_played(names[each.id], game) for each, game in players)
            )
        except GameError as error:
            refuse(number, error)

    in_order = [results[number] for number in sorted(results)]
    refused = [each for each in in_order if isinstance(each, RefusedRound)]
    if len(refused) == len(rounds):
        raise GameError(rounds_refusal(refused, len(rounds)))
    kind = GameKind.LEAGUE if file.gamemode == "league" else GameKind.ROOM
    return _imported(file, kind, names, in_order, stated[min(stated)][0].options)


def _shown_name(username: str) -> str:
    """Compose the accents before the name is cut, so that it is the same however an editor saved it."""
    return clean_name(unicodedata.normalize("NFC", username[:_LONGEST_USERNAME])) or str(NAMELESS)


def _names_by_id(rounds: list[list[EntrantRecord]]) -> dict[str, str]:
    usernames = {entrant.id: entrant.username for entrants in rounds for entrant in entrants}
    if len(usernames) != _PLAYERS:
        raise _not_two_players()
    first, second = map(_shown_name, usernames.values())
    if first == second:
        first, second = (f"{first[: LONGEST_NAME - 2]} {number}" for number in (1, 2))
    return dict(zip(usernames, (first, second), strict=True))


def _read_round(entrants: list[EntrantRecord]) -> list[StatedGame]:
    if len(entrants) != _PLAYERS or entrants[0].id == entrants[1].id:
        raise _not_two_players()
    return [read_game(entrant.replay) for entrant in entrants]


def _not_two_players() -> GameError:
    return GameError(tr("only matches between two players can be opened"))


def _check_work(games: list[StatedGame]) -> None:
    events = sum(len(game.events) for game in games)
    check_events(events)
    check_frames(sum(game.last_frame for game in games), events)


def _played(name: str, stated: StatedGame) -> PlayerGame:
    game = run(stated)
    check_totals(game, stated)
    return PlayerGame(
        name,
        tuple(game.steps),
        game.queue.letters,
        game.frame,
        won=stated.won,
        topped_out=stated.topped_out,
        board=game.well.stack(),
        score=game.tally.score,
    )


def _imported(
    file: FileRecord,
    kind: GameKind,
    names: dict[str, str],
    rounds: list[PlayedRound | RefusedRound],
    options: TetrioOptions,
) -> ImportedGame:
    return ImportedGame(
        Site.TETRIO,
        kind,
        _date(file.ts),
        tuple(names.values()),
        tuple(rounds),
        rotation=ROTATION.name,
        spins=SPIN_RULES[options.spinbonuses].name,
        attack=attack_table(options).name,
        goal=options.objective_count if options.objective_type == "lines" else 0,
        ids=tuple(names),
    )


def _date(stamp: object) -> str | None:
    with suppress(ValueError):
        date = datetime.fromisoformat(str(stamp).replace("Z", "+00:00"))
        if date.year in _LIKELY_YEARS:
            return date.replace(tzinfo=date.tzinfo or timezone.utc).isoformat(timespec="seconds")
    return None
