"""The layout and the look of one seat in the lobby."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import filled, joined, tr, tr_count
from tetris.game.modes.roster import ATTACK, HANDICAP, SPEED, Player, display_name
from tetris.ui.text.battle_text import team_name
from tetris.ui.widgets.basics import centered_paragraph, ease_out, keycap, panel
from tetris.ui.widgets.blocks import block, corner_cells, lettering
from tetris.ui.widgets.items import Action, Choice, Link
from tetris.ui.widgets.portrait import Avatar, player_color

_ROWS, _ROW_HEIGHT, _BUTTON_HEIGHT = 5, 42, 58
_ENTRANCE_SECONDS, _SHOW_OFF_SECONDS = 0.25, 0.6
HANDICAP_ROWS = (
    replace(ATTACK, tip=tr("Garbage sent to rivals. More makes it easier.")),
    replace(SPEED, tip=tr("How fast pieces fall. More makes it harder.")),
    replace(
        HANDICAP,
        label=lambda rows: tr_count("{count} row", "{count} rows", rows),
        tip=tr("Extra rows to clear. More makes it harder."),
    ),
)


class CardLayout(NamedTuple):
    """A card layout divides a seat's card into a portrait, some rows and a button."""

    card: Box
    portrait: Box
    rows: Sequence[Box]
    button: Box

    @classmethod
    def of(cls, card: Box) -> "CardLayout":
        row = min(_ROW_HEIGHT, card.height / 12)
        rest, button = card.inset(8).split_bottom(row * _BUTTON_HEIGHT / _ROW_HEIGHT, 2)
        portrait, rows = rest.split_bottom(_ROWS * row, 4)
        return cls(card, portrait, rows.grid(_ROWS, 1), button)


class CardChoice(Choice):
    """A card choice is narrow, so its value stands between two arrows at the ends of the row."""

    padding = 12

    def click(self, box: Box, x: float) -> bool:
        return self.adjust(-1 if x < box.x + box.width / 3 else 1)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        for arrow, x in (("‹", box.x + 5), ("›", box.right - 5)):
            canvas.text(arrow, x, box.center[1], 24, "accent", align="center")
        self._draw_value(canvas, box.inset(18, 0))

    def _draw_value(self, canvas: Canvas, box: Box) -> None:
        value, y = self._option.label(self.value), box.center[1]
        taken = min(box.width * 0.6, canvas.text_width(value, 18))
        canvas.text(self.label, box.x, y, 17, "dim", face="body", room=box.width - taken - 8)
        canvas.text(value, box.right, y, 18, align="right", room=box.width * 0.6)


class ColorChoice(CardChoice):
    """A colour choice shows its value as a patch of that colour."""

    def _draw_value(self, canvas: Canvas, box: Box) -> None:
        label, patch = box.split_left(box.width - 66, 6)
        canvas.text(self.label, box.x, box.center[1], 17, "dim", face="body", room=label.width)
        block(canvas, patch.centered(patch.width, 28), player_color(self.value), 5)


class OpponentChoice(CardChoice):
    """An opponent choice is confirmed, rather than stepped, when it is selected."""

    confirm: Callable[[], object]

    def select(self) -> bool:
        self.confirm()
        return True


class CardLink(Link):
    """A card link is a narrow row that does something."""

    padding = 12

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        y = box.center[1]
        canvas.text(self.label, box.x + 18, y, 18, face="body", room=box.width - 40)
        canvas.text("→", box.right, y, 17, "accent", align="right")


class JoinPrompt(Action):
    """A join prompt names a free device and a key on it. A click seats a person with that device."""

    padding = 14

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        taken = keycap(canvas, self.key, box.right, box.center[1], "right", "gold") + 8
        canvas.text(self.label, box.x, box.center[1], 18, face="body", room=box.width - taken)


def handicap_text(player: Player) -> str:
    """Describe how a player's game differs from the usual one, or return ""."""
    changed = [
        filled("+{}", option.label(value))
        if option.name == HANDICAP.name
        else joined(" ", [option.title, option.label(value)])
        for option, value in zip(HANDICAP_ROWS, (player.attack, player.speed, player.handicap), strict=True)
        if value != option.default
    ]
    return joined(" · ", changed) if changed else ""


def draw_character(canvas: Canvas, box: Box, player: Player, age: float, is_cheering: bool = False) -> None:
    """Draw a player's face above their name, on a block of their colour."""
    color = player_color(player.color or 0)
    face = block(canvas, box, color)
    corner_cells(canvas, face, min(22, face.height / 5), 0.2)
    top, name = face.inset(6).split_bottom(min(36, face.height * 0.3))
    side = min(top.width, top.height)
    spot = top.centered(side, side)
    canvas.rectangle(*spot, "panel", 0.7, radius=side / 2)
    canvas.rectangle(*spot, "white", radius=side / 2, outline=4)
    arrived = 1 if canvas.reduced_motion else ease_out(age / _ENTRANCE_SECONDS)
    size = side * (0.7 + 0.3 * arrived) * (1 if player.bot else 0.82)
    Avatar(player.bot, color).draw(
        canvas,
        spot.centered(size, size),
        "win" if is_cheering else "attack" if age < _SHOW_OFF_SECONDS else "calm",
        age,
    )
    lettering(
        canvas,
        display_name(player.name, player.bot),
        *name.center,
        min(28, name.height, name.width // 6),
        name.width,
    )


def draw_seat(
    canvas: Canvas, layout: CardLayout, player: Player, device: str, age: float, is_ready: bool
) -> None:
    panel(canvas, layout.card, alpha=0.94)
    canvas.rectangle(*layout.card, player_color(player.color or 0), radius=16, outline=4)
    portrait, caption = layout.portrait.split_bottom(44)
    draw_character(canvas, portrait, player, age, is_ready)
    above, below = caption.grid(2, 1)
    team = team_name(player.team) if player.team else ""
    for text, line, color in (
        (joined(" · ", [device, team]), above, "text"),
        (handicap_text(player), below, "gold"),
    ):
        canvas.text(text, *line.center, 16, color, align="center", face="body", room=line.width)


def draw_empty_seat(canvas: Canvas, layout: CardLayout, number: int, invitation: str) -> None:
    panel(canvas, layout.card, alpha=0.9 if invitation else 0.55)
    top, words = layout.portrait.split_bottom(64)
    side = min(top.width, top.height) - 16
    spot = top.centered(side, side)
    canvas.rectangle(*spot, "white", 0.08, radius=side / 2)
    canvas.rectangle(*spot, "gold" if invitation else "dim", 0.8, radius=side / 2, outline=3)
    lettering(canvas, str(number), *spot.center, min(64, side * 0.6), side, "gold" if invitation else "dim")
    centered_paragraph(canvas, invitation, words.inset(8, 2), "gold", 22)


def draw_ready(canvas: Canvas, layout: CardLayout) -> None:
    rows = layout.rows[0]._replace(height=layout.rows[-1].bottom - layout.rows[0].y)
    sign, note = rows.inset(8, 14).split_bottom(56, 6)
    face = block(canvas, sign, "good")
    mark, word = face.inset(8).split_bottom(40)
    canvas.picture("icons/check", mark.centered(mark.height, mark.height), tint="panel")
    lettering(canvas, tr("Ready"), *word.center, 34, word.width)
    centered_paragraph(canvas, tr("Waiting for the others"), note, "dim", 18)
