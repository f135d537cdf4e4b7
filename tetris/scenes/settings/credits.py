"""What the game is made of, and whose ideas it uses."""

from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.scenes.common.menu_scene import MenuScene
from tetris.ui.widgets.basics import panel, paragraph

_COLUMNS = (
    (
        (
            tr("The game"),
            tr(
                "Its code, scenery, pictures, tiles, two typefaces, music, sounds and translations"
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
            tr(
                "NumPy, soundfile, tomli, tomlkit, platformdirs, filelock, polib, msgspec,"
                " charset-normalizer, truststore, websockets, ifaddr and zeroconf."
            ),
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
CREDITS = tuple(entry for column in _COLUMNS for entry in column)


class CreditsScene(MenuScene):
    """The credits scene names the game's sources and libraries."""

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Credits"))
        panel(canvas, self.body)
        entries = [entry for row in zip(*_COLUMNS, strict=True) for entry in row]
        for (title, text), box in zip(
            entries, self.body.inset(32, 20).grid(len(entries), 2, 20), strict=True
        ):
            canvas.text(title, box.x, box.y + 14, 18, "accent", room=box.width)
            paragraph(canvas, text, box.x, box.y + 44, box.width, bottom=box.bottom)
