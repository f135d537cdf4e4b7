"""The title screen."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tetris.engine.box import Box
from tetris.engine.canvas import Canvas
from tetris.engine.scene import Mood
from tetris.engine.text.words import joined, tr
from tetris.game.modes.catalog import MODES
from tetris.profile.games.suspended import Suspended
from tetris.profile.profiles import Profiles
from tetris.scenes.common.menu_scene import Hint, MenuScene
from tetris.scenes.common.question import QuestionScene
from tetris.scenes.services.scenery import TITLE_PLACE
from tetris.scenes.services.shell import Shell
from tetris.training.exercises.progress import is_beginner
from tetris.ui.text.record_text import suspended_time_text
from tetris.ui.widgets.basics import progress_note
from tetris.ui.widgets.blocks import across_window, band, block, corner_cells, focus_rim, lettering, ornament
from tetris.ui.widgets.items import Action, Item
from tetris.ui.widgets.logo import LOGO_HEIGHT, LOGO_WIDTH, draw_logo
from tetris.ui.widgets.menu import GridMenu
from tetris.ui.widgets.pictogram import draw_badge
from tetris.ui.widgets.portrait import Avatar, player_color

if TYPE_CHECKING:
    from tetris.scenes.common.preview import Preview

_GAMES_AS_A_NEWCOMER = 3
_DEMO_FADE_SECONDS = 0.2
_SWITCH_WIDTH = 200
_ONLOOKERS = ((None, 0.15, 0.36), (3, 1, 0.36))
"""Each is a character, its place along the floor, and its size as a share of the demo's."""


@dataclass(kw_only=True)
class _Door(Action):
    """A door is one choice of the title screen. With the focus, it slides out and says what
    is behind it.
    """

    color: str
    about: str
    note: str = ""
    """This is always shown, in place of `about`."""

    padding = 0

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        """Draw nothing, since the rim must lie over the doors on either side."""

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        plate = box._replace(width=box.width - (0 if focused else 44)).inset(0, 3 if focused else -1)
        face = block(canvas, plate, self.color)
        corner_cells(canvas, face, min(26, face.height / 2 - 4))
        if focused:
            focus_rim(canvas, plate)
        badge, text = face.split_left(face.height, 10)
        draw_badge(canvas, self.icon, badge.inset(9), self.color)
        about, y, room = self.note or (self.about if focused else ""), face.center[1], text.width - 14
        size = 30 if box.height < 80 else 36
        lettering(canvas, self.label, text.x, y - (13 if about else 1), size, room, align="left")
        canvas.text(about, text.x, y + size * 0.58, 18, "panel", face="body", room=room)


@dataclass(kw_only=True)
class _ProfileSwitch(Action):
    """The profile switch shows who is playing. It appears only if there is someone else to choose."""

    color: str

    padding = 0

    def draw_focus(self, canvas: Canvas, box: Box) -> None:
        focus_rim(canvas, box)

    def draw(self, canvas: Canvas, box: Box, focused: bool) -> None:
        face, name = block(canvas, box, "card").inset(8, 2).split_left(40, 8)
        Avatar(None, self.color).draw(canvas, face.centered(40, 40), "win" if focused else "calm")
        canvas.text(self.label, name.x, name.center[1], 20, "white", room=name.width - 16)
        canvas.text("›", name.right, name.center[1], 20, "accent", align="right")


class TitleScene(MenuScene):
    """The title scene shows the doors to the rest of the game, beside a demo."""

    menu: GridMenu

    def __init__(self, shell: Shell, profiles: Profiles) -> None:
        super().__init__(shell)
        self._profiles, profile = profiles, profiles.current
        self._archive, self._settings, self._log = profile.archive, profile.settings, profile.training
        self._suspended: Suspended | None = None
        self._build_menu()
        self._demo: Preview | None = None
        self._demo_alpha = 0.0

    def start_demo(self) -> None:
        """Fade the demo in. The program's first frame is drawn without it, since it needs the bot."""
        from tetris.scenes.common.preview import Preview

        self._demo = Preview(MODES["marathon"], MODES["marathon"].defaults)

    @property
    def _pulse(self) -> float:
        return self._demo.pulse if self._demo else 0

    def _is_new(self) -> bool:
        archive = self._archive
        has_played_little = not archive.is_loading and archive.records.totals["games"] < _GAMES_AS_A_NEWCOMER
        return has_played_little and is_beginner(self._log.outcomes)

    def _build_menu(self) -> None:
        go, had_continue = self.shell.go, self._suspended is not None
        self._suspended = latest = self._archive.latest_suspended()
        self._offers_lesson = self._is_new()
        lesson = tr("New here? Try a one-minute lesson") if self._offers_lesson else ""
        play = tr("On your own, or against the CPU")
        doors = {
            "play": _Door(tr("Play"), go.play_menu, color="piece.I", about=play),
            "together": _Door(
                tr("Together"), go.together, color="piece.L", about=tr("With friends, here or online")
            ),
            "learn": _Door(
                tr("Learn"), go.learn, color="piece.S", about=tr("Lessons and puzzles"), note=lesson
            ),
            "records": _Door(
                tr("Records"), go.records, color="piece.O", about=tr("Replays, scores and medals")
            ),
            "settings": _Door(
                tr("Settings"), go.settings, color="piece.E", about=tr("Sound, language and controls")
            ),
        }
        if latest:
            note = joined(" ", [latest.mode.title, suspended_time_text(latest)])
            resume = _Door(
                tr("Continue"), lambda: go.continue_game(latest.path), color="piece.A", about="", note=note
            )
            doors = {"continue": resume} | doors
        items: list[Item] = [door.described(icon=icon) for icon, door in doors.items()]
        self._door_count = len(items)
        if len(self._profiles.all) > 1:
            profile = self._profiles.current
            items.append(_ProfileSwitch(profile.name, go.who_is_playing, color=player_color(profile.color)))
        self.menu.replace_items(items)
        if latest and not had_continue:
            self.menu.focus(0)

    def arrange(self, area: Box) -> None:
        super().arrange(area)
        box, count = (
            self.body._replace(y=self.header.y + 32, height=self.body.height + self.header.height - 40),
            self._door_count,
        )
        if box.is_tall:
            self._logo, rest = box.split_top(box.width * 0.2, 30)
            self._demo_box, doors = rest.split_bottom(min(rest.height * 0.55, 104 * count), 30)
            doors = doors.centered(min(doors.width, 640), doors.height)
        else:
            left, self._demo_box = box.split_left(min(540, box.width * 0.5), 30)
            self._logo, doors = left.split_top(left.width * LOGO_HEIGHT / LOGO_WIDTH, 40)
            doors = doors._replace(width=min(doors.width, 500), height=min(doors.height, 96 * count))
        switch = Box(box.right - _SWITCH_WIDTH, self._demo_box.y - 12, _SWITCH_WIDTH, 56)
        self.menu.boxes = doors.grid(count, 1)
        if len(self.menu.items) > count:
            self.menu.boxes = [*self.menu.boxes, switch]
            self._demo_box = self._demo_box.split_top(28)[1]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._demo:
            self._demo_alpha = min(1.0, self._demo_alpha + seconds / _DEMO_FADE_SECONDS)
            self._demo.update(seconds, moving=not self._settings["accessibility"]["reduced_motion"])
        if (self._archive.latest_suspended(), self._is_new()) != (self._suspended, self._offers_lesson):
            self._build_menu()

    def shown(self) -> None:
        super().shown()
        self._archive.find_suspended()
        self._build_menu()

    @property
    def mood(self) -> Mood:
        return Mood(TITLE_PLACE, 1, self._pulse)

    def act(self, action: str) -> None:
        if action == "right" and self.menu.index < self._door_count < len(self.menu.items):
            self.shell.audio.play("menu_move")  # The switch is on the right, but in line with no door.
            self.menu.focus(self._door_count)
        else:
            super().act(action)

    def back(self) -> None:
        """Ask first, so that a stray Esc never quits."""
        scenes = self.shell.scenes
        answers = [Action(tr("Quit"), scenes.clear), Action(tr("Keep playing"), scenes.pop)]
        scenes.push(QuestionScene(self.shell, tr("Quit the game?"), [], answers))

    def hints(self) -> list[Hint]:
        return [
            self.hint_for("select", tr("Select")),
            Hint(self.shell.keys.hint("help"), tr("How to play"), lambda: self.shortcut("help")),
            self.hint_for("back", tr("Quit")),
        ]

    def shortcut(self, action: str) -> None:
        if action == "help":
            self.shell.go.help(self._settings.last_mode)

    def draw_content(self, canvas: Canvas) -> None:
        demo = self._demo_box
        wall = demo.split_bottom(demo.height * 0.5)[1].moved(0, -demo.height * 0.1)
        band(canvas, across_window(canvas, wall), "piece.T")
        ornament(canvas, "S", demo.x + demo.width * 0.1, wall.y - 40, 110, self.age)
        if self._demo:
            self._draw_demo(canvas.child(0, 0, alpha=self._demo_alpha), self._demo)
        tile = int(min(self._logo.width / LOGO_WIDTH, self._logo.height / LOGO_HEIGHT) + 0.01)
        draw_logo(
            canvas.child(*self._logo.centered(tile * LOGO_WIDTH, tile * LOGO_HEIGHT)[:2], tile), self.age
        )
        self.menu.draw(canvas)
        if progress := self._archive.progress:
            progress_note(canvas, self.footer, tr("Reading replays"), *progress)

    def _draw_demo(self, canvas: Canvas, preview: "Preview") -> None:
        demo = self._demo_box
        preview.draw(canvas, demo.inset(0, 10).moved(0, -10))
        side = min(demo.width, demo.height)
        for bot, along, size in _ONLOOKERS:
            box = Box(
                demo.center[0] + side * (along - 0.5 - size * 0.7),
                demo.bottom - side * size + 10,
                side * size,
                side * size,
            )
            avatar = Avatar(bot, player_color(self._profiles.current.color))
            avatar.draw(canvas, box, "win" if self._pulse > 0.05 else "calm", self.age + along)
