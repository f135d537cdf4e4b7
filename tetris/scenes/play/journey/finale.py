"""The end of the Journey: everyone takes a bow, and the credits roll."""

from collections.abc import Callable, Sequence

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, Scrolled
from tetris.engine.scene import Mood
from tetris.engine.text.numbers import clock
from tetris.engine.text.words import filled, number, tr
from tetris.game.modes.opponents import OPPONENTS
from tetris.game.modes.worlds import STAGE_NAMES, WORLDS
from tetris.profile.games.records import Records
from tetris.profile.progress.journey import Journey, is_journey_game
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.play.journey.bosses import ruler_of
from tetris.scenes.play.journey.route import MAP_HEIGHT, MAP_WIDTH
from tetris.scenes.play.journey.stars import star_count
from tetris.scenes.play.results.ending import EndingScene
from tetris.scenes.services.scenery import TITLE_PLACE
from tetris.scenes.services.shell import Shell
from tetris.ui.views.podium import draw_character
from tetris.ui.widgets.basics import centered_paragraph
from tetris.ui.widgets.blocks import across_window, band, block, lettering
from tetris.ui.widgets.items import Item, MainAction, PushButton
from tetris.ui.widgets.portrait import Avatar

Credits = Sequence[tuple[str, str]]
"""Each credit is a heading and its text."""

_ENTRY_HEIGHT, _ENTRY_SECONDS, _FADE_HEIGHT = 170, 3.2, 50


def journey_figures(records: Records) -> list[tuple[str, str]]:
    journey, games = Journey(records), [each for each in records.results.values() if is_journey_game(each)]
    won = sum(each.is_won for each in journey.progress.values())
    return [
        (tr("Stars"), star_count(journey)),
        (tr("Stages"), filled("{}/{}", won, len(STAGE_NAMES))),
        (tr("Games"), number(len(games))),
        (tr("Lines"), number(sum(each.closing.lines for each in games))),
        (tr("Pieces"), number(sum(each.closing.pieces for each in games))),
        (tr("Time"), clock(round(sum(each.seconds for each in games)))),
    ]


class FinaleScene(EndingScene):
    """The finale gathers all the characters around the player, above the figures of the whole Journey."""

    def __init__(self, shell: Shell, records: Records, credits: Credits, leave: Callable[[], None]) -> None:
        super().__init__(
            shell, tr("Journey complete!"), tr("From the first line to the last boss."), TITLE_PLACE
        )
        self._figures, self._credits, self._leave = journey_figures(records), credits, leave
        self.celebrate()

    def back(self) -> None:
        self._leave()

    def _roll_credits(self) -> None:
        self.shell.scenes.replace(RollingCreditsScene(self.shell, self._credits, self._leave))

    def button_rows(self) -> tuple[Sequence[Item], Sequence[Item]]:
        return [MainAction(tr("Credits"), self._roll_credits)], [PushButton(tr("Map"), self.back)]

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        columns = 3 if box.is_tall else len(self._figures)
        box = box.centered(box.width, min(box.height, 760))
        cast, figures = box.split_bottom(92 * len(self._figures) // columns, 14)
        self._draw_cast(canvas, cast.centered(cast.width, min(cast.height, 380)))
        for (label, value), cell, letter in zip(
            self._figures, figures.grid(len(self._figures), columns, 8), "OISLAB", strict=True
        ):
            face = block(canvas, cell, f"piece.{letter}")
            name, amount = face.inset(6, 3).split_top(28)
            centered_paragraph(canvas, label, name, "panel", 19)
            lettering(canvas, value, *amount.center, 30, amount.width)

    def _draw_cast(self, canvas: Canvas, box: Box) -> None:
        """Draw the player in the middle, with two in a back row and three in a front row on each side."""
        band(canvas, across_window(canvas, box.inset(0, box.height * 0.22)), "piece.T")
        hero = min(box.height, box.width * 0.28)
        side, (x, y) = min(box.height * 0.52, (box.width - hero) / 6), box.center
        for index, opponent in enumerate(sorted(OPPONENTS, reverse=True)):
            place = index // 2
            is_behind = place < 2
            out = hero / 2 + side * (place + 1 if is_behind else place - 1.5)
            spot = Box(x + (out if index % 2 else -out), y + side * (-0.45 if is_behind else 0.42))
            Avatar(opponent).draw(canvas, spot.inset(-side / 2), "win", self.age + index * 0.23)
        draw_character(canvas, Avatar(), box.centered(hero, hero), "win", self.age)


class RollingCreditsScene(MenuScene):
    """This scene rolls the worlds and the credits past, and comes to rest on a word of thanks."""

    def __init__(self, shell: Shell, credits: Credits, leave: Callable[[], None]) -> None:
        super().__init__(shell)
        self._credits, self._leave = credits, leave
        self._last = len(WORLDS) + len(credits)
        self._position = 0.0
        """The entry of this number is in the middle of the window."""

    def back(self) -> None:
        self._leave()

    def _roll(self, entries: float) -> None:
        self._position = max(0, min(self._last, self._position + entries))

    def act(self, action: str) -> None:
        if action == "back" or (action == "select" and self._position == self._last):
            self.back()
        else:
            self._roll({"up": -1, "down": 1, "select": 1}.get(action, 0))

    def point(self, event: Input) -> None:
        if isinstance(event, Scrolled):
            self._roll(event.steps / 2)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._roll(seconds / _ENTRY_SECONDS)

    def hints(self) -> list[Hint]:
        return [self.hint_for("back", tr("Map"))]

    @property
    def mood(self) -> Mood:
        return Mood(TITLE_PLACE)

    def draw_content(self, canvas: Canvas) -> None:
        """With reduced motion, the entries step instead of rolling."""
        area = self.body._replace(y=self.header.y, height=self.footer.y - self.header.y)
        position = int(self._position) if canvas.reduced_motion else self._position
        for index in range(self._last + 1):
            box = area.centered(min(area.width, 820), _ENTRY_HEIGHT - 20)
            box = box.moved(0, (index - position) * _ENTRY_HEIGHT)
            margin = min(box.y - area.y, area.bottom - box.bottom) + _FADE_HEIGHT / 2
            if margin > 0:
                self._draw_entry(canvas.child(0, 0, alpha=min(1, margin / _FADE_HEIGHT)), box, index)

    def _draw_entry(self, canvas: Canvas, box: Box, index: int) -> None:
        if index < len(WORLDS):
            world, ruler = WORLDS[index], ruler_of(WORLDS[index])
            land, rest = box.split_left(box.height * MAP_WIDTH / MAP_HEIGHT)
            words, face = rest.split_left(rest.width - box.height)
            canvas.picture(f"worlds/{world.theme}", land)
            Avatar(ruler).draw(canvas, face, "win", self.age + index)
            x, y = words.center
            lettering(canvas, world.title, x, y - 20, 38, words.width - 20)
            lettering(canvas, OPPONENTS[ruler], x, y + 28, 26, words.width - 20, "gold")
        elif index < self._last:
            title, text = self._credits[index - len(WORLDS)]
            heading, words = box.split_top(50)
            lettering(canvas, title, *heading.center, 30, box.width, "gold")
            centered_paragraph(canvas, text, words.split_top(84)[0], size=23)
        else:
            lettering(canvas, tr("Thank you for playing!"), *box.center, 56, box.width, "gold")
            Avatar().draw(canvas, box.centered(160, 160).moved(0, 130), "win", self.age)
