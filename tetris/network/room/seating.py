"""The rules for the players' names, colours and seats in a room."""

from collections.abc import Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from tetris.game.formats.replay import LONGEST_NAME, MOST_PLAYERS, NAMELESS, clean_name
from tetris.game.modes.roster import ATTACK, COLOR, HANDICAP, SPEED, TEAM
from tetris.network.messages import Card, Color, Handicap, Person, Team

MOST_AT_A_COMPUTER = 4


def free_name(wanted: str, others: Sequence[Card]) -> str:
    name = clean_name(wanted) or NAMELESS
    taken = {each.name for each in others}
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name


def free_colors(others: Sequence[Card]) -> list[int]:
    taken = {each.color for each in others if not each.watches}
    return [color for color in COLOR.choices if color not in taken]


def free_color(wanted: int, others: Sequence[Card]) -> int:
    free = free_colors(others)
    return wanted if wanted in free else next(iter(free), 0)


def free_seats(others: Sequence[Card]) -> int:
    return MOST_PLAYERS - sum(not each.watches for each in others)


def seated(
    people: Sequence[Person], before: Sequence[Card], others: Sequence[Card], numbers: Iterator[int]
) -> list[Card]:
    """Give cards to as many of one computer's people as fit. Each keeps the card in their position."""
    cards: list[Card] = []
    for at, person in enumerate(people[: max(1, min(MOST_AT_A_COMPUTER, free_seats(others)))]):
        card = before[at] if at < len(before) else Card(next(numbers), "", beside=before[0].member)
        taken = [*others, *cards]
        cards.append(replace(card, name=free_name(person.name, taken), color=free_color(person.color, taken)))
    return cards


def changes_in(order: Team | Color | Handicap, others: Sequence[Card]) -> dict[str, int]:
    """Return what the order changes on a card, or nothing if it is not allowed."""
    if isinstance(order, Team):
        return {"team": order.team} if TEAM.allows(order.team) else {}
    if isinstance(order, Color):
        return {"color": order.color} if order.color in free_colors(others) else {}
    is_allowed = HANDICAP.allows(order.rows) and ATTACK.allows(order.attack) and SPEED.allows(order.speed)
    return {"handicap": order.rows, "attack": order.attack, "speed": order.speed} if is_allowed else {}
