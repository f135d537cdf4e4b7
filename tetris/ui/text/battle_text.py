"""How the rounds, teams and handicaps of a battle are written."""

from tetris.engine.text.words import filled, joined, tr, tr_count
from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.modes.files.modifiers import MODIFIERS
from tetris.game.rules.progress import Measure, counted
from tetris.game.versus import contests
from tetris.game.versus.battle_level import Handicaps

_PLACES = tr("1st"), tr("2nd"), tr("3rd"), tr("4th"), tr("5th"), tr("6th"), tr("7th"), tr("8th")


def place_text(place: int) -> str:
    return _PLACES[place - 1]


def team_name(team: int) -> str:
    return tr("Team {number}", number=team)


def points_text(points: int) -> str:
    return tr_count("{count} point", "{count} points", points)


def round_text(index: int, rounds: int) -> str:
    return tr("Round {number} of {total}", number=index + 1, total=rounds)


def how_to_play(game: RoundGame) -> str:
    """Explain one of a party's games to someone who has never seen it."""
    match game.mode.name:
        case "chains":
            return tr("Line up three of a kind to clear them.")
        case "four-wide":
            return tr("Clear a row with every piece to keep the combo going.")
        case "dig" | "survival":
            return tr("Fill the gaps in the garbage rows to clear them.")
        case "versus":
            return tr("Clear several rows to attack.")
    return tr("Fill whole rows to clear them.")


def how_to_win(game: RoundGame, has_teams: bool = False) -> str:
    contest, ranking, goals = game.contest(()), game.mode.ranking, game.blueprint.goals
    if isinstance(contest, contests.AgainstTheBoss):
        return tr("Beat the boss together.")
    if isinstance(contest, contests.LastStanding) and has_teams:
        return tr("Send garbage, and be the last team standing.")
    if isinstance(contest, contests.LastStanding):
        return tr("Send garbage, and be the last one standing.")
    if isinstance(contest, contests.Outlasting):
        return tr("Outlast the others.")
    if isinstance(contest, contests.FirstToFinish):
        if goals[0].measure is Measure.GARBAGE:
            return tr("Be the first to dig through the garbage.")
        return tr("Be the first to finish: {goal}.", goal=counted(goals[0].measure, goals[0].target))
    if ranking.measure is Measure.SCORE:
        return tr("The highest score wins.")
    if ranking.less_is_better:
        return tr("Finish with the lowest count: {measure}.", measure=ranking.measure.title)
    return tr("The highest count wins: {measure}.", measure=ranking.measure.title)


def modifiers_text(game: RoundGame) -> str:
    modifiers = [MODIFIERS[name] for name in game.mode.modifiers]
    if len(modifiers) == 1:
        return filled("{}: {}", modifiers[0].title, modifiers[0].about)
    return joined(" · ", [each.title for each in modifiers])


def handicaps_text(handicaps: Handicaps) -> str:
    rows, lines, attack, speed = handicaps
    parts = (
        filled("{} {}", tr("Attack"), f"{attack}%") if attack != 100 else "",
        filled("{} {}", tr("Speed"), f"{speed}%") if speed != 100 else "",
        filled("{} {}", tr("Garbage"), f"+{rows}") if rows else "",
        filled("{} {}", tr("Lines"), f"+{lines}") if lines else "",
    )
    return joined(" · ", parts)
