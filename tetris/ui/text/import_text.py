"""How imported games are written."""

from tetris.engine.text.files import escaped
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import filled, joined, number, tr, tr_as, tr_count
from tetris.play.imports.games import GameKind
from tetris.profile.imports.entry import Category, Entry, PlayerTotals
from tetris.profile.imports.figures import RACES

_KINDS = {
    GameKind.LEAGUE: tr("League"),
    GameKind.ROOM: tr("Room"),
    GameKind.SPRINT: tr_as("mode", "Sprint"),
    GameKind.BLITZ: "Blitz",
    GameKind.CHEESE: tr("Cheese race"),
    GameKind.PERFECT_CLEARS: tr_as("mode", "Perfect clears"),
    GameKind.CUSTOM: tr("Custom game"),
}


def category_text(category: Category) -> str:
    goal = number(category.goal) if category.goal else ""
    return joined(" · ", [category.site.value, joined(" ", [_KINDS[category.kind], goal])])


def players_text(entry: Entry, own: PlayerTotals | None) -> str:
    """Name the opponent or, in someone else's game, everyone."""
    if own:
        return escaped(entry.rival_of(own).name) if entry.is_match else ""
    return " – ".join(escaped(player.name) for player in entry.players)


def outcome_text(entry: Entry, own: PlayerTotals | None) -> str:
    player = own or entry.players[0]
    if entry.is_match:
        wins, losses = player.wins, entry.rival_of(player).wins
        score = f"{wins}–{losses}"
        if not own:
            return score
        verdict = tr_as("result", "Won") if wins > losses else tr_as("result", "Lost")
        return filled("{} {}", tr_as("nobody won", "Draw") if wins == losses else verdict, score)
    if entry.kind in RACES:
        return clock(player.totals.seconds, 2) if player.wins else tr("Not finished")
    if entry.kind is GameKind.BLITZ:
        return number(player.score)
    return tr_count("{count} line", "{count} lines", player.lines)
