"""The page of one profile."""

from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.errors import GameError
from tetris.engine.text.words import joined, tr, tr_count
from tetris.game.rules.options import Option
from tetris.profile.profile_folders import COLORS
from tetris.profile.profiles import Profile, Profiles
from tetris.scenes.common.menu_scene import MenuScene
from tetris.scenes.common.question import QuestionScene, answer
from tetris.scenes.profiles.naming import ask_for_name
from tetris.scenes.profiles.profile_card import ProfileCard
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.basics import GUTTER, centered_paragraph, panel
from tetris.ui.widgets.items import Action, Choice, Item, Link, MainAction
from tetris.ui.widgets.menu import ListMenu
from tetris.ui.widgets.portrait import player_color

_COLOR = Option("color", tr("Colour"), COLORS, 0)
_SWATCH = 34


class _SwatchChoice(Choice):
    """A colour choice shows every colour as a swatch, which can be clicked."""

    @staticmethod
    def _swatches(row: Box) -> list[Box]:
        width = min(_SWATCH * len(COLORS), row.width * 0.62)
        return row.split_left(row.width - width)[1].grid(len(COLORS), len(COLORS))

    def click(self, box: Box, x: float) -> bool:
        hit = [color for color, swatch in enumerate(self._swatches(box)) if swatch.x <= x < swatch.right]
        self._put(hit[0] if hit else (self.value + 1) % len(COLORS))
        return True

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        swatches = self._swatches(box)
        self.draw_label(canvas, box, focused, swatches[0].x - box.x - 8)
        for color, cell in enumerate(swatches):
            swatch = cell.centered(cell.width - 10, cell.width - 10)
            canvas.rectangle(*swatch, player_color(color), radius=5)
            if color == self.value:
                canvas.rectangle(*swatch.inset(-5), "white", radius=9, outline=3)


class ProfileScene(MenuScene):
    """The profile scene switches to a profile, renames it, recolours it or deletes it."""

    menu: ListMenu

    def __init__(self, shell: Shell, profiles: Profiles, profile: Profile) -> None:
        super().__init__(shell)
        self._profiles, self._profile = profiles, profile
        is_playing = profile is profiles.current
        self._card = ProfileCard(profile.name, bool, profile=profile, is_playing=is_playing)
        rename = partial(profiles.rename, profile)
        rows: list[Item] = [
            Link(
                tr("Name"),
                lambda: ask_for_name(shell, tr("Name"), profile.name, rename),
                lambda: profile.name,
            ).described(icon="person"),
            _SwatchChoice(_COLOR, lambda: profile.color, partial(profiles.recolor, profile)).described(
                icon="sliders"
            ),
        ]
        if not is_playing:
            rows.insert(0, MainAction(tr("Switch to this profile"), partial(profiles.switch_to, profile)))
        if len(profiles.all) > 1:
            rows.append(Link(tr("Delete this profile"), self.ask_to_delete).described(icon="warning"))
        self.menu = ListMenu(rows, shell.audio.play, row_height=62)

    def ask_to_delete(self) -> None:
        if not (summary := self._card.summary) or self._profile.archive.progress:
            self.shell.notices.flash(tr("Reading replays"))  # The question must not understate the loss.
            return
        counts = [
            tr_count("{count} game", "{count} games", summary.games),
            tr_count("{count} star", "{count} stars", summary.stars),
            tr_count("{count} medal", "{count} medals", summary.medals),
        ]
        lines = [
            joined(" · ", counts),
            tr("All of these go for good, with the profile’s replays, saved games, achievements and keys."),
        ]
        answers = [
            Action(tr("Keep it"), self.shell.scenes.pop),
            answer(self.shell, tr("Delete"), self._delete),
        ]
        title = tr("Delete {name}?", name=self._profile.name)
        self.shell.scenes.push(QuestionScene(self.shell, title, lines, answers))

    def _delete(self) -> None:
        self.shell.scenes.pop()  # This comes first, since a change of profile replaces every scene.
        try:
            self._profiles.delete(self._profile)
        except GameError as error:
            self.shell.notices.flash(str(error))
        else:
            self.shell.notices.flash(tr("{name} was deleted.", name=self._profile.name))

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        if self.body.is_tall:
            card, self._panel = self.body.centered(min(self.body.width, 640), 740).split_top(340, GUTTER)
        else:
            card, self._panel = self.body.centered(min(self.body.width, 940), 370).split_left(290, GUTTER)
        self._card_box = card.centered(284, card.height - 6)
        rows, self._note_box = self._panel.inset(12).split_bottom(90)
        self.menu.place(rows)

    def draw_content(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, tr("Profiles"))
        self._card.draw(canvas, self._card_box, focused=False)
        panel(canvas, self._panel, alpha=0.88)
        self.menu.draw(canvas)
        note = tr("Each profile has its own keys, handling, records and Journey.")
        centered_paragraph(canvas, note, self._note_box.inset(16, 5), "dim", 18)
