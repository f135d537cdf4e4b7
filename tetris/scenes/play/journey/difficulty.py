"""The scenes in which the player chooses how hard the Journey is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.scene import Mood
from tetris.engine.text.words import tr
from tetris.game.modes.stage import ASSISTS, DIFFICULTY
from tetris.game.modes.worlds import WORLDS
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.card_scene import CARD_GAP, CardScene
from tetris.scenes.common.options import OptionsScene
from tetris.scenes.common.setting_rows import setting_rows
from tetris.scenes.play.journey.stars import draw_lines
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import centered_paragraph
from tetris.ui.widgets.blocks import block, corner_cells, lettering
from tetris.ui.widgets.cards import RADIUS, MenuCard
from tetris.ui.widgets.items import Item
from tetris.ui.widgets.portrait import Avatar, Expression

_PLAYERS = {
    "easy": tr("I’m new to this, or I like to take my time."),
    "normal": tr("I’ve played before, and I enjoy a fair challenge."),
    "hard": tr("I play a lot, and I want to be pushed."),
}
_LOOKS: dict[str, tuple[str, Expression]] = {
    "easy": ("piece.S", "win"),
    "normal": ("piece.J", "calm"),
    "hard": ("piece.Z", "attack"),
}


@dataclass(kw_only=True)
class _PlayerCard(MenuCard):
    """A player card describes the kind of player whom one difficulty suits."""

    difficulty: str

    def _draw_plate(self, canvas: Canvas, box: Box, focused: bool) -> None:
        block(canvas, box.inset(-3), "gold" if focused else _LOOKS[self.difficulty][0], RADIUS)

    def draw_face(self, canvas: Canvas, box: Box, focused: bool) -> None:
        top, words = box.inset(10).moved(0, -4).split_bottom(min(110, box.height * 0.3))
        corner_cells(canvas, top, 30, 0.14)
        face, title = top.split_bottom(58)
        side = min(face.width, face.height, 260)
        Avatar().draw(canvas, face.centered(side, side), _LOOKS[self.difficulty][1])
        lettering(canvas, self.label, *title.center, 40, title.width - 12)
        canvas.rectangle(*words, "white", radius=RADIUS - 6)
        centered_paragraph(canvas, _PLAYERS[self.difficulty], words.inset(12, 6), "panel", 23)


class FirstVisitScene(CardScene):
    """This scene asks what kind of player has come, and sets the difficulty to suit."""

    def __init__(self, shell: Shell, settings: Settings, suggested: str, go_on: Callable[[], None]) -> None:
        super().__init__(shell, tr("Which sounds like you?"))
        self._settings, self._go_on = settings, go_on
        self.menu.replace_items(self.cards())
        self.menu.focus(DIFFICULTY.choices.index(suggested))

    def cards(self) -> Sequence[Item]:
        return [
            _PlayerCard(DIFFICULTY.label(each), partial(self._choose, each), difficulty=each)
            for each in DIFFICULTY.choices
        ]

    def _choose(self, difficulty: str) -> None:
        self._settings.set("journey", DIFFICULTY.name, difficulty)
        self._go_on()

    def place_cards(self, box: Box) -> Sequence[Box]:
        box = box.centered(box.width, min(box.height, 1100 if box.is_tall else 520))
        cards, self._note = box.inset(0, 8).split_bottom(50, 18)
        return cards.grid(len(self.menu.items), 1 if box.is_tall else len(self.menu.items), CARD_GAP)

    @property
    def mood(self) -> Mood:
        return Mood(WORLDS[0].theme, brightness=0.85)

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        canvas.rectangle(*self._note, "card", 0.9, radius=16)
        note = tr("Every choice earns the same stars, and you can change it at any time.")
        centered_paragraph(canvas, note, self._note.inset(16, 2))


def assists_label(settings: Settings) -> str:
    count = sum(settings["journey"][each.name] for each in ASSISTS)
    return tr("Assists: {count}", count=count) if count else tr("Assists")


class AssistsScene(OptionsScene):
    """The assists scene sets the difficulty and the assists, which all stages share."""

    def __init__(self, shell: Shell, settings: Settings) -> None:
        self._settings = settings
        super().__init__(shell, tr("Play it your way"), self._settings_rows)

    def _settings_rows(self) -> list[Item]:
        difficulty, *assists = setting_rows(
            self.shell, self._settings, "journey", DIFFICULTY.name, *(each.name for each in ASSISTS)
        )
        return [difficulty.described(_PLAYERS[self._settings["journey"][DIFFICULTY.name]]), *assists]

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        self.menu.place(self.menu.box._replace(height=min(self.menu.box.height, 380) - 90))

    def draw_content(self, canvas: Canvas) -> None:
        super().draw_content(canvas)
        rows = self.menu.filled_box
        note = Box(rows.x - 12, rows.bottom + 102, rows.width + 24, 76)
        canvas.rectangle(*note, "card", 0.9, radius=16)
        star, words = note.inset(20, 6).split_left(44, 16)
        canvas.picture("worlds/star", star.centered(44, 44))
        text = tr("Use whatever makes it fun. Assisted games earn stars, and have score tables of their own.")
        draw_lines(canvas, text, words, 20)
