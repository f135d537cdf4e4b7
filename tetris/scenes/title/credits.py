"""What the game is made of, and whose ideas it uses."""

from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.scenes.common.menu_scene import MenuScene
from tetris.ui.widgets.basics import MARGIN, SMALL, Box, heading, panel, paragraph

_CARD = Box(MARGIN, 106, 1100, 546)
_COLUMNS = (
    (
        (
            tr("The game"),
            tr(
                "Its code, scenery, tiles, two typefaces, music, sounds and translations"
                " were made for it, by language models."
            ),
        ),
        (
            tr("The idea"),
            tr(
                "Alexey Pajitnov invented Tetris."
                " This game is not made or approved by the owners of that name."
            ),
        ),
        (
            tr("Learned from"),
            tr("Techmino's modes, Cold Clear's search, and the structure of MonoGame's samples."),
        ),
        (
            tr("The players"),
            tr("The openers, kick tables and terms are the work of the game's community. So is fumen."),
        ),
    ),
    (
        (tr("Built on"), tr("Python, Arcade, pyglet and Pillow.")),
        (
            tr("With"),
            tr("NumPy, soundfile, tomlkit, platformdirs, filelock, polib, websockets and zeroconf."),
        ),
        (
            tr("Other letters"),
            tr("Liberation Sans, under the SIL Open Font License, writes what our typefaces cannot."),
        ),
        (
            tr("Colours"),
            tr("The colour-blind palettes are checked by the model of Machado, Oliveira and Fernandes."),
        ),
    ),
)


class CreditsScene(MenuScene):
    """The credits scene names the game's sources and libraries."""

    def draw_content(self, canvas: Canvas) -> None:
        heading(canvas, tr("Credits"))
        panel(canvas, _CARD)
        for column, entries in enumerate(_COLUMNS):
            for row, (title, text) in enumerate(entries):
                x, y = _CARD.x + 40 + column * 540, _CARD.y + 52 + row * 124
                canvas.text(title, x, y, SMALL + 2, "accent")
                paragraph(canvas, text, x, y + 32, 480)
