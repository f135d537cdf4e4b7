"""The usual ways to divide three or four players into teams."""

from collections import Counter

from tetris.engine.text.words import tr
from tetris.game.rules.options import Option

_LAYOUTS = {
    3: ((1, 1, 2), (1, 2, 1), (1, 2, 2)),
    4: ((1, 1, 2, 2), (1, 2, 1, 2), (1, 2, 2, 1), (1, 1, 1, 2), (1, 2, 2, 2)),
}


def layout_label(teams: tuple[int, ...]) -> str:
    """Name a layout by the sizes of its sides. It lists each seat's team, and 0 is a player who is alone."""
    sizes = list(Counter(team or -1 - seat for seat, team in enumerate(teams)).values())
    if not any(teams):
        return tr("None")
    return tr("{left} v {right}", left=sizes[0], right=sizes[1]) if len(sizes) == 2 else tr("Custom")


def team_option(players: int) -> Option:
    """Return the layouts to offer. With more than four players, the first seat has ever more allies."""
    alone = (0,) * players
    splits = [(1,) * allies + (2,) * (players - allies) for allies in range(1, players)]
    return Option("teams", tr("Teams"), (alone, *_LAYOUTS.get(players, splits)), alone, layout_label)
