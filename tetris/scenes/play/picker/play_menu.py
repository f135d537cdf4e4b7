"""The cards under Play, and those under More modes."""

from collections.abc import Sequence
from functools import partial

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.text.words import tr
from tetris.game.modes.catalog import FAMILIES, MODES
from tetris.game.modes.daily import Daily
from tetris.game.modes.mode import Mode
from tetris.game.modes.opponents import OPPONENTS
from tetris.profile.games.archive import Archive
from tetris.profile.games.record import Table
from tetris.profile.mode_library import ModeLibrary
from tetris.profile.progress import streaks
from tetris.profile.progress.journey import Journey
from tetris.profile.progress.ladder import next_opponent
from tetris.profile.progress.medals import best_standing
from tetris.profile.settings.settings import Settings
from tetris.scenes.common.card_scene import CARD_GAP, CardScene, card_boxes
from tetris.scenes.common.options import OptionsScene
from tetris.scenes.common.setting_rows import folder_row
from tetris.scenes.play.journey.play_card import JourneyCard
from tetris.scenes.services.host import Host
from tetris.scenes.services.shell import Shell
from tetris.ui.text.record_text import result_text
from tetris.ui.widgets.cards import Badge, BadgeCard, PictureCard
from tetris.ui.widgets.items import Item, Link
from tetris.ui.widgets.pictogram import draw_badge, draw_mode_badge

_GROUPS = (
    (tr("Digging"), tr("Work down through grey rows."), FAMILIES["Digging"]),
    (tr("Challenges"), tr("Master one skill at a time."), FAMILIES["Technique"]),
    (tr("Retro"), tr("The console and the arcade."), ["classic", "master"]),
    (tr("Other games"), tr("Colours, mazes and more."), ["panels", "chains", "glide", "maze"]),
)


class PlayMenuScene(CardScene):
    """The Play scene offers the best-known ways to play, each with the player's standing in it."""

    def __init__(self, shell: Shell, archive: Archive, settings: Settings) -> None:
        super().__init__(shell, tr("Play"))
        self._archive, self._settings = archive, settings
        self.menu.replace_items(self.cards())
        self.menu.focus(1)  # Marathon stays three presses from the launch.

    def place_cards(self, box: Box) -> Sequence[Box]:
        featured, rest = box.split(0.27, CARD_GAP)
        return [featured, *card_boxes(rest, len(self.menu.items) - 1)]

    def cards(self) -> Sequence[Item]:
        go, records, day = self.shell.go, self._archive.records, streaks.today()
        streak = tr("Streak {days}", days=streaks.Streaks.of(self._archive).current(day))
        return [
            JourneyCard.of(Journey(records), go.journey, lambda: self.age),
            self._mode_card("marathon", tr("The classic game, with rising levels.")),
            self._mode_card("sprint"),
            self._mode_card("ultra"),
            PictureCard(
                tr("Vs CPU"),
                go.vs_cpu,
                picture="cpu",
                about=tr("Take on ten opponents."),
                note=tr("Next: {opponent}", opponent=OPPONENTS[next_opponent(records)])
                if records.matches
                else "",
            ),
            PictureCard(
                tr("Today’s game"),
                go.today,
                picture="today",
                about=tr("A new challenge every day."),
                note=streak
                if day in records.first_tries
                else tr("Mode: {title}", title=Daily(day).mode.title),
            ),
            PictureCard(
                tr("More modes"), go.more_modes, picture="more", about=tr("Relax, dig, or make your own.")
            ),
        ]

    def _mode_card(self, name: str, about: str = "") -> Item:
        mode, records = MODES[name], self._archive.records
        best = records.best(Table.of(mode, self._settings.chosen_for(mode)))
        return PictureCard(
            mode.title,
            partial(self.shell.go.choose_from, [mode]),
            picture=name,
            about=about or mode.tagline,
            note=tr("Best {result}", result=result_text(best)) if best else "",
            medal=best_standing(records, mode).medal,
        )


def _icon_badge(icon: str, color: str) -> Badge:
    return lambda canvas, box: draw_badge(canvas, icon, box, color)


def _mode_badge(mode: Mode, canvas: Canvas, box: Box) -> None:
    draw_mode_badge(canvas, mode, box)


class MoreModesScene(CardScene):
    """The More modes scene has a card for each group of related modes, and for the player's own."""

    def __init__(
        self, shell: Shell, archive: Archive, settings: Settings, host: Host, library: ModeLibrary
    ) -> None:
        super().__init__(shell, tr("More modes"))
        self._archive, self._settings, self._host, self._library = archive, settings, host, library

    def cards(self) -> Sequence[Item]:
        self._library.scan()
        cards = [
            self._group(MODES[name].title, MODES[name].tagline, [MODES[name]]) for name in ("zen", "practice")
        ]
        cards += [
            self._group(title, about, [MODES[name] for name in names]) for title, about, names in _GROUPS
        ]
        custom, own = [_icon_badge("sliders", "piece.T")], [_icon_badge("folder", "piece.L")]
        cards += [
            BadgeCard(
                tr("Custom game"),
                self.shell.go.custom_game,
                badges=custom,
                about=tr("Make a mode of your own."),
            ),
            BadgeCard(
                tr("Your modes"),
                self._list_own_modes,
                badges=own,
                about=tr("Those that you saved or were sent."),
            ),
        ]
        if recent := self._recent_modes():
            cards.append(self._group(tr("Recent"), tr("What you played lately."), recent))
        return cards

    def _group(self, title: str, about: str, modes: Sequence[Mode]) -> Item:
        badges = [partial(_mode_badge, mode) for mode in modes]
        return BadgeCard(title, partial(self.shell.go.choose_from, modes), badges=badges, about=about)

    def _recent_modes(self) -> list[Mode]:
        """Return the recent modes, without the Marathon that the list starts with unless it was played."""
        *names, oldest = self._settings.recent_modes
        if oldest != "marathon" or (names and MODES["marathon"] in self._archive.records.seconds):
            names.append(oldest)
        return list(filter(None, map(self._library.find, names)))

    def _list_own_modes(self) -> None:
        self.shell.scenes.push(_OwnModesScene(self.shell, self._host, self._library))


class _OwnModesScene(OptionsScene):
    """This scene lists the modes in the player's folder, and the files there that could not be loaded."""

    def __init__(self, shell: Shell, host: Host, library: ModeLibrary) -> None:
        self._library = library
        tip = tr("Drop a mode file on this window to play it, or keep it in")
        folder = folder_row(shell, host, tr("Mode files"), library.folder, tip)

        def rows() -> list[Item]:
            modes = [
                Link(mode.title, partial(shell.go.choose_from, [mode])).described(mode.tagline)
                for mode in library.modes.values()
            ]
            problems = [
                Link(tr("Not loaded"), partial(shell.notices.flash, why)).described(why, "warning")
                for why in library.problems
            ]
            return [*modes, *problems, folder]

        super().__init__(shell, tr("Your modes"), rows)

    def update(self, seconds: float) -> None:
        """Look at the folder once a second, since the player may have it open."""
        if int(self.age + seconds) > int(self.age):
            self._library.scan()
        super().update(seconds)
