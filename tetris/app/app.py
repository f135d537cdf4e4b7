"""The root of all scenes, and what they share."""

from collections.abc import Callable
from pathlib import Path

from tetris.app.host import Host
from tetris.engine.canvas import STAGE_HEIGHT, STAGE_WIDTH, Canvas
from tetris.engine.clock import LONGEST_FRAME
from tetris.engine.input import (
    FileDropped,
    FocusLost,
    Input,
    Interrupted,
    KeyDown,
    KeyUp,
    PadUnplugged,
    PointerDown,
)
from tetris.engine.scene import SceneStack
from tetris.modes.catalog import MODES
from tetris.modes.mode import SECOND_PLAYER, Options
from tetris.storage.disk_writer import DiskWriter
from tetris.storage.games.archive import Archive
from tetris.storage.paths import Paths
from tetris.storage.playlist import Playlist
from tetris.storage.settings.key_names import is_pad_key
from tetris.storage.settings.keymaps import MENU_KEYS, KeyMap, action_for, works_menus
from tetris.storage.settings.schema import HANDLING_SECTIONS
from tetris.storage.settings.settings import Settings
from tetris.ui.style.theme import Theme, level_hue, theme_for
from tetris.ui.widgets.basics import SMALL
from tetris.ui.widgets.notices import Notices

# After input or any other change, a still scene keeps drawing this long, for its transitions.
_SETTLING_SECONDS = 1.0
_DUCKED = 0.3


class App:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.paths = Paths.find()
        self.writer = DiskWriter()
        self.settings = Settings(self.paths.settings, self.writer)
        self.archive = Archive(self.paths, self.writer)
        self.playlist = Playlist(self.paths.music)
        self.scenes = SceneStack()
        self.notices = Notices()
        self.open_file: Callable[[Path], None] = lambda path: None

        self.focused = True
        self.pads: list[int] = []
        """The devices that are plugged in."""
        self.using_pad = False
        self.frame_ms = 0.0
        self.hue = self._shown_hue = level_hue(1)
        """Where the backdrop's colour is heading."""
        self._seconds = self._since_change = 0.0

    # What the window should be doing

    @property
    def finished(self) -> bool:
        return self.scenes.top is None

    @property
    def resting(self) -> bool:
        """Whether nothing on screen needs to move."""
        scene = self.scenes.top
        still = scene is None or scene.is_still(self.focused)
        return still and self._since_change > _SETTLING_SECONDS and not self.notices.waiting

    @property
    def theme(self) -> Theme:
        return theme_for(**self.settings["accessibility"])

    @property
    def music(self) -> tuple[Path | None, float]:
        """The track and its volume."""
        sound, scene = self.settings["sound"], self.scenes.top
        volume = 0 if sound["muted"] else sound["music"] / 100
        return self.playlist.current(sound["track"]), volume * (_DUCKED if scene and scene.ducks_music else 1)

    # For scenes

    def sound(self, name: str) -> None:
        sound = self.settings["sound"]
        if sound["effects"] and not sound["muted"]:
            self.host.play_sound(name, sound["effects"] / 100)

    def skip_track(self, track: Path, reason: str) -> None:
        self.playlist.skip(track)
        self.notices.add(f"{reason.rstrip('.')}. It is skipped.")

    def options_for(self, mode: str) -> Options:
        """The player's handling, and the options that they last chose for a mode."""
        return {**self.handling_for(mode), **self.settings[f"modes.{mode}"]}

    def handling_for(self, mode: str) -> Options:
        first, second = (self.settings[section] for section in HANDLING_SECTIONS)
        two = len(MODES[mode].keys) > 1
        return first | {SECOND_PLAYER + name: value for name, value in second.items() if two}

    def keys_in_hand(self, context: str, on_pad: bool | None = None, ctrl: bool = True) -> KeyMap:
        """A context's keys, by default on the device that was used last."""
        on_pad = self.using_pad if on_pad is None else on_pad
        keymap = MENU_KEYS if context == "menu" else self.settings.keys[context]
        return {
            action: [key for key in keys if is_pad_key(key) == on_pad and (ctrl or not key.endswith("_ctrl"))]
            for action, keys in keymap.items()
        }

    def key_hint(self, action: str) -> str:
        """The key to name for a menu or system action; "" if it has none."""
        keys = MENU_KEYS.get(action) or self.settings.keys["system"][action]
        return next((key for key in keys if is_pad_key(key) == self.using_pad), "")

    # The loop

    def handle(self, event: Input) -> None:
        self._since_change = 0.0
        scene = self.scenes.top
        if scene is None:
            return
        if isinstance(event, KeyDown | PointerDown):
            self.focused = True
            self.using_pad = isinstance(event, KeyDown) and is_pad_key(event.key)
        elif isinstance(event, FocusLost):
            self.focused = False
        elif isinstance(event, PadUnplugged):
            self.using_pad = False
            self.notices.add("Gamepad unplugged")

        if isinstance(event, FileDropped):
            scene.handle(Interrupted())
            self.open_file(event.path)
        elif scene.takes_text or not self._take_shortcut(event):
            scene.handle(event)
        self.scenes.settle()

    def _take_shortcut(self, event: Input) -> bool:
        if not isinstance(event, KeyDown | KeyUp) or works_menus(event.key):
            return False
        shortcut = action_for(self.settings.keys["system"], event.key)
        if shortcut == "fullscreen" and isinstance(event, KeyUp):  # A new window would miss the release.
            self.settings.set("display", "fullscreen", not self.settings["display"]["fullscreen"])
        elif shortcut == "mute" and isinstance(event, KeyDown):
            self.settings.set("sound", "muted", not self.settings["sound"]["muted"])
            self.notices.flash("Sound off" if self.settings["sound"]["muted"] else "Sound on")
        else:
            return False
        return True

    def update(self, seconds: float) -> None:
        self._since_change += seconds
        if seconds > LONGEST_FRAME:
            seconds = 0.0
        self.scenes.settle()
        if scene := self.scenes.top:
            scene.update(seconds)
        self.scenes.settle()
        if scene is not self.scenes.top or self.notices.waiting:
            self._since_change = 0.0
        while self.writer.notices:
            self.notices.add(self.writer.notices.popleft())
        self.notices.update(seconds)
        if self._since_change > _SETTLING_SECONDS:
            self.settings.save()
        if not self.theme.reduced_motion:
            self._seconds += seconds
        # Hue is a circle: take the shorter way round.
        self._shown_hue += ((self.hue - self._shown_hue + 0.5) % 1 - 0.5) * min(1.0, seconds * 2.5)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(self._shown_hue, self._seconds)
        if self.scenes.top:
            self.scenes.top.draw(canvas)
        self.notices.draw(canvas)
        if self.settings["display"]["frame_time"]:
            canvas.text(
                f"{self.frame_ms:.1f} ms", STAGE_WIDTH - 10, STAGE_HEIGHT - 12, SMALL, "good", align="right"
            )

    def close(self) -> None:
        self.scenes.clear()
        self.scenes.settle()
        self.settings.save()
        self.writer.close()
