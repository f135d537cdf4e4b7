"""The parts of the picture in which the player faces an opponent."""

from collections.abc import Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.modes.opponents import OPPONENTS, Opponent
from tetris.ui.widgets.basics import ease_out
from tetris.ui.widgets.blocks import block, lettering
from tetris.ui.widgets.portrait import Avatar

_NAME_HEIGHT, _NOTES_HEIGHT = 56, 92
_ENTRANCE_SECONDS, _SHOW_OFF_SECONDS = 0.25, 0.6


def fighter_layout(box: Box) -> tuple[Box, Box, Box]:
    """Return the boxes of a character's face, its name and its notes."""
    side = min(box.width, box.height - _NAME_HEIGHT - _NOTES_HEIGHT + 12)
    top, rest = box.centered(box.width, side + _NAME_HEIGHT + _NOTES_HEIGHT - 12).split_top(side - 12)
    return top.centered(side, side), *rest.split_top(_NAME_HEIGHT, 4)


def draw_fighter(
    canvas: Canvas,
    box: Box,
    avatar: Avatar,
    name: str,
    color: str,
    age: float,
    allies: Sequence[Opponent] = (),
) -> Box:
    """Draw a character in a spotlight, above its name. Return the room that is left under the name."""
    face, plate, notes = fighter_layout(box)
    side, top = face.width, face.centered(box.width, face.height - 12)
    canvas.rectangle(*face.inset(6), "panel", 0.75, radius=side / 2 - 6)
    canvas.rectangle(*face.inset(6), color, 0.6, radius=side / 2 - 6, fade=1)
    canvas.rectangle(*face.inset(6), "white", radius=side / 2 - 6, outline=6)
    arrived = 1 if canvas.reduced_motion else ease_out(age / _ENTRANCE_SECONDS)
    size = side * (0.8 + 0.2 * arrived) * (1 if avatar.bot else 0.86)
    avatar.draw(canvas, face.centered(size, size), "attack" if age < _SHOW_OFF_SECONDS else "calm", age)
    small = min(side / 4, box.width / max(1, len(allies)))
    row = top.split_bottom(small)[1].centered(small * len(allies), small)
    for ally, cell in zip(allies, row.grid(len(allies), max(1, len(allies))), strict=True):
        canvas.rectangle(*cell.inset(1), "panel", 0.8, radius=small / 2 - 1)
        Avatar(ally).draw(canvas, cell)
    plate = plate.centered(min(plate.width, 320), _NAME_HEIGHT - 4)
    plate = block(canvas, plate, color)
    lettering(canvas, name, *plate.center, 34, plate.width - 32)
    return notes


def draw_versus_sign(canvas: Canvas, box: Box) -> None:
    size = 128 if box.height > 125 else 96
    canvas.glow(*box.centered(size * 2.6, size * 1.7), "danger", 0.7)
    lettering(canvas, tr("VS"), *box.center, size, box.width, "gold")


def draw_difficulty(canvas: Canvas, box: Box, strength: int) -> None:
    label, pips = box.centered(min(box.width, 310), 14).split_left(116, 8)
    canvas.text(tr("Difficulty"), label.right, label.center[1], 17, "gold", align="right", room=label.width)
    for each, pip in zip(OPPONENTS, pips.grid(len(OPPONENTS), len(OPPONENTS), 4), strict=True):
        canvas.rectangle(
            *pip, "gold" if each <= strength else "white", 1 if each <= strength else 0.25, radius=4
        )
