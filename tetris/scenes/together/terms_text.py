"""Putting a room's terms into words and onto a card."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import filled, joined, tr
from tetris.game.mechanics.boss import Boss
from tetris.game.modes.battle import BALANCE, GAME, RACE, ROUNDS
from tetris.game.modes.battle_rounds import RoundGame
from tetris.game.modes.catalog import BUILT_IN, MODES, modified
from tetris.game.modes.files.keys import KEYS
from tetris.game.modes.league import BATTLE_PRESETS
from tetris.game.modes.mode import Mode
from tetris.game.modes.opponents import OPPONENTS
from tetris.game.modes.party import PARTY_ROUNDS
from tetris.game.rules.options import Option
from tetris.network.terms import Terms
from tetris.scenes.together.same_screen.match_choice import MatchKind
from tetris.ui.widgets.basics import panel, wrapped_within
from tetris.ui.widgets.blocks import block, lettering
from tetris.ui.widgets.items import Item

_NOT_RULES = ("name", "about", "emblem", "theme", "look", "kind", "lesson")


@dataclass
class Fact(Item):
    """A fact is a row that only shows a value."""

    label: str
    value: str

    @classmethod
    def of(cls, option: Option, value: object) -> "Fact":
        return cls(option.title, option.label(value))

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        self.draw_label(canvas, box, focused, box.width / 2)
        canvas.text(self.value, box.right, box.center[1], 20, "accent", align="right", room=box.width / 2 - 8)


class TermsText(NamedTuple):
    """This holds what the players are told about the terms."""

    kind: MatchKind
    title: str
    about: str
    facts: list[Fact]
    own_rules: list[Fact]
    """This lists the rules of a mode that is not one of the game's own."""
    icon: str


def describe(terms: Terms) -> TermsText:
    choice, game, is_against_boss = terms
    facts = [Fact.of(PARTY_ROUNDS, choice.party) if choice.party else Fact.of(ROUNDS, choice.rounds)]
    if choice.balance:
        facts.append(Fact.of(BALANCE, True))
    if choice.party:
        return TermsText(
            MatchKind.PARTY, MatchKind.PARTY.title, MatchKind.PARTY.about, facts, [], MatchKind.PARTY.icon
        )
    mode = game.mode
    if not choice.mode:
        kind = MatchKind.ANY_MODE if choice.game == RACE else MatchKind.VERSUS
        return TermsText(kind, GAME.label(choice.game), mode.tagline, facts, [], mode.name)
    kind, title, is_own = MatchKind.ANY_MODE, mode.title, not _is_ours(mode)
    if is_against_boss:
        boss = next(each for each in game.blueprint.mechanics if isinstance(each, Boss))
        kind, facts = MatchKind.BOSS, [Fact(tr("Boss"), OPPONENTS[boss.opponent])]
    if is_own:
        facts.insert(0, Fact(tr("Mode"), tr("The host’s own")))
    icon = mode.name if mode.name in MODES and not is_own else kind.icon
    return TermsText(
        kind, title, mode.tagline, facts + _options_of(game), _rules_of(mode) if is_own else [], icon
    )


def _is_ours(mode: Mode) -> bool:
    """Compare the rules, since a mode of the host's own may have any name."""
    with suppress(KeyError, ValueError):
        return modified(BUILT_IN[mode.name], mode.modifiers) == mode
    return False


def _options_of(game: RoundGame) -> list[Fact]:
    """List the options. Those that together make a preset are given as its name."""
    facts = [Fact(tr("Time limit"), clock(game.seconds))] if game.seconds else []
    options = game.options
    if preset := next((each for each in BATTLE_PRESETS if each.matches(options)), None):
        facts.append(Fact(tr("Rules"), preset.title))
        options = {name: value for name, value in options.items() if name not in preset.values}
    return facts + [Fact.of(each, options[each.name]) for each in game.mode.options if each.name in options]


def _rules_of(mode: Mode) -> list[Fact]:
    facts = []
    for key, value in (mode.definition or {}).items():
        if key in KEYS and key not in _NOT_RULES and KEYS[key].choices and not isinstance(value, list):
            table, fact = key.partition(".")[0], Fact.of(KEYS[key], value)
            if table in ("goal", "limit"):
                fact.label = filled("{} · {}", tr("Goal") if table == "goal" else tr("Limit"), fact.label)
            if key not in ("goal", "limit"):
                facts.append(fact)
    return facts


def draw_terms(canvas: Canvas, box: Box, text: TermsText) -> None:
    panel(canvas, box)
    badge, words = box.inset(12).split_left(box.height - 24, 16)
    canvas.picture(f"icons/{text.icon}", block(canvas, badge, text.kind.color).inset(10))
    lettering(canvas, text.title, words.x, words.y + 16, 28, words.width, align="left")
    facts = joined(" · ", [filled("{}: {}", each.label, each.value) for each in text.facts])
    lines, size = wrapped_within(canvas, [facts], words.width, 17, 2)
    for row, line in enumerate(lines):
        canvas.text(line, words.x, words.y + 46 + row * 19, size, face="body")
