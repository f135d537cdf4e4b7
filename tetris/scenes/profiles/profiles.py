"""The scene that lists the profiles."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.input import Input, KeyDown
from tetris.engine.text.words import tr
from tetris.profile.profiles import Profile, Profiles
from tetris.scenes.common.card_scene import CARD_GAP, CardScene
from tetris.scenes.common.menu_scene import Hint
from tetris.scenes.profiles.naming import ask_for_new_profile
from tetris.scenes.profiles.profile import ProfileScene
from tetris.scenes.profiles.profile_card import ProfileCard
from tetris.scenes.services.shell import Shell
from tetris.ui.widgets.items import Item

_CARD_WIDTH, _CARD_HEIGHT = 290, 350


class ProfilesScene(CardScene):
    """The profiles scene has a card for each profile, and one that creates another."""

    def __init__(self, shell: Shell, profiles: Profiles, switches: bool) -> None:
        """If it `switches`, choosing a card says who is playing. Otherwise it opens the profile's page."""
        super().__init__(shell, tr("Who is playing?") if switches else tr("Profiles"))
        self._profiles, self._switches = profiles, switches
        self._focus_next: Profile | None = profiles.current

    def cards(self) -> Sequence[Item]:
        profiles, choose = self._profiles, self._switch if self._switches else self._edit
        profiles.refresh()
        for profile in profiles.all:
            profile.open()
        cards = [
            ProfileCard(each.name, partial(choose, each), profile=each, is_playing=each is profiles.current)
            for each in profiles.all
        ]
        create = partial(ask_for_new_profile, self.shell, profiles, self._created)
        return [*cards, ProfileCard(tr("New profile"), create)]

    def shown(self) -> None:
        super().shown()
        if self._focus_next in self._profiles.all:
            self.menu.focus(self._profiles.all.index(self._focus_next))
        self._focus_next = None

    def _created(self, profile: Profile) -> None:
        self._focus_next = profile
        if not self._switches:
            self._edit(profile)

    def _switch(self, profile: Profile) -> None:
        self.shell.scenes.pop()
        self._profiles.switch_to(profile)

    def _edit(self, profile: Profile) -> None:
        self.shell.scenes.push(ProfileScene(self.shell, self._profiles, profile))

    @property
    def _deletable(self) -> Profile | None:
        card = self.menu.current
        return card.profile if isinstance(card, ProfileCard) and len(self._profiles.all) > 1 else None

    def _ask_to_delete(self) -> None:
        if profile := self._deletable:
            self.shell.scenes.push(page := ProfileScene(self.shell, self._profiles, profile))
            page.ask_to_delete()

    def handle(self, event: Input) -> None:
        if isinstance(event, KeyDown) and event.key in ("delete", "pad_y"):
            self._ask_to_delete()
        else:
            super().handle(event)

    def hints(self) -> list[Hint]:
        delete = Hint("pad_y" if self.shell.keys.using_pad else "delete", tr("Delete"), self._ask_to_delete)
        return [*super().hints(), *([delete] if self._deletable else [])]

    def draw_content(self, canvas: Canvas) -> None:
        note = "" if self._switches else tr("Choose one to rename, recolour or delete it.")
        self.draw_heading(canvas, self._title, note)
        self.menu.draw(canvas)

    def place_cards(self, box: Box) -> Sequence[Box]:
        """Use the number of columns that gives the largest cards, but keep a few from filling the window."""
        count = len(self.menu.items)

        def scale(columns: int) -> float:
            return min(
                1, box.width / columns / _CARD_WIDTH, box.height / ceil(count / columns) / _CARD_HEIGHT
            )

        columns = max(range(count, 0, -1), key=scale)
        rows = ceil(count / columns)
        width, height = min(box.width, columns * _CARD_WIDTH), min(box.height, rows * _CARD_HEIGHT)
        return box.centered(width, height).grid(count, columns, CARD_GAP)
